/* The latch strip: each line's latch, level with that line of the picture. */
#include <string.h>

#include "window/panels/panels.h"

/* Enough columns for every sprite that is on or has collided; 0 if they would not fit. */
static int64_t count_columns(const struct machine *machine, int64_t width)
{
    int64_t columns = machine->model->sprite_names ? machine->sprites : 8;

    if (machine->log.full)
        return 0;
    for (uint32_t s = 0; s < machine->sprites && columns <= width; s++)
        if (machine->log.collided.items[s] || (s < width && sprite_is_on(machine->chip, s)))
            columns = max64(columns, s + 1);
    return columns <= width ? columns : 0;
}

/* A sprite's column. If it is wide enough, its last pixel is left as a gap. */
static struct area sprite_column(struct area columns_area, int64_t columns, int64_t sprite)
{
    const int64_t width = columns_area.w / columns;

    return (struct area){columns_area.x + (columns_area.w - width * columns) / 2 + sprite * width,
                         columns_area.y, width - (width > 2), columns_area.h};
}

static void draw_latch(const struct canvas *canvas, const struct ui *ui, struct area row,
                       int64_t columns, const struct logged_line *line)
{
    const uint32_t *sprites = ui->shown->log.numbers.items + line->first;

    for (uint32_t i = 0; i < line->count; i++)
        canvas_fill(canvas, sprite_column(row, columns, sprites[i]),
                    sprites[i] == ui->selection.first.sprite ? INK_ACCENT : INK_LIT);
}

static int64_t most_on_a_line(const struct line_log *log)
{
    int64_t most = 1;

    for (size_t i = 0; i < log->lines.count; i++)
        most = max64(most, log->lines.items[i].count);
    return most;
}

/* Each recent hit is a faint band across the strip, and is brighter in its two sprites' columns. */
static void draw_glow(const struct canvas *canvas, const struct ui *ui, struct area columns_area,
                      int64_t columns)
{
    for (int in_columns = 0; in_columns < 2; in_columns++) {
        for (size_t i = 0; i < ui->glow.count; i++) {
            const struct glowing_hit *hit = &ui->glow.hits[i];
            const uint32_t strength = glow_strength(&ui->glow, hit);
            const struct area lines =
                camera_to_window(&ui->camera, (struct area){0, hit->contact.y, 1, hit->lines});
            const struct area band = inset(
                (struct area){columns_area.x, lines.y, columns_area.w, lines.h}, 0, -canvas->unit);

            if (!in_columns) {
                canvas_fill(canvas, band, glowing(INK_PANEL, strength / 4));
            } else if (hit->contact.b < columns) {
                canvas_fill(canvas, sprite_column(band, columns, hit->contact.a),
                            glowing(INK_PANEL, strength));
                canvas_fill(canvas, sprite_column(band, columns, hit->contact.b),
                            glowing(INK_PANEL, strength));
            }
        }
    }
}

/* Numbers as many columns as there is room for, each with a tick down to its column. */
static void draw_labels(const struct canvas *canvas, const struct ui *ui, struct area columns_area,
                        int64_t columns)
{
    const struct area heading = ui->layout.strip_heading;
    struct area title =
        layout_row(&ui->layout, (struct area){columns_area.x, heading.y, columns_area.w, 0}, 0);
    struct area numbers = layout_row(&ui->layout, title, 1);
    /* Names may touch, since every other one is dim. */
    const bool has_names = ui->shown->model->sprite_names;
    const int64_t label_width =
        (has_names ? 2 * GLYPH_W : count_digits(columns - 1) * GLYPH_W + 3) * canvas->unit;
    int64_t every = 1;

    canvas_fill(canvas, heading, INK_PANEL);
    canvas_text(canvas, &title, INK_DIM,
                canvas_columns(canvas, title) < 5 ? "hit"
                : columns                         ? "LATCH"
                                                  : "COUNT");
    if (!columns) {
        canvas_text(canvas, &numbers, INK_TEXT, "0");
        canvas_text_right(canvas, &numbers, INK_TEXT, "%d", (int)most_on_a_line(&ui->shown->log));
        return;
    }
    while (every * (columns_area.w / columns) < label_width)
        every *= 2;
    for (int64_t s = 0; s < columns; s += every) {
        const struct area column = sprite_column(numbers, columns, s);
        struct area label = {column.x, numbers.y, heading.x + heading.w - column.x, numbers.h};

        if ((int64_t)strlen(ui_sprite_name(ui, (uint32_t)s).text) > canvas_columns(canvas, label))
            break;
        canvas_text(canvas, &label, has_names && s % 2 ? INK_DIM : INK_TEXT, "%s",
                    ui_sprite_name(ui, (uint32_t)s).text);
        canvas_fill(canvas, (struct area){column.x, ui->layout.strip.y, column.w, 2 * canvas->unit},
                    INK_DIM);
    }
}

