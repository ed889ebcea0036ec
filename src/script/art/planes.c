#include "script/art/planes.h"

#include <string.h>

#include "script/art/pattern_memory.h"
#include "script/calls/arguments.h"
#include "script/errors.h"

enum { TILE_DEPTH = 8, TILE_AREA_BYTES = CELL_PIXELS << 16 };

static const spritechip_tile_map *tile_map_of(lua_State *lua)
{
    return machine_of(lua)->model->tile_map;
}

const spritechip_tile_map *begin_planes(lua_State *lua, const char *call)
{
    begin_art(lua);
    if (!tile_map_of(lua))
        script_error(lua, "the %s cannot serve %s(); %s", machine_of(lua)->model->name, call,
                     inspect32(chip_of(lua), SPRITECHIP_REG_VRAM_SIZE)
                         ? "poke its memory instead"
                         : "it has no memory, so write its registers on each line instead");
    return tile_map_of(lua);
}

const spritechip_plane *check_plane(lua_State *lua, int index)
{
    const spritechip_plane *planes = tile_map_of(lua)->planes;
    const char *name =
        lua_isnoneornil(lua, index) ? planes->name : check_string(lua, index, "the plane");
    text_buffer *names = &script_of(lua)->text;
    size_t count = 0;

    for (; planes[count].name; count++)
        if (!strcmp(planes[count].name, name))
            return &planes[count];
    names->count = 0;
    for (size_t i = 0; i < count; i++)
        append_listed(names, planes[i].name, i, count, "or");
    script_error(lua, "there is no plane \"%s\"; expected %s", name, names->items);
}

struct area plane_extent(lua_State *lua, const spritechip_plane *plane)
{
    return (struct area){0, 0, (inspect32(chip_of(lua), plane->columns) - 1) % MAX_PLANE_SIDE + 1,
                         (inspect32(chip_of(lua), plane->rows) - 1) % MAX_PLANE_SIDE + 1};
}

uint32_t cell_address(lua_State *lua, const spritechip_plane *plane, int64_t column, int64_t row)
{
    return (uint32_t)(plane->cells + row * tile_map_of(lua)->pitch + column * CELL_BYTES);
}

/*
 * Sets the planes to eight bits per pixel, so that art of any depth can share them. Returns the
 * offset of tile 0.
 */
static uint32_t set_up_tiles(lua_State *lua)
{
    const spritechip_tile_map *map = tile_map_of(lua);
    struct machine *machine = machine_of(lua);

    if (inspect8(machine->chip, map->tile_format) != TILE_DEPTH) {
        const int64_t top = script_of(lua)->vram_top / CELL_PIXELS * (int64_t)CELL_PIXELS;

        machine_poke(machine, map->tile_format, TILE_DEPTH, 4);
        machine_poke(machine, map->tile_base, (uint64_t)max64(top - TILE_AREA_BYTES, 0), 4);
    }
    return inspect32(machine->chip, map->tile_base);
}

uint32_t store_tile(lua_State *lua, const uint8_t values[CELL_PIXELS], uint8_t color)
{
    static const uint8_t clear[CELL_PIXELS];

    if (!memcmp(values, clear, sizeof clear))
        return 0;

    const spritechip_encoded_art rules = {.size = CELL_PIXELS,
                                          .area = {set_up_tiles(lua), TILE_AREA_BYTES},
                                          .alignment = CELL_PIXELS};
    const uint32_t tile =
        (store_art(lua, TILE_ART, values, &rules) - rules.area.start) / CELL_PIXELS;

    return CELL_CUSTOM | (uint32_t)color << CELL_COLOR_SHIFT | tile;
}
