/* The parts of the window, a file for each. Each draws in its own area of the layout. */
#ifndef WINDOW_PANELS_PANELS_H
#define WINDOW_PANELS_PANELS_H

#include "window/canvas.h"
#include "window/ui.h"

void draw_header(const struct canvas *canvas, const struct ui *ui);
void draw_picture(struct canvas *canvas, const struct ui *ui);
void draw_strip(struct canvas *canvas, const struct ui *ui);
void draw_sprites(const struct canvas *canvas, const struct ui *ui);
void draw_selected(const struct canvas *canvas, const struct ui *ui);
void draw_contacts(const struct canvas *canvas, const struct ui *ui);
void draw_latches(const struct canvas *canvas, const struct ui *ui);
void draw_status(const struct canvas *canvas, const struct ui *ui);
void draw_overlays(const struct canvas *canvas, const struct ui *ui);

/* Whether the beam moves slowly enough to be shown, and is in the middle of a frame. */
static inline bool shows_beam(const struct ui *ui)
{
    return ui->machine->line && (ui->paused || pacer_is_slow_motion(&ui->pacer));
}

#endif
