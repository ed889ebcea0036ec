#include "chip/sc140/tiles.h"

#include <string.h>

#include "chip/bytes.h"

/* The cell under a map place. */
static const uint8_t *map_cell_at(const struct tiles *tiles, int32_t x, int32_t y)
{
    return tiles->map + (size_t)(y / 8) * SC140_MAP_PITCH + (size_t)(x / 8) * SC140_CELL_SIZE;
}

/* The cell's tile as a pattern. False if it is sure to be blank. */
static bool tile_of(const struct tiles *tiles, const uint8_t *cell, struct pattern *tile)
{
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

static void tiles_paint(const void *context, int32_t y, const struct columns *columns,
                        uint8_t *colors)
{
    const struct tiles *tiles = context;

    memset(colors, tiles->backdrop, (size_t)columns->count);
    if (!tiles->on)
        return;
    y = wrap(y + tiles->scroll_y, tiles->height);
    for (int32_t i = 0, x = columns->x + tiles->scroll_x; i < columns->count;) {
        x = wrap(x, tiles->width);

        const uint8_t *cell = map_cell_at(tiles, x, y);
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

static uint64_t tiles_foreground(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    const struct tiles *tiles = context;
    uint64_t solid = 0;

    y = wrap(y + tiles->scroll_y, tiles->height);
    while (pixels) {
        const int32_t bit = first_bit(pixels),
                      map_x = wrap(x + bit + tiles->scroll_x, tiles->width);
        uint64_t in_cell = pixels & bit_range(bit, bit + 8 - map_x % 8);
        struct pattern tile;

        pixels ^= in_cell;
        if (!tile_of(tiles, map_cell_at(tiles, map_x, y), &tile))
            continue;
        for (; in_cell; in_cell &= in_cell - 1) {
            const int32_t k = first_bit(in_cell);

            if (pattern_value(&tile, pattern_row(&tile, y % 8) * tile.depth, map_x % 8 + k - bit))
                solid |= (uint64_t)1 << k;
        }
    }
    return solid;
}

static struct map_cell tiles_cell_at(const void *context, int32_t y, int32_t x)
{
    const struct tiles *tiles = context;

    return map_cell_of(wrap(x + tiles->scroll_x, tiles->width),
                       wrap(y + tiles->scroll_y, tiles->height) / 8);
}

struct background tiles_background(const struct tiles *tiles)
{
    pixel_test *solid = tiles->on ? tiles_foreground : NULL;

    return (struct background){tiles, tiles_paint, solid, solid, tiles_cell_at};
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
