#include "objects/flights.h"

void flights_free(struct flights *flights)
{
    free(flights->now.items);
    free(flights->before.items);
    free(flights->jumps.items);
}

static int by_object(const void *key, const void *flight)
{
    const uint32_t a = *(const uint32_t *)key, b = ((const struct flight *)flight)->object;

    return (a > b) - (a < b);
}

static struct flight *find_flight(const struct flights *flights, uint32_t object)
{
    return flights->now.count ? bsearch(&object, flights->now.items, flights->now.count,
                                        sizeof(struct flight), by_object)
                              : NULL;
}

static bool steps_are_alike(struct point a, struct point b)
{
    return llabs(a.x - b.x) + llabs(a.y - b.y) <= max64(2, (llabs(a.x) + llabs(a.y)) / 4);
}

bool flight_repeats(const struct flights *flights, uint32_t object, struct point step)
{
    const struct flight *flight = find_flight(flights, object);

    return flight && flight->has_step && steps_are_alike(step, flight->step);
}

static struct area solid_bounds(struct evidence *evidence, const struct flight *flight)
{
    struct shape shapes[2];

    return evidence_shapes(evidence, flight->sighting, flight->sighting, shapes)
               ? shape_bounds(shapes[0], shapes[0].box)
               : (struct area){0};
}

static void follow_flights(struct flights *flights, const struct tracker *tracker,
                           struct evidence *evidence)
{
    const sighting_array *collected = &tracker->collector.sightings;
    const struct flight *before = flights->before.items;

    flights->now.count = 0;
    for (size_t i = 0; i < tracker->listed.count; i++)
        *EXTEND(flights->now, 1) =
            (struct flight){tracker->listed.items[i].object, .seen = tracker->listed.items[i]};
    for (uint32_t i = 0; i < collected->count; i++)
        if (collected->items[i].object != NO_OBJECT)
            find_flight(flights, collected->items[i].object)->sighting = i;
    for (size_t i = 0, k = 0; i < flights->now.count; i++) {
        struct flight *now = &flights->now.items[i];

        while (k < flights->before.count && before[k].object < now->object)
            k++;
        now->has_step = k < flights->before.count && before[k].object == now->object;
        if (now->has_step) {
            now->step = (struct point){(int64_t)now->seen.x - before[k].seen.x,
                                       (int64_t)now->seen.y - before[k].seen.y};
            now->is_steady = before[k].has_step && steps_are_alike(now->step, before[k].step);
        }
        if (now->has_step && have_same_pattern(&before[k].seen, &now->seen) &&
            before[k].seen.w == now->seen.w && before[k].seen.h == now->seen.h) {
            now->solid_size = before[k].solid_size;
        } else {
            const struct area bounds = solid_bounds(evidence, now);

            now->solid_size = (struct point){bounds.w, bounds.h};
        }
    }
}

/* Of two that pass each other in one step, at least one moves by its own width or height. */
static bool is_fast(const struct flight *flight)
{
    return flight->has_step && flight->solid_size.x > 0 &&
           (llabs(flight->step.x) >= flight->solid_size.x ||
            llabs(flight->step.y) >= flight->solid_size.y);
}

static struct area moved_back(struct area area, struct point step)
{
    return (struct area){area.x - step.x, area.y - step.y, area.w, area.h};
}

static struct area swept_box(const struct flight *flight)
{
    return area_union(sighting_box(&flight->seen),
                      moved_back(sighting_box(&flight->seen), flight->step));
}

/* -1 if the first range lies wholly before the second, 1 if wholly after it, and otherwise 0. */
static int side_of(int64_t a, int64_t a_size, int64_t b, int64_t b_size)
{
    return (a >= b + b_size) - (a + a_size <= b);
}

static bool changed_sides(struct area a, struct point a_step, struct area b, struct point b_step)
{
    const struct area p = moved_back(a, a_step), q = moved_back(b, b_step);

    return side_of(a.x, a.w, b.x, b.w) * side_of(p.x, p.w, q.x, q.w) < 0 ||
           side_of(a.y, a.h, b.y, b.h) * side_of(p.y, p.h, q.y, q.h) < 0;
}

static struct path path_of(const struct flight *flight, struct shape shape)
{
    return (struct path){shape, {shape.box.x - flight->step.x, shape.box.y - flight->step.y}};
}

static void look_for_jump(struct flights *flights, struct evidence *evidence,
                          const struct flight *a, const struct flight *b)
{
    struct shape shapes[2];
    struct crossing crossing;

    if (!changed_sides(solid_bounds(evidence, a), a->step, solid_bounds(evidence, b), b->step) ||
        !evidence_shapes(evidence, a->sighting, b->sighting, shapes))
        return;

    const spritechip_sprite first = evidence->of.items[a->sighting].sprite;
    const spritechip_sprite second = evidence->of.items[b->sighting].sprite;

    if (!may_collide(first, second) || first.flags & second.flags & SPRITECHIP_SPRITE_HIDDEN ||
        !paths_cross(path_of(a, shapes[0]), path_of(b, shapes[1]), evidence->machine->visible,
                     &crossing))
        return;
    *EXTEND(flights->jumps, 1) = (struct suspicion){
        .objects = {a->object, b->object},
        .boxes = {sighting_box(&a->seen), sighting_box(&b->seen)},
        .place = crossing.pixel,
        .jump = {crossing.distance,
                 .is_unsteady = {is_fast(a) && !a->is_steady, is_fast(b) && !b->is_steady},
                 .steps = {a->step, b->step}}};
}

void flights_update(struct flights *flights, const struct tracker *tracker,
                    struct evidence *evidence)
{
    const flight_array spare = flights->before;

    flights->before = flights->now;
    flights->now = spare;
    flights->jumps.count = 0;
    follow_flights(flights, tracker, evidence);

    const struct flight *all = flights->now.items;

    for (size_t i = 0; i < flights->now.count; i++) {
        if (!is_fast(&all[i]) || !evidence_may_compare(evidence, flights->now.count))
            continue;
        for (size_t k = 0; k < flights->now.count; k++)
            if (all[k].has_step && k != i && !(k < i && is_fast(&all[k])) &&
                areas_overlap(swept_box(&all[i]), swept_box(&all[k])))
                look_for_jump(flights, evidence, &all[i < k ? i : k], &all[i < k ? k : i]);
    }
}