/* With no columns, a row is a bar whose length says how many sprites collided. */
static void draw_rows(const struct canvas *canvas, const struct ui *ui, struct area columns_area,
                      int64_t columns)
{
    const struct line_log *log = &ui->shown->log;
    const struct camera *camera = &ui->camera;
    const int64_t busiest = most_on_a_line(log);

    for (struct area row = {columns_area.x, columns_area.y, columns_area.w, 1};
         row.y < columns_area.y + columns_area.h; row.y++) {
        const int64_t y = camera_raster_y(camera, row.y);
        int64_t count = 0;

        /* Zoomed out, a row stands for several lines, and none of their collisions may be lost. */
        for (size_t at = line_log_seek(log, y);
             at < log->lines.count &&
             log->lines.items[at].line < y + divide_up(camera->step, camera->zoom);
             at++) {
            count = max64(count, log->lines.items[at].count);
            if (columns)
                draw_latch(canvas, ui, row, columns, &log->lines.items[at]);
        }
        if (!columns)
            canvas_fill(canvas, (struct area){row.x, row.y, divide_up(count * row.w, busiest), 1},
                        INK_DENSITY);
    }
}

/* Marks dropped lines in their sprite's column or, if it has none, at the strip's edge. */
static void draw_dropped(const struct canvas *canvas, const struct ui *ui, struct area columns_area,
                         int64_t columns)
{
    for (size_t i = 0; i < ui->lists.sprites.count; i++) {
        const spritechip_appearance *appearance = ui->lists.sprites.items[i].appearance;

        if (!appearance || !appearance->dropped)
            continue;

        const struct area lines = camera_to_window(&ui->camera, appearance_lines(appearance));
        const struct area column =
            appearance->sprite < columns
                ? sprite_column(columns_area, columns, appearance->sprite)
                : (struct area){columns_area.x + columns_area.w, 0, 2 * canvas->unit, 0};

        canvas_fill(canvas, (struct area){column.x, lines.y, column.w, max64(lines.h, 1)},
                    INK_ALARM);
    }
}

void draw_strip(struct canvas *canvas, const struct ui *ui)
{
    const struct area strip = ui->layout.strip;
    const struct area raster = camera_to_window(&ui->camera, ui_shown_part(ui));
    const struct area columns_area = area_intersect(
        inset(strip, 2 * canvas->unit, 0), (struct area){strip.x, raster.y, strip.w, raster.h});
    const int64_t columns = count_columns(ui->shown, columns_area.w);

    canvas->clip = area_intersect(strip, ui->layout.whole);
    canvas_fill(canvas, strip, INK_INSET);
    canvas_fill(canvas, (struct area){strip.x, strip.y, 1, strip.h}, INK_RULE);
    for (int64_t s = 0; s < columns; s++)
        canvas_fill(canvas, sprite_column(columns_area, columns, s),
                    s == ui->selection.first.sprite ? INK_RULE : INK_PANEL);
    if (!columns)
        canvas_fill(canvas, columns_area, INK_PANEL);
    draw_glow(canvas, ui, columns_area, columns);
    draw_rows(canvas, ui, columns_area, columns);
    draw_dropped(canvas, ui, columns_area, columns);
    draw_beam(canvas, ui, strip);
    canvas->clip = ui->layout.whole;
    draw_labels(canvas, ui, columns_area, columns);
}
