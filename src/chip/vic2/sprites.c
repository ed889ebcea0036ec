#include <string.h>

#include "chip/vic2/state.h"

enum {
    SPRITE_PIXELS = 24,
    SPRITE_ROWS = 21,
    POINTERS = 0x3F8,
    /* Sprites 0 to 2 fetch at the end of the line before, so they see a poke one line late. */
    EARLY_UNITS = 3,
};

static bool bit(uint8_t mask, uint32_t number)
{
    return mask >> number & 1;
}

static void fetch_row(struct vic2 *vic, uint32_t number)
{
    struct sprite_unit *unit = &vic->units[number];
    const size_t pointer = vic->ram[screen_base(vic) + POINTERS + number];

    if (unit->active)
        memcpy(unit->buffer, vic->ram + pointer * 64 + unit->row * sizeof unit->buffer,
               sizeof unit->buffer);
}

/* X counts round the line, so a sprite that runs over its end comes back in at the left. */
static struct pattern wrap_row(struct sprite_unit *unit, const struct pattern *row, int32_t x)
{
    memset(unit->wrapped, 0, sizeof unit->wrapped);
    for (int32_t i = 0; i < row->w << row->zoom_x; i++)
        unit->wrapped[(x + i) % LINE_PIXELS] = pattern_value(row, 0, i);
    return (struct pattern){unit->wrapped, LINE_PIXELS, LINE_PIXELS, 1, .depth = 8};
}

/* False if the sprite is at an X that the counter never reaches. */
static bool shift_out(struct vic2 *vic, uint32_t number)
{
    struct sprite_unit *unit = &vic->units[number];
    const bool multicolor = bit(REG(vic, SPRITE_MULTICOLOR), number);
    const uint8_t color = COLOR(vic, SPRITE_COLOR, number);
    int32_t x = (&REG(vic, SPRITE_X))[number * 2] | bit(REG(vic, SPRITE_X_HIGH), number) << 8;
    struct pattern row = {
        .bytes = unit->buffer,
        .size = sizeof unit->buffer,
        .w = multicolor ? SPRITE_PIXELS / 2 : SPRITE_PIXELS,
        .h = 1,
        .depth = multicolor ? 2 : 1,
        .zoom_x = (uint8_t)(multicolor + bit(REG(vic, SPRITE_EXPAND_X), number)),
    };

    if (x >= LINE_PIXELS)
        return false;
    if (x + (row.w << row.zoom_x) > LINE_PIXELS) {
        row = wrap_row(unit, &row, x);
        x = 0;
    }
    mask_build(&unit->mask, &row, unit->mask_words);
    vic->sprites[number] = (struct sprite){
        .mask = &unit->mask,
        .x = x,
        .y = vic->line,
        .w = (uint16_t)unit->mask.w,
        .h = 1,
        .flags = (uint8_t)((multicolor ? SPRITE_INKS : 0) |
                           (bit(REG(vic, SPRITE_BEHIND), number) ? SPRITE_BEHIND : 0)),
        .color = color,
        .inks = {COLOR(vic, SHARED_COLOR, 0), color, COLOR(vic, SHARED_COLOR, 1)},
    };
    return true;
}

void vic2_sprites_start_line(struct vic2 *vic, struct band *band)
{
    band->sprites = vic->sprites;
    band->present = (struct sprite_list){vic->present, 0};
    for (uint32_t number = 0; number < SPRITE_UNITS; number++) {
        if (number >= EARLY_UNITS)
            fetch_row(vic, number);
        if (vic->units[number].active && shift_out(vic, number))
            vic->present[band->present.count++] = number;
    }
}

/* Y and the enable bit only start a sprite. Once started it runs to its last row regardless. */
void vic2_sprites_end_line(struct vic2 *vic)
{
    for (uint32_t number = 0; number < SPRITE_UNITS; number++) {
        struct sprite_unit *unit = &vic->units[number];

        if (unit->active && unit->step)
            unit->active = ++unit->row < SPRITE_ROWS;
        if (!unit->active && bit(REG(vic, SPRITE_ENABLE), number) &&
            (&REG(vic, SPRITE_Y))[number * 2] == (uint8_t)vic->line) {
            unit->active = unit->step = true;
            unit->row = 0;
        }
        if (unit->active && bit(REG(vic, SPRITE_EXPAND_Y), number))
            unit->step = !unit->step;
        if (number < EARLY_UNITS)
            fetch_row(vic, number);
    }
}
