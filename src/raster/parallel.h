/* Counts a band's pairs, on several threads if the chip may use them. A sum has no order, so the
 * count never depends on how many. */
#ifndef RASTER_PARALLEL_H
#define RASTER_PARALLEL_H

#include "raster/kernel.h"

/* `sweep` is the calling thread's. If a thread cannot be started, the others do its share. */
INTERNAL uint64_t parallel_count(const struct kernel *kernel, const struct strips *strips,
                                 struct sweep *sweep, uint32_t threads);

#endif
