/* Errors, warnings and printed lines. */
#ifndef SCRIPT_ERRORS_H
#define SCRIPT_ERRORS_H

#include "script/state.h"

/* Raises a Lua error at the script's line. `format` is printf's. */
PRINTF_LIKE(2) _Noreturn void script_error(lua_State *lua, const char *format, ...);
/* The same, but it ends a run with status 3. */
#define script_limit(lua, ...) (script_of(lua)->at_limit = true, script_error(lua, __VA_ARGS__))

/* Says something on standard error, after the script's place. */
PRINTF_LIKE(2) void script_warn(lua_State *lua, const char *format, ...);

/* The same, but only the first time at that place. */
void script_warn_once(lua_State *lua, const char *text);

/* A finaliser can start at any allocation, so it may not replace what a call is using. */
void refuse_in_finaliser(lua_State *lua, const char *what);

/* Writes a line for the user, and to the echo. */
void script_print(lua_State *lua, bool warning, const char *text, size_t size);

/* The machine, for a call that changes it. The history is told which line of the script that is. */
struct machine *bus_of(lua_State *lua);

#endif
