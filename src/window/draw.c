/* The whole window, and its header and status lines. */
#include "window/draw.h"

#include <inttypes.h>

#include "window/sight.h"

static struct area bar_row(const struct desk *desk, struct area bar, int64_t n)
{
    const int64_t unit = desk->layout.unit;

    return layout_row(&desk->layout, inset(bar, 4 * unit, 2 * unit), n);
}

static void draw_header(const struct canvas *canvas, const struct desk *desk)
{
    const struct layout *layout = &desk->layout;
    struct area row = bar_row(desk, layout->header, 0), left = row, over_strip = row;

    canvas_fill(canvas, layout->header, INK_PANEL);
    canvas_fill(canvas, (struct area){0, layout->header.h - 1, layout->header.w, 1}, INK_RULE);
    left.w = layout->strip.x - left.x - GLYPH_W * layout->unit;
    if (desk->camera.step > 1)
        canvas_text_right(canvas, &left, INK_DIM, "  1:%" PRId64, desk->camera.step);
    else
        canvas_text_right(canvas, &left, INK_DIM, "  %" PRId64 ":1", desk->camera.zoom);
    canvas_text(canvas, &left, INK_ACCENT, "%s  ", desk->runner->face->title);
    canvas_text(canvas, &left, INK_TEXT, "%s", desk->subject.name);
    over_strip.x = layout->strip.x + (layout->strip.w - layout->unit * 5 * GLYPH_W) / 2;
    canvas_text(canvas, &over_strip, INK_ACCENT, "LATCH");
    canvas_text_right(canvas, &row, INK_DIM, "F1 keys");
    if (desk->paused)
        canvas_text_right(canvas, &row, INK_LIT, "PAUSED  ");
    if (desk->breakpoint.on)
        canvas_text_right(canvas, &row, INK_ACCENT, "BREAK  ");
    if (desk->film)
        canvas_text_right(canvas, &row, INK_ALARM, "REC  ");
}

static void draw_speed(const struct canvas *canvas, const struct desk *desk, struct area *row)
{
    const double factor = pacer_factor(&desk->pacer);

    canvas_text(canvas, row, INK_DIM, "  speed ");
    if (desk->fast_forward)
        canvas_text(canvas, row, INK_TEXT, "max");
    else if (factor < 1)
        canvas_text(canvas, row, INK_TEXT, "1/%.0f", 1 / factor);
    else
        canvas_text(canvas, row, INK_TEXT, "x%.0f", factor);
    if (!desk->paused && desk->frames_a_second >= 1)
        canvas_text(canvas, row, INK_DIM, "  %.0f fps", desk->frames_a_second);
}

static void draw_beam_place(const struct canvas *canvas, const struct desk *desk)
{
    const struct runner *runner = desk->runner;
    struct area row = bar_row(desk, desk->layout.status, 0);
    uint64_t pairs;
    const spritechip_status status = spritechip_pair_count(runner->chip, &pairs);

    canvas_text(canvas, &row, INK_DIM, "frame ");
    canvas_text(canvas, &row, INK_TEXT, "%-5" PRIu64, runner->frame);
    canvas_text(canvas, &row, INK_DIM, "  line ");
    canvas_text(canvas, &row, INK_TEXT, "%-3" PRId64, runner->line + runner->dump.origin_y);
    canvas_text(canvas, &row, INK_DIM, "  pairs ");
    if (status == SPRITECHIP_OK)
        canvas_text(canvas, &row, pairs ? INK_LIT : INK_TEXT, "%-3" PRIu64, pairs);
    else
        canvas_text(canvas, &row, INK_ALARM, status == SPRITECHIP_ERROR_LIMIT ? "too many" : "off");
    draw_speed(canvas, desk, &row);
}

static void draw_pointed_line(const struct canvas *canvas, const struct desk *desk, struct area row,
                              int64_t y)
{
    const struct line_log *log = &desk->runner->log;
    const size_t at = line_log_seek(log, y);
    const uint32_t count =
        at < log->lines.count && log->lines.items[at].line == y ? log->lines.items[at].count : 0;

    canvas_text(canvas, &row, INK_TEXT, "line %" PRId64 ": %u collided",
                y + desk->runner->dump.origin_y, count);
    for (uint32_t i = 0; i < count && !log->full && canvas_columns(canvas, row); i++)
        canvas_text(canvas, &row, INK_LIT, " %u",
                    log->numbers.items[log->lines.items[at].first + i]);
}

static void draw_message(const struct canvas *canvas, const struct desk *desk)
{
    const struct runner *runner = desk->runner;
    struct area row = bar_row(desk, desk->layout.status, 1);
    int64_t x, y;

    if (desk_pointed_pixel(desk, &x, &y)) {
        const uint32_t sprite = sight_sprite_at(desk, x, y);

        if (sprite != SPRITECHIP_NO_SPRITE)
            canvas_text_right(canvas, &row, INK_ACCENT, " sprite %u", sprite);
        canvas_text_right(canvas, &row, INK_TEXT, "  %" PRId64 ",%" PRId64,
                          x + runner->dump.origin_x, y + runner->dump.origin_y);
    }
    if (desk->time < desk->notice_until)
        canvas_text(canvas, &row, INK_LIT, "%s", desk->notice);
    else if (desk->pointing && area_holds(desk->layout.strip, desk->pointer_x, desk->pointer_y) &&
             area_holds(desk_raster(desk), 0, y))
        draw_pointed_line(canvas, desk, row, y);
    else if (desk->subject.caption[0])
        canvas_text(canvas, &row, INK_TEXT, "%s", desk->subject.caption);
    else
        canvas_text(canvas, &row, INK_DIM, "Space pause  F7 line  F8 frame  F6 break  ` console");
}

void draw_desk(struct canvas *canvas, struct desk *desk)
{
    const struct layout *layout = &desk->layout;

    sight_update(desk);
    canvas->unit = layout->unit;
    draw_picture(canvas, desk);
    if (desk->panels)
        draw_strip(canvas, desk);
    canvas->clip = layout->whole;
    if (desk->panels) {
        draw_panel(canvas, desk);
        draw_header(canvas, desk);
        canvas_fill(canvas, layout->status, INK_PANEL);
        canvas_fill(canvas, (struct area){0, layout->status.y, layout->status.w, 1}, INK_RULE);
        draw_beam_place(canvas, desk);
        draw_message(canvas, desk);
    }
    draw_overlays(canvas, desk);
}
