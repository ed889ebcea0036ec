#include "raster/strips.h"

#include <stdlib.h>
#include <string.h>

#include "raster/sort.h"

/* A sprite crosses fewer than height / strip + 2 strips, and no strip is below the mean height. */
enum { MEMBERS_PER_SPRITE = 3 };

bool strips_init(struct strips *strips, uint32_t sprites)
{
    strips->ends = malloc((sprites + 1) * sizeof *strips->ends);
    strips->members = malloc(sizeof *strips->members * sprites * MEMBERS_PER_SPRITE);
    strips->keys = malloc(sprites * sizeof *strips->keys);
    strips->spare_keys = malloc(sprites * sizeof *strips->spare_keys);
    strips->entries = malloc((sprites + 1) * sizeof *strips->entries);
    return strips->ends && strips->members && strips->keys && strips->spare_keys && strips->entries;
}

void strips_free(struct strips *strips)
{
    free(strips->ends);
    free(strips->members);
    free(strips->keys);
    free(strips->spare_keys);
    free(strips->entries);
}

/* Tall enough for the mean sprite, and for there to be no more strips than sprites. */
static int32_t strip_shift(const struct band *band)
{
    const int32_t height = band->bottom - band->top;
    int64_t lines = 0;
    int32_t shift = 0;

    for (uint32_t i = 0; i < band->present.count; i++)
        lines += min32(band->sprites[band->present.numbers[i]].h, height);
    while ((int64_t)band->present.count << shift < (lines > height ? lines : height))
        shift++;
    return shift;
}

/* Advances the end of each strip once for each member, and stores the members if asked to. */
static inline void deal(struct strips *strips, uint32_t *members)
{
    const struct band *band = strips->band;
    const int32_t shift = strips->shift, top = band->top, bottom = band->bottom;
    uint32_t *ends = strips->ends;

    for (uint32_t i = 0; i < band->present.count; i++) {
        const uint32_t number = band->present.numbers[i];
        const struct sprite *sprite = &band->sprites[number];
        const int32_t last = (min32(sprite->y + sprite->h, bottom) - 1 - top) >> shift;

        if (sprite->flags & SPRITE_GHOST)
            continue;
        for (int32_t strip = (max32(sprite->y, top) - top) >> shift; strip <= last; strip++) {
            if (members)
                members[ends[strip]] = number;
            ends[strip]++;
        }
    }
}

void strips_build(struct strips *strips, const struct band *band)
{
    strips->band = band;
    strips->count = 0;
    if (band->present.count < 2)
        return;
    strips->shift = strip_shift(band);
    strips->count = (uint32_t)((band->bottom - band->top - 1) >> strips->shift) + 1;
    memset(strips->ends, 0, strips->count * sizeof *strips->ends);
    deal(strips, NULL);
    for (uint32_t strip = 0, total = 0; strip < strips->count; strip++) {
        total += strips->ends[strip];
        strips->ends[strip] = total - strips->ends[strip];
    }
    deal(strips, strips->members);
}

uint32_t strips_load(struct strips *strips, uint32_t strip)
{
    const struct band *band = strips->band;
    const uint32_t start = strip ? strips->ends[strip - 1] : 0;
    const uint32_t count = strips->ends[strip] - start;

    if (count < 2)
        return 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t number = strips->members[start + i];

        strips->keys[i] = (uint64_t)max32(band->sprites[number].x, 0) << 32 | number;
    }
    const uint64_t *sorted = sort_by_high_half(strips->keys, strips->spare_keys, count);

    for (uint32_t i = 0; i < count; i++) {
        const uint32_t number = (uint32_t)sorted[i];

        strips->entries[i] = (struct strip_entry){band_clip(band, &band->sprites[number]), number};
    }
    strips->entries[count].box.left = INT32_MAX;
    strips->top = band->top + (int32_t)(strip << strips->shift);
    return count;
}
