/* The chip's picture as the window sees it. None of this moves the beam or changes a latch. */
#ifndef WINDOW_SIGHT_H
#define WINDOW_SIGHT_H

#include "window/desk.h"

/* One line of it: pixel i is raster column x + i * step. With no `rgb` nothing is drawn yet. */
struct sight_line {
    int64_t x, step;
    const uint32_t *rgb;
    const uint8_t *collisions;
};

/* Paints what the camera sees of a large raster, unless nothing has changed. */
void sight_update(struct desk *desk);
void sight_free(struct desk *desk);

/* `y` is a line that the camera sees. */
struct sight_line sight_line(const struct desk *desk, int64_t y);

/* The sprite that shows at a raster pixel, or SPRITECHIP_NO_SPRITE. */
uint32_t sight_sprite_at(const struct desk *desk, int64_t x, int64_t y);

/* The last whole frame, or of a large raster what the camera sees. False if there is none. */
bool sight_picture(struct desk *desk, struct picture *picture);

#endif
