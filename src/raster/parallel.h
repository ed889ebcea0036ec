/* Counts a band's pairs, on several threads if the chip may use them. A sum has no order, so the
 * count never depends on how many. */
#ifndef RASTER_CREW_H
#define RASTER_CREW_H

#include "raster/sweep.h"

/* `sweep` is the calling thread's. A thread that cannot be had is simply done without. */
uint64_t crew_count(const struct kernel *kernel, const struct strips *strips, struct sweep *sweep,
                    uint32_t threads);

#endif
