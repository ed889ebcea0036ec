#include "script/module.h"

#include <limits.h>

#include "script/calls/calls.h"
#include "script/errors.h"

static const char registry_key[] = "module";

/* For a call that takes any number of arguments, or that refuses extra ones itself. */
enum { UNCOUNTED = INT_MAX };

enum {
    GLOBAL = 1,      /* a new call never is, since some script may use its name already */
    TAKES_MOUSE = 2, /* as in pen(mouse()), where the button after x and y is no mistake */
};

struct call {
    const char *name;
    int max_arguments;
    unsigned flags;
};

/* The module has just the calls that are listed here. Their functions are in calls/. */
static const struct call calls[] = {
    /* Calls that leave the chip as it is. */
    {"appearances", 0, GLOBAL},
    {"beam", 0, GLOBAL},
    {"btn", 1, GLOBAL},
    {"btnp", 1, GLOBAL},
    {"bytes", 1, GLOBAL},
    {"collided", 1, GLOBAL},
    {"contacts", 0, GLOBAL},
    {"exit", 1, GLOBAL},
    {"expect", 3, GLOBAL},
    {"expect_picture", 1, GLOBAL},
    {"inspect", 1, GLOBAL},
    {"mouse", 0, GLOBAL},
    {"objects", 0, 0},
    {"on_frame", 1, GLOBAL},
    {"pause", 0, GLOBAL},
    {"pen_hit", 0, GLOBAL},
    {"pix", 2, GLOBAL | TAKES_MOUSE},
    {"screenshot", 1, GLOBAL},
    {"tile_contacts", 0, GLOBAL},
    {"touches", 0, 0},
    {"why", 2, GLOBAL},

    /* Calls that change the chip or its input. A peek does, since reading clears some latches. */
    {"chip", 1, GLOBAL},
    {"clear_plane", 1, 0},
    {"image", 6, GLOBAL},
    {"map", 2, GLOBAL},
    {"pattern", UNCOUNTED, GLOBAL},
    {"peek", 1, GLOBAL},
    {"peek16", 1, GLOBAL},
    {"peek32", 1, GLOBAL},
    {"pen", 2, GLOBAL | TAKES_MOUSE},
    {"point", 3, GLOBAL},
    {"poke", UNCOUNTED, GLOBAL},
    {"poke16", UNCOUNTED, GLOBAL},
    {"poke32", UNCOUNTED, GLOBAL},
    {"press", UNCOUNTED, GLOBAL},
    {"scroll", 3, GLOBAL},
    {"send", UNCOUNTED, GLOBAL},
    {"sheet", 2, GLOBAL},
    {"text", 5, GLOBAL},
    {"tile", 4, GLOBAL},

    /* Calls that move the beam. */
    {"wait_clocks", 1, 0},
    {"wait_frame", 1, GLOBAL},
    {"wait_irq", 0, GLOBAL},
    {"wait_line", 1, GLOBAL},
};

static void warn_of_extra_arguments(lua_State *lua, const struct call *call)
{
    const int most = call->max_arguments;
    int given = lua_gettop(lua);

    while (given > most && lua_isnil(lua, given))
        given--;
    if (call->flags & TAKES_MOUSE && lua_isboolean(lua, given))
        given--;
    if (given <= most || !is_first_warning(lua, call->name))
        return;
    if (most)
        script_warn(lua, "%s takes at most %d argument%s, not %d; the rest are ignored", call->name,
                    most, most == 1 ? "" : "s", given);
    else
        script_warn(lua, "%s takes no arguments; they are ignored", call->name);
}

/*
 * Every call comes through here. The upvalues are its entry in `calls` and its function. That runs
 * in this same frame of Lua's stack, so its errors name the script's line.
 */
static int make_call(lua_State *lua)
{
    const struct call *call = lua_touserdata(lua, lua_upvalueindex(1));

    if (lua_gettop(lua) > call->max_arguments)
        warn_of_extra_arguments(lua, call);
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

/* Pushes a table of the functions in calls/, by name. */
static void push_functions(lua_State *lua)
{
    static const luaL_Reg *const subjects[] = {beam_calls,  bus_calls, expect_calls, image_calls,
                                               input_calls, map_calls, object_calls, pattern_calls,
                                               plane_calls, why_calls, NULL};

    lua_newtable(lua);
    for (size_t i = 0; subjects[i]; i++)
        luaL_setfuncs(lua, subjects[i], 0);
}

void open_module(lua_State *lua)
{
    static const char *const objects[] = {"reg", "sprite"};
    const int functions = lua_gettop(lua) + 1, module = functions + 1;

    push_functions(lua);
    lua_newtable(lua);
    for (size_t i = 0; i < LENGTH(calls); i++) {
        lua_pushlightuserdata(lua, (void *)&calls[i]);
        lua_getfield(lua, functions, calls[i].name);
        lua_pushcclosure(lua, make_call, 2);
        if (calls[i].flags & GLOBAL) {
            lua_pushvalue(lua, -1);
            lua_setglobal(lua, calls[i].name);
        }
        lua_setfield(lua, module, calls[i].name);
    }
    open_reg(lua);
    open_sprite_calls(lua);
    for (size_t i = 0; i < LENGTH(objects); i++) {
        lua_getglobal(lua, objects[i]);
        lua_setfield(lua, module, objects[i]);
    }
    lua_setfield(lua, LUA_REGISTRYINDEX, registry_key);
    lua_pop(lua, 1);
}

void push_module(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, registry_key);
}

void make_module_global(lua_State *lua)
{
    lua_pushglobaltable(lua);
    lua_pushliteral(lua, MODULE_NAME);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pushliteral(lua, MODULE_NAME);
        push_module(lua);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
}
