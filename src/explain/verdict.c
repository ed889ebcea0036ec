#include "explain/verdict.h"

static bool is_in_picture(const struct observation *seen, const struct observed_sprite *sprite,
                          bool dropped_only)
{
    for (size_t i = 0; i < sprite->showings.count; i++) {
        const struct area area =
            area_intersect(showing_area(&sprite->showings.items[i]), seen->picture);

        for (int64_t line = area.y; area.w > 0 && line < area.y + area.h; line++)
            if (!dropped_only || line_set_has(&sprite->dropped, (uint32_t)line))
                return true;
    }
    return false;
}

/* What kept pixels of the sprite from being drawn, if anything did. */
static enum obstacle find_withholding(const struct observed_sprite *sprite)
{
    for (enum obstacle obstacle = BY_LOCK; obstacle >= BY_BLANKING; obstacle--)
        if (sprite->withheld[obstacle].pixels)
            return obstacle;
    return NO_OBSTACLE;
}

static enum reason reason_for_sprite(const struct observation *seen,
                                     const struct observed_sprite *sprite)
{
    const bool in_picture = is_in_picture(seen, sprite, false);
    const uint32_t states = sprite->states_on_its_lines ? sprite->states_on_its_lines
                            : sprite->states            ? sprite->states
                                                        : 1U << sprite->last.state;
    const bool was_on = states & 1U << SPRITECHIP_SPRITE_ON || sprite->shown;

    /* A sprite with no Y is on every line, so it is never outside. */
    if (!in_picture && machine_can(seen->subject, SPRITECHIP_CAN_LIST_ROWS)) {
        if (find_withholding(sprite) != NO_OBSTACLE)
            return REASON_WITHHELD;
        return states & 1U << SPRITECHIP_SPRITE_OFF ? REASON_OFF : REASON_EMPTY;
    }
    if (!was_on && states & 1U << SPRITECHIP_SPRITE_BLANKED)
        return REASON_BLANKED;
    if (!was_on && !in_picture)
        return states & 1U << SPRITECHIP_SPRITE_LIST_ENDED ? REASON_LIST_ENDED : REASON_OFF;
    if (!in_picture)
        return REASON_OUTSIDE;
    if (is_in_picture(seen, sprite, true))
        return REASON_DROPPED;
    if (!sprite->solid)
        return REASON_EMPTY;
    if (!sprite->drawn)
        return REASON_HIDDEN;
    return sprite->shown ? REASON_SHOWN : REASON_COVERED;
}

/* If the contacts latch was on, it is trusted over what was observed. */
static struct overlap find_contact(const struct observation *seen)
{
    const uint32_t a = seen->sprites[0].number, b = seen->sprites[1].number;
    const spritechip_contact *contacts;
    size_t count;

    if (spritechip_contacts(seen->subject->chip, &contacts, &count) != SPRITECHIP_OK)
        return seen->overlaps[NO_OBSTACLE];
    for (size_t i = 0; i < count; i++)
        if (contacts[i].a == min64(a, b) && contacts[i].b == max64(a, b))
            return (struct overlap){contacts[i].pixels, .x = contacts[i].x, .y = contacts[i].y};
    return (struct overlap){0};
}

/* A showing's box, less the lines that it lost by being changed in mid-frame. */
static struct area box_as_drawn(const struct observation *seen, const struct showing *showing)
{
    const struct area picture = seen->picture, box = showing->box;
    const int64_t first = showing->lines.first, end = showing->lines.last + 1;
    const int64_t top = first > picture.y ? first : box.y,
                  bottom = end < min64(seen->end, picture.y + picture.h) ? end : box.y + box.h;

    return (struct area){box.x, top, box.w, bottom - top};
}

/* A repeat that nobody saw is not where the user takes the sprite to be, unless it has no other. */
static bool counts_as_place(const struct observation *seen, const struct observed_sprite *sprite,
                            const struct showing *showing)
{
    return areas_overlap(showing_area(showing), seen->picture) &&
           (!is_repeat(showing) || showing->shown || !sprite->shown);
}

/* The intersection of the two boxes in the picture that came closest to each other. */
static struct area find_closest(const struct observation *seen)
{
    const struct observed_sprite *a = &seen->sprites[0], *b = &seen->sprites[1];
    struct area closest = {0};
    int64_t least_gap = INT64_MAX;

