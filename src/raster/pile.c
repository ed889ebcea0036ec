#include "raster/pile.h"

#include <stdlib.h>
#include <string.h>

#include "raster/sort.h"

enum { MAX_SHAPES = 32, SAMPLES = 2048, FEWEST_SAMPLE_HITS = 8, Y_BITS = 20 };
enum test_result { UNTESTED, APART, TOUCHING };

/* Sprites of one shape at one place. */
struct position {
    int32_t x;
    uint32_t weight;
};

/* The positions of one shape on one line, from the left. They end where the next row's begin. */
struct shape_row {
    int32_t y;
    const struct position *positions;
};

struct shape {
    struct sprite sprite; /* at 0,0 */
    const struct shape_row *rows, *end;
};

struct pile {
    const struct kernel *kernel;
    struct shape shapes[MAX_SHAPES];
    uint32_t shape_count;
    const struct band *band;
};

/* Two shapes at one vertical offset, and what is known of each horizontal one. */
struct offsets {
    const struct kernel *kernel;
    struct sprite a, b;
    uint8_t *results; /* indexed by b.x, which may be negative */
};

/* How many pairs of boxes meet, from a fixed sample. 0 if too few do to tell. */
static double estimate_box_pairs(const struct band *band)
{
    const uint64_t count = band->present.count;
    uint64_t rng = 1;
    int hits = 0;

    for (int i = 0; i < SAMPLES; i++) {
        rng = rng * 6364136223846793005U + 1442695040888963407U;

        const uint32_t a = band->present.numbers[(rng >> 43) * count >> 21];
        const uint32_t b = band->present.numbers[(rng >> 22 & 0x1FFFFF) * count >> 21];
        const struct box both =
            box_intersect(sprite_box(&band->sprites[a]), sprite_box(&band->sprites[b]));

        hits += a != b && both.left < both.right && both.top < both.bottom;
    }
    return hits < FEWEST_SAMPLE_HITS ? 0 : (double)count * (double)count / 2 * hits / SAMPLES;
}

/* The number of the sprite's shape, or MAX_SHAPES. */
static uint32_t shape_of(struct pile *pile, const struct sprite *sprite)
{
    uint32_t n = 0;

    while (n < pile->shape_count &&
           (pile->shapes[n].sprite.mask != sprite->mask || pile->shapes[n].sprite.w != sprite->w ||
            pile->shapes[n].sprite.h != sprite->h))
        n++;
    if (n == pile->shape_count && n < MAX_SHAPES)
        pile->shapes[pile->shape_count++].sprite =
            (struct sprite){sprite->mask, .w = sprite->w, .h = sprite->h};
    return n;
}

static bool find_shapes(struct pile *pile, const struct band *band)
{
    for (uint32_t i = 0; i < band->present.count; i++) {
        const struct sprite *sprite = &band->sprites[band->present.numbers[i]];
        const struct box whole = sprite_box(sprite), clipped = band_clip(band, sprite);

        if (sprite->flags & SPRITE_GHOST || sprite_kind(sprite) ||
            memcmp(&whole, &clipped, sizeof whole) != 0 || shape_of(pile, sprite) == MAX_SHAPES)
            return false;
    }
    return true;
}

/* In mask tests: one for each offset at most, and a share of one for each row passed over. */
static double estimate_cost(const struct pile *pile, const struct band *band, double box_pairs)
{
    const double rows =
        min32((int32_t)(band->present.count / pile->shape_count), band->bottom - band->top);
    double offsets = 0, walking = 0;

    for (const struct shape *a = pile->shapes; a < pile->shapes + pile->shape_count; a++) {
        for (const struct shape *b = pile->shapes; b < pile->shapes + pile->shape_count; b++) {
            offsets += (a->sprite.w + b->sprite.w) * (a->sprite.h + b->sprite.h) / 2.0;
            walking += (a->sprite.h + b->sprite.h) * rows / 8;
        }
    }
    return (offsets < box_pairs ? offsets : box_pairs) + walking;
}

/* Sorts by shape, line and column. Each key ends up as shape and line above, and column below. */
static const uint64_t *sort_sprites(struct pile *pile, const struct band *band, uint64_t *keys)
{
    const uint32_t count = band->present.count;

    for (uint32_t i = 0; i < count; i++) {
        const struct sprite *sprite = &band->sprites[band->present.numbers[i]];

        keys[i] =
            (uint64_t)sprite->x << 32 | shape_of(pile, sprite) << Y_BITS | (uint32_t)sprite->y;
    }
    uint64_t *by_column = sort_by_high_half(keys, keys + count, count);

    for (uint32_t i = 0; i < count; i++)
        by_column[i] = by_column[i] << 32 | by_column[i] >> 32;
    return sort_by_high_half(by_column, by_column == keys ? keys + count : keys, count);
}

