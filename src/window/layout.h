/*
 * Where things are in the window, in its real pixels.
 *
 *     +---------------------- header ----------------------+
 *     |                             |       | sprites      |
 *     |           picture           | strip | selected     |
 *     |                             |       | contacts     |
 *     |                             |       | latches      |
 *     +---------------------- status ----------------------+
 */
#ifndef WINDOW_LAYOUT_H
#define WINDOW_LAYOUT_H

#include "runner/area.h"

enum { LEAST_WIDTH = 960, LEAST_HEIGHT = 600, GLYPH_W = 6, GLYPH_H = 10 };

struct layout {
    int64_t unit; /* window pixels to a pixel of the font */
    struct area whole, header, status, picture, strip, panel;
    struct area sprites, selected, contacts, latches; /* the first row of each is its heading */
};

/* `density` is real pixels to a point of the desktop. */
struct layout layout_of(int64_t width, int64_t height, double density, bool panels);

static inline int64_t layout_rows(const struct layout *layout, struct area area)
{
    return area.h / (GLYPH_H * layout->unit);
}

/* Row `n` of text in an area. */
static inline struct area layout_row(const struct layout *layout, struct area area, int64_t n)
{
    return (struct area){area.x, area.y + n * GLYPH_H * layout->unit, area.w,
                         GLYPH_H * layout->unit};
}

static inline struct area inset(struct area area, int64_t across, int64_t down)
{
    return (struct area){area.x + across, area.y + down, area.w - 2 * across, area.h - 2 * down};
}

#endif
