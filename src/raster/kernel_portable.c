/* The kernel for any processor. */
#include "raster/overlap.h"

/* One branch for eight rows, in a loop that a compiler can give whatever vectors there are. */
KERNEL_INLINE bool portable_any(struct stripe_pair pair, int32_t from, int32_t to)
{
    for (; from + 8 <= to; from += 8) {
        uint64_t pixels = 0;

        for (int32_t row = from; row < from + 8; row++)
            pixels |= shared_pixels(pair, row);
        if (pixels)
            return true;
    }
    return any_row_by_row(pair, from, to);
}

static bool portable_touch(const struct sprite *a, const struct sprite *b, const struct box *box)
{
    return overlap_exists(a, b, *box, portable_any);
}

static bool portable_measure(const struct sprite *a, const struct sprite *b, const struct box *box,
                             spritechip_contact *contact)
{
    return overlap_measure(a, b, *box, count_row_by_row, contact);
}

static uint32_t portable_count(struct sweep *sweep, uint32_t found)
{
    return overlap_count(sweep, found, portable_any);
}

const struct kernel *portable_kernel(void)
{
    static const struct kernel kernel = {portable_touch, portable_measure, portable_count};

    return &kernel;
}
