/* Rectangles and text on a plain array of pixels. Everything is clipped. */
#ifndef WINDOW_CANVAS_H
#define WINDOW_CANVAS_H

#include "image/picture.h"
#include "util/fault.h"
#include "window/layout.h"

enum ink {
    INK_BACKGROUND = 0x090B10,
    INK_PANEL = 0x1A1E29,
    INK_INSET = 0x12151E,
    INK_RULE = 0x2D3445,
    INK_DIM = 0x7A849C,
    INK_TEXT = 0xD3D8E3,
    INK_ACCENT = 0x6FD3C7,
    INK_LIT = 0xFFE14D, /* collisions, wherever they are shown */
    INK_DENSITY = 0x8F8138,
    INK_ALARM = 0xFF7F7F,
};

struct canvas {
    struct picture picture;
    struct area clip;
    int64_t unit;         /* pixels to a pixel of the font */
    uint8_t font[128][8]; /* the chip's own, so that window and picture have the same letters */
};

void canvas_fill(const struct canvas *canvas, struct area area, uint32_t ink);

/* A line `width` thick around the outside of `area`. */
void canvas_outline(const struct canvas *canvas, struct area area, int64_t width, uint32_t ink);

/* Writes from the left of `*row` and takes that part off it. What does not fit ends in "..". */
PRINTF_LIKE(4)
void canvas_text(const struct canvas *canvas, struct area *row, uint32_t ink, const char *format,
                 ...);

/* The same from the right, or not at all if it does not fit. */
PRINTF_LIKE(4)
void canvas_text_right(const struct canvas *canvas, struct area *row, uint32_t ink,
                       const char *format, ...);

void canvas_fade(const struct canvas *canvas);

static inline uint32_t faded(uint32_t rgb)
{
    return (rgb >> 2 & 0x3F3F3F) + 0x06070A;
}

static inline int64_t canvas_columns(const struct canvas *canvas, struct area row)
{
    return row.w / (GLYPH_W * canvas->unit);
}

#endif
