#include "raster/kernel.h"

static int32_t first_row(const struct stripe_pair *pair, int32_t rows)
{
    int32_t row = 0;

    while (row < rows && !shared_pixels(pair, row))
        row++;
    return row;
}

static uint32_t count(const struct stripe_pair *pair, int32_t from, int32_t to)
{
    uint32_t pixels = 0;

    for (int32_t row = from; row < to; row++)
        pixels += (uint32_t)__builtin_popcountll(shared_pixels(pair, row));
    return pixels;
}

const struct kernel portable_kernel = {first_row, count};
