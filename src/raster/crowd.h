/*
 * A crowd has far more pairs than sprites, so it pays to sort out what is alike:
 *
 *  - Twins become one entry.
 *  - A common kind gets a group, so a pass between kinds that ignore each other is skipped.
 *  - A common shape gets a group. Whether two such sprites touch depends only on their offset, so
 *    a pass between two shapes tests each offset once.
 */
#ifndef RASTER_CROWD_H
#define RASTER_CROWD_H

#include "raster/kernel.h"

/* The entries are sorted, and are one group. */
INTERNAL void split_if_crowded(struct sweep *sweep);

/* How many pairs of sprites touch in the pass. It gives up, with any number, if it is stopped. */
INTERNAL uint64_t count_pass(const struct kernel *kernel, struct sweep *sweep);

#endif
