#include "objects/collector.h"

#include "machine/names.h"

/* Looking for a sighting that another sprite has taken over is given up after this many. */
enum { MAX_CUT_SHORT = 64 };

struct counted_contact {
    uint64_t pixels;  /* as many as the meetings have already */
    uint32_t meeting; /* the latest, or NO_OBJECT */
};

void collector_free(struct collector *collector)
{
    free(collector->sightings.items);
    free(collector->meetings.items);
    free(collector->sighting_of.items);
    free(collector->contacts.items);
    free(collector->slots.items);
    free(collector->cut_short.items);
}

void collector_start_frame(struct collector *collector, const struct machine *machine)
{
    collector->sightings.count = collector->meetings.count = 0;
    collector->sighting_of.count = collector->contacts.count = collector->rows_taken = 0;
    while (collector->slots.count < machine->sprites)
        *EXTEND(collector->slots, 1) = (struct slot){NO_OBJECT, 0, 0};
}

static uint32_t latest_of(const struct collector *collector, uint32_t sprite)
{
    const uint32_t index = collector->slots.items[sprite].sighting;

    return index < collector->sightings.count && collector->sightings.items[index].sprite == sprite
               ? index
               : NO_OBJECT;
}

/* The sighting that an appearance goes on with, or NO_OBJECT if it starts one. */
static uint32_t find_continued(const struct collector *collector,
                               const spritechip_appearance *appearance, uint32_t pattern)
{
    const struct sighting *sightings = collector->sightings.items;
    const uint32_t own = latest_of(collector, appearance->sprite);

    if (appearance->y >= (int32_t)appearance->first)
        return NO_OBJECT;
    /* A game that rewrites its table in mid-frame hands an object on from sprite to sprite. */
    for (size_t i = 0; i < collector->cut_short.count; i++) {
        const struct sighting *above = &sightings[collector->cut_short.items[i]];

        if (above->last + 1 == appearance->first && above->pattern == pattern &&
            areas_equal(sighting_box(above), appearance_box(appearance)))
            return collector->cut_short.items[i];
    }
    if (own == NO_OBJECT || sightings[own].last + 1 != appearance->first)
        return NO_OBJECT;

    const struct slot *slot = &collector->slots.items[appearance->sprite];

    return slot->y + sightings[own].h > (int32_t)appearance->first ? own : NO_OBJECT;
}

static uint32_t read_field(const spritechip *chip, uint32_t sprite, const spritechip_field *field)
{
    return field ? (uint32_t)spritechip_get_field(chip, sprite, field) : 0;
}

/* Takes the appearances that were known before this step: those that reach its first line grew. */
static void extend_sightings(struct collector *collector, const spritechip_appearance *appearances,
                             size_t known, uint32_t first_new_line)
{
    collector->cut_short.count = 0;
    for (size_t i = 0; i < known; i++) {
        const uint32_t last = appearances[i].last;

        if (last + 1 < first_new_line)
            continue;

        const uint32_t index = collector->sighting_of.items[i];
        struct sighting *sighting = &collector->sightings.items[index];

        sighting->last = (uint32_t)max64(sighting->last, last);
        if (last + 1 == first_new_line && collector->cut_short.count < MAX_CUT_SHORT)
            *EXTEND(collector->cut_short, 1) = index;
    }
}

static void collect_appearances(struct collector *collector, const struct machine *machine,
                                uint32_t first_new_line)
{
    const spritechip_field *pattern_field = find_field(machine->model, "pattern");
    const spritechip_field *color_field = find_field(machine->model, "color");
    const spritechip_appearance *all;
    size_t count;

    spritechip_appearances(machine->chip, &all, &count);
    /* A frame that was drawn again for a drag may have fewer. */
    extend_sightings(collector, all,
                     (size_t)min64((int64_t)collector->sighting_of.count, (int64_t)count),
                     first_new_line);
    for (size_t i = collector->sighting_of.count; i < count; i++) {
        const spritechip_appearance *new = &all[i];
        const uint32_t pattern = read_field(machine->chip, new->sprite, pattern_field);
        uint32_t index = find_continued(collector, new, pattern);

        if (index == NO_OBJECT) {
            index = (uint32_t)collector->sightings.count;
            *EXTEND(collector->sightings, 1) =
                (struct sighting){.object = NO_OBJECT,
                                  .x = new->x,
                                  .y = new->y,
                                  .w = (uint16_t) new->width,
                                  .h = (uint16_t) new->height,
                                  .first = new->first,
                                  .pattern = pattern,
                                  .color = read_field(machine->chip, new->sprite, color_field)};
        }

        struct sighting *sighting = &collector->sightings.items[index];

        sighting->sprite = new->sprite;
        sighting->last = new->last;
        sighting->dropped |= new->dropped != 0;
        collector->slots.items[new->sprite] = (struct slot){index, new->x, new->y};
        *EXTEND(collector->sighting_of, 1) = index;
    }
}

