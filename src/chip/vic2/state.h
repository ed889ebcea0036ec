/*
 * The VIC-II. Its counters move on every line, so each band is one line.
 *
 *     vic2.c      registers, interrupts, the order of a line    sprites.c      the eight units
 *     graphics.c  bad lines, the five modes and the border      description.c  names and fields
 *     art.c       pictures in the sprites' format
 */
#ifndef CHIP_VIC2_STATE_H
#define CHIP_VIC2_STATE_H

#include <spritechip/vic2.h>

#include "chip/model.h"

enum {
    VIC_WIDTH = 504,
    VIC_LINES = 312,
    RAM_BYTES = 0x4000,
    COLOR_RAM_BYTES = 0x400,
    VIC_REGISTERS = 0x2F,
    TEXT_COLUMNS = 40,
    SPRITE_UNITS = 8,
    SPRITE_ROWS = 21,
    POINTERS = 0x3F8, /* the offset of the sprite pointers from the screen's base */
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
    bool showing;                    /* false in the idle state */
    uint16_t base;                   /* the first cell of this text row */
    uint8_t row;                     /* the line within it */
    struct cell cells[TEXT_COLUMNS]; /* as the last bad line read them */
    struct cell last_cell;           /* gives its colour to the gap that XSCROLL opens */
};

struct sprite_unit {
    bool active;
    bool advance; /* Y expansion repeats a row by clearing this on every other line */
    uint8_t row;
    int32_t top; /* the line that it started on; negative if that was in the frame before */
    uint8_t buffer[3];
    uint8_t wrapped[VIC_WIDTH]; /* the whole line, when the sprite runs over its end */
    struct mask mask;
    uint64_t mask_words[MASK_WORDS(VIC_WIDTH, 1)];
};

struct vic2 {
    uint8_t ram[RAM_BYTES], color_ram[COLOR_RAM_BYTES];
    uint8_t registers[VIC_REGISTERS]; /* as written, or as the chip has latched them */
    int32_t line;
    bool pen_triggered;
    struct graphics graphics;
    struct sprite_unit units[SPRITE_UNITS];
    struct sprite sprites[SPRITE_UNITS];
    uint32_t present[SPRITE_UNITS];
};

#define VIC_REG(vic, name) ((vic)->registers[VIC2_##name - VIC2_SPRITE_X])

/* One of a run of colour registers. */
#define VIC_COLOR(vic, name, n) ((uint8_t)((&VIC_REG(vic, name))[n] & 0x0F))

static inline uint32_t screen_base(const struct vic2 *vic)
{
    return (uint32_t)(VIC_REG(vic, MEMORY) >> 4) * 0x400;
}

INTERNAL void vic2_graphics_start_line(struct vic2 *vic, struct band *band);
INTERNAL void vic2_graphics_end_line(struct vic2 *vic);
INTERNAL spritechip_table vic2_table(const void *state, uint32_t table, uint32_t sprite);
INTERNAL spritechip_table_pixel vic2_table_pixel(const void *state, struct table_place place);

INTERNAL void vic2_sprites_start_line(struct vic2 *vic, struct band *band);
INTERNAL void vic2_sprites_end_line(struct vic2 *vic);
INTERNAL void vic2_list_appearances(const void *state, const struct band *band,
                                    struct appearance_log *log);
INTERNAL void vic2_decode_sprite(const void *state, uint32_t number,
                                 struct decoded_sprite *decoded);

INTERNAL spritechip_encoded_art vic2_encode_art(const void *state,
                                                const struct art_request *request);

/* What the bus and the beam use. description.c lists them in the model. */
INTERNAL bool vic2_init(void *state, const struct geometry *geometry);
INTERNAL void vic2_archive(void *state, struct archive *archive, int32_t line);
INTERNAL size_t vic2_write(void *state, uint32_t address, const uint8_t *data, size_t size);
INTERNAL size_t vic2_inspect(const void *state, uint32_t address, uint8_t *data, size_t size);
INTERNAL void vic2_after_read(void *state, uint32_t address);
INTERNAL spritechip_status vic2_fetch(void *state, struct band *band);
INTERNAL bool vic2_finish(void *state, const struct band *band, const struct band_report *report);
INTERNAL spritechip_target vic2_find_target(const void *state, uint32_t address, uint8_t value);
INTERNAL uint32_t vic2_pending(const void *state);

#endif
