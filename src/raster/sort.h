#ifndef RASTER_SORT_H
#define RASTER_SORT_H

#include "raster/bits.h"

/*
 * Sorts items by their high 32 bits and keeps the order of equals; the low 32 bits ride along.
 * `spare` is as long as `items`. Returns whichever of the two holds the result.
 */
INTERNAL uint64_t *sort_by_high_half(uint64_t *items, uint64_t *spare, uint32_t count);

#endif
