/* Lua values as text: as Lua would write them, or as JSON. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "script/values.h"

enum { MAX_DEPTH = 64, BRIEF_BYTES = 300, MAX_SHOWN_BYTES = 64 << 20 };

struct shower {
    lua_State *lua;
    bool json;
    size_t limit;
    const void *parents[MAX_DEPTH];
    int depth;
};

static void put(const struct shower *shower, const char *text)
{
    struct script *script = script_of(shower->lua);

    guard_hold();
    append_text(&script->text, text, strlen(text));
    guard_release();
}

static bool is_full(const struct shower *shower)
{
    return script_of(shower->lua)->text.count > shower->limit;
}

static void show_string(const struct shower *shower, int index)
{
    size_t size;
    const char *text = lua_tolstring(shower->lua, index, &size);

    guard_hold();
    append_json_string(&script_of(shower->lua)->text, text,
                       size < shower->limit ? size : shower->limit);
    guard_release();
}

static bool is_name(lua_State *lua, int index)
{
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    size_t length = 0;

    while (isalpha((unsigned char)text[length]) || text[length] == '_' ||
           (length && isdigit((unsigned char)text[length])))
        length++;
    return length && length == lua_rawlen(lua, index);
}

static void show(struct shower *shower);

/* The key is on top, and stays. */
static void show_key(struct shower *shower)
{
    lua_State *lua = shower->lua;

    if (shower->json) {
        luaL_tolstring(lua, -1, NULL);
        show(shower);
        put(shower, ":");
    } else if (is_name(lua, -1)) {
        put(shower, lua_tostring(lua, -1));
        put(shower, " = ");
    } else {
        put(shower, "[");
        lua_pushvalue(lua, -1);
        show(shower);
        put(shower, "] = ");
    }
}

static void show_table(struct shower *shower)
{
    lua_State *lua = shower->lua;
    const bool list = is_list(lua, -1);
    const lua_Integer count = push_sorted_keys(lua, -1);

    put(shower, list && shower->json ? "[" : "{");
    for (lua_Integer i = 1; i <= count && !is_full(shower); i++) {
        put(shower, i == 1 ? "" : shower->json ? "," : ", ");
        lua_rawgeti(lua, -1, i);
        if (!list)
            show_key(shower);
        lua_rawget(lua, -3);
        show(shower);
    }
    put(shower, list && shower->json ? "]" : "}");
    lua_pop(lua, 1);
}

static bool is_own_parent(const struct shower *shower)
{
    for (int i = 0; i < shower->depth; i++)
        if (shower->parents[i] == lua_topointer(shower->lua, -1))
            return true;
    return false;
}

static void show_number(const struct shower *shower)
{
    lua_State *lua = shower->lua;
    const double number = lua_tonumber(lua, -1);
    char digits[32];

    if (shower->json && !isfinite(number)) {
        put(shower, "null");
    } else if (strtod(lua_tostring(lua, -1), NULL) == number || !isfinite(number)) {
        put(shower, lua_tostring(lua, -1));
    } else {
        /* Lua's own 14 digits would show two different numbers as the same. */
        snprintf(digits, sizeof digits, "%.17g", number);
        put(shower, digits);
    }
}

/* Shows the value on top, and pops it. */
static void show(struct shower *shower)
{
    lua_State *lua = shower->lua;

    luaL_checkstack(lua, 8, NULL);
    make_plain(lua, -1);
    if (lua_istable(lua, -1) && shower->depth < MAX_DEPTH && !is_own_parent(shower)) {
        shower->parents[shower->depth++] = lua_topointer(lua, -1);
        show_table(shower);
        shower->depth--;
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        show_string(shower, -1);
    } else if (lua_type(lua, -1) == LUA_TNUMBER) {
        show_number(shower);
    } else if (lua_isboolean(lua, -1)) {
        put(shower, lua_toboolean(lua, -1) ? "true" : "false");
    } else if (lua_isnil(lua, -1)) {
        put(shower, shower->json ? "null" : "nil");
    } else {
        put(shower, shower->json ? "\"<" : "<");
        put(shower, luaL_typename(lua, -1));
        put(shower, shower->json ? ">\"" : ">");
    }
    lua_pop(lua, 1);
}

const char *show_briefly(lua_State *lua, int index)
{
    struct script *script = script_of(lua);
    const size_t start = script->text.count; /* a finaliser may fail while a value is being shown */
    struct shower shower = {.lua = lua, .limit = start + BRIEF_BYTES};

    if (lua_isnone(lua, index))
        lua_pushnil(lua);
    else
        lua_pushvalue(lua, index);
    show(&shower);
    if (is_full(&shower)) {
        script->text.count = shower.limit;
        put(&shower, "...");
    }
    const size_t size = script->text.count - start;

    script->text.count = start;
    return lua_pushlstring(lua, script->text.items + start, size);
}

void show_values(lua_State *lua, bool json)
{
    struct shower shower = {.lua = lua, .json = json, .limit = MAX_SHOWN_BYTES};

    script_of(lua)->text.count = 0;
    luaL_checkstack(lua, 8, NULL);
    put(&shower, json ? "[" : "");
    for (int i = 1; i <= lua_gettop(lua); i++) {
        put(&shower, i == 1 ? "" : json ? "," : "\t");
        if (!json && lua_type(lua, i) == LUA_TSTRING) {
            put(&shower, lua_tostring(lua, i));
        } else {
            lua_pushvalue(lua, i);
            show(&shower);
        }
    }
    put(&shower, json ? "]" : "");
    if (is_full(&shower))
        script_limit(lua, "the value is too long to print; the limit is %d MiB",
                     MAX_SHOWN_BYTES >> 20);
}
