/* Which raster pixel is at which window pixel. The scale is zoom:step. */
#ifndef WINDOW_VIEW_CAMERA_H
#define WINDOW_VIEW_CAMERA_H

#include "util/area.h"

struct camera {
    int64_t zoom; /* so many window pixels */
    int64_t
        step; /* show so many raster pixels; one of the two is 1, except after filling a frame */
    int64_t x, y; /* where the raster's corner falls in the window */
    bool fitted;  /* the user has not moved it, so it is fitted again when the window changes */
    bool has_wide_pixels; /* the scale across is twice the scale down */
};

/* Centres `target`, a part of the raster, in `frame`, a part of the window. */
void camera_fit(struct camera *camera, struct area target, struct area frame);

/* Enlarges a fit of 1:1 by quarters, if the frame has room for that but not for 2:1. */
void camera_fill_frame(struct camera *camera, struct area target, struct area frame);
void camera_centre(struct camera *camera, int64_t x, int64_t y, struct area frame);

/* Zooms in, or with negative `notches` out, and keeps window pixel (x, y) where it is. */
void camera_zoom(struct camera *camera, int notches, int64_t x, int64_t y);

/* Keeps some of the raster in the frame, however far it is dragged. */
void camera_clamp(struct camera *camera, struct area raster, struct area frame);

/* The raster column or line that a window pixel shows. */
int64_t camera_raster_x(const struct camera *camera, int64_t x);
int64_t camera_raster_y(const struct camera *camera, int64_t y);

/* The first window pixel that shows this raster column, or a later one. */
int64_t camera_window_x(const struct camera *camera, int64_t column);

static inline bool camera_is_zoomed_out(const struct camera *camera)
{
    return camera->step > camera->zoom;
}

/* What shows of `part`, a part of the raster, in `frame`, a part of the window. It may be empty. */
struct area camera_seen(const struct camera *camera, struct area part, struct area frame);

/* The window pixels that show a part of the raster. Zoomed out, there may be none. */
struct area camera_to_window(const struct camera *camera, struct area part);

#endif
