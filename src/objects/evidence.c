#include "objects/evidence.h"

#include <string.h>

#include "machine/names.h"

enum { MAX_SHAPE_BYTES = 8 << 20, MAX_WORK = 1 << 21 };

void evidence_free(struct evidence *evidence)
{
    free(evidence->of.items);
    free(evidence->missed.items);
    free(evidence->unfinished.items);
    free(evidence->shapes.items);
    free(evidence->owners);
    free(evidence->colors);
}

void evidence_start_chip(struct evidence *evidence)
{
    const struct machine *machine = evidence->machine;

    free(evidence->owners);
    free(evidence->colors);
    evidence->owners = NULL;
    evidence->colors = NULL;
    if (!machine->chip)
        return;

    const bool has_rows = machine_can(machine, SPRITECHIP_CAN_LIST_ROWS);
    const struct area area = largest_picture(machine);
    const size_t pixels = (size_t)(area.w * area.h);

    /* Sprites do not collide in a blank column, so that kind of border hides no touch. */
    if (!has_rows && (!machine->model->has_border || machine->model->blank_column.width))
        return;
    evidence->watched = area;
    evidence->owners = check_alloc(calloc(pixels, sizeof *evidence->owners));
    evidence->colors = has_rows ? check_alloc(calloc(pixels, 1)) : NULL;
    machine_set_view(machine, 0,
                     &(spritechip_view){.size = sizeof(spritechip_view),
                                        .x = (uint32_t)area.x,
                                        .y = (uint32_t)area.y,
                                        .width = (uint32_t)area.w,
                                        .height = (uint32_t)area.h,
                                        .indexes = evidence->colors,
                                        .sprites = evidence->owners});
}

bool evidence_may_compare(struct evidence *evidence, size_t pairs)
{
    evidence->work += pairs;
    evidence->is_incomplete |= evidence->work > MAX_WORK;
    return evidence->work <= MAX_WORK;
}

static bool read_shape(struct evidence *evidence, uint32_t index)
{
    struct sighting_evidence *noted = &evidence->of.items[index];
    const spritechip *chip = evidence->machine->chip;
    const uint32_t sprite = evidence->collector->sightings.items[index].sprite;
    const size_t size = (size_t)(noted->box.w * noted->box.h);

    if (noted->shape_state != SHAPE_NOT_READ)
        return noted->shape_state == SHAPE_READ;
    noted->sprite = spritechip_describe_sprite(chip, sprite);
    if (evidence->shapes.count + size > MAX_SHAPE_BYTES) {
        noted->shape_state = SHAPE_TOO_LARGE;
        evidence->is_incomplete = true;
        return false;
    }
    noted->shape_state = SHAPE_READ;
    noted->shape = evidence->shapes.count;
    spritechip_sprite_shape(chip, sprite, (uint32_t)noted->box.w, (uint32_t)noted->box.h,
                            EXTEND(evidence->shapes, size));
    return true;
}

static struct shape shape_of(const struct evidence *evidence, const struct sighting_evidence *noted)
{
    return (struct shape){noted->box, evidence->shapes.items + noted->shape};
}

bool evidence_shapes(struct evidence *evidence, uint32_t a, uint32_t b, struct shape shapes[2])
{
    if (!read_shape(evidence, a) || !read_shape(evidence, b))
        return false;
    shapes[0] = shape_of(evidence, &evidence->of.items[a]);
    shapes[1] = shape_of(evidence, &evidence->of.items[b]);
    return true;
}

static struct area visible_lines(const struct machine *machine, int64_t top, int64_t bottom)
{
    return area_intersect(machine->visible, (struct area){0, top, machine->width, bottom - top});
}

/*
 * A tear shows if the frame has neither the old sprite whole nor the new one: the two differ both
 * above the beam and below it. A sprite that was moved away altogether has simply lost its rest.
 */
