/*
 * What the parts of the script engine share.
 *
 *     script.c   runs chunks                         calls_bus.c     chip, poke, peek, reg
 *     errors.c   words what went wrong, and where    calls_sprite.c  sprite[i]
 *     guard.c    the limits on time and memory       calls_text.c    pattern, text
 *     sandbox.c  the standard library, made safe     calls_image.c   image
 *     paths.c    where a script reads and writes     calls_beam.c    waits, latches, input
 *     values.c   checking and ordering Lua values    calls_expect.c  checks, pictures, exit
 *     pattern.c  patterns in VRAM                    show.c          values as text
 */
#ifndef SCRIPT_STATE_H
#define SCRIPT_STATE_H

#include <lauxlib.h>
#include <limits.h>

#include "runner/json.h"
#include "runner/text_file.h"
#include "script/guard.h"
#include "script/script.h"

enum { FIRST_IMAGE_COLOR = 16 };

struct script {
    lua_State *lua;
    struct runner *runner;
    struct script_options options;
    char folder[PATH_MAX]; /* the script's, with its slash; or empty */
    struct guard guard;
    unsigned checks, failures;
    int exit_code;
    bool at_limit;        /* the error about to be raised is a limit's, not a mistake's */
    char limit_text[256]; /* how to know that error if it ends the run */

    /* What pattern() and image() have taken from the current chip. */
    uint32_t power_on, vram_top, next_color;

    /* Held here, not on the C stack, since a Lua error leaves a function without cleaning up. */
    text_buffer text;
    struct picture picture;
    struct stat picture_file; /* what it was loaded from; zeroed once it is drawn on */
    struct text_file source;
};

static inline struct script *script_of(lua_State *lua)
{
    return *(struct script **)lua_getextraspace(lua);
}

static inline spritechip *chip_of(lua_State *lua)
{
    return script_of(lua)->runner->chip;
}

/* Raises a Lua error at the script's line. `format` is printf's. */
PRINTF_LIKE(2) _Noreturn void script_error(lua_State *lua, const char *format, ...);
/* The same, but it ends a run with status 3. */
#define script_limit(lua, ...) (script_of(lua)->at_limit = true, script_error(lua, __VA_ARGS__))

/* Says something on standard error, after the script's place. */
PRINTF_LIKE(2) void script_warn(lua_State *lua, const char *format, ...);

/* A finaliser can start at any allocation, so it may not replace what a call is using. */
void refuse_in_finaliser(lua_State *lua, const char *what);

/* "FILE:LINE" of the Lua code that is running. */
void script_where(lua_State *lua, char *where, size_t size);

/* The message handler: whatever was raised becomes "FILE:LINE: text". */
int word_error(lua_State *lua);

/* If `message` starts with a place in chunk `source`, pushes it with that place in full: Lua keeps
 * only the end of a long path. */
bool push_relocated(lua_State *lua, const char *message, const char *source);

/* Pushes a message that has no place of its own, after that of the first line of `source`. */
void push_placed(lua_State *lua, const char *message, const char *source);

/* Compiles a file and pushes its function, or raises an error. */
void script_load_file(lua_State *lua, const char *path);

/* Writes a line for the user, and to the echo. */
void script_say(lua_State *lua, bool warning, const char *text, size_t size);

void open_sandbox(lua_State *lua);
void open_bus_calls(lua_State *lua);
void open_sprite_calls(lua_State *lua);
void open_patterns(lua_State *lua);
void open_text_calls(lua_State *lua);
void open_image_call(lua_State *lua);
void open_beam_calls(lua_State *lua);
void open_expect_calls(lua_State *lua);

/* Makes the functions global. */
void add_globals(lua_State *lua, const luaL_Reg *functions);

#endif
