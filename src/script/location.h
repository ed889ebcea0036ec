/* The "FILE:LINE" that starts a message. */
#ifndef SCRIPT_LOCATION_H
#define SCRIPT_LOCATION_H

#include <lua.h>
#include <stdbool.h>

#include "sys/files.h"

enum { LOCATION_BYTES = PATH_BYTES + 16 };

/* Whether a stack frame is in a file or a chunk of ours, and not in C or a string from load(). */
bool is_named(const lua_Debug *frame);

/* Of the Lua code that is running. With none, it is `path`, or if that is NULL "stdin". */
void find_location(lua_State *lua, const char *path, char *where, size_t size);

/* If `message` starts with a place in chunk `source`, pushes it with that place in full: Lua keeps
 * only the end of a long path. */
bool push_relocated(lua_State *lua, const char *message, const char *source);

/* Pushes a message that has no place of its own, after that of the first line of `source`. */
void push_placed(lua_State *lua, const char *message, const char *source);

#endif
