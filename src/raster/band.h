/*
 * What a model hands to the engine: the sprites and background on a run of lines over which no
 * register changes. A scanline is a band of height 1, and an untouched frame is one band.
 */
#ifndef RASTER_BAND_H
#define RASTER_BAND_H

#include <spritechip/describe.h>

#include "raster/mask.h"

enum sprite_flag {
    SPRITE_BEHIND = SPRITECHIP_SPRITE_BEHIND,
    SPRITE_HIDDEN = SPRITECHIP_SPRITE_HIDDEN,
    SPRITE_GHOST = SPRITECHIP_SPRITE_GHOST,
    SPRITE_INKS = 8, /* value v shows inks[v - 1], not color + v - 1 */
};

struct sprite {
    const struct mask *mask; /* NULL: solid */
    int32_t x, y;
    uint16_t w, h; /* after expansion */
    uint8_t flags, color, layers, ignore;
    uint8_t inks[3];
};

/* Columns x, x + step, ... of a line: `count` of them, all inside the raster. */
struct columns {
    int32_t x, step, count;
};

/* The map cell under a pixel. Its key holds the row in the high half and the column in the low. */
struct map_cell {
    uint32_t key;
    int32_t pixels_left; /* from that pixel to the cell's right edge, inclusive */
};

/* The cell at map pixel `x`, which is not negative, in a map whose cells are eight pixels wide. */
static inline struct map_cell map_cell_of(int32_t x, int32_t row)
{
    return (struct map_cell){(uint32_t)row << 16 | (uint32_t)x / 8, 8 - x % 8};
}

static inline uint32_t cell_column(uint32_t key)
{
    return key & 0xFFFF;
}

static inline uint32_t cell_row(uint32_t key)
{
    return key >> 16;
}

/*
 * Returns those of `pixels` that pass the test. They are the 64 pixels from column `x` of line `y`,
 * and at least one of them is set.
 */
typedef uint64_t pixel_test(const void *context, int32_t y, int32_t x, uint64_t pixels);

struct background {
    const void *context;
    /* Writes a palette index for each column. */
    void (*paint)(const void *context, int32_t y, const struct columns *columns, uint8_t *colors);
    /*
     * A test is NULL if no pixel of the band can pass it. `foreground` and `solid` are the same
     * test, except on a chip whose background never covers a sprite.
     */
    pixel_test *foreground; /* covers SPRITE_BEHIND, and makes background hits */
    pixel_test *solid;      /* makes tile contacts */
    /* Asked only about a solid pixel. */
    struct map_cell (*cell_at)(const void *context, int32_t y, int32_t x);
    pixel_test *overlay; /* covers every sprite; or NULL */
};

/* Sprite numbers. They are in ascending order unless a comment says otherwise. */
struct sprite_list {
    uint32_t *numbers;
    uint32_t count;
};

/* One step of painting a line: a sprite, less the pixels where it does not have this rank. */
struct paint_pass {
    uint32_t sprite;
    pixel_test *left_out;
};

/* What a model must know about hits to set its own registers, even when the latches are off. */
enum hit_detail { NEED_NOTHING, NEED_ANY, NEED_LIST };

struct band {
    int32_t top, bottom;
    int32_t width;
    int32_t pen_line; /* the light pen's line if it is armed, or -1 */
    /* A border hides sprites outside these columns, but they still collide. */
    int32_t open_left, open_right;
    const struct sprite *sprites; /* by number */
    struct sprite_list present;   /* the sprites whose box reaches into the band */
    struct background background;
    /* From front to back. If there are none, a lower number is in front of a higher. */
    const struct paint_pass *passes;
    uint32_t pass_count;
    bool ends_frame; /* although the raster has more lines */
    const uint32_t *palette;
    const volatile int *stop; /* every long loop gives up once this is set */
    enum hit_detail sprite_hit_detail, background_hit_detail;
};

static inline bool band_stopped(const struct band *band)
{
    return *band->stop;
}

struct pen {
    int32_t x, y;
    bool armed, latched;
    uint32_t hit_x, hit_y, sprite;
};

/* What the engine found in a band. It has at least the detail that the model asked for. */
struct band_report {
    bool any_sprite_hit;
    struct sprite_list sprite_hits, background_hits; /* in no order */
    const struct pen *pen;                           /* NULL unless the pen latched in this band */
};

static inline struct box box_intersect(struct box a, struct box b)
{
    return (struct box){max32(a.left, b.left), min32(a.right, b.right), max32(a.top, b.top),
                        min32(a.bottom, b.bottom)};
}

/* Use this only on a present sprite. Another's right or bottom edge could overflow. */
static inline struct box sprite_box(const struct sprite *sprite)
{
    return (struct box){sprite->x, sprite->x + sprite->w, sprite->y, sprite->y + sprite->h};
}

static inline bool box_is_empty(struct box box)
{
    return (box.left >= box.right) | (box.top >= box.bottom);
}

/* The part of the sprite's box that has solid pixels. It may be empty. */
static inline struct box solid_box(const struct sprite *sprite)
{
    if (!sprite->mask)
        return sprite_box(sprite);

    const struct box box = sprite->mask->solid;

    return (struct box){sprite->x + box.left, sprite->x + box.right, sprite->y + box.top,
                        sprite->y + box.bottom};
}

static inline struct box band_box(const struct band *band)
{
    return (struct box){0, band->width, band->top, band->bottom};
}

/* Where in `area` a present sprite can collide. It may be empty. */
static inline struct box colliding_box(const struct sprite *sprite, struct box area)
{
    return sprite->flags & SPRITE_GHOST ? (struct box){0} : box_intersect(area, solid_box(sprite));
}

static inline bool sprite_spans(const struct sprite *sprite, int32_t top, int32_t bottom)
{
    return (sprite->y < bottom) & ((int64_t)sprite->y + sprite->h > top);
}

/* The sprite's 64 pixels from raster position (x, y) on. Those outside its box are undefined. */
static inline uint64_t sprite_window(const struct sprite *sprite, int32_t x, int32_t y)
{
    return sprite->mask ? mask_window(sprite->mask, x - sprite->x, y - sprite->y) : UINT64_MAX;
}

/* The palette entry that a pixel's value shows. The value is not 0. */
static inline uint8_t sprite_color(const struct sprite *sprite, uint8_t value)
{
    return sprite->flags & SPRITE_INKS ? sprite->inks[value - 1]
                                       : (uint8_t)(sprite->color + value - 1);
}

/*
 * A sprite's kind is its layers and its ignore bits in one number. Whether two sprites may collide
 * depends only on their kinds.
 */
static inline uint16_t sprite_kind(const struct sprite *sprite)
{
    return (uint16_t)(sprite->layers | sprite->ignore << 8);
}

static inline bool kinds_collide(uint16_t a, uint16_t b)
{
    return !((a & b >> 8) | (b & a >> 8));
}

#endif
