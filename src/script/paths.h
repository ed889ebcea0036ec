/* Where a script's files are. Paths are relative to the script. */
#ifndef SCRIPT_PATHS_H
#define SCRIPT_PATHS_H

#include "script/state.h"

/* Pushes and returns `path` as seen from the working folder. */
const char *push_path(lua_State *lua, const char *path);

/* The same for a file to read. If it is not there, it may be beside the module that asks for it. */
const char *push_input_path(lua_State *lua, const char *path);

/* Each returns NULL, or why not. A loaded picture is valid until the next is. */
const char *load_picture(lua_State *lua, const char *path, struct picture *picture);
const char *save_picture(lua_State *lua, const char *path, const struct picture *picture);

#endif
