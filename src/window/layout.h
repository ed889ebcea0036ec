/*
 * Where things are in the window, in its real pixels.
 *
 *     +---------------------- toolbar ------------------------------+
 *     |                             |       | sprites, or writes    |
 *     |     picture, or a viewer    | strip | selected              |
 *     |                             |       | its writers, touches  |
 *     |                             |       | contacts, or tiles,   |
 *     +-------------- timeline -------------+ or latches            |
 *     +---------------------- status -------------------------------+
 *
 * In a narrow window the panel is under the picture, and shows only when it is asked for.
 */
#ifndef WINDOW_LAYOUT_H
#define WINDOW_LAYOUT_H

#include "image/canvas.h"

enum { MIN_WIDTH = 960, MIN_HEIGHT = 600 };

enum { SCROLL_BAR_WIDTH = 5 }; /* in pixels of the font */

struct layout {
    double density;         /* window pixels to a point of the desktop */
    int64_t unit;           /* window pixels to a pixel of the font */
    bool is_compact;        /* the toolbar has only the main buttons */
    bool panel_is_optional; /* there is no room for it beside the picture */
    int64_t button_height;
    struct area whole, toolbar, status, picture, strip, timeline, panel;
    struct area strip_heading; /* two rows of text, directly above the strip */
    struct area sprites, selected, writers, touches, contacts, writes,
        help; /* the first row of each is its heading */
};

/* Chooses the sizes of text and buttons, and gives the picture the whole window. */
struct layout layout_start(int64_t width, int64_t height, double density);

/* Takes room from the picture for everything else. */
void layout_add_panels(struct layout *layout, int64_t toolbar_height, bool show_details);

/* The rows that the panel's lists would like. */
struct panel_needs {
    int64_t upper, lower, touches, writers;
    int64_t least_lower; /* what the lower box must have, since it cannot scroll */
};

void layout_share_panel(struct layout *layout, struct panel_needs needs);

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

/* Row `n` of text in the status bar. */
static inline struct area layout_bar_row(const struct layout *layout, struct area bar, int64_t n)
{
    return layout_row(layout, inset(bar, 4 * layout->unit, 2 * layout->unit), n);
}

#endif
