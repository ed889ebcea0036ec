/*
 * The VIC-II. Its counters move on every line, so each band is one line.
 *
 *     vic2.c  registers, interrupts and the order of a line
 *     graphics.c  bad lines, the five modes and the border     sprites.c  the eight sprite units
 */
#ifndef CHIP_VIC2_STATE_H
#define CHIP_VIC2_STATE_H

#include <spritechip/vic2.h>

#include "chip/model.h"

enum {
    LINE_PIXELS = 504,
    FRAME_LINES = 312,
    RAM_BYTES = 0x4000,
    COLOR_RAM_BYTES = 0x400,
    REGISTER_COUNT = 0x2F,
    TEXT_COLUMNS = 40,
    SPRITE_UNITS = 8,
};

/* Bits of the two control registers. */
enum { YSCROLL = 0x07, RSEL = 0x08, DEN = 0x10, BMM = 0x20, ECM = 0x40, RASTER_HIGH = 0x80 };
enum { XSCROLL = 0x07, CSEL = 0x08, MCM = 0x10 };

struct cell {
    uint8_t code, color;
};

struct graphics {
    bool vertical_border;
    bool enabled_at_48;              /* DEN on line 48, which allows this frame's bad lines */
    bool showing;                    /* not idle */
    uint16_t base;                   /* the first cell of this text row */
    uint8_t row;                     /* the line within it */
    struct cell cells[TEXT_COLUMNS]; /* as the last bad line read them */
    struct cell last_cell;           /* which colours the gap that XSCROLL opens */
};

struct sprite_unit {
    bool active;
    bool step; /* Y expansion holds a row by clearing this on every other line */
    uint8_t row;
    uint8_t buffer[3];
    uint8_t wrapped[LINE_PIXELS]; /* the whole line, when the sprite runs over its end */
    struct mask mask;
    uint64_t mask_words[LINE_PIXELS / 64 + 2];
};

struct vic2 {
    uint8_t ram[RAM_BYTES], color_ram[COLOR_RAM_BYTES];
    uint8_t registers[REGISTER_COUNT]; /* as written, or as the chip has latched them */
    int32_t line;
    bool pen_triggered;
    struct graphics graphics;
    struct sprite_unit units[SPRITE_UNITS];
    struct sprite sprites[SPRITE_UNITS];
    uint32_t present[SPRITE_UNITS];
};

#define REG(vic, name) ((vic)->registers[VIC2_##name - VIC2_SPRITE_X])

/* One of a run of colour registers. */
#define COLOR(vic, name, n) ((uint8_t)((&REG(vic, name))[n] & 0x0F))

static inline uint32_t screen_base(const struct vic2 *vic)
{
    return (uint32_t)(REG(vic, MEMORY) >> 4) * 0x400;
}

void vic2_graphics_start_line(struct vic2 *vic, struct band *band);
void vic2_graphics_end_line(struct vic2 *vic);

void vic2_sprites_start_line(struct vic2 *vic, struct band *band);
void vic2_sprites_end_line(struct vic2 *vic);

#endif
