#include "raster/collider.h"

#include "raster/overlap.h"

bool collider_init(struct collider *collider, uint32_t sprites)
{
    collider->kernel = &portable_kernel;
    collider->scratch = malloc((sprites + 1) * sizeof *collider->scratch);
    return collider->scratch && strips_init(&collider->strips, sprites);
}

void collider_free(struct collider *collider)
{
    free(collider->scratch);
    strips_free(&collider->strips);
}

/* Lists in `scratch` the later entries whose boxes meet entry i's, with no branch to mispredict. */
static uint32_t find_neighbours(struct collider *collider, uint32_t i)
{
    const struct strips strips = collider->strips;
    const struct box box = strips.entries[i].box;
    uint32_t *neighbours = collider->scratch;
    uint32_t count = 0;

    for (uint32_t j = i + 1; strips.entries[j].box.left < box.right; j++) {
        neighbours[count] = j;
        count += strips_pair(&strips, &box, &strips.entries[j].box);
    }
    return count;
}

/* Tests two entries whose boxes meet. With a `contact`, it also measures where they touch. */
static bool touch(const struct collider *collider, const struct strip_entry *first,
                  const struct strip_entry *second, spritechip_contact *contact)
{
    const struct sprite *a = &collider->strips.band->sprites[first->number];
    const struct sprite *b = &collider->strips.band->sprites[second->number];
    const struct box box = box_meet(first->box, second->box);

    if (!kinds_collide(sprite_kind(a), sprite_kind(b)))
        return false;
    return contact ? overlap_measure(collider->kernel, a, b, box, contact)
                   : overlap_exists(collider->kernel, a, b, box);
}

uint64_t collider_count(struct collider *collider, const struct band *band)
{
    const struct strip_entry *entries = collider->strips.entries;
    uint64_t pairs = 0;

    strips_build(&collider->strips, band);
    for (uint32_t strip = 0; strip < collider->strips.count; strip++) {
        const uint32_t count = strips_load(&collider->strips, strip);

        for (uint32_t i = 0; i < count; i++)
            for (uint32_t n = find_neighbours(collider, i); n--;)
                pairs += touch(collider, &entries[i], &entries[collider->scratch[n]], NULL);
    }
    return pairs;
}

static void store_neighbours(struct collider *collider, uint32_t i, bool measure,
                             struct pair_store *store, struct hit_set *hits)
{
    const struct strip_entry *entry = &collider->strips.entries[i];

    for (uint32_t n = find_neighbours(collider, i); n--;) {
        const struct strip_entry *other = &collider->strips.entries[collider->scratch[n]];
        spritechip_contact contact = {
            .a = entry->number < other->number ? entry->number : other->number,
            .b = entry->number < other->number ? other->number : entry->number,
        };

        if (touch(collider, entry, other, measure ? &contact : NULL)) {
            pair_store_add(store, &contact);
            hit_set_add(hits, contact.a);
            hit_set_add(hits, contact.b);
        }
    }
}

void collider_store(struct collider *collider, const struct band *band, bool measure,
                    struct pair_store *store, struct hit_set *hits)
{
    strips_build(&collider->strips, band);
    pair_store_open(store);
    for (uint32_t strip = 0; strip < collider->strips.count && !store->lost; strip++) {
        const uint32_t count = strips_load(&collider->strips, strip);

        for (uint32_t i = 0; i < count && !store->lost; i++)
            store_neighbours(collider, i, measure, store, hits);
    }
    if (measure)
        pair_store_sort(store);
}

/* The first entry from `i` on that is not marked. Each look shortens the way for the next. */
static uint32_t next_unmarked(uint32_t *skip, uint32_t i)
{
    while (skip[i] != i) {
        skip[i] = skip[skip[i]];
        i = skip[i];
    }
    return i;
}

/* Two marked sprites have nothing to tell each other, so a pile costs its sprites, not its pairs.
 */
static void mark_strip(struct collider *collider, uint32_t count, struct hit_set *hits)
{
    const struct strip_entry *entries = collider->strips.entries;
    uint32_t *skip = collider->scratch;

    for (uint32_t i = 0; i < count; i++)
        skip[i] = i + bit_is_set(hits->bits, entries[i].number);
    skip[count] = count;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = i + 1;; j++) {
            if (skip[i] != i)
                j = next_unmarked(skip, j);
            if (entries[j].box.left >= entries[i].box.right)
                break;
            if (strips_pair(&collider->strips, &entries[i].box, &entries[j].box) &&
                touch(collider, &entries[i], &entries[j], NULL)) {
                hit_set_add(hits, entries[i].number);
                hit_set_add(hits, entries[j].number);
                skip[i] = i + 1;
                skip[j] = j + 1;
            }
        }
    }
}

void collider_mark(struct collider *collider, const struct band *band, struct hit_set *hits)
{
    strips_build(&collider->strips, band);
    for (uint32_t strip = 0; strip < collider->strips.count; strip++)
        mark_strip(collider, strips_load(&collider->strips, strip), hits);
}

static bool touches_foreground(const struct band *band, const struct sprite *sprite)
{
    const struct background *background = &band->background;
    const struct box box = band_clip(band, sprite);

    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x += 64) {
            const uint64_t bits = sprite_window(sprite, x, y) & bit_range(0, box.right - x);

            if (bits && background->foreground(background->context, y, x, bits))
                return true;
        }
    }
    return false;
}

void collider_mark_background(const struct band *band, struct hit_set *hits)
{
    for (uint32_t i = 0; band->background.foreground && i < band->present.count; i++) {
        const struct sprite *sprite = &band->sprites[band->present.numbers[i]];

        if (!(sprite->flags & SPRITE_GHOST) && touches_foreground(band, sprite))
            hit_set_add(hits, band->present.numbers[i]);
    }
}
