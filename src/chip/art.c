#include "chip/art.h"

#include <string.h>

static uint8_t nearest_color(uint32_t rgb, const uint32_t *palette, uint8_t first, uint8_t end)
{
    int32_t least = INT32_MAX;
    uint8_t best = first;

    for (uint8_t entry = first; entry < end; entry++) {
        int32_t distance = 0;

        for (int shift = 0; shift < 24; shift += 8) {
            const int32_t difference = (uint8_t)(rgb >> shift) - (uint8_t)(palette[entry] >> shift);

            distance += difference * difference;
        }
        best = distance < least ? entry : best;
        least = min32(least, distance);
    }
    return best;
}

void find_inks(const spritechip_art *art, const uint32_t *palette, uint8_t first, uint8_t end,
               struct art_inks *inks)
{
    *inks = (struct art_inks){0};
    for (size_t i = 0; i < (size_t)art->width * art->height; i++)
        inks->used[art->values[i]] = true;
    for (size_t value = 1; value < sizeof inks->used; value++) {
        if (!inks->used[value])
            continue;
        inks->of_value[value] =
            art->colors ? nearest_color(art->colors[value], palette, first, end) : (uint8_t)value;
        inks->max_value = (uint32_t)value;
        if (!memchr(inks->distinct, inks->of_value[value], inks->count))
            inks->distinct[inks->count++] = inks->of_value[value];
    }
}