static void look_for_tear(struct evidence *evidence, uint32_t index, uint32_t line)
{
    const struct machine *machine = evidence->machine;
    const struct sighting *sighting = &evidence->collector->sightings.items[index];
    const struct slot *slot = &evidence->collector->slots.items[sighting->sprite];
    const spritechip_field *field = find_field(machine->model, "pattern");
    struct sighting_evidence *noted = &evidence->of.items[index];
    const struct sighting_evidence old = *noted;
    const struct area above = visible_lines(machine, sighting->first, line);
    const struct area below = visible_lines(machine, line, old.box.y + old.box.h);
    bool shows;

    if (sighting->last < line) {
        const spritechip_sprite now = spritechip_describe_sprite(machine->chip, sighting->sprite);

        shows = now.state == SPRITECHIP_SPRITE_ON && now.y != old.sprite.y &&
                !area_is_empty(shape_bounds(shape_of(evidence, &old), above)) &&
                !area_is_empty(shape_bounds(shape_of(evidence, &old), below));
    } else {
        noted->box = (struct area){slot->x, slot->y, old.box.w, old.box.h};
        noted->pattern =
            field ? (uint32_t)spritechip_get_field(machine->chip, sighting->sprite, field) : 0;
        if (areas_equal(noted->box, old.box) && noted->pattern == old.pattern)
            return;
        noted->shape_state = SHAPE_NOT_READ;
        shows = read_shape(evidence, index) &&
                shapes_differ(shape_of(evidence, &old), shape_of(evidence, noted), above) &&
                shapes_differ(shape_of(evidence, &old), shape_of(evidence, noted), below);
    }
    if (shows && !noted->tear && !sighting->dropped &&
        !(old.sprite.flags & SPRITECHIP_SPRITE_HIDDEN)) {
        noted->tear = sighting->last >= line && areas_equal(noted->box, old.box) ? TORN_BY_PATTERN
                                                                                 : TORN_BY_MOVING;
        noted->tear_line = line;
    }
}

void evidence_note_write(struct evidence *evidence, struct event_source source)
{
    const spritechip *chip = evidence->machine->chip;
    const spritechip_field *pattern = find_field(evidence->machine->model, "pattern");

    for (size_t i = 0; i < evidence->unfinished.count; i++) {
        const uint32_t index = evidence->unfinished.items[i];
        const uint32_t sprite = evidence->collector->sightings.items[index].sprite;
        struct sighting_evidence *noted = &evidence->of.items[index];

        if (!noted->tearing_write.has_pc &&
            (!areas_equal(inspect_box(chip, sprite), box_of(noted->sprite)) ||
             (pattern && spritechip_get_field(chip, sprite, pattern) != noted->pattern)))
            noted->tearing_write = source;
    }
}

static void note_ahead(struct evidence *evidence, struct sighting_evidence *noted,
                       const spritechip_appearance *all, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (all[i].dropped || all[i].first > noted->missing.y || all[i].last < noted->missing.y)
            continue;
        if (noted->ahead_count < MAX_NAMED_OBJECTS)
            noted->ahead[noted->ahead_count] = evidence->collector->sighting_of.items[i];
        noted->ahead_count++;
    }
}

/* `lines` are those of this step on which appearance `which` was dropped. */
static void look_at_dropped(struct evidence *evidence, const spritechip_appearance *all,
                            size_t count, size_t which, struct area lines)
{
    const uint32_t *sighting_of = evidence->collector->sighting_of.items, a = sighting_of[which];
    struct sighting_evidence *noted = &evidence->of.items[a];
    const bool was_whole = area_is_empty(noted->missing);
    const int64_t blank = blank_column_width(evidence->machine);
    struct shape shapes[2];
    struct point pixel;

    lines = area_intersect(lines, (struct area){blank, lines.y, evidence->machine->width, lines.h});
    if (!evidence_may_compare(evidence, count) || !read_shape(evidence, a))
        return;
    if (!(noted->sprite.flags & SPRITECHIP_SPRITE_HIDDEN))
        noted->missing = area_union(noted->missing, shape_bounds(shape_of(evidence, noted), lines));
    if (was_whole && !area_is_empty(noted->missing))
        note_ahead(evidence, noted, all, count);
    for (size_t i = 0; i < count; i++) {
        const uint32_t b = sighting_of[i];
        const struct area shared = area_intersect(lines, appearance_lines(&all[i]));

        if (a == b || area_is_empty(shared) || (all[i].dropped && i < which) ||
            !evidence_shapes(evidence, a, b, shapes))
            continue;

        const spritechip_sprite other = evidence->of.items[b].sprite;

        if (may_collide(noted->sprite, other) &&
            !(noted->sprite.flags & other.flags & SPRITECHIP_SPRITE_HIDDEN) &&
            shapes_touch(shapes[0], shapes[1], shared, &pixel))
            *EXTEND(evidence->missed, 1) =
                (struct meeting){a, b, .x = (uint32_t)pixel.x, .y = (uint32_t)pixel.y};
    }
}

