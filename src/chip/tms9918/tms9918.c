#include <stdlib.h>

#include "chip/bytes.h"
#include "chip/tms9918/state.h"

/* The top bits of a control pair's second byte. With neither, it sets up a read. */
enum { TO_REGISTER = 0x80, FOR_WRITING = 0x40 };

static const uint32_t colors[16] = {
    0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
    0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF,
};

static void *create(const struct geometry *geometry)
{
    (void)geometry;
    return calloc(1, sizeof(struct tms9918));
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
        vdp->registers[value % REGISTER_COUNT] = (uint8_t)vdp->address;
    else if (!(value & FOR_WRITING))
        read_ahead(vdp);
}

static size_t bus_write(void *state, uint32_t address, const uint8_t *data, size_t size)
{
    struct tms9918 *vdp = state;

    (void)size;
    if (address == TMS9918_DATA) {
        vdp->vram[vdp->address] = vdp->read_ahead = *data;
        vdp->second_byte = false;
        step_address(vdp);
    } else if (address == TMS9918_CONTROL) {
        write_control(vdp, *data);
    } else if (within(address, TMS9918_VRAM, VRAM_BYTES)) {
        vdp->vram[address - TMS9918_VRAM] = *data;
    } else if (within(address, TMS9918_REGISTERS, REGISTER_COUNT)) {
        vdp->registers[address - TMS9918_REGISTERS] = *data;
    }
    return 1;
}

static size_t bus_inspect(const void *state, uint32_t address, uint8_t *data, size_t size)
{
    const struct tms9918 *vdp = state;

    (void)size;
    if (address == TMS9918_DATA)
        *data = vdp->read_ahead;
    else if (address == TMS9918_STATUS)
        *data = vdp->status;
    else if (within(address, TMS9918_VRAM, VRAM_BYTES))
        *data = vdp->vram[address - TMS9918_VRAM];
    else if (within(address, TMS9918_REGISTERS, REGISTER_COUNT))
        *data = vdp->registers[address - TMS9918_REGISTERS];
    else
        *data = 0;
    return 1;
}

static void after_read(void *state, uint32_t address)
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

static spritechip_status fetch(void *state, struct band *band)
{
    struct tms9918 *vdp = state;
    const bool in_picture = band->top < PICTURE_LINES;

    band->background = tms9918_background(vdp);
    band->about_sprite_hits = vdp->status & TMS9918_STATUS_COINCIDENCE ? ASK_NOTHING : ASK_WHETHER;
    if (in_picture)
        band->bottom = min32(band->bottom, PICTURE_LINES);
    vdp->scanned = in_picture && (vdp->registers[R_CONTROL] & (DISPLAY | TEXT)) == DISPLAY;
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

static uint32_t pending(const void *state)
{
    const struct tms9918 *vdp = state;

    return vdp->status & TMS9918_STATUS_FRAME && vdp->registers[R_CONTROL] & INTERRUPTS
               ? SPRITECHIP_IRQ_FRAME
               : 0;
}

static bool finish(void *state, const struct band *band, const struct band_report *report)
{
    struct tms9918 *vdp = state;

    if (report->any_sprite_hit)
        vdp->status |= TMS9918_STATUS_COINCIDENCE;
    if (vdp->scanned)
        report_scan(vdp);
    if (band->bottom != PICTURE_LINES)
        return false;
    vdp->status |= TMS9918_STATUS_FRAME;
    return pending(vdp);
}

const struct model tms9918_model = {
    .geometry = {LINE_PIXELS, FRAME_LINES, SPRITE_ENTRIES, VRAM_BYTES},
    .frame_rate = 59923,
    .colors = colors,
    .create = create,
    .destroy = free,
    .write = bus_write,
    .inspect = bus_inspect,
    .after_read = after_read,
    .fetch = fetch,
    .finish = finish,
    .pending = pending,
};
