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

struct place {
    const char *name; /* with no NUL after its `length` */
    size_t length;
    long line;
    bool is_file;
};

/* The same in parts, looking from that level of the stack up. False if no Lua code is running. */
bool find_place(lua_State *lua, int level, struct place *place);

/* A line for each call that led there, each after a line end. Empty at the top level. */
void format_traceback(lua_State *lua, char *text, size_t size);

/*
 * Copies `message` after its place in chunk `source`, in full: Lua keeps only the end of a long
 * path. False if it does not start with such a place; it is then put on the chunk's first line.
 */
bool locate_message(const char *message, const char *source, char *text, size_t size);

#endif
