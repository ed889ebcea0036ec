/* A pattern is a picture in a chip's memory. Its mask says which pixels are solid, 64 to a word. */
#ifndef RASTER_MASK_H
#define RASTER_MASK_H

#include <stddef.h>

#include "raster/bits.h"

/* Rows are padded to a byte, with the leftmost pixel in the high bits. Value 0 is clear. */
struct pattern {
    const uint8_t *bytes;
    uint32_t size; /* how many bytes exist; any past them read as clear */
    uint16_t w, h;
    uint8_t depth;          /* 1, 2, 4 or 8 bits a pixel */
    uint8_t zoom_x, zoom_y; /* each pixel is drawn 1 << zoom times */
    bool flip_x, flip_y;
};

struct box {
    int32_t left, right, top, bottom;
};

/* Rows [top, bottom). */
struct rows {
    int32_t top, bottom;
};

/* A kernel takes four rows at once, and so may read three past the last. */
enum { SPARE_ROWS = 3 };

#define MASK_WORDS(w, h) ((((w) + 63) / 64 + 1) * ((h) + 1) + SPARE_ROWS)

/*
 * A mask is flipped and zoomed as the sprite is drawn. Stripe s holds columns 64s to 64s + 63, a
 * word for each row, so the rows that a kernel compares lie side by side in memory. One blank
 * stripe ends the mask.
 *
 * `solid` and `filled` let the engine skip clear margins. Rebuilding a row never shrinks them.
 */
struct mask {
    struct pattern pattern;
    int32_t w, h;
    struct box solid; /* bounds the solid pixels; empty if there are none */
    /*
     * Not 0 if the mask may have offset tables. Its owner then gives it a number that no other mask
     * of the chip has had, and a new one whenever it changes.
     */
    uint64_t serial;
    uint64_t *words;
    uint64_t *filled; /* for each stripe, the rows that are not blank: see mask_filled_rows() */
    /*
     * A small coloured pattern's values, a byte for each pixel and 8 spare bytes; otherwise NULL.
     */
    uint8_t *values;
};

static inline uint32_t pattern_pitch(const struct pattern *pattern)
{
    return ((uint32_t)pattern->w * pattern->depth + 7) / 8;
}

/* The stored row that shows as row `y`. */
static inline uint32_t pattern_row(const struct pattern *pattern, int32_t y)
{
    y >>= pattern->zoom_y;
    return (uint32_t)(pattern->flip_y ? pattern->h - 1 - y : y);
}

/* The value that shows in column `x` of the stored row that starts at byte `start`. */
static inline uint8_t pattern_value(const struct pattern *pattern, uint32_t start, int32_t x)
{
    x >>= pattern->zoom_x;
    const uint32_t bit = (uint32_t)(pattern->flip_x ? pattern->w - 1 - x : x) * pattern->depth;
    const uint32_t at = start + bit / 8;

    if (at >= pattern->size)
        return 0;
    return (uint8_t)((uint8_t)(pattern->bytes[at] << bit % 8) >> (8 - pattern->depth));
}

static inline const uint64_t *mask_stripe(const struct mask *mask, int32_t stripe)
{
    return mask->words + (size_t)stripe * (size_t)mask->h;
}

static inline struct rows mask_filled_rows(const struct mask *mask, int32_t stripe)
{
    return (struct rows){(int32_t)(mask->filled[stripe] >> 32),
                         (int32_t)(uint32_t)mask->filled[stripe]};
}

/* The 64 pixels from column `x` of row `y`, where -64 < x < w. */
static inline uint64_t mask_window(const struct mask *mask, int32_t x, int32_t y)
{
    if (x < 0)
        return mask->words[y] << -x;
    const uint64_t *low = mask_stripe(mask, x >> 6) + y;

    return funnel_shift(low[0], low[mask->h], x & 63);
}

/* How many words the mask of `pattern` takes: MASK_WORDS(), and more if it has `values`. */
INTERNAL size_t mask_words(const struct pattern *pattern);

/* Builds the mask in the caller's `words`. It keeps pointing at the pattern's bytes. */
INTERNAL void mask_build(struct mask *mask, const struct pattern *pattern, uint64_t *words);

/* For a pattern of one row whose solid pixels are known already. They are given 64 to a word. */
INTERNAL void mask_from_row(struct mask *mask, const struct pattern *pattern, const uint64_t *solid,
                            uint64_t *words);

/* Builds one row again after its bytes changed. */
INTERNAL void mask_build_row(struct mask *mask, int32_t y);

#endif
