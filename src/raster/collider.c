#include "raster/collider.h"

#include "raster/parallel.h"
#include "raster/pile.h"

/* Fewer than this are counted sooner than a thread is started. */
enum { SPRITES_PER_THREAD = 250 };

bool collider_init(struct collider *collider, uint32_t sprites)
{
    collider->kernel = avx2_kernel() ? avx2_kernel() : portable_kernel();
    collider->threads = 1;
    collider->sprites_per_thread = SPRITES_PER_THREAD;
    collider->skip = malloc((sprites + 1) * sizeof *collider->skip);
    return collider->skip && strips_init(&collider->strips, sprites) &&
           sweep_init(&collider->sweep, sprites);
}

void collider_free(struct collider *collider)
{
    free(collider->skip);
    strips_free(&collider->strips);
    sweep_free(&collider->sweep);
}

uint64_t collider_count(struct collider *collider, const struct band *band)
{
    const int32_t worthwhile =
        max32((int32_t)(band->present.count / collider->sprites_per_thread), 1);
    uint64_t pairs;

    if (pile_count(collider->kernel, band, collider->always_pile, &pairs))
        return pairs;
    strips_build(&collider->strips, band);
    return parallel_count(collider->kernel, &collider->strips, &collider->sweep,
                          (uint32_t)min32((int32_t)collider->threads, worthwhile));
}

/* Tests two entries whose boxes meet. With a `contact`, it also measures where they touch. */
static inline bool touch(const struct collider *collider, struct neighbours pair,
                         spritechip_contact *contact)
{
    const struct kernel *kernel = collider->kernel;
    const struct sweep *sweep = &collider->sweep;
    const struct sweep_entry *left = &sweep->entries[pair.left],
                             *right = &sweep->entries[pair.right];
    const struct sprite *a = &sweep->sprites[left->number], *b = &sweep->sprites[right->number];
    const struct box box = box_intersect(left->box, right->box);

    return kinds_collide(left->kind, right->kind) &&
           (contact ? kernel->measure(a, b, &box, contact) : kernel->touch(a, b, &box));
}

static void store_pair(const struct collider *collider, struct neighbours pair, bool measure,
                       struct pair_store *store, struct sprite_set *hits)
{
    const uint32_t left = collider->sweep.entries[pair.left].number;
    const uint32_t right = collider->sweep.entries[pair.right].number;
    spritechip_contact contact = {.a = left < right ? left : right,
                                  .b = left < right ? right : left};

    if (touch(collider, pair, measure ? &contact : NULL)) {
        pair_store_add(store, &contact);
        sprite_set_add(hits, left);
        sprite_set_add(hits, right);
    }
}

void collider_store(struct collider *collider, const struct band *band, bool measure,
                    struct pair_store *store, struct sprite_set *hits)
{
    strips_build(&collider->strips, band);
    pair_store_open(store);
    for (uint32_t strip = 0; strip < collider->strips.count && !store->lost; strip++) {
        sweep_load(&collider->sweep, &collider->strips, strip, 0, 1);
        for (uint32_t found; !store->lost && (found = sweep_next(&collider->sweep));)
            for (uint32_t i = 0; i < found; i++)
                store_pair(collider, collider->sweep.batch[i], measure, store, hits);
    }
    if (measure)
        pair_store_sort(store);
}

/* The first entry from `i` on that is not marked. Halves the path as it goes. */
static uint32_t next_unmarked(uint32_t *skip, uint32_t i)
{
    while (skip[i] != i) {
        skip[i] = skip[skip[i]];
        i = skip[i];
    }
    return i;
}

/* A pair whose sprites are both marked is skipped, so a pile costs its sprites, not its pairs. */
static void mark_strip(struct collider *collider, struct sprite_set *hits)
{
    const struct sweep *sweep = &collider->sweep;
    const struct sweep_entry *entries = sweep->entries;
    uint32_t *skip = collider->skip;

    for (uint32_t i = 0; i < sweep->count; i++)
        skip[i] = i + bit_is_set(hits->bits, entries[i].number);
    skip[sweep->count] = sweep->count;
    for (uint32_t i = 0; i < sweep->count; i++) {
        for (uint32_t j = i + 1; !*sweep->stop; j++) {
            if (skip[i] != i)
                j = next_unmarked(skip, j);
            if (entries[j].box.left >= entries[i].box.right)
                break;
            if (boxes_pair(&entries[i].box, &entries[j].box, sweep->top) &&
                touch(collider, (struct neighbours){i, j}, NULL)) {
                sprite_set_add(hits, entries[i].number);
                sprite_set_add(hits, entries[j].number);
                skip[i] = i + 1;
                skip[j] = j + 1;
            }
        }
    }
}

void collider_mark(struct collider *collider, const struct band *band, struct sprite_set *hits)
{
    strips_build(&collider->strips, band);
    for (uint32_t strip = 0; strip < collider->strips.count; strip++) {
        sweep_load(&collider->sweep, &collider->strips, strip, 0, 1);
        mark_strip(collider, hits);
    }
}
