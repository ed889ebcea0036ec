/* Moving the selected sprite with the pointer. */
#ifndef WINDOW_DRAG_H
#define WINDOW_DRAG_H

#include "window/ui.h"

void drag_start(struct ui *ui);

/* Pokes the sprite to where the pointer has it. */
void drag_update(struct ui *ui);

#endif