/* The sprite's sighting on `line`. It is the latest, unless one step drew the sprite twice. */
static uint32_t sighting_on_line(const struct collector *collector, uint32_t sprite, uint32_t line)
{
    const struct sighting *sightings = collector->sightings.items;
    uint32_t index = latest_of(collector, sprite);

    if (index != NO_OBJECT && sightings[index].first > line)
        while (index && (sightings[index].sprite != sprite || sightings[index].first > line))
            index--;
    return index;
}

/* The latch has only the first pixel of two sprites' first meeting. This finds a later one's. */
static void find_first_pixel(const struct collector *collector, const struct machine *machine,
                             uint32_t first_new_line, struct meeting *meeting)
{
    const struct sighting *a = &collector->sightings.items[meeting->a];
    const struct sighting *b = &collector->sightings.items[meeting->b];
    const struct area both = area_intersect(sighting_lines(a), sighting_lines(b));

    for (int64_t y = max64(both.y, first_new_line); y < both.y + both.h; y++) {
        for (int64_t x = max64(both.x, 0); x < both.x + both.w; x++) {
            if (spritechip_sprite_pixel(machine->chip, a->sprite, (uint32_t)(x - a->x),
                                        (uint32_t)(y - a->y)) >= 0 &&
                spritechip_sprite_pixel(machine->chip, b->sprite, (uint32_t)(x - b->x),
                                        (uint32_t)(y - b->y)) >= 0) {
                meeting->x = (uint32_t)x;
                meeting->y = (uint32_t)y;
                return;
            }
        }
    }
}

/*
 * The latch has one contact for two sprites, however many objects they stand for in a frame. So the
 * pixels that each step adds are given to the sightings that the two had in that step.
 */
static void collect_contacts(struct collector *collector, const struct machine *machine,
                             uint32_t first_new_line)
{
    const spritechip_contact *all;
    size_t count;

    spritechip_contacts(machine->chip, &all, &count);
    for (size_t i = 0; i < count; i++) {
        const bool is_new = i == collector->contacts.count;

        if (is_new)
            *EXTEND(collector->contacts, 1) = (struct counted_contact){0, NO_OBJECT};

        struct counted_contact *counted = &collector->contacts.items[i];

        if (all[i].pixels <= counted->pixels)
            continue;

        const uint32_t line = is_new ? all[i].y : UINT32_MAX;
        struct meeting meeting = {sighting_on_line(collector, all[i].a, line),
                                  sighting_on_line(collector, all[i].b, line), all[i].x, all[i].y,
                                  all[i].pixels - counted->pixels};
        struct meeting *latest =
            counted->meeting == NO_OBJECT ? NULL : &collector->meetings.items[counted->meeting];

        counted->pixels = all[i].pixels;
        if (meeting.a == NO_OBJECT || meeting.b == NO_OBJECT || meeting.a == meeting.b)
            continue;
        if (latest && latest->a == meeting.a && latest->b == meeting.b) {
            latest->pixels += meeting.pixels;
            continue;
        }
        if (!is_new)
            find_first_pixel(collector, machine, first_new_line, &meeting);
        counted->meeting = (uint32_t)collector->meetings.count;
        *EXTEND(collector->meetings, 1) = meeting;
    }
}

void collect(struct collector *collector, const struct machine *machine, uint32_t lines)
{
    const uint32_t first_new_line = machine_lines_drawn(machine) - lines;

    if (machine_can(machine, SPRITECHIP_CAN_LIST_ROWS)) {
        collect_rows(collector, machine->chip);
    } else {
        collect_appearances(collector, machine, first_new_line);
        collect_contacts(collector, machine, first_new_line);
    }
}
