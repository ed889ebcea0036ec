/*
 * Every possible link of an object to a sighting has a cost, and the cheapest links are made first.
 * The sprite's number only breaks ties, so shuffling the table changes nothing. Links are looked
 * for in rounds, from near to far. Most are made in the first, and the far rounds have little left.
 */
#include "objects/matching.h"

#include <string.h>

enum {
    /* Costs, in pixels. */
    STOP_COST = 2, /* for being measured from the last place, not from where its speed leads */
    PATTERN_COST = 3,
    COLOR_COST = 6,
    SIZE_COST = 6,
    ABSENCE_COST = 2, /* for each frame */

    /* How far an object may be from where it was expected, along either axis. */
    REACH = 32,
    REACH_IF_CHANGED = 16,
    REACH_IF_DOUBTFUL = 8, /* changed in both shape and colour, or changed while absent */

    NEAR_COST = 7, /* the most that a link of the near round costs */
    /* In a pile, an object looks no further than these, so that the time stays linear. */
    MAX_LOOKED_AT = 64,
    MAX_LINKS = 4,
};

#define NO_LINK UINT32_MAX

struct link {
    uint32_t rank; /* the cost, doubled, and one more if the sprite has changed */
    uint32_t life, sighting;
    int32_t x, y; /* the sighting's place, which breaks ties whatever the order of the sprites */
};

struct round {
    struct matcher *matcher;
    const struct life *lives;
    struct sightings sightings;
    uint64_t frame;
    uint32_t max_cost;
    int cell_shift; /* cells are at least twice as wide as the round reaches */
};

void matcher_free(struct matcher *matcher)
{
    free(matcher->life_of.items);
    free(matcher->waiting.items);
    free(matcher->heads.items);
    free(matcher->next.items);
    free(matcher->links.items);
    free(matcher->is_matched.items);
}

static struct point expected_place(const struct life *life, uint64_t frame)
{
    const int64_t frames = (int64_t)(frame - life->frame);

    return (struct point){life->seen.x + life->speed_x * frames,
                          life->seen.y + life->speed_y * frames};
}

static uint32_t cost_from(struct point place, const struct sighting *sighting, int64_t reach)
{
    const int64_t across = llabs(sighting->x - place.x), down = llabs(sighting->y - place.y);

    return max64(across, down) <= reach ? (uint32_t)(across + down) : NO_LINK;
}

/* Sprites that are drawn by rows are of unlike kinds: a player does not turn into a missile. */
static bool is_another_kind(const struct sighting *a, const struct sighting *b)
{
    return a->shape_hash != b->shape_hash && a->sprite != b->sprite &&
           (max64(a->w, b->w) > 2 * min64(a->w, b->w) || max64(a->h, b->h) > 2 * min64(a->h, b->h));
}

static uint32_t cost_of(const struct life *life, const struct sighting *now, uint64_t frame)
{
    const struct sighting *before = &life->seen;
    const bool new_pattern = !have_same_pattern(before, now),
               new_color = before->color != now->color;
    const bool new_size = before->w != now->w || before->h != now->h;
    const int changes = (new_pattern || new_size) + new_color;
    const bool was_absent = life->frame + 1 < frame;
    const int64_t reach = !changes                    ? REACH
                          : changes + was_absent == 1 ? REACH_IF_CHANGED
                                                      : REACH_IF_DOUBTFUL;
    const int64_t moving = cost_from(expected_place(life, frame), now, reach);
    const int64_t stopped = cost_from((struct point){before->x, before->y}, now, reach);
    const int64_t distance = min64(moving, stopped + STOP_COST);

    if (distance >= NO_LINK || is_another_kind(before, now))
        return NO_LINK;
    return (uint32_t)(distance + new_pattern * PATTERN_COST + new_color * COLOR_COST +
                      new_size * SIZE_COST) +
           (uint32_t)(frame - life->frame - 1) * ABSENCE_COST;
}

static uint32_t *head_of(const struct matcher *matcher, int64_t x, int64_t y)
{
    const uint64_t hash = ((uint64_t)x * 0x9E3779B1 + (uint64_t)y) * 0x9E3779B97F4A7C15;

    return &matcher->heads.items[hash >> 36 & (matcher->heads.count - 1)];
}

/* Files the sightings that are still free by their cells, or with no round by their sprites. */
static void file_sightings(struct matcher *matcher, struct sightings sightings,
                           const struct round *round)
{
    memset(matcher->heads.items, 0xFF, matcher->heads.count * sizeof *matcher->heads.items);
    for (uint32_t i = (uint32_t)sightings.count; i--;) {
        const struct sighting *sighting = &sightings.items[i];

        if (matcher->life_of.items[i] != NO_OBJECT)
            continue;

        uint32_t *head = round ? head_of(matcher, sighting->x >> round->cell_shift,
                                         sighting->y >> round->cell_shift)
                               : head_of(matcher, sighting->sprite, 0);

        matcher->next.items[i] = *head;
        *head = i;
    }
}

static void make_link(struct matcher *matcher, uint32_t life, uint32_t sighting)
{
    matcher->life_of.items[sighting] = life;
    matcher->is_matched.items[life] = true;
}

static void drop_matched_lives(struct matcher *matcher)
{
    size_t kept = 0;

    for (size_t i = 0; i < matcher->waiting.count; i++)
        if (!matcher->is_matched.items[matcher->waiting.items[i]])
            matcher->waiting.items[kept++] = matcher->waiting.items[i];
    matcher->waiting.count = kept;
}

/*
 * Links objects of the previous frame to sightings of the same sprite, pattern and colour: those
 * that cost nothing, or else any. Another colour means that a new object has the sprite of one that
 * is flickering.
 */
