/* Ordering, checking and showing Lua values. */
#ifndef SCRIPT_VALUES_H
#define SCRIPT_VALUES_H

#include "script/state.h"

/* The whole number at `index`, or an error that names `what` and the range. */
int64_t check_whole(lua_State *lua, int index, const char *what, int64_t min, int64_t max);
const char *check_string(lua_State *lua, int index, const char *what);

/* If `index` holds a sprite or a pattern, puts a plain table of its fields there. */
void make_plain(lua_State *lua, int index);

/* Whether a table's keys are just 1 to its length. */
bool is_list(lua_State *lua, int table);

/* Pushes a list of a table's keys: numbers, then strings, then the rest. Returns how many. */
lua_Integer push_sorted_keys(lua_State *lua, int table);

/* Pushes and returns a value as it would be written in Lua, cut short if long. */
const char *show_briefly(lua_State *lua, int index);

/* Leaves the whole stack's values in the script's `text`: as a JSON array, or between tabs. */
void show_values(lua_State *lua, bool json);

/* Pushes a table of whole numbers by name. */
void push_record(lua_State *lua, const char *const *names, const int64_t *values, size_t count);

/* A type of userdata. Its `__fields` method, if any, gives an object as a plain table. */
void add_type(lua_State *lua, const char *type, const luaL_Reg *methods);
void *push_object(lua_State *lua, const char *type, size_t size);

#endif
