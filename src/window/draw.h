/* Draws the whole window on a canvas of the layout's size. */
#ifndef WINDOW_DRAW_H
#define WINDOW_DRAW_H

#include "image/canvas.h"
#include "window/ui.h"

void draw_ui(struct canvas *canvas, struct ui *ui);

#endif
