/*
 * The neighbour search, second half. One strip's sprites are sorted by their left edges, so each
 * one's neighbours follow it directly.
 */
#ifndef RASTER_SWEEP_H
#define RASTER_SWEEP_H

#include "raster/strips.h"

enum { SWEEP_BATCH = 256, SWEEP_BLOCK = 4 };

struct sweep_entry {
    struct box box; /* clipped to the band */
    uint32_t number;
    uint16_t kind;
};

struct sweep {
    uint64_t *keys;
    const struct sprite *sprites;
    struct sweep_entry *entries; /* a block of entries that are right of everything ends them */
    uint32_t count;
    int32_t top;
    const volatile int *stop;

    uint32_t left, right, stride; /* the next two entries to compare, and the step of `left` */
    struct neighbours {
        uint32_t left, right;
    } batch[SWEEP_BATCH + SWEEP_BLOCK];
};

/* `sweep` starts zeroed, and must be freed even if this fails. */
INTERNAL bool sweep_init(struct sweep *sweep, uint32_t capacity);
INTERNAL void sweep_free(struct sweep *sweep);

/* Sorts one strip. The sweep will give share `part` of `parts` of its pairs. */
INTERNAL void sweep_load(struct sweep *sweep, const struct strips *strips, uint32_t strip,
                         uint32_t part, uint32_t parts);

/* Fills `batch` with more pairs whose boxes meet, and returns how many; 0 at the end. */
INTERNAL uint32_t sweep_next(struct sweep *sweep);

/*
 * Whether two entries' boxes meet, and do so first in the strip that starts at `strip_top`. That
 * way a pair that crosses several strips is found in just one. `a` is the earlier entry.
 */
static inline bool boxes_pair(const struct box *a, const struct box *b, int32_t strip_top)
{
    const int32_t top = max32(a->top, b->top);

    return (b->left < a->right) & (top < min32(a->bottom, b->bottom)) & (top >= strip_top);
}

#endif
