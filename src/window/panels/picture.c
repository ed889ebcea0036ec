/* The chip's picture, and the marks on it. */
#include <string.h>

#include "window/panels/panels.h"
#include "window/panels/widgets.h"
#include "window/viewport.h"

static void draw_line(const struct ui *ui, int64_t y, struct area seen, uint32_t *pixels)
{
    const struct camera *camera = &ui->camera;
    const struct viewport_line line = viewport_line(ui, y);
    /* The part that the beam has yet to draw shows the frame before. */
    const bool old = shows_beam(ui) && y >= ui->machine->line;

    if (!line.rgb) {
        memset(pixels, 0, (size_t)seen.w * sizeof *pixels);
        return;
    }
    const int64_t stride = camera->step / line.step;
    int64_t at = (camera_to_raster(camera, camera->x, seen.x) - line.x) / line.step;
    int64_t repeats = camera->zoom - (seen.x - camera->x) % camera->zoom;

    for (int64_t x = 0; x < seen.w; at += stride, repeats = camera->zoom) {
        const uint32_t rgb = line.collisions[at] ? INK_LIT : line.rgb[at];

        for (; repeats && x < seen.w; repeats--)
            pixels[x++] = old ? faded(rgb) : rgb;
    }
}

static void draw_raster(const struct canvas *canvas, const struct ui *ui, struct area seen)
{
    for (int64_t row = seen.y, last = -1; seen.w > 0 && row < seen.y + seen.h; row++) {
        const int64_t y = camera_to_raster(&ui->camera, ui->camera.y, row);
        uint32_t *pixels = picture_row(&canvas->picture, (uint32_t)row) + seen.x;

        if (y == last)
            memcpy(pixels, pixels - canvas->picture.pitch, (size_t)seen.w * sizeof *pixels);
        else
            draw_line(ui, y, seen, pixels);
        last = y;
    }
}

/* The window pixel at the middle of a raster pixel. */
static struct area pixel_centre(const struct ui *ui, int64_t x, int64_t y)
{
    const struct area pixel = camera_to_window(&ui->camera, (struct area){x, y, 1, 1});

    return (struct area){pixel.x + pixel.w / 2, pixel.y + pixel.h / 2, 1, 1};
}

/* A hit is a ring and a miss a cross, so that colour is not needed to tell them apart. */
static void draw_click(const struct canvas *canvas, const struct ui *ui,
                       const struct click_mark *click)
{
    const struct area centre = pixel_centre(ui, click->x, click->y);
    const int64_t reach = 2 * canvas->unit, pen = divide_up(canvas->unit, 2) + 1;

    if (click->hit) {
        canvas_outline(canvas, inset(centre, 1 - reach, 1 - reach), pen, INK_LIT);
        canvas_fill(canvas, centre, INK_LIT);
        return;
    }
    for (int64_t i = -reach; i <= reach; i++) {
        canvas_fill(canvas, (struct area){centre.x + i, centre.y + i, pen, 1}, INK_ALARM);
        canvas_fill(canvas, (struct area){centre.x + i, centre.y - i, pen, 1}, INK_ALARM);
    }
}

/* Only in boxes that have room, and so only when few enough are in view to be read. */
static void draw_numbers(const struct canvas *canvas, const struct ui *ui)
{
    for (uint32_t s = 0; s < ui->machine->sprites; s++) {
        const struct area box = camera_to_window(&ui->camera, inspect_box(ui->machine->chip, s));
        struct area label = {box.x, box.y, (digits(s) * GLYPH_W + 1) * canvas->unit,
                             GLYPH_H * canvas->unit};

        if (label.w > box.w || label.h > box.h ||
            area_is_empty(area_intersect(label, canvas->clip)))
            continue;
        canvas_fill(canvas, label, INK_BACKGROUND);
        label.x += canvas->unit;
        canvas_text(canvas, &label, INK_TEXT, "%u", s);
    }
}

static void draw_marks(const struct canvas *canvas, const struct ui *ui)
{
    const struct machine *machine = ui->machine;

    if (ui->content.numbered && ui->camera.step == 1)
        draw_numbers(canvas, ui);
    for (size_t i = 0; i < ui->content.clicks.count; i++)
        draw_click(canvas, ui, &ui->content.clicks.items[i]);
    if (ui->selected != SPRITECHIP_NO_SPRITE && sprite_is_on(machine->chip, ui->selected))
        canvas_outline(
            canvas,
            inset(camera_to_window(&ui->camera, inspect_box(machine->chip, ui->selected)), -1, -1),
            1, INK_ACCENT);
}

void draw_picture(struct canvas *canvas, const struct ui *ui)
{
    const struct area frame = ui->layout.picture;
    const struct area raster = camera_to_window(&ui->camera, ui_shown(ui));
    const struct area seen = area_intersect(raster, frame);

    canvas->clip = area_intersect(frame, ui->layout.whole);
    if (area_is_empty(seen)) {
        canvas_fill(canvas, frame, INK_BACKGROUND);
        return;
    }
    canvas_outline(canvas, seen, frame.w + frame.h, INK_BACKGROUND);
    canvas_outline(canvas, raster, 1, INK_RULE);
    draw_raster(canvas, ui, area_intersect(seen, canvas->clip));
    draw_marks(canvas, ui);
    if (shows_beam(ui)) {
        const struct area beam =
            camera_to_window(&ui->camera, (struct area){0, ui->machine->line, 1, 1});

        canvas_fill(canvas, (struct area){frame.x, beam.y, frame.w, 1}, INK_ALARM);
    }
}
