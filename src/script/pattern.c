#include "script/pattern.h"

#include <string.h>

#include "machine/names.h"
#include "script/errors.h"
#include "script/format.h"
#include "script/values.h"

static const char loaded_key[] = "loaded patterns";

void push_pattern(lua_State *lua, struct loaded_pattern pattern)
{
    *(struct loaded_pattern *)push_object(lua, "pattern", sizeof pattern) = pattern;
}

const struct loaded_pattern *to_pattern(lua_State *lua, int index)
{
    const struct loaded_pattern *pattern = luaL_testudata(lua, index, "pattern");

    if (pattern && pattern->power_on != machine_of(lua)->power_ons)
        script_error(lua, "this pattern was loaded into an earlier chip; call chip{} first");
    return pattern;
}

static int pattern_fields(lua_State *lua)
{
    const struct loaded_pattern *pattern = lua_touserdata(lua, 1);
    const char *const names[] = {"offset", "w", "h", "format"};
    const int64_t values[] = {pattern->offset, pattern->w, pattern->h, pattern->format};

    push_record(lua, names, values, LENGTH(names));
    return 1;
}

static int pattern_index(lua_State *lua)
{
    pattern_fields(lua);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) == LUA_TNIL)
        script_error(lua, "a pattern has no field %s; it has offset, w, h and format",
                     format_briefly(lua, 2));
    return 1;
}

static int pattern_equals(lua_State *lua)
{
    const void *a = luaL_testudata(lua, 1, "pattern"), *b = luaL_testudata(lua, 2, "pattern");

    lua_pushboolean(lua, a && b && !memcmp(a, b, sizeof(struct loaded_pattern)));
    return 1;
}

/* Forgets what was loaded into an earlier chip. */
static struct script *follow_chip(lua_State *lua)
{
    struct script *script = script_of(lua);
    const struct machine *machine = script->machine;

    if (script->power_on == machine->power_ons)
        return script;
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, loaded_key);
    script->power_on = machine->power_ons;
    script->vram_top = inspect32(machine->chip, SPRITECHIP_REG_VRAM_SIZE);
    script->next_color = FIRST_IMAGE_COLOR;
    memset(script->own_colors, 0, sizeof script->own_colors);
    guard_hold();
    free(script->vram_used);
    script->vram_used = check_alloc(calloc(script->vram_top / 8 + 1, 1));
    guard_release();
    return script;
}

struct script *begin_art(lua_State *lua, const char *call)
{
    const spritechip_description *model = machine_of(lua)->model;

    refuse_in_finaliser(lua, "load art");
    if (!find_field(model, "format"))
        script_error(lua, "the %s cannot serve %s(); poke its memory instead", model->name, call);
    bus_of(lua);
    return follow_chip(lua);
}

void reserve_vram(lua_State *lua, int64_t offset, int64_t size)
{
    const struct script *script = follow_chip(lua);
    const int64_t end = min64(offset + size, script->vram_top);

    for (int64_t at = max64(offset, 0); at < end;) {
        const int64_t whole = at % 8 ? 0 : (end - at) / 8;

        if (whole)
            memset(script->vram_used + at / 8, 0xFF, (size_t)whole);
        else
            script->vram_used[at / 8] |= (uint8_t)(1 << at % 8);
        at += whole ? whole * 8 : 1;
    }
}

void script_poke(lua_State *lua, uint32_t address, const uint8_t *bytes, size_t size)
{
    struct machine *machine = bus_of(lua);

    machine_write(machine, address, bytes, size);
    /* Clearing memory does not put it to use. */
    if (address >= machine->model->pattern_memory && size &&
        (bytes[0] || memcmp(bytes, bytes + 1, size - 1) != 0))
        reserve_vram(lua, address - machine->model->pattern_memory, (int64_t)size);
}

/* The top of the highest `size` bytes that are free, or 0. */
static uint32_t find_room(const struct script *script, size_t size)
{
    uint32_t top = script->vram_top;

    for (uint32_t at = top; at && top - at < size; at--)
        if (script->vram_used[(at - 1) / 8] >> (at - 1) % 8 & 1)
            top = at - 1;
    return top >= size ? top : 0;
}

static bool vram_holds(lua_State *lua, uint32_t offset, const uint8_t *bytes, size_t size)
{
    uint8_t *found = lua_newuserdatauv(lua, size, 0);

    spritechip_inspect(chip_of(lua), machine_of(lua)->model->pattern_memory + offset, found, size);
    lua_pop(lua, 1);
    return !memcmp(found, bytes, size);
}

/* Loads the bytes, unless the same are there already, and returns their offset. */
static uint32_t load(lua_State *lua, const uint8_t *bytes, size_t size)
{
    struct script *script = script_of(lua);
    uint64_t hash = size;

    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 0x100000001B3;
    lua_getfield(lua, LUA_REGISTRYINDEX, loaded_key);
    if (lua_rawgeti(lua, -1, (lua_Integer)hash) != LUA_TNIL &&
        vram_holds(lua, (uint32_t)lua_tointeger(lua, -1), bytes, size))
        return (uint32_t)lua_tointeger(lua, -1);
    if (size > script->vram_top)
        script_limit(
            lua,
            "this pattern needs %zu bytes of VRAM and %u are left; chip{vram = ...} gives more",
            size, script->vram_top);

    const uint32_t top = find_room(script, size);

    if (!top)
        script_warn_once(
            lua, "VRAM has no free room, so this pattern overwrites what the script put there");
    script->vram_top = (top ? top : script->vram_top) - (uint32_t)size;
    machine_write(machine_of(lua), machine_of(lua)->model->pattern_memory + script->vram_top, bytes,
                  size);
    lua_pushinteger(lua, script->vram_top);
    lua_rawseti(lua, -3, (lua_Integer)hash);
    return script->vram_top;
}

int load_pattern(lua_State *lua, uint8_t *values, uint32_t w, uint32_t h, uint32_t depth)
{
    size_t size = 0;

    for (const uint8_t *row = values; row < values + (size_t)w * h; row += w) {
        for (uint32_t x = 0; x < w;) {
            unsigned byte = 0;

            for (uint32_t bit = 0; bit < 8; bit += depth, x++)
                byte = byte << depth | (x < w ? row[x] : 0);
            values[size++] = (uint8_t)byte;
        }
    }
    push_pattern(lua, (struct loaded_pattern){load(lua, values, size), w, h, depth,
                                              script_of(lua)->power_on});
    return 1;
}

void check_pattern_size(lua_State *lua, size_t w, size_t h)
{
    script_of(lua)->at_limit = w > MAX_SIDE || h > MAX_SIDE;
    if (!w || !h || w > MAX_SIDE || h > MAX_SIDE)
        script_error(lua, "the pattern is %zu x %zu pixels; expected 1 to %d a side", w, h,
                     MAX_SIDE);
}

void open_patterns(lua_State *lua)
{
    static const luaL_Reg methods[] = {
        {"__index", pattern_index}, {"__eq", pattern_equals}, {"__fields", pattern_fields}, {0}};

    add_type(lua, "pattern", methods);
}
