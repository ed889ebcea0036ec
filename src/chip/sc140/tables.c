/* VRAM and the map as grids of pictures, for viewers. */
#include "chip/sc140/state.h"

enum { PATTERN_TABLE, CUSTOM_TILE_TABLE, MAP_TABLE, MAX_TABLE_ENTRIES = 1024 };

/* VRAM has no grid of its own, so one sprite's pattern gives it a size and a place to start. */
static struct decoded_sprite sample_pattern(const struct sc140 *chip, uint32_t sprite)
{
    struct decoded_sprite sample;

    sprite_table_describe(&chip->sprites, &chip->vram, sprite, &sample);
    if (!sample.pattern.w || !sample.pattern.depth) {
        sample.pattern = (struct pattern){.w = 8, .h = 8, .depth = 1};
        sample.sprite.color = 1;
        vram_locate(&chip->vram, 0, &sample.pattern);
    }
    sample.pattern.zoom_x = sample.pattern.zoom_y = sample.pattern.flip_x = sample.pattern.flip_y =
        0;
    return sample;
}

static bool was_written(const struct vram *vram, int64_t offset)
{
    return offset >= 0 && offset < vram->size && vram->written[offset / MEMORY_PAGE];
}

/* How many patterns of this size lie in written memory before the sample, or after it. */
static uint32_t count_neighbours(const struct vram *vram, const struct pattern *sample,
                                 int direction)
{
    const int64_t step = (int64_t)direction * pattern_pitch(sample) * sample->h;
    uint32_t count = 0;

    while (count < MAX_TABLE_ENTRIES / 2 &&
           was_written(vram, vram->size - sample->size + step * (count + 1)))
        count++;
    return count;
}

spritechip_table sc140_table(const void *state, uint32_t table, uint32_t sprite)
{
    const struct sc140 *chip = state;
    const struct tiles tiles = sc140_decode_tiles(chip);

    if (table == CUSTOM_TILE_TABLE)
        return (spritechip_table){"custom tiles", MAX_TABLE_ENTRIES, 32, 8, 8};
    if (table == MAP_TABLE)
        return (spritechip_table){"map", (uint32_t)(tiles.width / 8 * tiles.height / 8),
                                  (uint32_t)tiles.width / 8, 8, 8};
    if (table != PATTERN_TABLE)
        return (spritechip_table){0};

    const struct pattern sample = sample_pattern(chip, sprite).pattern;
    const uint32_t entries =
        count_neighbours(&chip->vram, &sample, -1) + 1 + count_neighbours(&chip->vram, &sample, 1);

    return (spritechip_table){"patterns", entries, (uint32_t)rough_root(entries), sample.w,
                              sample.h};
}

static spritechip_table_pixel pattern_pixel(const struct sc140 *chip, struct table_place place)
{
    struct decoded_sprite sample = sample_pattern(chip, place.sprite);
    struct pattern *pattern = &sample.pattern;
    const uint32_t offset = chip->vram.size - pattern->size +
                            (place.entry - count_neighbours(&chip->vram, pattern, -1)) *
                                pattern_pitch(pattern) * pattern->h;

    vram_locate(&chip->vram, offset, pattern);

    const uint8_t value =
        pattern_value(pattern, place.y * pattern_pitch(pattern), (int32_t)place.x);

    return (spritechip_table_pixel){SC140_VRAM + offset,
                                    value ? sprite_color(&sample.sprite, value) : -1};
}

spritechip_table_pixel sc140_table_pixel(const void *state, struct table_place place)
{
    const struct sc140 *chip = state;
    const struct tiles tiles = sc140_decode_tiles(chip);
    const uint32_t columns = (uint32_t)tiles.width / 8;
    const uint32_t offset =
        place.entry / columns * SC140_MAP_PITCH + place.entry % columns * SC140_CELL_SIZE;
    const uint8_t custom[SC140_CELL_SIZE] = {(uint8_t)place.entry, (uint8_t)(place.entry >> 8), 1,
                                             SC140_CUSTOM};

    if (place.table == PATTERN_TABLE)
        return pattern_pixel(chip, place);
    if (place.table == MAP_TABLE)
        return (spritechip_table_pixel){
            SC140_MAP + offset, tiles_cell_pixel(&tiles, tiles.map + offset, place.x, place.y)};
    return (spritechip_table_pixel){SC140_VRAM + tiles.base + place.entry * 8 * tiles.depth,
                                    tiles_cell_pixel(&tiles, custom, place.x, place.y)};
}
