/* The grid of a model's own pair latches. Drawing and clicking both ask here. */
#ifndef WINDOW_PAIR_LATCHES_H
#define WINDOW_PAIR_LATCHES_H

#include "window/ui.h"

/* The grid has a row for each register. It has none on most models. */
int64_t count_latch_rows(const struct machine *machine);

/* Where a latch is shown. It is empty if the panel has no room for it. */
struct area latch_cell(const struct ui *ui, uint32_t index);

/* The latch under the pointer. Its name is NULL if there is none. */
spritechip_pair_latch pointed_latch(const struct ui *ui);

/* The column of the pixel that set a latch. */
static inline int64_t latch_pixel(const struct machine *machine, const spritechip_pair_latch *latch)
{
    return (int64_t)latch->clock - machine->model->first_pixel_clock;
}

/* Fills in `latch_story` for the latch under the pointer, or empties it. */
void latch_story_update(struct ui *ui);

/* Pauses just after the clock that set the latch under the pointer, if it is set. */
void go_to_pointed_latch(struct ui *ui);

#endif
