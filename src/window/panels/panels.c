#include "window/panels/panels.h"

#include "window/controls/toolbar.h"
#include "window/pair_latches.h"
#include "window/selection.h"
#include "window/view/viewer.h"
#include "window/view/viewport.h"

static void draw_side_panels(const struct canvas *canvas, const struct ui *ui)
{
    static void (*const draw_tab[TABS])(const struct canvas *, const struct ui *) = {
        draw_sprites, draw_writes, draw_contacts, draw_tiles, draw_latches};
    const struct area panel = ui->layout.panel;

    if (area_is_empty(panel))
        return;
    canvas_fill(canvas, panel, INK_PANEL);
    canvas_outline(canvas, inset(panel, 1, 1), 1, INK_RULE);
    for (enum tab tab = TAB_SPRITES; tab < TABS; tab++)
        if (tab_shows(ui, tab))
            draw_tab[tab](canvas, ui);
    if (tab_shows(ui, TAB_SPRITES)) {
        draw_selected(canvas, ui);
        draw_writers(canvas, ui);
        draw_touches(canvas, ui);
    }
}

void draw_ui(struct canvas *canvas, struct ui *ui)
{
    toolbar_update(ui);
    lists_update(ui);
    viewport_update(ui);
    glow_update(&ui->glow, ui->shown);
    if (tab_shows(ui, TAB_SPRITES))
        selection_update(ui);
    latch_story_update(ui);
    viewer_update(ui);
    canvas->unit = ui->layout.unit;
    if (ui->viewer.number)
        draw_viewer(canvas, ui);
    else
        draw_picture(canvas, ui);
    canvas->clip = ui->layout.whole;
    if (ui->show_panels) {
        draw_strip(canvas, ui);
        draw_side_panels(canvas, ui);
        draw_toolbar(canvas, ui);
        draw_timeline(canvas, ui);
        draw_status(canvas, ui);
    }
    draw_overlays(canvas, ui);
}
