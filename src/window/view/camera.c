#include "window/view/camera.h"

#include <stdlib.h>

enum { MAX_FIT_ZOOM = 32, MAX_ZOOM = 64, MAX_STEP = 4096, MARGIN = 32 };

static int64_t divide_down(int64_t a, int64_t b)
{
    return a >= 0 ? a / b : -divide_up(-a, b);
}

static int64_t pixel_width(const struct camera *camera)
{
    return camera->has_wide_pixels ? 2 : 1;
}

/* How far from the raster's corner, in window pixels, line `place` starts. */
static int64_t scaled(const struct camera *camera, int64_t place)
{
    return -divide_down(-place * camera->zoom, camera->step);
}

static int64_t scaled_column(const struct camera *camera, int64_t column)
{
    return scaled(camera, column * pixel_width(camera));
}

int64_t camera_raster_x(const struct camera *camera, int64_t x)
{
    return divide_down((x - camera->x) * camera->step, camera->zoom * pixel_width(camera));
}

int64_t camera_raster_y(const struct camera *camera, int64_t y)
{
    return divide_down((y - camera->y) * camera->step, camera->zoom);
}

int64_t camera_window_x(const struct camera *camera, int64_t column)
{
    return camera->x + scaled_column(camera, column);
}

struct area camera_to_window(const struct camera *camera, struct area part)
{
    const int64_t x = scaled_column(camera, part.x), y = scaled(camera, part.y);

    return (struct area){camera->x + x, camera->y + y, scaled_column(camera, part.x + part.w) - x,
                         scaled(camera, part.y + part.h) - y};
}

struct area camera_seen(const struct camera *camera, struct area part, struct area frame)
{
    const struct area seen = area_intersect(camera_to_window(camera, part), frame);
    const int64_t x = camera_raster_x(camera, seen.x), y = camera_raster_y(camera, seen.y);

    if (area_is_empty(seen))
        return (struct area){0};
    return (struct area){x, y, camera_raster_x(camera, seen.x + seen.w - 1) + 1 - x,
                         camera_raster_y(camera, seen.y + seen.h - 1) + 1 - y};
}

static void centre_area(struct camera *camera, struct area target, struct area frame)
{
    const struct area shown = camera_to_window(camera, target);

    camera->x += frame.x + (frame.w - shown.w) / 2 - shown.x;
    camera->y += frame.y + (frame.h - shown.h) / 2 - shown.y;
}

void camera_fit(struct camera *camera, struct area target, struct area frame)
{
    const int64_t width = target.w * pixel_width(camera);

    *camera = (struct camera){
        .zoom = clamp(min64(frame.w / width, frame.h / target.h), 1, MAX_FIT_ZOOM),
        .step = max64(divide_up(width, frame.w), divide_up(target.h, frame.h)),
        .fitted = true,
        .has_wide_pixels = camera->has_wide_pixels,
    };
    centre_area(camera, target, frame);
}

void camera_fill_frame(struct camera *camera, struct area target, struct area frame)
{
    const int64_t quarters =
        min64(4 * frame.w / (target.w * pixel_width(camera)), 4 * frame.h / target.h);

    if (quarters <= 4 || quarters >= 8)
        return;
    camera->zoom = quarters % 2 ? quarters : quarters / 2;
    camera->step = quarters % 2 ? 4 : 2;
    centre_area(camera, target, frame);
}

void camera_centre(struct camera *camera, int64_t x, int64_t y, struct area frame)
{
    camera->fitted = false;
    centre_area(camera, (struct area){x, y, 1, 1}, frame);
}

/* The next scale up or down: about 1.4 or 0.7 times as much, and at least 1 away. */
static int64_t notch(int64_t scale, bool up, int64_t limit)
{
    return up ? min64(max64(scale * 3 / 2, scale + 1), limit)
              : min64(divide_up(scale * 2, 3), scale - 1);
}

void camera_zoom(struct camera *camera, int notches, int64_t x, int64_t y)
{
    const int64_t raster_x = camera_raster_x(camera, x), raster_y = camera_raster_y(camera, y);
    const bool in = notches > 0;

    if (notches && camera->zoom > 1 && camera->step > 1) {
        camera->zoom = in ? 1 : 2; /* so that the first notch gives the nearest whole scale */
        camera->step = 1;
    }
    for (int i = 0; i < abs(notches); i++) {
        if (in ? camera->step > 1 : camera->zoom == 1)
            camera->step = notch(camera->step, !in, MAX_STEP);
        else
            camera->zoom = notch(camera->zoom, in, MAX_ZOOM);
    }
    camera->x = x - scaled_column(camera, raster_x) - camera->zoom * pixel_width(camera) / 2;
    camera->y = y - scaled(camera, raster_y) - camera->zoom / 2;
    camera->fitted = false;
}

void camera_clamp(struct camera *camera, struct area raster, struct area frame)
{
    const struct area shown = camera_to_window(camera, raster);

    camera->x = clamp(camera->x, frame.x + MARGIN - shown.w, frame.x + frame.w - MARGIN);
    camera->y = clamp(camera->y, frame.y + MARGIN - shown.h, frame.y + frame.h - MARGIN);
}
