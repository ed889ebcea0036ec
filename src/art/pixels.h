/* Which pixels of a picture are solid, and how a sheet is cut into cells. */
#ifndef ART_PIXELS_H
#define ART_PIXELS_H

#include "image/picture.h"
#include "util/area.h"

/* No colour has this value. */
#define NO_KEY       UINT32_MAX
#define OPAQUE_ALPHA 0xFF000000U

/* A pixel as art has it: 0 if it is clear, and else opaque. */
static inline uint32_t keyed_pixel(uint32_t argb, uint32_t key)
{
    return argb >> 24 > 127 && (argb & 0xFFFFFF) != key ? argb | OPAQUE_ALPHA : 0;
}

/* Copies a part of a picture to `pixels`, through keyed_pixel(). */
void cut_out(const struct picture *picture, struct area part, uint32_t key, uint32_t *pixels);

/* The colour that a picture with no clear pixel seems to use for clear, or NO_KEY. */
uint32_t guess_key(const struct picture *picture);

struct grid {
    int64_t w, h, margin, spacing;
};

/* How many whole cells of `cell` pixels fit along a side. A margin at the far end may be missing.
 */
static inline int64_t cells_along(struct grid grid, int64_t cell, int64_t side)
{
    return max64(side - grid.margin + grid.spacing, 0) / (cell + grid.spacing);
}

/* Cells are numbered from 0, row by row. */
static inline struct area grid_cell(struct grid grid, int64_t columns, int64_t number)
{
    return (struct area){grid.margin + number % columns * (grid.w + grid.spacing),
                         grid.margin + number / columns * (grid.h + grid.spacing), grid.w, grid.h};
}

#endif
