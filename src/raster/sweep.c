#include "raster/sweep.h"

#include <stdlib.h>

#include "raster/sort.h"

bool sweep_init(struct sweep *sweep, uint32_t capacity)
{
    sweep->keys = malloc(sizeof *sweep->keys * 2 * capacity);
    sweep->entries = malloc((capacity + SWEEP_BLOCK) * sizeof *sweep->entries);
    return sweep->keys && sweep->entries;
}

void sweep_free(struct sweep *sweep)
{
    free(sweep->keys);
    free(sweep->entries);
}

void sweep_load(struct sweep *sweep, const struct strips *strips, uint32_t strip, uint32_t part,
                uint32_t parts)
{
    const struct band band = *strips->band;
    const uint32_t start = strip ? strips->ends[strip - 1] : 0;
    const uint32_t count = strips->ends[strip] - start < 2 ? 0 : strips->ends[strip] - start;
    uint64_t *keys = sweep->keys;
    struct sweep_entry *entries = sweep->entries;

    for (uint32_t i = 0; i < count; i++) {
        const uint32_t number = strips->members[start + i];

        keys[i] = (uint64_t)max32(band.sprites[number].x, 0) << 32 | number;
    }
    keys = sort_by_high_half(keys, keys + count, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct sprite *sprite = &band.sprites[(uint32_t)keys[i]];

        entries[i] =
            (struct sweep_entry){band_clip(&band, sprite), (uint32_t)keys[i], sprite_kind(sprite)};
    }
    for (uint32_t i = count; i < count + SWEEP_BLOCK; i++)
        entries[i].box = (struct box){.left = INT32_MAX};
    sweep->sprites = band.sprites;
    sweep->count = count;
    sweep->stop = band.stop;
    sweep->top = band.top + (int32_t)(strip << strips->shift);
    sweep->left = part;
    sweep->right = part + 1;
    sweep->stride = parts;
}

/*
 * A branch on the number of neighbours would often be mispredicted. So boxes are tested a block at
 * a time, and moving on to the next sprite is done with arithmetic.
 */
uint32_t sweep_next(struct sweep *sweep)
{
    const struct sweep_entry *entries = sweep->entries;
    const uint32_t count = sweep->count, stride = sweep->stride;
    const int32_t top = sweep->top;
    const volatile int *stop = sweep->stop;
    uint32_t left = sweep->left, right = sweep->right, found = 0;

    while (left < count && found < SWEEP_BATCH && !*stop) {
        const struct box box = entries[left].box;

        for (uint32_t i = right; i < right + SWEEP_BLOCK; i++) {
            sweep->batch[found] = (struct neighbours){left, i};
            found += boxes_pair(&box, &entries[i].box, top);
        }
        const uint32_t done = -(uint32_t)(entries[right + SWEEP_BLOCK - 1].box.left >= box.right);

        left += stride & done;
        right = ((left + 1) & done) | ((right + SWEEP_BLOCK) & ~done);
    }
    sweep->left = left;
    sweep->right = right;
    return found;
}
