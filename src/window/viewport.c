#include "window/sight.h"

static bool is_large(const struct runner *runner)
{
    return most(runner->width, runner->height) > SCREEN_MAX_SIDE;
}

void sight_free(struct desk *desk)
{
    free(desk->sight.rgb);
    free(desk->sight.collisions);
    desk->sight = (spritechip_view){0};
}

static spritechip_view camera_view(const struct desk *desk)
{
    const struct camera *camera = &desk->camera;
    const struct area seen =
        area_meet(camera_to_window(camera, desk_shown(desk)), desk->layout.picture);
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

void sight_update(struct desk *desk)
{
    const spritechip_view *old = &desk->sight;
    spritechip_view view = camera_view(desk);
    const size_t pixels = (size_t)view.width * view.height;

    if (!is_large(desk->runner) || !pixels) {
        sight_free(desk);
        return;
    }
    if (desk->sight_epoch == desk->epoch && view.x == old->x && view.y == old->y &&
        view.width == old->width && view.height == old->height && view.step == old->step)
        return;
    view.rgb = must(realloc(old->rgb, pixels * sizeof *view.rgb));
    view.collisions = must(realloc(old->collisions, pixels));
    desk->sight = view;
    desk->sight_epoch = desk->epoch;
    if (spritechip_paint(desk->runner->chip, &view) != SPRITECHIP_OK)
        sight_free(desk);
}

struct sight_line sight_line(const struct desk *desk, int64_t y)
{
    const struct runner *runner = desk->runner;
    const spritechip_view *view = is_large(runner) ? &desk->sight : &runner->screen.view;

    if (!view->rgb)
        return (struct sight_line){0};

    const size_t start = (size_t)((y - view->y) / view->step) * view->width;
    const bool fresh = is_large(runner) || y < runner->line;

    return (struct sight_line){view->x, view->step,
                               (fresh ? view->rgb : runner->screen.last_frame) + start,
                               view->collisions + start};
}

uint32_t sight_sprite_at(const struct desk *desk, int64_t x, int64_t y)
{
    const struct runner *runner = desk->runner;
    uint32_t sprite = SPRITECHIP_NO_SPRITE;
    const spritechip_view pixel = {sizeof pixel,      (uint32_t)x, (uint32_t)y, 1, 1,
                                   .sprites = &sprite};

    if (is_large(runner))
        spritechip_paint(runner->chip, &pixel);
    else if (runner->screen.view.sprites)
        sprite = runner->screen.view.sprites[y * runner->width + x];
    return sprite;
}

bool sight_picture(struct desk *desk, struct picture *picture)
{
    const spritechip_view *view = &desk->sight;

    if (is_large(desk->runner)) {
        sight_update(desk);
        *picture = (struct picture){view->rgb, view->width, view->height, view->width};
        return view->rgb;
    }
    if (desk->runner->screen.has_frame)
        *picture = screen_picture(&desk->runner->screen);
    return desk->runner->screen.has_frame;
}
