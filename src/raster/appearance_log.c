#include "raster/appearance_log.h"

#include <stdlib.h>

#include "raster/pairs/sort.h"

void appearance_log_free(struct appearance_log *log)
{
    free(log->items);
    free(log->latest);
    free(log->rows);
}

void appearance_log_clear(struct appearance_log *log)
{
    log->count = log->dropped = log->row_count = 0;
    log->lost = false;
}

void appearance_log_open(struct appearance_log *log, uint32_t sprites)
{
    if (!log->latest)
        log->latest = calloc(sprites, sizeof *log->latest);
    log->lost |= !log->latest;
    log->settled = log->count;
}

static bool is_continued_by(const spritechip_appearance *old, const spritechip_appearance *next)
{
    return old->sprite == next->sprite && old->last + 1 == next->first && old->x == next->x &&
           old->y == next->y && old->width == next->width && old->height == next->height &&
           old->dropped == next->dropped;
}

/* Returns an array with room for one more. If it cannot, the log is lost. */
static void *with_room(struct appearance_log *log, void *array, uint32_t count, uint32_t *capacity,
                       size_t item_size)
{
    if (count < *capacity)
        return array;

    const uint32_t larger = count ? count * 2 : 64;
    void *grown = larger <= SPRITECHIP_MAX_PAIRS ? realloc(array, larger * item_size) : NULL;

    log->lost |= !grown;
    *capacity = grown ? larger : count;
    return grown ? grown : array;
}

static void start_appearance(struct appearance_log *log, spritechip_appearance appearance)
{
    log->items = with_room(log, log->items, log->count, &log->capacity, sizeof appearance);
    if (log->lost)
        return;
    log->items[log->count++] = appearance;
    log->dropped += appearance.dropped;
}

void appearance_log_add(struct appearance_log *log, spritechip_appearance appearance)
{
    if (log->lost)
        return;

    const uint32_t latest = log->latest[appearance.sprite];

    if (latest < log->settled && is_continued_by(&log->items[latest], &appearance))
        log->items[latest].last = appearance.last;
    else
        start_appearance(log, appearance);
}

/* The leftmost row on the line above that has not been continued yet, and is near enough. */
static const spritechip_row *find_row_above(const struct appearance_log *log,
                                            const spritechip_row *row)
{
    /* A sprite may slant by this much on each line. Copies of it are twice as far apart. */
    enum { MAX_SLANT = 8 };
    const spritechip_row *found = NULL;

    for (uint32_t i = log->row_count; i-- > 0 && log->rows[i].line + 1 >= row->line;) {
        const spritechip_row *above = &log->rows[i];

        if (above->sprite == row->sprite && !above->withheld &&
            abs(above->x - row->x) <= MAX_SLANT &&
            log->items[above->appearance].last + 1 == row->line)
            found = above;
    }
    return found;
}

static void add_row_to(spritechip_appearance *appearance, const spritechip_row *row)
{
    const int32_t right =
        max32(appearance->x + (int32_t)appearance->width, row->x + (int32_t)row->width);

    appearance->x = min32(appearance->x, row->x);
    appearance->width = (uint32_t)(right - appearance->x);
    appearance->last = row->line;
    appearance->height++;
}

void appearance_log_row(struct appearance_log *log, spritechip_row row, uint32_t line)
{
    log->rows = with_room(log, log->rows, log->row_count, &log->row_capacity, sizeof row);
    if (log->lost)
        return;
    row.line = line;
    if (!row.withheld) {
        const spritechip_row *above = find_row_above(log, &row);

        row.appearance = above ? above->appearance : log->count;
        if (above)
            add_row_to(&log->items[row.appearance], &row);
        else
            start_appearance(log, (spritechip_appearance){row.sprite, line, line, row.x,
                                                          (int32_t)line, row.width, 1, false});
    }
    log->rows[log->row_count++] = row;
}

static int by_first_line(const void *first, const void *second)
{
    const spritechip_appearance *a = first, *b = second;

    return a->first != b->first ? (int)a->first - (int)b->first : (int)a->sprite - (int)b->sprite;
}

void appearance_log_close(struct appearance_log *log)
{
    if (log->lost || log->count == log->settled)
        return;
    sort_records(log->items + log->settled, log->count - log->settled,
                 offsetof(spritechip_appearance, first), offsetof(spritechip_appearance, sprite),
                 by_first_line);
    for (uint32_t i = log->settled; i < log->count; i++)
        log->latest[log->items[i].sprite] = i;
}
