/* Rectangles and text on a plain array of pixels. Everything is clipped. */
#ifndef IMAGE_CANVAS_H
#define IMAGE_CANVAS_H

#include "image/picture.h"
#include "util/area.h"
#include "util/fault.h"

enum { GLYPH_W = 6, GLYPH_H = 10 };

enum ink {
    INK_BACKGROUND = 0x090B10,
    INK_PANEL = 0x1A1E29,
    INK_INSET = 0x12151E,
    INK_RULE = 0x2D3445,
    INK_POINTED = 0x434E68, /* a button under the pointer */
    INK_DIM = 0x9AA5BD,
    INK_TEXT = 0xD3D8E3,
    INK_ACCENT = 0x6FD3C7,
    INK_LIT = 0xFFE14D,  /* collisions, wherever they are shown */
    INK_TILE = 0x5CE1FF, /* where a sprite meets the map */
    INK_DENSITY = 0x8F8138,
    INK_ALARM = 0xFF7F7F,
};

struct canvas {
    struct picture picture;
    struct area clip;
    int64_t unit;         /* the scale of text: screen pixels per pixel of the font */
    uint8_t font[128][8]; /* the chip's font, so that panels and picture have the same letters */
};

void canvas_fill(const struct canvas *canvas, struct area area, uint32_t ink);

/* A line `width` thick around the outside of `area`. */
void canvas_outline(const struct canvas *canvas, struct area area, int64_t width, uint32_t ink);

/*
 * Writes at the left of `*row`, and shrinks `*row` by the space used. Text that does not fit is cut
 * short with "..".
 */
PRINTF_LIKE(4)
void canvas_text(const struct canvas *canvas, struct area *row, uint32_t ink, const char *format,
                 ...);

/* The same at the right of `*row`. Text that does not fit is not written. */
PRINTF_LIKE(4)
void canvas_text_right(const struct canvas *canvas, struct area *row, uint32_t ink,
                       const char *format, ...);

/* The space that labels have taken on one picture. Start with {0}, and free `taken` afterwards. */
struct labels {
    uint8_t *taken; /* a byte for each pixel of the canvas's clip */
};

/*
 * Draws a number or a name on a dark ground, with its top left corner at (x, y). Two labels that
 * touch would read as one number. So a label moves up or down to clear the earlier ones, and is
 * left out if it cannot.
 */
void canvas_label(const struct canvas *canvas, struct labels *labels, int64_t x, int64_t y,
                  const char *text, uint32_t ink);

/* Marks a click. A hit is a ring and a miss is a cross, so they differ by more than colour. */
void canvas_click(const struct canvas *canvas, int64_t x, int64_t y, bool hit);

void canvas_fade(const struct canvas *canvas);

static inline uint32_t faded(uint32_t rgb)
{
    return (rgb >> 2 & 0x3F3F3F) + 0x06070A;
}

static inline uint32_t mixed(uint32_t a, uint32_t b)
{
    return (a >> 1 & 0x7F7F7F) + (b >> 1 & 0x7F7F7F);
}

static inline int64_t canvas_columns(const struct canvas *canvas, struct area row)
{
    return row.w / (GLYPH_W * canvas->unit);
}

#endif
