/* The standard library without files, clocks or bytecode, and the same on every run. */
#include <lualib.h>
#include <string.h>

#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/errors.h"
#include "script/module.h"
#include "script/sandbox/loader.h"
#include "script/sandbox/paths.h"
#include "script/values.h"

static int call_print(lua_State *lua)
{
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    size_t size;

    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);

    const char *text = lua_tolstring(lua, -1, &size);

    script_print(lua, false, text, size);
    return 0;
}

/* Upvalues: the table; its sorted keys, or for a list its length; and how many were visited. */
static int next_in_order(lua_State *lua)
{
    const int keys = lua_upvalueindex(2);
    const bool list = lua_isinteger(lua, keys);
    const lua_Integer count = list ? lua_tointeger(lua, keys) : (lua_Integer)lua_rawlen(lua, keys);

    for (lua_Integer i = lua_tointeger(lua, lua_upvalueindex(3)) + 1; i <= count; i++) {
        if (list)
            lua_pushinteger(lua, i);
        else
            lua_rawgeti(lua, keys, i);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, i);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    lua_pushnil(lua);
    return 1;
}

static int call_pairs(lua_State *lua)
{
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    expand_userdata(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    if (is_list(lua, 1))
        lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 1));
    else
        push_sorted_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_in_order, 3);
    lua_insert(lua, 1);
    return 2;
}

static int call_original(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static int call_load(lua_State *lua)
{
    if (lua_gettop(lua) < 3)
        lua_settop(lua, 3);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return call_original(lua);
}

/* With no argument, Lua's own version would seed from the clock. */
static int call_randomseed(lua_State *lua)
{
    if (!lua_gettop(lua))
        lua_pushinteger(lua, run_of(lua)->options.seed);
    return call_original(lua);
}

static int call_require(lua_State *lua)
{
    const char *name = check_string(lua, 1, "require's name");

    lua_settop(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(lua, 2, name) != LUA_TNIL)
        return 1;

    /* Dots separate folders, except in a leading ./ or ../ */
    const char *rest = name;

    while (!strncmp(rest, "./", 2) || !strncmp(rest, "../", 3))
        rest = strchr(rest, '/') + 1;

    const char *start = lua_pushlstring(lua, name, (size_t)(rest - name));
    const char *relative = lua_pushfstring(lua, "%s%s.lua", start, luaL_gsub(lua, rest, ".", "/"));
    const char *path = push_input_path(lua, relative + strspn(relative, "/"));

    report_file_use(lua, path, false);
    if (file_info(path).kind == FILE_PLAIN) {
        script_load_file(lua, path);
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 1);
    } else if (!strcmp(name, MODULE_NAME)) {
        script_of(lua)->has_module = true;
        follow_objects_if_mentioned(lua);
        push_module(lua);
    } else {
        script_error(lua, "require found no module \"%s\"; expected the file %s", name, path);
    }
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 2, name);
    return 1;
}

/*
 * Replaces a function in the table on top with `wrapper`, which gets the original as its upvalue.
 */
static void wrap(lua_State *lua, const char *name, lua_CFunction wrapper)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

static void remove_field(lua_State *lua, const char *name)
{
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

void open_sandbox(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"print", call_print}, {"pairs", call_pairs}, {"require", call_require}, {0}};

    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    remove_field(lua, "dofile");
    remove_field(lua, "loadfile");
    wrap(lua, "load", call_load);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    remove_field(lua, "dump");
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    wrap(lua, "randomseed", call_randomseed);
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, true);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, calls, 0);
}
