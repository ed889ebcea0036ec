/* Finds which sprites touch anywhere in a band. Each call does the least work for its question. */
#ifndef RASTER_COLLIDER_H
#define RASTER_COLLIDER_H

#include "raster/hit_set.h"
#include "raster/kernel.h"
#include "raster/pair_store.h"
#include "raster/strips.h"

struct collider {
    const struct kernel *kernel;
    struct strips strips;
    uint32_t *scratch; /* a number for each entry of a strip, and one more */
};

bool collider_init(struct collider *collider, uint32_t sprites);
void collider_free(struct collider *collider);

/* How many pairs touch. */
uint64_t collider_count(struct collider *collider, const struct band *band);

/* Stores each pair, with its pixels if `measure`, and adds both to `hits`. Ends if pairs are lost.
 */
void collider_store(struct collider *collider, const struct band *band, bool measure,
                    struct pair_store *store, struct hit_set *hits);

/* Adds every sprite that touches another to `hits`. */
void collider_mark(struct collider *collider, const struct band *band, struct hit_set *hits);

/* Adds every sprite that touches the background's foreground to `hits`. */
void collider_mark_background(const struct band *band, struct hit_set *hits);

#endif
