/* The top line: the model, the file and the mode. */
#include <inttypes.h>

#include "window/panels/panels.h"

void draw_header(const struct canvas *canvas, const struct ui *ui)
{
    const struct layout *layout = &ui->layout;
    struct area row = layout_bar_row(layout, layout->header, 0), left = row, over_strip = row;

    canvas_fill(canvas, layout->header, INK_PANEL);
    canvas_fill(canvas, (struct area){0, layout->header.h - 1, layout->header.w, 1}, INK_RULE);
    left.w = layout->strip.x - left.x - GLYPH_W * layout->unit;
    if (ui->camera.step > 1)
        canvas_text_right(canvas, &left, INK_DIM, "  1:%" PRId64, ui->camera.step);
    else
        canvas_text_right(canvas, &left, INK_DIM, "  %" PRId64 ":1", ui->camera.zoom);
    canvas_text(canvas, &left, INK_ACCENT, "%s  ", ui->machine->model->title);
    canvas_text(canvas, &left, INK_TEXT, "%s", ui->content.name);
    over_strip.x = layout->strip.x + (layout->strip.w - layout->unit * 5 * GLYPH_W) / 2;
    canvas_text(canvas, &over_strip, INK_ACCENT, "LATCH");
    canvas_text_right(canvas, &row, INK_DIM, "F1 keys");
    if (ui->paused)
        canvas_text_right(canvas, &row, INK_LIT, "PAUSED  ");
    if (ui->breakpoint.on)
        canvas_text_right(canvas, &row, INK_ACCENT, "BREAK  ");
    if (ui->gif)
        canvas_text_right(canvas, &row, INK_ALARM, "REC  ");
}
