/* A frame's appearances, gathered band by band. */
#ifndef RASTER_APPEARANCE_LOG_H
#define RASTER_APPEARANCE_LOG_H

#include <spritechip/spritechip.h>

#include "raster/band.h"

struct appearance_log {
    spritechip_appearance *items;
    uint32_t count, capacity, dropped;
    uint32_t settled; /* how many came from earlier bands; these are already sorted */
    /* For each sprite, the index of its last appearance; stale if that item is another sprite's. */
    uint32_t *latest;
    spritechip_row *rows;
    uint32_t row_count, row_capacity;
    bool lost; /* the limit was passed or memory ran out, so the log is not valid */
};

INTERNAL void appearance_log_free(struct appearance_log *log);
INTERNAL void appearance_log_clear(struct appearance_log *log);

/* These start and end a band. Each sprite may be added once in a band. */
INTERNAL void appearance_log_open(struct appearance_log *log, uint32_t sprites);
INTERNAL void appearance_log_close(struct appearance_log *log);

/* Adds an appearance, or extends the sprite's last one if the new one continues it. */
INTERNAL void appearance_log_add(struct appearance_log *log, spritechip_appearance appearance);

/*
 * For a sprite with no height of its own, in place of the three calls above. Rows must come in the
 * order of their lines and sprites. One that is drawn goes on with the appearance just above it,
 * whose box grows to hold it.
 */
INTERNAL void appearance_log_row(struct appearance_log *log, spritechip_row row, uint32_t line);

/* Adds a sprite for the lines that its box shares with the band. There must be at least one. */
static inline void appearance_log_box(struct appearance_log *log, const struct band *band,
                                      uint32_t number, const struct sprite *sprite, bool dropped)
{
    appearance_log_add(
        log, (spritechip_appearance){number, (uint32_t)max32(sprite->y, band->top),
                                     (uint32_t)min32(sprite->y + sprite->h, band->bottom) - 1,
                                     sprite->x, sprite->y, sprite->w, sprite->h, dropped});
}

#endif
