/* What the side panels share. */
#ifndef WINDOW_PANELS_WIDGETS_H
#define WINDOW_PANELS_WIDGETS_H

#include "window/canvas.h"
#include "window/ui.h"

/* Returns what is left of the heading's row. */
struct area draw_heading(const struct canvas *canvas, const struct ui *ui, struct area part,
                         const char *title);

void highlight(const struct canvas *canvas, struct area row);

/* How many a list has, and a scroll bar if they do not all show. */
void draw_extent(const struct canvas *canvas, const struct ui *ui, struct area list, int64_t room,
                 int64_t first, int64_t count);

int digits(int64_t number);

#endif
