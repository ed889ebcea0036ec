#include "window/viewport.h"

static bool is_large(const struct machine *machine)
{
    return max64(machine->width, machine->height) > SCREEN_MAX_SIDE;
}

static spritechip_view camera_view(const struct ui *ui)
{
    const struct camera *camera = &ui->camera;
    const struct area seen =
        area_intersect(camera_to_window(camera, ui_shown(ui)), ui->layout.picture);
    const int64_t x = camera_to_raster(camera, camera->x, seen.x);
    const int64_t y = camera_to_raster(camera, camera->y, seen.y);
    const int64_t right = camera_to_raster(camera, camera->x, seen.x + seen.w - 1);
    const int64_t bottom = camera_to_raster(camera, camera->y, seen.y + seen.h - 1);

    if (area_is_empty(seen))
        return (spritechip_view){0};
    return (spritechip_view){.size = sizeof(spritechip_view),
                             .x = (uint32_t)x,
                             .y = (uint32_t)y,
                             .width = (uint32_t)((right - x) / camera->step + 1),
                             .height = (uint32_t)((bottom - y) / camera->step + 1),
                             .step = (uint32_t)camera->step};
}

void viewport_update(struct ui *ui)
{
    const spritechip_view *old = &ui->viewport;
    spritechip_view view = camera_view(ui);
    const size_t pixels = (size_t)view.width * view.height;

    if (!is_large(ui->machine) || !pixels) {
        ui->viewport.width = 0;
        return;
    }
    if (ui->viewport_version == ui->version && view.x == old->x && view.y == old->y &&
        view.width == old->width && view.height == old->height && view.step == old->step)
        return;
    view.rgb = check_alloc(realloc(old->rgb, pixels * sizeof *view.rgb));
    view.collisions = check_alloc(realloc(old->collisions, pixels));
    view.tile_hits = check_alloc(realloc(old->tile_hits, pixels));
    ui->viewport = view;
    ui->viewport_version = ui->version;
    if (!machine_paint(ui->machine, &view))
        ui->viewport.width = 0;
}

struct viewport_line viewport_line(const struct ui *ui, int64_t y)
{
    const struct machine *machine = ui->machine;
    const spritechip_view *view = is_large(machine) ? &ui->viewport : &machine->screen.view;

    if (!view->rgb || !view->width)
        return (struct viewport_line){0};

    const size_t start = (size_t)((y - view->y) / view->step) * view->width;
    const bool fresh = is_large(machine) || y < machine->line;

    return (struct viewport_line){view->x,
                                  view->step,
                                  {.rgb = (fresh ? view->rgb : machine->screen.last_frame) + start,
                                   .collisions = view->collisions + start,
                                   .tile_hits = view->tile_hits + start}};
}

uint32_t viewport_sprite_at(const struct ui *ui, int64_t x, int64_t y)
{
    const struct machine *machine = ui->machine;
    uint32_t sprite = SPRITECHIP_NO_SPRITE;
    const spritechip_view pixel = {sizeof pixel,      (uint32_t)x, (uint32_t)y, 1, 1,
                                   .sprites = &sprite};

    if (is_large(machine))
        machine_paint(machine, &pixel);
    else if (machine->screen.view.sprites)
        sprite = machine->screen.view.sprites[y * machine->width + x];
    return sprite;
}

bool viewport_picture(struct ui *ui, struct picture *picture)
{
    const spritechip_view *view = &ui->viewport;

    if (is_large(ui->machine)) {
        viewport_update(ui);
        *picture = (struct picture){view->rgb, view->width, view->height, view->width};
        return view->width;
    }
    if (ui->machine->screen.has_frame)
        *picture = screen_picture(&ui->machine->screen);
    return ui->machine->screen.has_frame;
}
