#include "window/layout.h"

#include <math.h>

/* In pixels of the font. */
enum {
    PADDING = 4,
    GAP = 3,
    TIMELINE_HEIGHT = 11,
    BUTTON_HEIGHT = 14,
    STRIP_WIDTH = 36,
    WIDE_STRIP_WIDTH = 68
};

/* In columns and rows of text. */
enum {
    PANEL_COLUMNS = 28,
    COLUMNS_FOR_SIDE_PANEL = 66,
    ROWS_FOR_FULL_TOOLBAR = 25,
    LEAST_PANEL_ROWS = 16,
    SELECTED_ROWS = 14,
    LIST_ROWS = 6,       /* what a list keeps, with its heading, however much the other needs */
    SHORT_LIST_ROWS = 5, /* the most for the touches or the writers, with their heading */
    HELP_COLUMNS = 62,
};

/* In points of the desktop. */
enum { LEAST_ROW_HEIGHT = 14, FINGER_SIZE = 44, LEAST_TIMELINE_HEIGHT = 22 };

/* As large as the density asks, or more in a very large window. A small window gets smaller text,
 * but never too small to read. */
static int64_t choose_unit(int64_t width, int64_t height, double density)
{
    const int64_t wanted = max64(llround(2 * density), min64(width / 720, height / 400));
    const int64_t least = (int64_t)ceil(LEAST_ROW_HEIGHT * density / GLYPH_H);

    return clamp(wanted, least, min64(width / 500, height / 300));
}

struct layout layout_start(int64_t width, int64_t height, double density)
{
    const int64_t unit = choose_unit(width, height, density);
    struct layout layout = {.density = density, .unit = unit, .whole = {0, 0, width, height}};
    const int64_t help_width = min64(HELP_COLUMNS * GLYPH_W * unit, width - 6 * PADDING * unit);

    layout.panel_is_optional = width < COLUMNS_FOR_SIDE_PANEL * GLYPH_W * unit;
    layout.is_compact =
        layout.panel_is_optional || layout_rows(&layout, layout.whole) < ROWS_FOR_FULL_TOOLBAR;

    /* A small screen of fine pixels is a phone's. */
    const bool is_for_fingers = layout.is_compact && density >= 2;

    layout.button_height =
        is_for_fingers ? (int64_t)ceil(FINGER_SIZE * density) : BUTTON_HEIGHT * unit;
    layout.picture = layout.whole;
    layout.help = inset(layout.whole, (width - help_width) / 2, 3 * PADDING * unit);
    return layout;
}

static struct area cut_top(struct area *area, int64_t height)
{
    area->y += height;
    area->h -= height;
    return (struct area){area->x, area->y - height, area->w, height};
}

static struct area cut_bottom(struct area *area, int64_t height)
{
    area->h -= height;
    return (struct area){area->x, area->y + area->h, area->w, height};
}

static struct area cut_right(struct area *area, int64_t width)
{
    area->w -= width;
    return (struct area){area->x + area->w, area->y, width, area->h};
}

static int64_t strip_width(const struct layout *layout)
{
    if (layout->panel_is_optional)
        return STRIP_WIDTH * layout->unit * 3 / 4;
    return (layout->whole.w >= 600 * layout->unit ? WIDE_STRIP_WIDTH : STRIP_WIDTH) * layout->unit;
}

void layout_add_panels(struct layout *layout, int64_t toolbar_height, bool show_details)
{
    const int64_t unit = layout->unit, row = GLYPH_H * unit;
    const int64_t panel_width = (PANEL_COLUMNS * GLYPH_W + 2 * PADDING + SCROLL_BAR_WIDTH) * unit;
    const int64_t timeline_height =
        max64(TIMELINE_HEIGHT * unit, (int64_t)ceil(LEAST_TIMELINE_HEIGHT * layout->density));
    struct area rest = layout->whole;

    layout->toolbar = cut_top(&rest, toolbar_height);
    layout->status = cut_bottom(&rest, 2 * row + 3 * unit);
    if (!layout->panel_is_optional)
        layout->panel = cut_right(&rest, panel_width);
    layout->timeline = cut_bottom(&rest, timeline_height);
    if (layout->panel_is_optional && show_details)
        layout->panel = cut_bottom(
            &rest, min64(max64(LEAST_PANEL_ROWS * row, rest.h - rest.w), rest.h - 3 * row));
    layout->strip = cut_right(&rest, strip_width(layout));
    layout->strip_heading = cut_top(&layout->strip, 2 * row);
    layout->picture = (struct area){rest.x, rest.y, max64(rest.w, 1), max64(rest.h, 1)};
    layout_share_panel(layout, (struct panel_needs){0});
}

void layout_share_panel(struct layout *layout, struct panel_needs needs)
{
    const int64_t unit = layout->unit, row = GLYPH_H * unit, gap = GAP * unit;
    struct area rest = inset(layout->panel, PADDING * unit, 2 * unit);
    const int64_t rows = max64((rest.h - 2 * gap) / row, 0);
    const int64_t most_selected = min64(rows / 2, SELECTED_ROWS);
    const int64_t selected_rows =
        needs.least_lower ? clamp(rows - needs.least_lower - LIST_ROWS, 0, most_selected)
                          : most_selected;
    const int64_t list_rows = rows - selected_rows, half = list_rows / 2;
    /* The touches take their rows from the upper list, and the writers from the lower. */
    const int64_t lower_wish = needs.lower + min64(needs.writers, SHORT_LIST_ROWS);
    const int64_t upper_wish = needs.upper + min64(needs.touches, SHORT_LIST_ROWS);
    /* Each list has half, and may borrow the rows that the other does not need. */
    const int64_t upper_spare = max64(half - max64(upper_wish, LIST_ROWS / 2), 0);
    const int64_t lower_spare = max64(list_rows - half - max64(lower_wish, LIST_ROWS), 0);
    const int64_t upper_share = half + clamp(upper_wish - half, 0, lower_spare) -
                                clamp(lower_wish - (list_rows - half), 0, upper_spare);
    const int64_t upper_rows = clamp(list_rows - needs.least_lower, 0, upper_share);
    const int64_t touch_rows = min64(min64(needs.touches, SHORT_LIST_ROWS), upper_rows * 2 / 3);
    const int64_t lower_rows = list_rows - upper_rows;
    const int64_t writer_rows = min64(min64(needs.writers, SHORT_LIST_ROWS),
                                      clamp(lower_rows - needs.least_lower, 0, lower_rows * 2 / 3));

    rest.w -= SCROLL_BAR_WIDTH * unit;
    layout->writes = rest;
    layout->sprites = cut_top(&rest, (upper_rows - touch_rows) * row);
    cut_top(&rest, gap);
    layout->selected = cut_top(&rest, selected_rows * row);
    layout->writers = cut_top(&rest, writer_rows * row);
    layout->touches = cut_top(&rest, touch_rows * row);
    cut_top(&rest, gap);
    layout->contacts = cut_top(&rest, (lower_rows - writer_rows) * row);
}
