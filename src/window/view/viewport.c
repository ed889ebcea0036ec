#include "window/view/viewport.h"

#include <string.h>

/* The view in units of its step. Two views can be compared so if they sample the same grid. */
static struct area samples_of(const spritechip_view *view)
{
    return (struct area){view->x / view->step, view->y / view->step, view->width, view->height};
}

static void allocate_planes(spritechip_view *view)
{
    const size_t pixels = (size_t)view->width * view->height;

    view->rgb = check_alloc(malloc(pixels * (sizeof *view->rgb + 2)));
    view->collisions = (uint8_t *)(view->rgb + pixels);
    view->tile_hits = view->collisions + pixels;
}

static void copy_samples(const spritechip_view *from, const spritechip_view *to, struct area part)
{
    const struct area source = samples_of(from), target = samples_of(to);

    for (int64_t y = part.y; y < part.y + part.h; y++) {
        const int64_t at = (y - source.y) * source.w + part.x - source.x,
                      place = (y - target.y) * target.w + part.x - target.x;

        memcpy(to->rgb + place, from->rgb + at, (size_t)part.w * sizeof *to->rgb);
        memcpy(to->collisions + place, from->collisions + at, (size_t)part.w);
        memcpy(to->tile_hits + place, from->tile_hits + at, (size_t)part.w);
    }
}

static bool paint_samples(const struct machine *machine, const spritechip_view *view,
                          struct area part)
{
    spritechip_view strip = *view;

    if (area_is_empty(part))
        return true;
    strip.x = (uint32_t)part.x * view->step + view->x % view->step;
    strip.y = (uint32_t)part.y * view->step + view->y % view->step;
    strip.width = (uint32_t)part.w;
    strip.height = (uint32_t)part.h;
    allocate_planes(&strip);

    const bool painted = machine_paint(machine, &strip);

    if (painted)
        copy_samples(&strip, view, part);
    free(strip.rgb);
    return painted;
}

/* Paints all but the part `kept`: above it, below it, and on each side. */
static bool paint_around(const struct machine *machine, const spritechip_view *view,
                         struct area kept)
{
    const struct area all = samples_of(view);
    const int64_t right = kept.x + kept.w, bottom = kept.y + kept.h;

    const struct area above = {all.x, all.y, all.w, kept.y - all.y};
    const struct area below = {all.x, bottom, all.w, all.y + all.h - bottom};
    const struct area to_left = {all.x, kept.y, kept.x - all.x, kept.h};
    const struct area to_right = {right, kept.y, all.x + all.w - right, kept.h};

    return paint_samples(machine, view, above) && paint_samples(machine, view, below) &&
           paint_samples(machine, view, to_left) && paint_samples(machine, view, to_right);
}

void viewport_update(struct ui *ui)
{
    const struct area seen = camera_seen(&ui->camera, ui_shown_part(ui), ui->layout.picture);
    const spritechip_view old = ui->viewport.view;
    spritechip_view view = {.size = sizeof view,
                            .x = (uint32_t)seen.x,
                            .y = (uint32_t)seen.y,
                            .width = (uint32_t)divide_up(seen.w, ui->camera.step),
                            .height = (uint32_t)divide_up(seen.h, ui->camera.step),
                            .step = (uint32_t)ui->camera.step};

    if (!has_large_raster(ui->shown) || !view.width) {
        ui->viewport.view.width = 0;
        return;
    }

    const bool reusable = old.width && ui->viewport.version == ui->version &&
                          view.step == old.step && view.x % view.step == old.x % view.step &&
                          view.y % view.step == old.y % view.step;
    const struct area kept =
        reusable ? area_intersect(samples_of(&old), samples_of(&view)) : (struct area){0};

    if (reusable && areas_equal(samples_of(&old), samples_of(&view)))
        return;
    allocate_planes(&view);
    if (!area_is_empty(kept))
        copy_samples(&old, &view, kept);
    if (area_is_empty(kept) ? !machine_paint(ui->shown, &view)
                            : !paint_around(ui->shown, &view, kept))
        view.width = 0;
    free(old.rgb);
    ui->viewport.view = view;
    ui->viewport.version = ui->version;
}

spritechip_view viewport_line(const struct ui *ui, int64_t y)
{
    const struct machine *machine = ui->shown;
    const spritechip_view *view =
        has_large_raster(machine) ? &ui->viewport.view : &machine->screen.view;

    if (!view->rgb || !view->width || y >= ui_picture_lines(ui))
        return (spritechip_view){0};

    const size_t start = (size_t)((y - view->y) / view->step) * view->width;
    const bool is_drawn = has_large_raster(machine) || y < machine->line;

    return (spritechip_view){.x = view->x,
                             .step = view->step,
                             .rgb = (is_drawn ? view->rgb : machine->screen.last_frame) + start,
                             .collisions = view->collisions + start,
                             .tile_hits = view->tile_hits + start};
}

uint32_t viewport_sprite_at(const struct ui *ui, int64_t x, int64_t y)
{
    const struct machine *machine = ui->shown;
    uint32_t sprite = SPRITECHIP_NO_SPRITE;
    const spritechip_view pixel = {.size = sizeof pixel,
                                   .x = (uint32_t)x,
                                   .y = (uint32_t)y,
                                   .width = 1,
                                   .height = 1,
                                   .sprites = &sprite};

    if (has_large_raster(machine))
        machine_paint(machine, &pixel);
    else if (machine->screen.view.sprites && y < ui_picture_lines(ui))
        sprite = machine->screen.view.sprites[y * machine->width + x];
    return sprite;
}

bool viewport_picture(struct ui *ui, struct picture *picture)
{
    const spritechip_view *view = &ui->viewport.view;

    if (has_large_raster(ui->shown)) {
        viewport_update(ui);
        *picture = (struct picture){view->rgb, view->width, view->height, view->width};
        return view->width;
    }
    if (ui->shown->screen.has_frame)
        *picture = screen_picture(&ui->shown->screen);
    return ui->shown->screen.has_frame;
}
