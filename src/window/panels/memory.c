/* Memory as pictures, in the picture's place. */
#include "window/panels/panels.h"
#include "window/viewer.h"

void draw_viewer(struct canvas *canvas, const struct ui *ui)
{
    const struct camera *camera = &ui->viewer_camera;
    const spritechip_table table = viewer_table(ui);
    const struct area frame = ui->layout.picture;
    const struct area seen = area_intersect(camera_to_window(camera, viewer_extent(table)), frame);
    const int64_t left = camera_to_raster(camera, camera->x, seen.x),
                  right = camera_to_raster(camera, camera->x, seen.x + seen.w - 1);
    const int64_t top = camera_to_raster(camera, camera->y, seen.y),
                  bottom = camera_to_raster(camera, camera->y, seen.y + seen.h - 1);
    uint32_t colors[256];
    int64_t x, y;

    for (uint32_t entry = 0; entry < 256; entry++)
        colors[entry] = inspect_color(ui->machine->chip, entry);
    canvas->clip = area_intersect(frame, ui->layout.whole);
    canvas_fill(canvas, frame, INK_BACKGROUND);
    for (y = top; y <= bottom && !area_is_empty(seen); y += camera->step) {
        for (x = left; x <= right && viewer_entry(table, x, y) >= 0; x += camera->step) {
            const int color = viewer_pixel(ui, table, x, y).color;
            /* Clear pixels are chequered by entry, so that the grid can be seen. */
            const uint32_t clear = (x / table.width + y / table.height) % 2 ? INK_PANEL : INK_RULE;

            canvas_fill(canvas,
                        camera_to_window(camera, (struct area){x, y, camera->step, camera->step}),
                        color < 0 ? clear : colors[color]);
        }
    }
    canvas_outline(canvas, camera_to_window(camera, viewer_extent(table)), 1, INK_RULE);
    if (viewer_pointed(ui, &x, &y))
        canvas_outline(
            canvas,
            camera_to_window(camera, (struct area){x - x % table.width, y - y % table.height,
                                                   table.width, table.height}),
            canvas->unit, INK_ACCENT);
}
