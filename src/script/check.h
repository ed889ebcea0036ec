/* Checks a call's arguments. */
#ifndef SCRIPT_CHECK_H
#define SCRIPT_CHECK_H

#include <lua.h>
#include <stdint.h>

/* The whole number at `index`, or an error that names `what` and the range. */
int64_t check_whole(lua_State *lua, int index, const char *what, int64_t min, int64_t max);
uint32_t check_sprite(lua_State *lua, int index);
const char *check_string(lua_State *lua, int index, const char *what);

#endif
