/*
 * The neighbour search. A band is cut into strips about as tall as its average sprite, and each
 * strip's sprites are sorted by their left edges. A sprite's neighbours then follow it directly.
 * Unlike a grid, this takes no memory by area and does not mind a few huge sprites.
 */
#ifndef RASTER_STRIPS_H
#define RASTER_STRIPS_H

#include "raster/band.h"

struct strip_entry {
    struct box box; /* clipped to the band */
    uint32_t number;
};

struct strips {
    const struct band *band;
    uint32_t count;
    int32_t shift;     /* a strip is 1 << shift lines tall */
    uint32_t *ends;    /* of each strip's run of members */
    uint32_t *members; /* sprite numbers; a sprite is in every strip that it crosses */
    uint64_t *keys, *spare_keys;

    /* The strip last loaded. An entry that is right of everything ends it. */
    struct strip_entry *entries;
    int32_t top;
};

bool strips_init(struct strips *strips, uint32_t sprites);
void strips_free(struct strips *strips);

/* Deals out the band's sprites, but for ghosts. */
void strips_build(struct strips *strips, const struct band *band);

/* Sorts one strip into `entries` and returns how many there are; 0 if it can hold no pair. */
uint32_t strips_load(struct strips *strips, uint32_t strip);

/*
 * Whether two entries that meet from left to right also meet from top to bottom, and do so first
 * in the loaded strip. That way a pair that crosses several strips is found in just one.
 */
static inline bool strips_pair(const struct strips *strips, const struct box *a,
                               const struct box *b)
{
    const int32_t top = max32(a->top, b->top);

    return (top < min32(a->bottom, b->bottom)) & (top >= strips->top);
}

#endif
