/* image(): a picture as a pattern, with its colours in the palette. */
#include <limits.h>

#include "script/calls.h"
#include "script/check.h"
#include "script/errors.h"
#include "script/paths.h"
#include "script/pattern.h"

enum { RECENT_COLORS = 4096 };

static int color_distance(uint32_t a, uint32_t b)
{
    int distance = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);

        distance += difference * difference;
    }
    return distance;
}

/* The palette as images have filled it, and the entries of the colours last looked up. */
struct palette_cache {
    uint32_t palette[256];
    uint32_t recent[RECENT_COLORS]; /* entry << 24 | rgb */
    bool approximated;
};

/* An entry with just this colour, a new one, or when none is left the nearest. */
static uint8_t entry_for(struct script *script, struct palette_cache *cache, uint32_t rgb)
{
    uint32_t *recent = &cache->recent[(rgb * 0x9E3779B1 >> 20) % RECENT_COLORS];
    uint32_t best = 0;
    int best_distance = INT_MAX;

    if (*recent >> 24 && (*recent & 0xFFFFFF) == rgb)
        return (uint8_t)(*recent >> 24);
    for (uint32_t entry = FIRST_IMAGE_COLOR; entry < script->next_color && best_distance; entry++) {
        /* The script may yet change an entry that is not ours, so such a one is a last resort. */
        const bool usable =
            script->own_colors[entry] || script->next_color == LENGTH(cache->palette);
        const int distance = usable ? color_distance(cache->palette[entry], rgb) : INT_MAX;

        if (distance < best_distance) {
            best = entry;
            best_distance = distance;
        }
    }
    if (best_distance && script->next_color < LENGTH(cache->palette)) {
        best = script->next_color++;
        script->own_colors[best] = true;
        cache->palette[best] = rgb;
        machine_poke(script->machine, SPRITECHIP_REG_PALETTE + best * 4, rgb, 4);
    }
    cache->approximated |= cache->palette[best] != rgb;
    *recent = best << 24 | rgb;
    return (uint8_t)best;
}

/* Passes over the entries that a saved scene or the script has set. One of them may be black. */
static void skip_used_colors(struct script *script)
{
    const spritechip *chip = script->machine->chip;
    const uint32_t first = script->next_color;
    uint32_t next = first;

    while (next < LENGTH(script->own_colors) &&
           (inspect_color(chip, next) || inspect_color(chip, next + 1)))
        next++;
    script->next_color = (uint32_t)min64(next + (next > first), LENGTH(script->own_colors));
}

static struct area check_cell(lua_State *lua, const struct picture *picture)
{
    struct area cell = {0, 0, picture->width, picture->height};

    if (!lua_isnil(lua, 2)) {
        cell.x = check_whole(lua, 2, "the cell's x", 0, cell.w - 1);
        cell.y = check_whole(lua, 3, "the cell's y", 0, cell.h - 1);
        cell.w = check_whole(lua, 4, "the cell's width", 1, cell.w - cell.x);
        cell.h = check_whole(lua, 5, "the cell's height", 1, cell.h - cell.y);
    }
    check_pattern_size(lua, (size_t)cell.w, (size_t)cell.h);
    return cell;
}

/* A pixel's value is its palette entry, which the default `color` of 1 shows as it is. */
static int call_image(lua_State *lua)
{
    struct script *script = begin_art(lua, "image");
    struct palette_cache cache = {0};

    lua_settop(lua, 5);

    const char *path = push_input_path(lua, check_string(lua, 1, "the picture's path"));

    note_file(lua, path, false);

    struct picture picture;
    const char *problem = load_picture(lua, path, &picture);

    script->at_limit = problem == picture_too_large;
    if (problem)
        script_error(lua, "cannot load %s: %s", path, problem);

    const struct area cell = check_cell(lua, &picture);
    uint8_t *values = lua_newuserdatauv(lua, (size_t)(cell.w * cell.h), 0), *value = values;

    skip_used_colors(script);
    for (uint32_t entry = FIRST_IMAGE_COLOR; entry < script->next_color; entry++)
        cache.palette[entry] = inspect_color(chip_of(lua), entry);
    for (int64_t y = cell.y; y < cell.y + cell.h; y++) {
        const uint32_t *row = picture_row(&picture, (uint32_t)y);

        for (int64_t x = cell.x; x < cell.x + cell.w; x++)
            *value++ = row[x] >> 24 > 127 ? entry_for(script, &cache, row[x] & 0xFFFFFF) : 0;
    }
    if (cache.approximated)
        script_warn(lua, "the palette is full, so some colours of %s are only near", path);
    return load_pattern(lua, values, (uint32_t)cell.w, (uint32_t)cell.h, 8);
}

void open_image_call(lua_State *lua)
{
    lua_register(lua, "image", call_image);
}