    for (size_t i = 0; i < a->showings.count; i++) {
        for (size_t k = 0; k < b->showings.count; k++) {
            const struct showing *first = &a->showings.items[i], *second = &b->showings.items[k];
            const struct area both =
                area_intersect(box_as_drawn(seen, first), box_as_drawn(seen, second));
            const int64_t gap = max64(1 - both.w, 0) + max64(1 - both.h, 0);

            if (gap < least_gap && counts_as_place(seen, a, first) &&
                counts_as_place(seen, b, second)) {
                least_gap = gap;
                closest = both;
            }
        }
    }
    return closest;
}

/* Whether the two met only where pixels were withheld. The chip itself may latch that in the blank.
 */
static bool find_withheld_meeting(struct verdict *verdict)
{
    const struct observation *seen = verdict->seen;

    verdict->withheld_by = BY_BAR;
    if (verdict->latching.name)
        return true;
    for (enum obstacle obstacle = BY_LOCK; obstacle >= BY_BLANKING; obstacle--) {
        verdict->withheld_by = obstacle;
        verdict->sprite = &seen->sprites[seen->overlaps[obstacle].withheld_from];
        if (seen->overlaps[obstacle].pixels)
            return true;
    }
    return false;
}

static enum reason reason_for_pair(struct verdict *verdict, struct replay *replay)
{
    const struct observation *seen = verdict->seen;
    const struct observed_sprite *a = &seen->sprites[0], *b = &seen->sprites[1];

    verdict->contact = find_contact(seen);
    verdict->latching = find_latching(seen, replay, a->number, b->number, &verdict->contact);
    if (verdict->contact.pixels)
        return REASON_TOUCHING;
    if (find_withheld_meeting(verdict))
        return REASON_WITHHELD_WHERE_THEY_MET;
    for (verdict->sprite = a; verdict->sprite <= b; verdict->sprite++) {
        verdict->withheld_by = find_withholding(verdict->sprite);
        if (reason_for_sprite(seen, verdict->sprite) <= REASON_EMPTY)
            return reason_for_sprite(seen, verdict->sprite);
    }

    /* What held on the lines where they met comes first, then what held on all of their lines. */
    const struct overlap *ghostly = &seen->overlaps[BY_GHOST],
                         *ignored = &seen->overlaps[BY_LAYERS];

    if (ghostly->pixels) {
        verdict->sprite = ghostly->sprites[0].flags & SPRITECHIP_SPRITE_GHOST ? a : b;
        return REASON_GHOST;
    }
    if (!a->was_not_ghost || !b->was_not_ghost) {
        verdict->sprite = a->was_not_ghost ? b : a;
        return REASON_GHOST;
    }
    if (ignored->pixels) {
        verdict->sprite = ignored->sprites[0].ignore & ignored->sprites[1].layers ? a : b;
        return REASON_IGNORED;
    }
    if (!a->layers_changed && !b->layers_changed &&
        (a->last.ignore & b->last.layers || b->last.ignore & a->last.layers)) {
        verdict->sprite = a->last.ignore & b->last.layers ? a : b;
        return REASON_IGNORED;
    }
    /* The line limit drops the higher numbers. */
    verdict->sprite = b->number > a->number ? b : a;
    if (seen->overlaps[BY_LINE_LIMIT].pixels)
        return REASON_DROPPED_WHERE_THEY_MET;
    if (seen->overlaps[BY_BLANK_COLUMN].pixels)
        return REASON_MET_IN_BLANK_COLUMN;
    if (find_tunnelling(seen, replay, &verdict->tunnelling))
        return REASON_TUNNELLED;
    verdict->closest = find_closest(seen);
    return area_is_empty(verdict->closest) ? REASON_APART : REASON_NEAR;
}

struct verdict find_sprite_verdict(const struct observation *seen, size_t which,
                                   struct replay *replay)
{
    const struct observed_sprite *sprite = &seen->sprites[which];

    return (struct verdict){
        reason_for_sprite(seen, sprite),
        seen,
        .sprite = sprite,
        .contact = sprite->on_background,
        .latching = find_latching(seen, replay, sprite->number, SPRITECHIP_NO_SPRITE,
                                  &sprite->on_background),
        .withheld_by = find_withholding(sprite),
    };
}

struct verdict find_pair_verdict(const struct observation *seen, struct replay *replay)
{
    struct verdict verdict = {.seen = seen};

    verdict.reason = reason_for_pair(&verdict, replay);
    return verdict;
}
