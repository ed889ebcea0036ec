/* An orthogonal map as Tiled has it, and its layers flattened into cells of 8 x 8 pixels. */
#ifndef ART_TILE_MAP_H
#define ART_TILE_MAP_H

#include "art/pixels.h"
#include "util/string_set.h"

enum { CELL_SIDE = 8, CELL_PIXELS = 64, TILE_NUMBER_BITS = 0x0FFFFFFF };

/* Tiles from one picture, whose pixels are as keyed_pixel() gives them. */
struct tileset {
    int64_t first, count, columns; /* `first` is the number by which layers know its first */
    struct picture picture;
    struct grid grid;
    int64_t offset_x, offset_y;
};

struct tile_layer {
    struct area tiles;   /* the part of the map's grid that it has */
    int64_t x, y;        /* an offset in pixels */
    const uint32_t *ids; /* a tile's number, or 0; the top three bits flip it */
    int plane;
};

struct tile_map {
    int64_t tile_w, tile_h;
    bool leftwards, upwards;         /* the order in which tiles that overlap are drawn */
    struct area tiles;               /* the part of the grid that is to be shown */
    ARRAY(struct tileset) tilesets;  /* by their first tiles */
    ARRAY(struct tile_layer) layers; /* from the back */
    struct area reach; /* around what any tile can cover, from the corner of its place */

    /* Cells under the same parts of the same tiles are drawn once. */
    ARRAY(struct tile_part) parts;
    struct string_set stacks, cells;
    ARRAY(uint32_t) cell_of_stack;
};

/* `tileset` must come after the others. */
void tile_map_add_tileset(struct tile_map *map, struct tileset tileset);

/* NULL if no tileset has that tile. */
const struct tileset *tile_map_find(const struct tile_map *map, uint32_t id);

/* Flattens a plane's layers at one cell. Cells that look alike get the same number. */
uint32_t tile_map_flatten(struct tile_map *map, int plane, int64_t column, int64_t row);
void tile_map_cell_pixels(const struct tile_map *map, uint32_t number,
                          uint32_t pixels[CELL_PIXELS]);

/* Leaves it zeroed. Pictures and ids are the caller's. */
void tile_map_free(struct tile_map *map);

#endif
