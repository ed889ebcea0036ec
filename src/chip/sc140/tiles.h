/* The background: a scrolling, wrapping map of 8x8 tiles over a backdrop colour. */
#ifndef CHIP_SC140_TILES_H
#define CHIP_SC140_TILES_H

#include <spritechip/sc140.h>

#include "chip/sc140/font.h"
#include "chip/sc140/vram.h"
#include "raster/band.h"

enum { MAP_SIDE = 256, MAP_BYTES = MAP_SIDE * SC140_MAP_PITCH };

struct tiles {
    uint8_t *map;
    const struct vram *vram;
    /* The registers, decoded for the band. */
    bool on;
    uint8_t backdrop, depth;
    int32_t width, height;      /* of the map, in pixels */
    int32_t scroll_x, scroll_y; /* within the map */
    uint32_t base;
};

INTERNAL struct background tiles_background(const struct tiles *tiles);

/* The palette entry of one pixel of a cell, or -1 where it is clear. */
INTERNAL int tiles_cell_pixel(const struct tiles *tiles, const uint8_t *cell, uint32_t x,
                              uint32_t y);

#endif