static void group_rows(struct pile *pile, const uint64_t *keys, uint32_t count,
                       struct shape_row *rows, struct position *positions)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t before = i ? keys[i - 1] : UINT64_MAX;
        struct shape *shape = &pile->shapes[keys[i] >> (32 + Y_BITS)];

        if (keys[i] >> (32 + Y_BITS) != before >> (32 + Y_BITS))
            shape->rows = rows;
        if (keys[i] >> 32 != before >> 32)
            *rows++ = (struct shape_row){(int32_t)(keys[i] >> 32) % (1 << Y_BITS), positions};
        if (!i || keys[i] != before)
            *positions++ = (struct position){(int32_t)keys[i], 0};
        positions[-1].weight++;
        shape->end = rows;
    }
    rows->positions = positions;
}

static bool touches_at(struct offsets *offsets, int32_t dx)
{
    if (offsets->results[dx] == UNTESTED) {
        offsets->b.x = dx;

        const struct box box = box_intersect(sprite_box(&offsets->a), sprite_box(&offsets->b));

        offsets->results[dx] =
            offsets->kernel->touch(&offsets->a, &offsets->b, &box) ? TOUCHING : APART;
    }
    return offsets->results[dx] == TOUCHING;
}

static uint64_t count_between_rows(struct offsets *offsets, const struct shape_row *a,
                                   const struct shape_row *b)
{
    const struct position *first = b->positions, *end = b[1].positions;
    const int32_t a_width = offsets->a.w, b_width = offsets->b.w;
    uint64_t pairs = 0;

    for (const struct position *p = a->positions; p < a[1].positions; p++) {
        uint64_t weight = 0;

        while (first < end && first->x + b_width <= p->x)
            first++;
        for (const struct position *q = first; q < end && q->x < p->x + a_width; q++)
            weight += touches_at(offsets, q->x - p->x) * q->weight;
        pairs += weight * p->weight;
    }
    return pairs;
}

/* Ordered pairs of an `a` and a `b` that is `dy` lines below it. */
static uint64_t count_at_height(const struct pile *pile, const struct shape *a,
                                const struct shape *b, int32_t dy)
{
    uint8_t results[4 * SPRITECHIP_MAX_SPRITE_SIDE];
    struct offsets offsets = {pile->kernel, a->sprite, b->sprite, results + b->sprite.w};
    uint64_t pairs = 0;

    memset(results, UNTESTED, (size_t)a->sprite.w + b->sprite.w);
    offsets.b.y = dy;
    for (const struct shape_row *p = a->rows, *q = b->rows;
         p < a->end && q < b->end && !band_stopped(pile->band);) {
        const int32_t gap = q->y - p->y - dy;

        if (!gap)
            pairs += count_between_rows(&offsets, p, q);
        p += gap >= 0;
        q += gap <= 0;
    }
    if (a != b || dy)
        return pairs;
    /* These rows met themselves: each pair came twice, and each sprite was paired with itself. */
    for (const struct position *p = a->rows->positions; p < a->end->positions; p++)
        pairs -= touches_at(&offsets, 0) * p->weight;
    return pairs / 2;
}

static uint64_t count_all(const struct pile *pile)
{
    uint64_t pairs = 0;

    for (const struct shape *a = pile->shapes; a < pile->shapes + pile->shape_count; a++)
        for (const struct shape *b = pile->shapes; b <= a; b++)
            for (int32_t dy = a == b ? 0 : 1 - b->sprite.h; dy < a->sprite.h; dy++)
                pairs += count_at_height(pile, a, b, dy);
    return pairs;
}

bool pile_count(const struct kernel *kernel, const struct band *band, bool forced, uint64_t *pairs)
{
    const size_t count = band->present.count;
    const double box_pairs = count < SAMPLES / 8 ? 0 : estimate_box_pairs(band);
    struct pile pile = {.kernel = kernel, .band = band};

    if (!count || !(forced || box_pairs > 0) || !find_shapes(&pile, band) ||
        !(forced || estimate_cost(&pile, band, box_pairs) < box_pairs))
        return false;

    uint64_t *keys = malloc(2 * count * sizeof *keys);
    struct shape_row *rows = malloc((count + 1) * sizeof *rows);
    struct position *positions = malloc(count * sizeof *positions);
    const bool allocated = keys && rows && positions;

    if (allocated) {
        group_rows(&pile, sort_sprites(&pile, band, keys), (uint32_t)count, rows, positions);
        *pairs = count_all(&pile);
    }
    free(keys);
    free(rows);
    free(positions);
    return allocated;
}
