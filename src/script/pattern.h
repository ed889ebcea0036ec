/* What pattern() and image() return, and sprite[i].pattern. */
#ifndef SCRIPT_PATTERN_H
#define SCRIPT_PATTERN_H

#include "script/state.h"

enum { MAX_SIDE = SPRITECHIP_MAX_SPRITE_SIDE };

struct loaded_pattern {
    uint32_t offset, w, h, format;
    uint32_t power_on; /* which chip holds it */
};

/* Adds the type. */
void open_patterns(lua_State *lua);

void push_pattern(lua_State *lua, struct loaded_pattern pattern);

/* The pattern at `index`, or NULL if that is something else. */
const struct loaded_pattern *to_pattern(lua_State *lua, int index);

/* These keep later art clear of what the script has poked, or has pointed a sprite at by number. */
void script_poke(lua_State *lua, uint32_t address, const uint8_t *bytes, size_t size);
void reserve_vram(lua_State *lua, int64_t offset, int64_t size);

/* Checks that the model can serve `call`, and forgets what was loaded into an earlier chip. */
struct script *begin_art(lua_State *lua, const char *call);
void check_pattern_size(lua_State *lua, size_t w, size_t h);

/* Packs values of a byte each, in place, loads them from the top of VRAM down, and pushes the
 * pattern. */
int load_pattern(lua_State *lua, uint8_t *values, uint32_t w, uint32_t h, uint32_t depth);

#endif
