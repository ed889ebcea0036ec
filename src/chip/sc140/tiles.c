#include "chip/sc140/tiles.h"

#include <string.h>

#include "chip/bytes.h"

static const uint8_t *cell_under(const struct plane *plane, int32_t x, int32_t y)
{
    return map_cell(plane->map, (uint32_t)x / 8, (uint32_t)y / 8);
}

/* The cell's tile as a pattern. False if it is sure to be blank. */
static bool tile_of(const struct tiles *tiles, const uint8_t *cell, struct pattern *tile)
{
    if (!cell)
        return false;

    const uint32_t number = load16(cell + SC140_CELL_TILE);
    const uint8_t flags = cell[SC140_CELL_FLAGS];

    if (flags & SC140_CUSTOM ? !tiles->depth : number <= ' ' || number >= FONT_TILES)
        return false;
    *tile = (struct pattern){
        .w = 8, .h = 8, .depth = 1, .flip_x = flags & SC140_FLIP_X, .flip_y = flags & SC140_FLIP_Y};
    if (flags & SC140_CUSTOM) {
        const uint64_t offset = tiles->base + (uint64_t)number * 8 * tiles->depth;

        tile->depth = tiles->depth;
        vram_locate(tiles->vram, offset < UINT32_MAX ? (uint32_t)offset : UINT32_MAX, tile);
    } else {
        tile->bytes = font_glyph(number);
        tile->size = 8;
    }
    return true;
}

static int32_t wrap(int32_t place, int32_t side)
{
    return place < side ? place : place % side;
}

static void paint_plane(const struct tiles *tiles, const struct plane *plane, int32_t y,
                        const struct columns *columns, uint8_t *colors)
{
    y = wrap(y + plane->scroll_y, plane->height);
    for (int32_t i = 0, x = columns->x + plane->scroll_x; i < columns->count;) {
        x = wrap(x, plane->width);

        const uint8_t *cell = cell_under(plane, x, y);
        const int32_t run = columns->step == 1 ? min32(8 - x % 8, columns->count - i) : 1;
        struct pattern tile;

        if (tile_of(tiles, cell, &tile)) {
            const uint32_t start = pattern_row(&tile, y % 8) * tile.depth;

            for (int32_t k = 0; k < run; k++) {
                const uint8_t value = pattern_value(&tile, start, x % 8 + k);

                if (value)
                    colors[i + k] = (uint8_t)(cell[SC140_CELL_COLOR] + value - 1);
            }
        }
        i += run;
        x += run * columns->step;
    }
}

static void tiles_paint(const void *context, int32_t y, const struct columns *columns,
                        uint8_t *colors)
{
    static const int back_to_front[] = {SCENERY, PLAYFIELD, OVERLAY};
    const struct tiles *tiles = context;

    memset(colors, tiles->backdrop, (size_t)columns->count);
    for (int i = 0; i < PLANES; i++)
        if (tiles->planes[back_to_front[i]].on)
            paint_plane(tiles, &tiles->planes[back_to_front[i]], y, columns, colors);
}

static uint64_t test_plane(const struct tiles *tiles, const struct plane *plane, int32_t y,
                           int32_t x, uint64_t pixels)
{
    uint64_t solid = 0;

    y = wrap(y + plane->scroll_y, plane->height);
    while (pixels) {
        const int32_t bit = first_bit(pixels),
                      map_x = wrap(x + bit + plane->scroll_x, plane->width);
        uint64_t in_cell = pixels & bit_range(bit, bit + 8 - map_x % 8);
        struct pattern tile;

        pixels ^= in_cell;
        if (!tile_of(tiles, cell_under(plane, map_x, y), &tile))
            continue;
        for (; in_cell; in_cell &= in_cell - 1) {
            const int32_t k = first_bit(in_cell);

            if (pattern_value(&tile, pattern_row(&tile, y % 8) * tile.depth, map_x % 8 + k - bit))
                solid |= (uint64_t)1 << k;
        }
    }
    return solid;
}

static uint64_t test_playfield(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    const struct tiles *tiles = context;

    return test_plane(tiles, &tiles->planes[PLAYFIELD], y, x, pixels);
}

static uint64_t test_overlay(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    const struct tiles *tiles = context;

    return test_plane(tiles, &tiles->planes[OVERLAY], y, x, pixels);
}

static struct map_cell tiles_cell_at(const void *context, int32_t y, int32_t x)
{
    const struct plane *plane = &((const struct tiles *)context)->planes[PLAYFIELD];

    return map_cell_of(wrap(x + plane->scroll_x, plane->width),
                       wrap(y + plane->scroll_y, plane->height) / 8);
}

struct background tiles_background(const struct tiles *tiles)
{
    pixel_test *solid = tiles->planes[PLAYFIELD].on ? test_playfield : NULL;

    return (struct background){tiles,         tiles_paint,
                               solid,         solid,
                               tiles_cell_at, tiles->planes[OVERLAY].on ? test_overlay : NULL};
}

int tiles_cell_pixel(const struct tiles *tiles, const uint8_t *cell, uint32_t x, uint32_t y)
{
    struct pattern tile;
    const uint8_t value =
        tile_of(tiles, cell, &tile)
            ? pattern_value(&tile, pattern_row(&tile, (int32_t)y) * tile.depth, (int32_t)x)
            : 0;

    return value ? (uint8_t)(cell[SC140_CELL_COLOR] + value - 1) : -1;
}