static void match_by_sprite(struct matcher *matcher, const struct life *lives,
                            struct sightings sightings, uint64_t frame, bool only_if_free)
{
    file_sightings(matcher, sightings, NULL);
    for (size_t w = 0; w < matcher->waiting.count; w++) {
        const uint32_t index = matcher->waiting.items[w];
        const struct life *life = &lives[index];
        uint32_t i = life->frame + 1 == frame ? *head_of(matcher, life->seen.sprite, 0) : NO_OBJECT;

        for (int looked = 0; i != NO_OBJECT && looked < MAX_LOOKED_AT; i = matcher->next.items[i]) {
            const struct sighting *sighting = &sightings.items[i];

            if (matcher->life_of.items[i] != NO_OBJECT)
                continue;
            looked++;
            if (sighting->sprite == life->seen.sprite && have_same_pattern(sighting, &life->seen) &&
                sighting->color == life->seen.color &&
                (!only_if_free || !cost_of(life, sighting, frame))) {
                make_link(matcher, index, i);
                break;
            }
        }
    }
    drop_matched_lives(matcher);
}

static int by_rank(const void *first, const void *second)
{
    const struct link *a = first, *b = second;
    const int64_t differences[] = {(int64_t)a->rank - b->rank, (int64_t)a->life - b->life,
                                   (int64_t)a->y - b->y, (int64_t)a->x - b->x,
                                   (int64_t)a->sighting - b->sighting};

    for (size_t i = 0; i < LENGTH(differences); i++)
        if (differences[i])
            return differences[i] > 0 ? 1 : -1;
    return 0;
}

/* Keeps an object's best few links, which start at `first`. */
static void keep_link(struct matcher *matcher, size_t first, struct link link)
{
    struct link *worst = NULL;

    for (size_t i = first; i < matcher->links.count; i++) {
        if (matcher->links.items[i].sighting == link.sighting)
            return;
        if (!worst || by_rank(&matcher->links.items[i], worst) > 0)
            worst = &matcher->links.items[i];
    }
    if (!worst || matcher->links.count - first < MAX_LINKS)
        *EXTEND(matcher->links, 1) = link;
    else if (by_rank(&link, worst) < 0)
        *worst = link;
}

static void list_links_around(const struct round *round, uint32_t index, struct point place,
                              size_t first)
{
    struct matcher *matcher = round->matcher;
    const struct life *life = &round->lives[index];
    const int64_t half = 1 << (round->cell_shift - 1);

    for (int corner = 0; corner < 4; corner++) {
        uint32_t i = *head_of(matcher, (place.x + (corner & 1 ? half : -half)) >> round->cell_shift,
                              (place.y + (corner & 2 ? half : -half)) >> round->cell_shift);

        for (int looked = 0; i != NO_OBJECT && looked < MAX_LOOKED_AT;
             i = matcher->next.items[i], looked++) {
            const struct sighting *sighting = &round->sightings.items[i];
            const uint32_t cost = cost_of(life, sighting, round->frame);

            if (cost <= round->max_cost)
                keep_link(matcher, first,
                          (struct link){2 * cost + (sighting->sprite != life->seen.sprite), index,
                                        i, sighting->x, sighting->y});
        }
    }
}

static void match_by_place(const struct round *round)
{
    struct matcher *matcher = round->matcher;

    if (!matcher->waiting.count)
        return;
    file_sightings(matcher, round->sightings, round);
    matcher->links.count = 0;
    for (size_t w = 0; w < matcher->waiting.count; w++) {
        const uint32_t index = matcher->waiting.items[w];
        const struct life *life = &round->lives[index];
        const size_t first = matcher->links.count;

        list_links_around(round, index, expected_place(life, round->frame), first);
        if (life->speed_x || life->speed_y)
            list_links_around(round, index, (struct point){life->seen.x, life->seen.y}, first);
    }
    if (matcher->links.count)
        qsort(matcher->links.items, matcher->links.count, sizeof(struct link), by_rank);
    for (size_t i = 0; i < matcher->links.count; i++) {
        const struct link *link = &matcher->links.items[i];

        if (!matcher->is_matched.items[link->life] &&
            matcher->life_of.items[link->sighting] == NO_OBJECT)
            make_link(matcher, link->life, link->sighting);
    }
    drop_matched_lives(matcher);
}

void match(struct matcher *matcher, const life_array *lives, struct sightings sightings,
           uint64_t frame)
{
    size_t buckets = 16;

    while (buckets < 2 * sightings.count)
        buckets *= 2;
    matcher->life_of.count = matcher->waiting.count = matcher->heads.count = 0;
    matcher->next.count = matcher->is_matched.count = 0;
    memset(EXTEND(matcher->life_of, sightings.count), 0xFF, sightings.count * sizeof(uint32_t));
    memset(EXTEND(matcher->is_matched, lives->count), 0, lives->count * sizeof(bool));
    (void)EXTEND(matcher->heads, buckets);
    (void)EXTEND(matcher->next, sightings.count);
    for (uint32_t i = 0; i < lives->count; i++)
        *EXTEND(matcher->waiting, 1) = i;

    match_by_sprite(matcher, lives->items, sightings, frame, true);
    match_by_place(&(struct round){matcher, lives->items, sightings, frame, NEAR_COST, 4});
    match_by_place(&(struct round){matcher, lives->items, sightings, frame, NO_LINK - 1, 6});
    /* Where nothing else decides, as after a long jump, the same sprite and pattern does. */
    if (matcher->waiting.count)
        match_by_sprite(matcher, lives->items, sightings, frame, false);
}
