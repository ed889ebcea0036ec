/* Eight pixels at a time: a byte of bits becomes eight bytes that choose between two colours. */
#ifndef RASTER_BLEND_H
#define RASTER_BLEND_H

#include <stdint.h>
#include <string.h>

typedef uint8_t eight_pixels __attribute__((vector_size(8)));

/* $FF for each set bit, from the lowest as in a mask, or from the highest as in memory. */
extern const eight_pixels spread_from_low[256], spread_from_high[256];

static inline eight_pixels load_eight(const uint8_t *bytes)
{
    eight_pixels pixels;

    memcpy(&pixels, bytes, sizeof pixels);
    return pixels;
}

static inline eight_pixels eight_of(uint8_t color)
{
    return (eight_pixels){0} + color;
}

static inline void blend_eight(uint8_t *to, eight_pixels chosen, eight_pixels ink,
                               eight_pixels paper)
{
    const eight_pixels pixels = paper ^ ((ink ^ paper) & chosen);

    memcpy(to, &pixels, sizeof pixels);
}

#endif
