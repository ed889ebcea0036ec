#include "raster/sort.h"

enum { FEW_ITEMS = 40, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void insertion_sort(uint64_t *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        const uint64_t item = items[i];
        uint32_t at = i;

        for (; at && items[at - 1] >> 32 > item >> 32; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

static void distribute(const uint64_t *from, uint64_t *to, uint32_t count, int shift)
{
    uint32_t next[DIGITS] = {0};

    for (uint32_t i = 0; i < count; i++)
        next[(from[i] >> shift) % DIGITS]++;
    for (uint32_t digit = 0, total = 0; digit < DIGITS; digit++) {
        total += next[digit];
        next[digit] = total - next[digit];
    }
    for (uint32_t i = 0; i < count; i++)
        to[next[(from[i] >> shift) % DIGITS]++] = from[i];
}

uint64_t *sort_by_high_half(uint64_t *items, uint64_t *spare, uint32_t count)
{
    uint64_t varying = 0;

    if (count <= FEW_ITEMS) {
        insertion_sort(items, count);
        return items;
    }
    for (uint32_t i = 1; i < count; i++)
        varying |= items[i] ^ items[0];
    for (int shift = 32; shift < 64; shift += DIGIT_BITS) {
        uint64_t *sorted = spare;

        if (!((varying >> shift) % DIGITS))
            continue;
        distribute(items, sorted, count, shift);
        spare = items;
        items = sorted;
    }
    return items;
}
