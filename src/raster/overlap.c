#include "raster/overlap.h"

struct lineup {
    const struct sprite *left, *right;
};

/* A solid sprite fills the box, so the other may as well meet itself: it needs no mask. */
static struct lineup line_up(const struct sprite *a, const struct sprite *b)
{
    if (!a->mask)
        return (struct lineup){b, b};
    if (!b->mask)
        return (struct lineup){a, a};
    return a->x <= b->x ? (struct lineup){a, b} : (struct lineup){b, a};
}

/* The raster column at which the right sprite's first stripe in the box starts. */
static int32_t first_stripe(struct lineup sprites, struct box box)
{
    return box.left - ((box.left - sprites.right->x) & 63);
}

static inline struct stripe_pair stripes_at(struct lineup sprites, struct box box, int32_t x)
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

bool overlap_exists(const struct kernel *kernel, const struct sprite *a, const struct sprite *b,
                    struct box box)
{
    const struct lineup sprites = line_up(a, b);
    const int32_t rows = box.bottom - box.top;

    if (!sprites.left->mask)
        return true;
    for (int32_t x = first_stripe(sprites, box); x < box.right; x += 64) {
        const struct stripe_pair pair = stripes_at(sprites, box, x);

        if (kernel->first_row(&pair, rows) < rows)
            return true;
    }
    return false;
}

bool overlap_measure(const struct kernel *kernel, const struct sprite *a, const struct sprite *b,
                     struct box box, spritechip_contact *contact)
{
    const struct lineup sprites = line_up(a, b);
    const int32_t rows = box.bottom - box.top;
    int32_t top_row = rows;

    if (!sprites.left->mask) {
        contact->x = (uint32_t)box.left;
        contact->y = (uint32_t)box.top;
        contact->pixels = (uint64_t)rows * (uint64_t)(box.right - box.left);
        return true;
    }
    contact->pixels = 0;
    for (int32_t x = first_stripe(sprites, box); x < box.right; x += 64) {
        const struct stripe_pair pair = stripes_at(sprites, box, x);
        const int32_t row = kernel->first_row(&pair, rows);

        contact->pixels += kernel->count(&pair, row, rows);
        if (row < top_row) {
            top_row = row;
            contact->x = (uint32_t)(x + first_bit(shared_pixels(&pair, row)));
            contact->y = (uint32_t)(box.top + row);
        }
    }
    return top_row < rows;
}
