#include "chip/bytes.h"
#include "chip/vic2/state.h"

enum { MIRRORED_BYTES = 0x400, MIRROR_PERIOD = 0x40, IRQ_CAUSES = 0x0F, IRQ_ASSERTED = 0x80 };

bool vic2_init(void *state, const struct geometry *geometry)
{
    struct vic2 *vic = state;

    (void)geometry;
    vic->graphics.vertical_border = true;
    return true;
}

static void archive_cell(struct archive *archive, struct cell *cell)
{
    archive_u8(archive, &cell->code, UINT8_MAX);
    archive_u8(archive, &cell->color, 0x0F);
}

void vic2_archive(void *state, struct archive *archive, int32_t line)
{
    struct vic2 *vic = state;
    struct graphics *graphics = &vic->graphics;

    if (archive->loading)
        vic->line = line;
    archive_memory(archive, vic->ram, sizeof vic->ram, NULL);
    archive_memory(archive, vic->color_ram, sizeof vic->color_ram, NULL);
    for (size_t i = 0; i < sizeof vic->color_ram; i++)
        archive_check(archive, vic->color_ram[i] <= 0x0F);
    archive_bytes(archive, vic->registers, sizeof vic->registers);
    archive_bool(archive, &vic->pen_triggered);
    archive_bool(archive, &graphics->vertical_border);
    archive_bool(archive, &graphics->enabled_at_48);
    archive_bool(archive, &graphics->showing);
    archive_u16(archive, &graphics->base, COLOR_RAM_BYTES - 1);
    archive_u8(archive, &graphics->row, 7);
    for (size_t column = 0; column < TEXT_COLUMNS; column++)
        archive_cell(archive, &graphics->cells[column]);
    archive_cell(archive, &graphics->last_cell);
    for (struct sprite_unit *unit = vic->units; unit < vic->units + SPRITE_UNITS; unit++) {
        archive_bool(archive, &unit->active);
        archive_bool(archive, &unit->advance);
        archive_u8(archive, &unit->row, SPRITE_ROWS - unit->active);
        archive_i32(archive, &unit->top, -VIC_LINES, VIC_LINES);
        archive_bytes(archive, unit->buffer, sizeof unit->buffer);
    }
}

/* The register that an address reaches, or 0. */
static uint32_t unmirror(uint32_t address)
{
    return within(address, VIC2_SPRITE_X, MIRRORED_BYTES) ? VIC2_SPRITE_X + address % MIRROR_PERIOD
                                                          : 0;
}

spritechip_target vic2_find_target(const void *state, uint32_t address, uint8_t value)
{
    (void)state;
    return (spritechip_target){unmirror(address) ? unmirror(address) : address, value};
}

static uint32_t compare_line(const struct vic2 *vic)
{
    return (uint32_t)(VIC_REG(vic, CONTROL_1) & RASTER_HIGH) << 1 | VIC_REG(vic, RASTER);
}

/* The raster interrupt is raised when this becomes true: as a line begins, or by a write. */
static bool at_compare_line(const struct vic2 *vic)
{
    return (uint32_t)vic->line == compare_line(vic);
}

uint32_t vic2_pending(const void *state)
{
    const struct vic2 *vic = state;

    return VIC_REG(vic, IRQ_STATUS) & VIC_REG(vic, IRQ_ENABLE) & IRQ_CAUSES;
}

static void vic2_write_register(struct vic2 *vic, uint32_t address, uint8_t value)
{
    switch (address) {
    case VIC2_LIGHT_PEN_X:
    case VIC2_LIGHT_PEN_Y:
    case VIC2_SPRITE_COLLISION:
    case VIC2_BACKGROUND_COLLISION:
        return;
    case VIC2_IRQ_STATUS:
        VIC_REG(vic, IRQ_STATUS) &= (uint8_t)~value;
        return;
    case VIC2_SPRITE_EXPAND_Y:
        for (uint32_t number = 0; number < SPRITE_UNITS; number++)
            vic->units[number].advance |= !(value >> number & 1);
        break;
    default:
        break;
    }
    if (within(address, VIC2_SPRITE_X, VIC_REGISTERS))
        vic->registers[address - VIC2_SPRITE_X] = value;
}

