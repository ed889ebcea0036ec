/* The latch strip: each line's latch, level with that line of the picture. */
#include "window/draw.h"

/* Enough columns for every sprite that is on or has collided; 0 if they would not fit. */
static int64_t count_columns(const struct runner *runner, int64_t width)
{
    int64_t columns = 8;

    if (runner->log.full)
        return 0;
    for (uint32_t s = 0; s < runner->sprites && columns <= width; s++)
        if (runner->log.collided.items[s] || (s < width && runner->face->look(runner->chip, s).on))
            columns = most(columns, s + 1);
    return columns <= width ? columns : 0;
}

static uint32_t busiest_line(const struct line_log *log)
{
    uint32_t count = 1;

    for (size_t i = 0; i < log->lines.count; i++)
        count = (uint32_t)most(count, log->lines.items[i].count);
    return count;
}

/* A sprite's column, less a gap where there is room for one. */
static struct area lane(struct area lanes, int64_t columns, int64_t sprite)
{
    const int64_t width = lanes.w / columns;

    return (struct area){lanes.x + (lanes.w - width * columns) / 2 + sprite * width, lanes.y,
                         width - (width > 2), lanes.h};
}

static void draw_latch(const struct canvas *canvas, const struct desk *desk, struct area row,
                       int64_t columns, const struct logged_line *line)
{
    const uint32_t *sprites = desk->runner->log.numbers.items + line->first;

    for (uint32_t i = 0; i < line->count; i++)
        canvas_fill(canvas, lane(row, columns, sprites[i]),
                    sprites[i] == desk->selected ? INK_ACCENT : INK_LIT);
}

static void draw_rows(const struct canvas *canvas, const struct desk *desk, struct area lanes,
                      int64_t columns)
{
    const struct line_log *log = &desk->runner->log;
    const struct camera *camera = &desk->camera;
    const int64_t busiest = busiest_line(log);

    for (struct area row = {lanes.x, lanes.y, lanes.w, 1}; row.y < lanes.y + lanes.h; row.y++) {
        const int64_t y = camera_to_raster(camera, camera->y, row.y);
        int64_t count = 0;

        /* Zoomed out, a row stands for several lines, and none of their collisions may be lost. */
        for (size_t at = line_log_seek(log, y);
             at < log->lines.count && log->lines.items[at].line < y + camera->step; at++) {
            count = most(count, log->lines.items[at].count);
            if (columns)
                draw_latch(canvas, desk, row, columns, &log->lines.items[at]);
        }
        if (!columns)
            canvas_fill(canvas, (struct area){row.x, row.y, divide_up(count * row.w, busiest), 1},
                        INK_DENSITY);
    }
}

void draw_strip(struct canvas *canvas, const struct desk *desk)
{
    const struct area strip = desk->layout.strip;
    const struct area raster = camera_to_window(&desk->camera, desk_shown(desk));
    const struct area lanes = area_meet(inset(strip, 2 * canvas->unit, 0),
                                        (struct area){strip.x, raster.y, strip.w, raster.h});
    const int64_t columns = count_columns(desk->runner, lanes.w);

    canvas->clip = area_meet(strip, desk->layout.whole);
    canvas_fill(canvas, strip, INK_WELL);
    canvas_fill(canvas, (struct area){strip.x, strip.y, 1, strip.h}, INK_RULE);
    for (int64_t s = 0; s < columns; s++)
        canvas_fill(canvas, lane(lanes, columns, s), s == desk->selected ? INK_RULE : INK_PANEL);
    if (!columns)
        canvas_fill(canvas, lanes, INK_PANEL);
    draw_rows(canvas, desk, lanes, columns);
    if (shows_beam(desk)) {
        const struct area beam =
            camera_to_window(&desk->camera, (struct area){0, desk->runner->line, 1, 1});

        canvas_fill(canvas, (struct area){strip.x, beam.y, strip.w, 1}, INK_ALARM);
    }
}
