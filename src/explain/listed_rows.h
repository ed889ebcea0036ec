/* The pixels of a sprite that changes shape from line to line, from the rows that the chip lists.
 */
#ifndef EXPLAIN_LISTED_ROWS_H
#define EXPLAIN_LISTED_ROWS_H

#include "explain/observation.h"

/* Adds the rows, if `chip` lists any, to an observation that has just been started from it. */
void take_listed_rows(struct observation *observation, const spritechip *chip);

/* The sprite's first row that is on `line` or below it, or NULL. */
const spritechip_row *listed_row_from(const struct observed_sprite *sprite, uint32_t line);

/* The box around all of its rows on a line, drawn or withheld. */
struct area listed_span(const struct observed_sprite *sprite, uint32_t line);

struct sprite_pixel listed_pixel(const struct observed_sprite *sprite, int64_t x, uint32_t line);

/*
 * One of the `count` copies that start on a line. The leftmost is number 1. The end of a copy that
 * started on the line above, and wrapped round, is number 0.
 */
struct copy {
    uint32_t number, count;
};

struct copy find_copy(const struct observed_sprite *sprite, int64_t x, uint32_t line);

#endif
