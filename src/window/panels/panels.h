/* The parts of the window, a file for each. Each draws in its own area of the layout. */
#ifndef WINDOW_PANELS_PANELS_H
#define WINDOW_PANELS_PANELS_H

#include "window/lists.h"

/* Draws the whole window on a canvas of the layout's size. */
void draw_ui(struct canvas *canvas, struct ui *ui);

void draw_toolbar(const struct canvas *canvas, const struct ui *ui);
void draw_tooltip(const struct canvas *canvas, const struct ui *ui);
void draw_menu(const struct canvas *canvas, const struct ui *ui);
void draw_picture(struct canvas *canvas, const struct ui *ui);
void draw_strip(struct canvas *canvas, const struct ui *ui);
void draw_sprites(const struct canvas *canvas, const struct ui *ui);
void draw_selected(const struct canvas *canvas, const struct ui *ui);
void draw_writers(const struct canvas *canvas, const struct ui *ui);
void draw_touches(const struct canvas *canvas, const struct ui *ui);
void draw_contacts(const struct canvas *canvas, const struct ui *ui);
void draw_latches(const struct canvas *canvas, const struct ui *ui);
void draw_tiles(const struct canvas *canvas, const struct ui *ui);
void draw_writes(const struct canvas *canvas, const struct ui *ui);
void draw_timeline(const struct canvas *canvas, const struct ui *ui);
void draw_viewer(struct canvas *canvas, const struct ui *ui);
void draw_status(const struct canvas *canvas, const struct ui *ui);
void draw_overlays(const struct canvas *canvas, const struct ui *ui);

/* These two append the full text of a row, for the status bar. */
void describe_writer(const struct ui *ui, const struct writer_row *row, text_buffer *text);
void describe_write(const struct ui *ui, const struct event *row, text_buffer *text);

/* Appends what the program does at the moment that is shown, if it does anything. */
void describe_access(const struct ui *ui, text_buffer *text);

/* The rest is what several panels share. */

/* These two draw the heading of a part of the side panel, and return what is left of its row. */
struct area draw_heading(const struct canvas *canvas, const struct ui *ui, struct area part);
struct area draw_tabs(const struct canvas *canvas, const struct ui *ui, enum tab tab);

/*
 * Draws a list's tabs, its count, and a scroll bar if not all of its items fit. If `status` says
 * that the list's latch could not be read, a word for the reason replaces the count.
 */
struct list draw_list_frame(const struct canvas *canvas, const struct ui *ui, enum tab tab,
                            spritechip_status status);

void draw_scroll_bar(const struct canvas *canvas, const struct ui *ui, enum tab tab);

/* Draws text wrapped at spaces, starting on row `first`. Rows outside [0, end) are left out. */
void draw_wrapped(const struct canvas *canvas, const struct ui *ui, struct area area, int64_t first,
                  int64_t end, uint32_t ink, const char *text);
int64_t count_rows(const char *text, int64_t columns);

/* Whether the beam is in the middle of a frame, and slow enough to be shown. */
bool shows_beam(const struct ui *ui);

/* The column that the beam's clock shows. It is negative in the horizontal blank. */
static inline int64_t beam_pixel(const struct machine *machine)
{
    return (int64_t)machine->clock - machine->model->first_pixel_clock;
}

/* Draws the beam across `area`, if it is to be shown. */
void draw_beam(const struct canvas *canvas, const struct ui *ui, struct area area);

/* The colour of each kind of finding. */
extern const uint32_t finding_inks[FINDING_KINDS];

void highlight(const struct canvas *canvas, struct area row);
int count_digits(int64_t number);

#endif
