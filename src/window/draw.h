/* Draws the desk on a canvas of the layout's size. */
#ifndef WINDOW_DRAW_H
#define WINDOW_DRAW_H

#include "window/canvas.h"
#include "window/desk.h"

void draw_desk(struct canvas *canvas, struct desk *desk);

/* Its parts. */
void draw_picture(struct canvas *canvas, const struct desk *desk);
void draw_strip(struct canvas *canvas, const struct desk *desk);
void draw_panel(const struct canvas *canvas, const struct desk *desk);
void draw_overlays(const struct canvas *canvas, const struct desk *desk);

/* Whether the beam moves slowly enough to be shown, and is in the middle of a frame. */
static inline bool shows_beam(const struct desk *desk)
{
    return desk->runner->line && (desk->paused || pacer_crawls(&desk->pacer));
}

#endif
