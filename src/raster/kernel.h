/* The innermost loop: ANDs one stripe of a mask with the same columns of another, down the rows. */
#ifndef RASTER_KERNEL_H
#define RASTER_KERNEL_H

#include "raster/bits.h"

struct stripe_pair {
    const uint64_t *aligned;    /* a stripe of the mask that starts further right */
    const uint64_t *low, *high; /* the two stripes of the other mask that it lies across */
    int32_t shift;
    uint64_t columns; /* those that count */
};

struct kernel {
    /* The first of `rows` rows with a shared pixel, or `rows`. */
    int32_t (*first_row)(const struct stripe_pair *pair, int32_t rows);
    /* The shared pixels in rows [from, to). */
    uint32_t (*count)(const struct stripe_pair *pair, int32_t from, int32_t to);
};

static inline uint64_t shared_pixels(const struct stripe_pair *pair, int32_t row)
{
    return funnel(pair->low[row], pair->high[row], pair->shift) & pair->aligned[row] &
           pair->columns;
}

extern const struct kernel portable_kernel;

#endif
