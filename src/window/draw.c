#include "window/draw.h"

#include "window/panels/panels.h"
#include "window/viewport.h"

static void draw_side_panels(const struct canvas *canvas, const struct ui *ui)
{
    const struct area panel = ui->layout.panel;

    canvas_fill(canvas, panel, INK_PANEL);
    canvas_fill(canvas, (struct area){panel.x, panel.y, 1, panel.h}, INK_RULE);
    draw_sprites(canvas, ui);
    draw_selected(canvas, ui);
    draw_contacts(canvas, ui);
    draw_latches(canvas, ui);
}

void draw_ui(struct canvas *canvas, struct ui *ui)
{
    const struct layout *layout = &ui->layout;

    viewport_update(ui);
    canvas->unit = layout->unit;
    draw_picture(canvas, ui);
    if (ui->panels)
        draw_strip(canvas, ui);
    canvas->clip = layout->whole;
    if (ui->panels) {
        draw_side_panels(canvas, ui);
        draw_header(canvas, ui);
        draw_status(canvas, ui);
    }
    draw_overlays(canvas, ui);
}