/* Bits that the chip does not have read as 1. */
static uint8_t read_register(const struct vic2 *vic, uint32_t address)
{
    if (!within(address, VIC2_SPRITE_X, VIC_REGISTERS))
        return 0xFF;

    const uint8_t value = vic->registers[address - VIC2_SPRITE_X];

    switch (address) {
    case VIC2_CONTROL_1:
        return (uint8_t)((value & ~RASTER_HIGH) | (vic->line >> 1 & RASTER_HIGH));
    case VIC2_RASTER:
        return (uint8_t)vic->line;
    case VIC2_CONTROL_2:
        return value | 0xC0;
    case VIC2_MEMORY:
        return value | 0x01;
    case VIC2_IRQ_STATUS:
        return (uint8_t)(value | 0x70 | (vic2_pending(vic) ? IRQ_ASSERTED : 0));
    default:
        return address == VIC2_IRQ_ENABLE || address >= VIC2_BORDER_COLOR ? value | 0xF0 : value;
    }
}

size_t vic2_write(void *state, uint32_t address, const uint8_t *data, size_t size)
{
    struct vic2 *vic = state;

    (void)size;
    if (address < RAM_BYTES) {
        vic->ram[address] = *data;
    } else if (within(address, VIC2_COLOR_RAM, COLOR_RAM_BYTES)) {
        vic->color_ram[address - VIC2_COLOR_RAM] = *data & 0x0F;
    } else {
        const bool matched = at_compare_line(vic);

        vic2_write_register(vic, unmirror(address), *data);
        if (!matched && at_compare_line(vic))
            VIC_REG(vic, IRQ_STATUS) |= SPRITECHIP_IRQ_RASTER;
    }
    return 1;
}

size_t vic2_inspect(const void *state, uint32_t address, uint8_t *data, size_t size)
{
    const struct vic2 *vic = state;

    (void)size;
    if (address < RAM_BYTES)
        *data = vic->ram[address];
    else if (within(address, VIC2_COLOR_RAM, COLOR_RAM_BYTES))
        *data = vic->color_ram[address - VIC2_COLOR_RAM];
    else if (within(address, VIC2_RASTER_COMPARE, 2))
        *data = byte_of(compare_line(vic), address);
    else
        *data = unmirror(address) ? read_register(vic, unmirror(address)) : 0;
    return 1;
}

void vic2_after_read(void *state, uint32_t address)
{
    struct vic2 *vic = state;

    if (unmirror(address) == VIC2_SPRITE_COLLISION)
        VIC_REG(vic, SPRITE_COLLISION) = 0;
    if (unmirror(address) == VIC2_BACKGROUND_COLLISION)
        VIC_REG(vic, BACKGROUND_COLLISION) = 0;
}

spritechip_status vic2_fetch(void *state, struct band *band)
{
    band->bottom = band->top + 1;
    band->sprite_hit_detail = band->background_hit_detail = NEED_LIST;
    vic2_graphics_start_line(state, band);
    vic2_sprites_start_line(state, band);
    return SPRITECHIP_OK;
}

/* Returns true if the register was zero and no longer is. Only then is its interrupt raised. */
static bool latch_collisions(uint8_t *collisions, struct sprite_list hits)
{
    const bool was_clear = !*collisions;

    for (uint32_t i = 0; i < hits.count; i++)
        bit_set(collisions, hits.numbers[i]);
    return was_clear && hits.count;
}

/* The pen triggers once in a frame. */
static bool trigger_pen(struct vic2 *vic, const struct pen *pen)
{
    if (vic->line == 0)
        vic->pen_triggered = false;
    if (!pen || vic->pen_triggered)
        return false;
    vic->pen_triggered = true;
    VIC_REG(vic, LIGHT_PEN_X) = (uint8_t)(pen->hit_x / 2);
    VIC_REG(vic, LIGHT_PEN_Y) = (uint8_t)pen->hit_y;
    return true;
}

bool vic2_finish(void *state, const struct band *band, const struct band_report *report)
{
    struct vic2 *vic = state;
    uint8_t raised = 0;

    if (latch_collisions(&VIC_REG(vic, SPRITE_COLLISION), report->sprite_hits))
        raised |= SPRITECHIP_IRQ_HIT;
    if (latch_collisions(&VIC_REG(vic, BACKGROUND_COLLISION), report->background_hits))
        raised |= SPRITECHIP_IRQ_BACKGROUND;
    if (trigger_pen(vic, report->pen))
        raised |= SPRITECHIP_IRQ_PEN;
    vic2_graphics_end_line(vic);
    vic2_sprites_end_line(vic);
    vic->line = band->bottom % VIC_LINES;
    if (at_compare_line(vic))
        raised |= SPRITECHIP_IRQ_RASTER;
    VIC_REG(vic, IRQ_STATUS) |= raised;
    return raised & VIC_REG(vic, IRQ_ENABLE);
}
