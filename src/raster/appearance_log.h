/* A frame's appearances, gathered band by band. */
#ifndef RASTER_APPEARANCE_LOG_H
#define RASTER_APPEARANCE_LOG_H

#include <spritechip/spritechip.h>

#include "raster/band.h"

struct appearance_log {
    spritechip_appearance *items;
    uint32_t count, capacity, dropped;
    uint32_t settled; /* those from earlier bands, which are in their final order */
    uint32_t *latest; /* by sprite: the place of its last one, if that place holds that sprite */
    bool lost;        /* past the limit or out of memory: nothing in here is valid */
};

INTERNAL void appearance_log_free(struct appearance_log *log);
INTERNAL void appearance_log_clear(struct appearance_log *log);

/* Between these two, each sprite may be added once. */
INTERNAL void appearance_log_open(struct appearance_log *log, uint32_t sprites);
INTERNAL void appearance_log_close(struct appearance_log *log);

/* It extends the sprite's last appearance if it goes on from that. */
INTERNAL void appearance_log_add(struct appearance_log *log, spritechip_appearance appearance);

/* Adds a sprite for the lines of the band that its box is on, which must be some. */
static inline void appearance_log_box(struct appearance_log *log, const struct band *band,
                                      uint32_t number, const struct sprite *sprite, bool dropped)
{
    appearance_log_add(
        log, (spritechip_appearance){number, (uint32_t)max32(sprite->y, band->top),
                                     (uint32_t)min32(sprite->y + sprite->h, band->bottom) - 1,
                                     sprite->x, sprite->y, sprite->w, sprite->h, dropped});
}

#endif
