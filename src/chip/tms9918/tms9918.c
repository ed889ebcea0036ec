#include <stdlib.h>

#include "chip/bytes.h"
#include "chip/tms9918/state.h"

/* The top bits of a control pair's second byte. With neither, it sets up a read. */
enum { TO_REGISTER = 0x80, FOR_WRITING = 0x40 };

void *tms9918_create(const struct geometry *geometry)
{
    struct tms9918 *vdp = calloc(1, sizeof *vdp);

    (void)geometry;
    for (uint8_t color = 0; vdp && color < 16; color++)
        vdp->shown[color] = eight_of(color);
    return vdp;
}

void tms9918_archive(void *state, struct archive *archive, int32_t line)
{
    struct tms9918 *vdp = state;

    (void)line;
    archive_memory(archive, vdp->vram, sizeof vdp->vram, NULL);
    archive_bytes(archive, vdp->registers, sizeof vdp->registers);
    archive_u8(archive, &vdp->status, UINT8_MAX);
    archive_u8(archive, &vdp->read_ahead, UINT8_MAX);
    archive_u16(archive, &vdp->address, VRAM_BYTES - 1);
    archive_bool(archive, &vdp->second_byte);
}

static void step_address(struct tms9918 *vdp)
{
    vdp->address = (uint16_t)((vdp->address + 1) % VRAM_BYTES);
}

static void read_ahead(struct tms9918 *vdp)
{
    vdp->read_ahead = vdp->vram[vdp->address];
    step_address(vdp);
}

static void store_vram(struct tms9918 *vdp, uint32_t offset, uint8_t value)
{
    if (vdp->vram[offset] != value &&
        (within(offset, entry_offset(vdp, 0), (size_t)SPRITE_ENTRIES * ENTRY_BYTES) ||
         within(offset, sprite_patterns_offset(vdp), SPRITE_PATTERN_BYTES)))
        vdp->decoded = false;
    vdp->vram[offset] = value;
}

static void store_register(struct tms9918 *vdp, uint32_t number, uint8_t value)
{
    if (number == R_CONTROL || number == R_ATTRIBUTES || number == R_SPRITE_PATTERNS)
        vdp->decoded &= vdp->registers[number] == value;
    vdp->registers[number] = value;
}

/* Both bytes go straight into the address, even when the pair turns out to be for a register. */
static void write_control(struct tms9918 *vdp, uint8_t value)
{
    vdp->second_byte = !vdp->second_byte;
    if (vdp->second_byte) {
        vdp->address = (uint16_t)((vdp->address & 0xFF00) | value);
        return;
    }
    vdp->address = (uint16_t)((value << 8 | (vdp->address & 0xFF)) % VRAM_BYTES);
    if (value & TO_REGISTER)
        store_register(vdp, value % VDP_REGISTERS, (uint8_t)vdp->address);
    else if (!(value & FOR_WRITING))
        read_ahead(vdp);
}

size_t tms9918_write(void *state, uint32_t address, const uint8_t *data, size_t size)
{
    struct tms9918 *vdp = state;

    (void)size;
    if (address == TMS9918_DATA) {
        store_vram(vdp, vdp->address, vdp->read_ahead = *data);
        vdp->second_byte = false;
        step_address(vdp);
    } else if (address == TMS9918_CONTROL) {
        write_control(vdp, *data);
    } else if (within(address, TMS9918_VRAM, VRAM_BYTES)) {
        store_vram(vdp, address - TMS9918_VRAM, *data);
    } else if (within(address, TMS9918_REGISTERS, VDP_REGISTERS)) {
        store_register(vdp, address - TMS9918_REGISTERS, *data);
    }
    return 1;
}

size_t tms9918_inspect(const void *state, uint32_t address, uint8_t *data, size_t size)
{
    const struct tms9918 *vdp = state;

    (void)size;
    if (address == TMS9918_DATA)
        *data = vdp->read_ahead;
    else if (address == TMS9918_STATUS)
        *data = vdp->status;
    else if (within(address, TMS9918_VRAM, VRAM_BYTES))
        *data = vdp->vram[address - TMS9918_VRAM];
    else if (within(address, TMS9918_REGISTERS, VDP_REGISTERS))
        *data = vdp->registers[address - TMS9918_REGISTERS];
    else
        *data = 0;
    return 1;
}

void tms9918_after_read(void *state, uint32_t address)
{
    struct tms9918 *vdp = state;

    if (address == TMS9918_DATA)
        read_ahead(vdp);
    else if (address == TMS9918_STATUS)
        vdp->status &= TMS9918_STATUS_NUMBER;
    else
        return;
    vdp->second_byte = false;
}

spritechip_status tms9918_fetch(void *state, struct band *band)
{
    struct tms9918 *vdp = state;
    const bool in_picture = band->top < PICTURE_LINES;

    decode_backdrop(vdp);
    band->background = tms9918_background(vdp);
    band->sprite_hit_detail = vdp->status & TMS9918_STATUS_COINCIDENCE ? NEED_NOTHING : NEED_ANY;
    if (in_picture)
        band->bottom = min32(band->bottom, PICTURE_LINES);
    vdp->scanned = in_picture && shows_sprites(vdp);
    if (vdp->scanned)
        tms9918_scan_sprites(vdp, band);
    return SPRITECHIP_OK;
}

/* The first crowded line since the status was read wins, but none can while F is left unread. */
static void report_scan(struct tms9918 *vdp)
{
    if (vdp->status & TMS9918_STATUS_FIFTH)
        return;
    vdp->status = (uint8_t)((vdp->status & ~TMS9918_STATUS_NUMBER) | vdp->last_scanned);
    if (vdp->found_fifth && !(vdp->status & TMS9918_STATUS_FRAME))
        vdp->status |= TMS9918_STATUS_FIFTH;
}

uint32_t tms9918_pending(const void *state)
{
    const struct tms9918 *vdp = state;

    return vdp->status & TMS9918_STATUS_FRAME && vdp->registers[R_CONTROL] & INTERRUPTS
               ? SPRITECHIP_IRQ_FRAME
               : 0;
}

bool tms9918_finish(void *state, const struct band *band, const struct band_report *report)
{
    struct tms9918 *vdp = state;

    if (report->any_sprite_hit)
        vdp->status |= TMS9918_STATUS_COINCIDENCE;
    if (vdp->scanned)
        report_scan(vdp);
    if (band->bottom != PICTURE_LINES)
        return false;
    vdp->status |= TMS9918_STATUS_FRAME;
    return tms9918_pending(vdp);
}
