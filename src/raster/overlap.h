/*
 * How two masks are laid over each other. Each kernel brings its own two innermost loops and is
 * compiled with these inlined around them, so that none pays for a call on every stripe.
 */
#ifndef RASTER_OVERLAP_H
#define RASTER_OVERLAP_H

#include "raster/kernel.h"

#define KERNEL_INLINE static inline __attribute__((always_inline))

enum { PROBE_ROWS = 8 };

struct stripe_pair {
    const uint64_t *aligned;    /* a stripe of the mask that starts further right */
    const uint64_t *low, *high; /* the two stripes of the other mask that it lies across */
    int32_t shift;
    uint64_t columns; /* those that count */
};

/* Whether rows [from, to) have a shared pixel, and how many they have. */
typedef bool any_in_rows(struct stripe_pair pair, int32_t from, int32_t to);
typedef uint32_t count_in_rows(struct stripe_pair pair, int32_t from, int32_t to);

KERNEL_INLINE uint64_t shared_pixels(struct stripe_pair pair, int32_t row)
{
    return funnel(pair.low[row], pair.high[row], pair.shift) & pair.aligned[row] & pair.columns;
}

KERNEL_INLINE bool any_row_by_row(struct stripe_pair pair, int32_t from, int32_t to)
{
    while (from < to && !shared_pixels(pair, from))
        from++;
    return from < to;
}

KERNEL_INLINE uint32_t count_row_by_row(struct stripe_pair pair, int32_t from, int32_t to)
{
    uint32_t pixels = 0;

    for (int32_t row = from; row < to; row++)
        pixels += (uint32_t)__builtin_popcountll(shared_pixels(pair, row));
    return pixels;
}

struct sprite_pair {
    const struct sprite *left, *right;
};

/* A solid sprite fills the box, so testing the other against itself gives the same pixels. */
KERNEL_INLINE struct sprite_pair order_pair(const struct sprite *a, const struct sprite *b)
{
    if (!a->mask)
        return (struct sprite_pair){b, b};
    if (!b->mask)
        return (struct sprite_pair){a, a};
    return a->x <= b->x ? (struct sprite_pair){a, b} : (struct sprite_pair){b, a};
}

/* The raster column at which the right sprite's stripe over column `x` starts. */
KERNEL_INLINE int32_t stripe_start(struct sprite_pair sprites, int32_t x)
{
    return x - ((x - sprites.right->x) & 63);
}

KERNEL_INLINE struct stripe_pair stripes_at(struct sprite_pair sprites, struct box box, int32_t x)
{
    const struct sprite *left = sprites.left, *right = sprites.right;
    const uint64_t *low = mask_stripe(left->mask, (x - left->x) >> 6) + (box.top - left->y);

    return (struct stripe_pair){
        .aligned = mask_stripe(right->mask, (x - right->x) >> 6) + (box.top - right->y),
        .low = low,
        .high = low + left->mask->h,
        .shift = (x - left->x) & 63,
        .columns = bit_range(box.left - x, box.right - x),
    };
}

/* Sprites are thickest in the middle, so most pairs that touch do so at the middle of the box. */
KERNEL_INLINE bool probe(struct sprite_pair sprites, struct box box, any_in_rows *any)
{
    const int32_t middle = (box.bottom - box.top - PROBE_ROWS) >> 1;

    if (!sprites.left->mask)
        return true;
    return middle >= 0 &&
           any(stripes_at(sprites, box, stripe_start(sprites, (box.left + box.right) >> 1)), middle,
               middle + PROBE_ROWS);
}

KERNEL_INLINE bool search(struct sprite_pair sprites, struct box box, any_in_rows *any)
{
    for (int32_t x = stripe_start(sprites, box.left); x < box.right; x += 64)
        if (any(stripes_at(sprites, box, x), 0, box.bottom - box.top))
            return true;
    return false;
}

KERNEL_INLINE bool overlap_exists(const struct sprite *a, const struct sprite *b, struct box box,
                                  any_in_rows *any)
{
    const struct sprite_pair sprites = order_pair(a, b);

    return probe(sprites, box, any) || search(sprites, box, any);
}

/* All are probed first, with no branch on the outcome, and only then are the rest searched. */
KERNEL_INLINE uint32_t overlap_count(struct sweep *sweep, uint32_t found, any_in_rows *any)
{
    const struct sweep_entry *entries = sweep->entries;
    const struct sprite *sprites = sweep->sprites;
    uint32_t touching = 0, undecided = 0;

    for (uint32_t i = 0; i < found; i++) {
        const struct neighbours pair = sweep->batch[i];
        const struct sweep_entry *a = &entries[pair.left], *b = &entries[pair.right];

        if (kinds_collide(a->kind, b->kind)) {
            const bool hit = probe(order_pair(&sprites[a->number], &sprites[b->number]),
                                   box_intersect(a->box, b->box), any);

            sweep->batch[undecided] = pair;
            undecided += !hit;
            touching += hit;
        }
    }
    for (uint32_t i = 0; i < undecided; i++) {
        const struct sweep_entry *a = &entries[sweep->batch[i].left],
                                 *b = &entries[sweep->batch[i].right];

        touching += search(order_pair(&sprites[a->number], &sprites[b->number]),
                           box_intersect(a->box, b->box), any);
    }
    return touching;
}

KERNEL_INLINE bool overlap_measure(const struct sprite *a, const struct sprite *b, struct box box,
                                   count_in_rows *count, spritechip_contact *contact)
{
    const struct sprite_pair sprites = order_pair(a, b);
    const int32_t rows = box.bottom - box.top;
    int32_t top_row = rows;

    if (!sprites.left->mask) {
        contact->x = (uint32_t)box.left;
        contact->y = (uint32_t)box.top;
        contact->pixels = (uint64_t)rows * (uint64_t)(box.right - box.left);
        return true;
    }
    contact->pixels = 0;
    for (int32_t x = stripe_start(sprites, box.left); x < box.right; x += 64) {
        const struct stripe_pair pair = stripes_at(sprites, box, x);
        const uint32_t pixels = count(pair, 0, rows);

        contact->pixels += pixels;
        for (int32_t row = 0; pixels && row < top_row; row++) {
            if (shared_pixels(pair, row)) {
                top_row = row;
                contact->x = (uint32_t)(x + first_bit(shared_pixels(pair, row)));
                contact->y = (uint32_t)(box.top + row);
            }
        }
    }
    return top_row < rows;
}

#endif
