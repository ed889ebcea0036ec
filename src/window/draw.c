#include "window/draw.h"

#include "window/lists.h"
#include "window/panels/panels.h"
#include "window/selection.h"
#include "window/viewer.h"
#include "window/viewport.h"

static void draw_side_panels(const struct canvas *canvas, const struct ui *ui)
{
    static void (*const draw_tab[TABS])(const struct canvas *, const struct ui *) = {
        draw_sprites, draw_writes, draw_contacts, draw_tiles, draw_latches};
    const struct area panel = ui->layout.panel;

    canvas_fill(canvas, panel, INK_PANEL);
    canvas_fill(canvas, (struct area){panel.x, panel.y, 1, panel.h}, INK_RULE);
    for (enum tab tab = TAB_SPRITES; tab < TABS; tab++)
        if (tab_shows(ui, tab))
            draw_tab[tab](canvas, ui);
    if (tab_shows(ui, TAB_SPRITES))
        draw_selected(canvas, ui);
}

void draw_ui(struct canvas *canvas, struct ui *ui)
{
    const struct layout *layout = &ui->layout;

    lists_update(ui);
    viewport_update(ui);
    if (tab_shows(ui, TAB_SPRITES))
        selection_update(ui);
    viewer_update(ui);
    canvas->unit = layout->unit;
    (ui->viewer ? draw_viewer : draw_picture)(canvas, ui);
    if (ui->panels)
        draw_strip(canvas, ui);
    canvas->clip = layout->whole;
    if (ui->panels) {
        draw_side_panels(canvas, ui);
        draw_header(canvas, ui);
        draw_timeline(canvas, ui);
        draw_status(canvas, ui);
    }
    draw_overlays(canvas, ui);
}
