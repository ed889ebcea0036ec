/* What several panels share. */
#include "window/panels/panels.h"

#include <inttypes.h>
#include <string.h>

bool shows_beam(const struct ui *ui)
{
    return (ui->shown->line || ui->shown->clock) &&
           (ui_paused(ui) || pacer_is_slow_motion(&ui->pacer));
}

void draw_beam(const struct canvas *canvas, const struct ui *ui, struct area area)
{
    const int64_t y = camera_to_window(&ui->camera, (struct area){0, ui->shown->line, 1, 1}).y;

    if (shows_beam(ui))
        canvas_fill(canvas, (struct area){area.x, y, area.w, 1}, INK_ALARM);
}

void highlight(const struct canvas *canvas, struct area row)
{
    canvas_fill(canvas, inset(row, -2 * canvas->unit, 0), INK_RULE);
}

int count_digits(int64_t number)
{
    return snprintf(NULL, 0, "%" PRId64, number);
}

/* How many bytes of `text` go on one row: whole words, where that is possible. */
static int row_length(const char *text, int64_t columns)
{
    int length = (int)columns;
    const size_t line = strcspn(text, "\n");

    if (line <= (size_t)columns)
        return (int)line + (text[line] == '\n');
    if (text[length] == ' ')
        return length + 1;
    while (length > columns / 2 && text[length - 1] != ' ')
        length--;
    return length > columns / 2 ? length : (int)columns;
}

int64_t count_rows(const char *text, int64_t columns)
{
    int64_t rows = 1;

    for (text += row_length(text, columns); *text; text += row_length(text, columns))
        rows++;
    return rows;
}

void draw_wrapped(const struct canvas *canvas, const struct ui *ui, struct area area, int64_t first,
                  int64_t end, uint32_t ink, const char *text)
{
    for (int64_t n = first; *text && n < end; n++) {
        const int length = row_length(text, canvas_columns(canvas, area));
        struct area row = layout_row(&ui->layout, area, n);

        if (n >= 0)
            canvas_text(canvas, &row, ink, "%.*s",
                        length - (text[length - 1] == ' ' || text[length - 1] == '\n'), text);
        text += length;
    }
}

struct area draw_heading(const struct canvas *canvas, const struct ui *ui, struct area part)
{
    if (part.y != ui->layout.sprites.y)
        canvas_fill(canvas, (struct area){part.x, part.y - canvas->unit, part.w, 1}, INK_RULE);
    return layout_row(&ui->layout, part, 0);
}

struct area draw_tabs(const struct canvas *canvas, const struct ui *ui, enum tab tab)
{
    struct area row = draw_heading(canvas, ui, list_of(ui, tab).area);

    for (enum tab other = TAB_SPRITES; other < TABS; other++) {
        if (is_upper_tab(other) != is_upper_tab(tab))
            continue;

        const struct area title = tab_title_area(ui, other);
        const uint32_t ink = other == pointed_tab(ui) ? INK_TEXT : INK_DIM;

        if (other == tab)
            canvas_fill(canvas,
                        (struct area){title.x, title.y + title.h - canvas->unit,
                                      title.w - canvas->unit, canvas->unit},
                        INK_ACCENT);
        canvas_text(canvas, &row, other == tab ? INK_ACCENT : ink, "%s ", tab_titles[other]);
    }
    return row;
}

void draw_scroll_bar(const struct canvas *canvas, const struct ui *ui, enum tab tab)
{
    const struct scroll_bar bar = scroll_bar_of(ui, list_of(ui, tab));
    const bool is_held = ui->drag.kind == DRAG_SCROLL_BAR && ui->drag.list == tab;

    canvas_fill(canvas, bar.track, INK_BACKGROUND);
    canvas_fill(canvas, bar.thumb, is_held || ui_points_at(ui, bar.track) ? INK_ACCENT : INK_DIM);
}

struct list draw_list_frame(const struct canvas *canvas, const struct ui *ui, enum tab tab,
                            spritechip_status status)
{
    const struct list list = list_of(ui, tab);
    struct area row = draw_tabs(canvas, ui, tab);
    int64_t count = list.count;

    if (tab == TAB_SPRITES)
        count = (int64_t)(ui->lists.sprites.count - ui->lists.folded);
    if (tab == TAB_WRITES)
        count -= ui->lists.write_headings;
    if (status != SPRITECHIP_OK)
        canvas_text_right(canvas, &row, INK_ALARM,
                          status == SPRITECHIP_ERROR_LIMIT ? "lost" : "off");
    else if (count_digits(count) <= canvas_columns(canvas, row))
        canvas_text_right(canvas, &row, INK_TEXT, "%" PRId64, count);
    else
        canvas_text_right(canvas, &row, INK_TEXT, "%" PRId64 "k", count / 1000);
    draw_scroll_bar(canvas, ui, tab);
    return list;
}
