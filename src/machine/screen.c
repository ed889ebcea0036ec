#include "machine/screen.h"

#include <string.h>

#include "util/memory.h"

static spritechip_view view_of(struct area area, int64_t step)
{
    return (spritechip_view){
        .size = sizeof(spritechip_view),
        .x = (uint32_t)area.x,
        .y = (uint32_t)area.y,
        .width = (uint32_t)divide_up(area.w, step),
        .height = (uint32_t)divide_up(area.h, step),
        .step = (uint32_t)step,
    };
}

static void *plane(const spritechip_view *view, size_t pixel_size)
{
    return check_alloc(calloc((size_t)view->width * view->height, pixel_size));
}

void screen_open(struct screen *screen, const spritechip *chip, struct area crop, unsigned planes)
{
    const struct area raster = {0, 0, inspect32(chip, SPRITECHIP_REG_WIDTH),
                                inspect32(chip, SPRITECHIP_REG_HEIGHT)};
    spritechip_view *view = &screen->view;

    *screen = (struct screen){.whole_raster = max64(raster.w, raster.h) <= SCREEN_MAX_SIDE};
    screen->corner =
        view_of(area_intersect(raster, (struct area){0, 0, SCREEN_MAX_SIDE, SCREEN_MAX_SIDE}), 1);
    *view = screen->whole_raster ? screen->corner
                                 : view_of(crop, divide_up(max64(crop.w, crop.h), SCREEN_MAX_SIDE));
    screen->crop = screen->whole_raster ? crop : (struct area){0, 0, view->width, view->height};
    if (planes & PLANE_INDEXES || (planes & PLANE_SPRITES && screen->whole_raster))
        screen->corner.indexes = plane(&screen->corner, 1);
    if (screen->whole_raster)
        view->indexes = screen->corner.indexes;
    if (planes & PLANE_SPRITES && screen->whole_raster) {
        view->sprites = memset(plane(view, sizeof(uint32_t)), 0xFF,
                               sizeof(uint32_t) * view->width * view->height);
    }
    if (planes & PLANE_HITS || view->sprites) {
        view->collisions = plane(view, 1);
        view->tile_hits = plane(view, 1);
    }
    if (planes & PLANE_RGB || view->sprites) {
        view->rgb = plane(view, sizeof(uint32_t));
        screen->last_frame = plane(view, sizeof(uint32_t));
    }
}

void screen_close(struct screen *screen)
{
    free(screen->view.rgb);
    free(screen->view.sprites);
    free(screen->view.collisions);
    free(screen->view.tile_hits);
    free(screen->corner.indexes);
    free(screen->last_frame);
    *screen = (struct screen){0};
}

void screen_attach(const struct screen *screen, spritechip *chip)
{
    spritechip_set_view(chip, 0, screen && screen->view.rgb ? &screen->view : NULL);
    spritechip_set_view(chip, 1,
                        screen && screen->corner.indexes && !screen->whole_raster ? &screen->corner
                                                                                  : NULL);
}

void screen_flip(struct screen *screen)
{
    uint32_t *finished = screen->view.rgb;

    screen->view.rgb = screen->last_frame;
    screen->last_frame = finished;
    screen->has_frame = finished != NULL;
    screen->quiet_frames++;
}

struct picture screen_picture(const struct screen *screen)
{
    const struct area crop = screen->crop;

    return (struct picture){screen->last_frame + crop.y * screen->view.width + crop.x,
                            (uint32_t)crop.w, (uint32_t)crop.h, screen->view.width};
}
