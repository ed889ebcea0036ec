/*
 * Counting pairs in a pile. Whether two sprites touch depends only on their shapes and their
 * offset, and a pile has far more pairs than offsets. So each offset is tested once, and sprites
 * that are just alike are counted as one with a weight.
 */
#ifndef RASTER_PILE_H
#define RASTER_PILE_H

#include "raster/kernel.h"

/*
 * False, with nothing done, if the band is no pile or the count cannot be had this way: there are
 * many shapes, or a sprite is clipped or has layers. `forced` skips the test for a pile.
 */
INTERNAL bool pile_count(const struct kernel *kernel, const struct band *band, bool forced,
                         uint64_t *pairs);

#endif
