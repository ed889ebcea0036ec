/*
 * The part of the collector for a model whose sprites are drawn row by row. The registers hold only
 * one row of a sprite, and a contact is about all the copies of two sprites. So here everything is
 * taken from the rows that were drawn.
 */
#include "objects/collector.h"

/* A shape may have an empty row, which is two lines in a game that draws each row twice. */
enum { MAX_EMPTY_LINES = 2 };

uint32_t sighting_of_row(const struct collector *collector, const spritechip_row *row)
{
    return !row->withheld && row->appearance < collector->sighting_of.count
               ? collector->sighting_of.items[row->appearance]
               : NO_OBJECT;
}

/* The sighting whose last row is a few empty lines straight above rows[at], or NO_OBJECT. */
static uint32_t find_interrupted(const struct collector *collector, const spritechip_row *rows,
                                 size_t at)
{
    const spritechip_row *row = &rows[at];

    while (at-- && rows[at].line + 1 + MAX_EMPTY_LINES >= row->line) {
        const spritechip_row *above = &rows[at];
        const uint32_t index = sighting_of_row(collector, above);

        if (index != NO_OBJECT && above->sprite == row->sprite && above->x == row->x &&
            collector->sightings.items[index].last == above->line)
            return index;
    }
    return NO_OBJECT;
}

static uint32_t start_sighting(struct collector *collector, const spritechip_row *row)
{
    *EXTEND(collector->sightings, 1) = (struct sighting){.object = NO_OBJECT,
                                                         .sprite = row->sprite,
                                                         .x = row->x,
                                                         .y = (int32_t)row->line,
                                                         .first = row->line,
                                                         .color = row->color};
    return (uint32_t)collector->sightings.count - 1;
}

static void add_row(struct sighting *sighting, const spritechip_row *row)
{
    const struct area box =
        area_union(sighting_box(sighting), (struct area){row->x, row->line, row->width, 1});

    sighting->x = (int32_t)box.x;
    sighting->w = (uint16_t)box.w;
    sighting->h = (uint16_t)box.h;
    sighting->last = row->line;
    sighting->shape_hash =
        (uint32_t)((sighting->shape_hash + row->pixels) * 0x9E3779B97F4A7C15 >> 32);
}

/* The pixels that two rows of a line share. Bit 0 is the first pixel of `a`. */
static uint64_t shared_pixels(const spritechip_row *a, const spritechip_row *b)
{
    const int32_t offset = b->x - a->x;

    if (abs(offset) >= 64)
        return 0;
    return a->pixels & (offset < 0 ? b->pixels >> -offset : b->pixels << offset);
}

static void add_meeting(struct collector *collector, struct meeting meeting)
{
    for (size_t i = collector->meetings.count; i--;) {
        struct meeting *known = &collector->meetings.items[i];

        if (known->a == meeting.a && known->b == meeting.b) {
            known->pixels += meeting.pixels;
            return;
        }
    }
    *EXTEND(collector->meetings, 1) = meeting;
}

/* Compares rows[at] with the rows before it on its line. */
static void find_meetings(struct collector *collector, const spritechip_row *rows, size_t at)
{
    const spritechip_row *row = &rows[at];
    const uint32_t b = sighting_of_row(collector, row);

    while (at-- && rows[at].line == row->line) {
        const uint32_t a = sighting_of_row(collector, &rows[at]);
        const uint64_t shared = shared_pixels(row, &rows[at]);

        if (shared && a != NO_OBJECT && a != b)
            add_meeting(collector,
                        (struct meeting){a, b, (uint32_t)(row->x + __builtin_ctzll(shared)),
                                         row->line, (uint64_t)__builtin_popcountll(shared)});
    }
}

void collect_rows(struct collector *collector, const spritechip *chip)
{
    const spritechip_row *rows;
    size_t count;

    spritechip_rows(chip, &rows, &count);
    for (; collector->rows_taken < count; collector->rows_taken++) {
        const size_t at = collector->rows_taken;

        if (rows[at].withheld)
            continue;

        uint32_t index = sighting_of_row(collector, &rows[at]);

        if (index == NO_OBJECT)
            index = find_interrupted(collector, rows, at);
        if (index == NO_OBJECT)
            index = start_sighting(collector, &rows[at]);
        /* A frame that was drawn again for a drag may have gained several appearances. */
        while (collector->sighting_of.count <= rows[at].appearance)
            *EXTEND(collector->sighting_of, 1) = index;
        add_row(&collector->sightings.items[index], &rows[at]);
        find_meetings(collector, rows, at);
    }
}
