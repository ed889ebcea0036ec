/* The pictures that a run keeps: the frame being drawn and the last whole one. */
#ifndef MACHINE_SCREEN_H
#define MACHINE_SCREEN_H

#include "image/picture.h"
#include "machine/inspect.h"
#include "util/area.h"

enum { SCREEN_MAX_SIDE = 4096 };

/* The frame with the last write, one for the chip to settle, and one for each of two buffers. */
enum { FRAMES_TO_STILL = 4 };

enum screen_plane {
    PLANE_RGB = 1,
    PLANE_INDEXES = 2, /* for pix() */
    PLANE_SPRITES =
        4, /* for the window, of a raster that is kept whole: whose pixel it is, and its hits */
    PLANE_HITS = 8, /* collisions and tile hits */
};

struct screen {
    spritechip_view view;   /* `rgb` is the frame being drawn */
    spritechip_view corner; /* the top-left of the raster at full size, in `indexes` */
    bool whole_raster;      /* then `view` is all of it at full size, and `corner` needs no slot */
    uint32_t *last_frame;
    bool has_frame;
    uint64_t edits;        /* the machine's, when the beam last moved */
    uint64_t quiet_frames; /* drawn since they rose */
    struct area crop;      /* the part of `view` that a saved picture shows */
};

/* Whether the planes hold already what the next frame would draw, unless something is written. */
static inline bool screen_is_still(const struct screen *screen)
{
    return screen->quiet_frames >= FRAMES_TO_STILL;
}

/* `crop` is a part of the raster. If the raster is too large to keep, only that is, zoomed out. */
void screen_open(struct screen *screen, const spritechip *chip, struct area crop, unsigned planes);
void screen_close(struct screen *screen);

/* Has the chip's runs draw into the screen, or with NULL into nothing. */
void screen_attach(const struct screen *screen, spritechip *chip);

/* The frame being drawn is whole. The screen must be attached again. */
void screen_flip(struct screen *screen);

/* The last whole frame, as it is saved. */
struct picture screen_picture(const struct screen *screen);

#endif
