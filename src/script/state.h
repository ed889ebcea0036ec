/*
 * What the parts of the script engine share.
 *
 *     calls/      the calls that a script makes, by subject
 *     sandbox/    limits on time and memory, the standard library, and access to files
 *     art/        stores patterns, tiles and colours in a chip, and reads Tiled's maps
 *     script.c    runs files and chunks
 *     module.c    lists the calls, and makes the module and the globals of them
 *     errors.c    raises errors and prints warnings
 *     location.c  finds their FILE:LINE
 *     sizeless.c  warns of a sprite that was given no size
 *     format.c    shows values as text
 *     values.c    builds tables and userdata
 */
#ifndef SCRIPT_STATE_H
#define SCRIPT_STATE_H

#include <lauxlib.h>

#include "art/picture_cache.h"
#include "art/tile_map.h"
#include "explain/why.h"
#include "run/run.h"
#include "script/sandbox/guard.h"
#include "sys/files.h"
#include "util/text.h"
#include "util/text_file.h"

enum { FIRST_IMAGE_COLOR = 16 };

/* Sprites that may be due a warning from sizeless.c. */
struct sizeless {
    struct observer observer;
    ARRAY(struct sizeless_line) lines; /* the lines of the script that placed such sprites */
    ARRAY(uint32_t) by_sprite;         /* 1 + an index in `lines`, or 0 */
    uint32_t power_on;                 /* the chip that those sprites belong to */
};

struct script {
    lua_State *lua;
    struct run *run;
    struct machine *machine; /* the run's, or one that shows its past to the console */
    struct script_options options;
    char folder[PATH_BYTES]; /* the script's folder, ending in a slash; or empty */
    struct guard guard;
    struct sizeless sizeless;
    unsigned checks, failures;
    int exit_code;
    unsigned removed_calls; /* a bit for each name in newer_calls.c */
    unsigned waits;         /* how many are under way: the console may wait while the script does */
    bool has_module;        /* it has required the module, or is a probe */
    bool mentions_objects;  /* one of its files has the word "objects" or "touches" */
    bool has_on_frame;      /* on_frame() has been given functions */
    bool in_on_frame;       /* a function given to on_frame() is running */
    bool pause_pending;     /* that function called pause() */
    bool is_limit_error;    /* the next error is for passing a limit, not for a mistake */
    char limit_text[256];   /* its text, to recognise it if it ends the run */

    int64_t clock;        /* where wait_clocks() stopped, counted from the beam's line */
    uint64_t clock_moves; /* the run's `moves` at that time */

    /* What art has taken from the current chip. */
    uint32_t power_on;     /* which chip that is: the machine's count of power-ons */
    uint32_t vram_top;     /* art fills VRAM from the top down, and has reached this offset */
    uint32_t next_color;   /* the first palette entry that art may still take */
    uint32_t colors_taken; /* see spritechip_art */
    bool art_colors[256];  /* the palette entries that art has set */
    uint8_t *vram_used;    /* a bit for each byte of VRAM that is in use */

    /* Held here, not on the C stack, since a Lua error leaves a function without cleaning up. */
    text_buffer text;
    struct replay explainer;
    struct explanation explanation;
    struct picture_cache pictures;
    struct tile_map map;
    struct text_file source;
    ARRAY(uint8_t) scene_bytes; /* the memory of saved scenes, decoded */
};

static inline struct script *script_of(lua_State *lua)
{
    return *(struct script **)lua_getextraspace(lua);
}

static inline struct run *run_of(lua_State *lua)
{
    return script_of(lua)->run;
}

static inline bool is_in_past(lua_State *lua)
{
    return script_of(lua)->machine != run_of(lua)->machine;
}

/* Art belongs to the chip that it was loaded into. This numbers the run's chips. */
static inline uint32_t chip_number(lua_State *lua)
{
    return run_of(lua)->machine->power_ons;
}

static inline struct machine *machine_of(lua_State *lua)
{
    return script_of(lua)->machine;
}

static inline void report_file_use(lua_State *lua, const char *path, bool written)
{
    const struct script_options *options = &script_of(lua)->options;

    guard_hold();
    if (options->file_used)
        options->file_used(options->context, path, written);
    guard_release();
}

static inline const spritechip *chip_of(lua_State *lua)
{
    return machine_of(lua)->chip;
}

#endif
