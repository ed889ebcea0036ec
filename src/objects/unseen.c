/* The part of the evidence that tells whether a touch showed in the picture. */
#include "objects/evidence.h"

#define ANY_SPRITE UINT32_MAX

static size_t plane_index(const struct evidence *evidence, int64_t x, int64_t y)
{
    const struct area area = evidence->watched;

    return (size_t)((y - area.y) * area.w + x - area.x);
}

/* Whether that sprite, or ANY_SPRITE, shows at a pixel that the two shapes share. */
static bool shows_where_shared(const struct evidence *evidence, const struct shape shapes[2],
                               uint32_t sprite)
{
    const struct area both =
        area_intersect(area_intersect(shapes[0].box, shapes[1].box), evidence->watched);

    for (int64_t y = both.y; y < both.y + both.h; y++) {
        for (int64_t x = both.x; x < both.x + both.w; x++) {
            const uint32_t owner = evidence->owners[plane_index(evidence, x, y)];

            if (shape_has(shapes[0], x, y) && shape_has(shapes[1], x, y) &&
                owner != SPRITECHIP_NO_SPRITE && (sprite == ANY_SPRITE || sprite == owner))
                return true;
        }
    }
    return false;
}

/* Whether the first pixel from `x` on, going by `step`, that no sprite covers has another colour.
 */
static bool stands_out(const struct evidence *evidence, const spritechip_row *row, int64_t x,
                       int64_t step)
{
    for (; area_contains(evidence->watched, x, row->line); x += step) {
        const size_t index = plane_index(evidence, x, row->line);

        if (evidence->owners[index] == SPRITECHIP_NO_SPRITE)
            return evidence->colors[index] != row->color;
    }
    return false;
}

/* Whether a sighting has rows, and each has the colour of the background on both sides of it. */
static bool blends_in(const struct evidence *evidence, uint32_t index)
{
    const spritechip_row *rows;
    size_t count;

    spritechip_rows(evidence->machine->chip, &rows, &count);
    for (size_t i = 0; i < count; i++) {
        if (sighting_of_row(evidence->collector, &rows[i]) != index)
            continue;

        const int64_t x = rows[i].x + __builtin_ctzll(rows[i].pixels);

        if (stands_out(evidence, &rows[i], x, -1) || stands_out(evidence, &rows[i], x, 1))
            return false;
    }
    return count;
}

static uint32_t flags_of(const struct evidence *evidence, uint32_t index)
{
    const struct sighting_evidence *noted = &evidence->of.items[index];

    return noted->shape_state != SHAPE_NOT_READ
               ? noted->sprite.flags
               : spritechip_describe_sprite(evidence->machine->chip,
                                            evidence->collector->sightings.items[index].sprite)
                     .flags;
}

const char *why_unseen(struct evidence *evidence, const struct meeting *meeting)
{
    const struct sighting *sightings = evidence->collector->sightings.items;
    const uint32_t a = flags_of(evidence, meeting->a), b = flags_of(evidence, meeting->b);
    struct shape shapes[2];

    if ((a | b) & SPRITECHIP_SPRITE_HIDDEN)
        return a & b & SPRITECHIP_SPRITE_HIDDEN ? "both are hidden or have a clear colour"
                                                : "one of them is hidden or has a clear colour";
    if (!areas_overlap(area_intersect(sighting_lines(&sightings[meeting->a]),
                                      sighting_lines(&sightings[meeting->b])),
                       evidence->machine->visible))
        return "it is outside the picture";
    if (!evidence->owners || !evidence_shapes(evidence, meeting->a, meeting->b, shapes))
        return NULL;
    if (!shows_where_shared(evidence, shapes, ANY_SPRITE))
        return evidence->machine->model->has_border ? "the border or the background covers it"
                                                    : "the playfield covers it";

    const bool a_blends = blends_in(evidence, meeting->a),
               b_blends = blends_in(evidence, meeting->b);

    if (a_blends && b_blends)
        return "both have the colour of the background";
    /* One that blends in still shows where it is in front of the other, as a hole. */
    if ((a_blends || b_blends) &&
        !shows_where_shared(evidence, shapes, sightings[a_blends ? meeting->a : meeting->b].sprite))
        return "one of them has the colour of the background";
    return NULL;
}