static void look_at_all_dropped(struct evidence *evidence, uint32_t top)
{
    const spritechip_appearance *all;
    size_t count;

    spritechip_appearances(evidence->machine->chip, &all, &count);
    for (size_t i = 0; i < count; i++)
        if (all[i].dropped && all[i].last >= top)
            look_at_dropped(evidence, all, count, i,
                            area_intersect(appearance_lines(&all[i]),
                                           visible_lines(evidence->machine, top, all[i].last + 1)));
}

/* Makes every sighting's shape of the rows that were drawn. The frame must be whole. */
static void read_shapes_from_rows(struct evidence *evidence)
{
    const sighting_array *sightings = &evidence->collector->sightings;
    const spritechip_row *rows;
    size_t count;

    for (size_t i = 0; i < sightings->count; i++) {
        const struct area box = sighting_box(&sightings->items[i]);
        const size_t size = (size_t)(box.w * box.h);

        *EXTEND(evidence->of, 1) = (struct sighting_evidence){
            .box = box, .shape_state = SHAPE_READ, .shape = evidence->shapes.count};
        memset(EXTEND(evidence->shapes, size), 0, size);
    }
    spritechip_rows(evidence->machine->chip, &rows, &count);
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = sighting_of_row(evidence->collector, &rows[i]);

        if (index == NO_OBJECT)
            continue;

        const struct area box = evidence->of.items[index].box;
        uint8_t *solid = evidence->shapes.items + evidence->of.items[index].shape;

        for (uint64_t pixels = rows[i].pixels; pixels; pixels &= pixels - 1) {
            const int64_t x = rows[i].x + __builtin_ctzll(pixels), y = rows[i].line;

            if (area_contains(box, x, y))
                solid[(y - box.y) * box.w + x - box.x] = 1;
        }
    }
}

void evidence_gather(struct evidence *evidence, uint32_t lines)
{
    const struct machine *machine = evidence->machine;
    const sighting_array *sightings = &evidence->collector->sightings;
    const uint32_t top = machine_lines_drawn(machine) - lines;

    if (!top) {
        evidence->of.count = evidence->missed.count = evidence->unfinished.count = 0;
        evidence->shapes.count = evidence->work = 0;
        evidence->is_incomplete = false;
    }
    /* Such a model drops nothing, and to change a sprite under the beam is how it is drawn. */
    if (machine_can(machine, SPRITECHIP_CAN_LIST_ROWS)) {
        if (!machine->line)
            read_shapes_from_rows(evidence);
        return;
    }
    for (uint32_t i = (uint32_t)evidence->of.count; i < sightings->count; i++) {
        *EXTEND(evidence->of, 1) = (struct sighting_evidence){
            .box = sighting_box(&sightings->items[i]), .pattern = sightings->items[i].pattern};
        /* After a frame's last step the registers stay, so a shape can wait until it is needed. */
        if (machine->line)
            read_shape(evidence, i);
    }
    for (size_t i = 0; i < evidence->unfinished.count && evidence->edits != machine->edits; i++)
        look_for_tear(evidence, evidence->unfinished.items[i], top);
    if (inspect32(machine->chip, SPRITECHIP_REG_DROPPED_COUNT))
        look_at_all_dropped(evidence, top);
    evidence->edits = machine->edits;
    evidence->unfinished.count = 0;
    for (uint32_t i = 0; machine->line && i < sightings->count; i++) {
        const struct sighting_evidence *noted = &evidence->of.items[i];

        if (sightings->items[i].last + 1 == machine->line && noted->shape_state == SHAPE_READ &&
            noted->box.y + noted->box.h > machine->line)
            *EXTEND(evidence->unfinished, 1) = i;
    }
}
