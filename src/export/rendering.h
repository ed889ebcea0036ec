/* A frame as --png and --gif show it: with --view or --fit, --scale and --annotate. */
#ifndef EXPORT_RENDERING_H
#define EXPORT_RENDERING_H

#include "history/replay.h"
#include "image/canvas.h"

enum { MAX_SCALE = 16 };

struct picture_style {
    uint32_t scale; /* 0 means 1 */
    bool fit, annotate;
};

struct pen_mark {
    int64_t x, y;
    bool hit;
};

struct rendering {
    struct picture_style style;
    ARRAY(struct pen_mark) pens; /* of this frame or case */
    bool keeps_fit; /* --fit stays as it was in the first frame, as a GIF's size must */
    struct area fitted;
    struct replay replay; /* draws a frame of a large raster again; set up when first needed */
    struct canvas canvas; /* holds the result */
};

static inline bool style_is_plain(struct picture_style style)
{
    return style.scale <= 1 && !style.fit && !style.annotate;
}

/* Whether each picture has its own frame's height. */
static inline bool has_varying_pictures(const struct machine *machine)
{
    return machine_can(machine, SPRITECHIP_CAN_END_FRAME) && area_is_empty(machine->options.view);
}

/*
 * A pixel of a view that has every plane, with collisions lit. Tile contacts are only tinted, as a
 * sprite on solid ground has them all over.
 */
static inline uint32_t lit_pixel(const spritechip_view *view, size_t at)
{
    if (view->collisions[at])
        return INK_LIT;
    return view->tile_hits[at] ? mixed(view->rgb[at], INK_TILE) : view->rgb[at];
}

/* Renders the last whole frame of the history's machine. False, with a fault, if that is not
 * possible. */
bool render_frame(struct rendering *rendering, const struct history *history, struct fault *fault);
void rendering_free(struct rendering *rendering);

#endif
