/* appearances(), tile_contacts() and why(). */
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/errors.h"
#include "script/values.h"
#include "trace/source_name.h"

static _Noreturn void fail_to_explain(lua_State *lua)
{
    const struct history *history = &run_of(lua)->history;
    const uint64_t frame = latched_frame(machine_now(machine_of(lua)));

    guard_poll(lua);
    if (!history_has(history, frame))
        limit_error(lua,
                    "this frame cannot be explained: it is no longer in the history, which holds "
                    "%d MiB of writes",
                    HISTORY_MAX_BYTES >> 20);
    limit_error(lua, "this frame cannot be explained: it has over %d records",
                SPRITECHIP_MAX_PAIRS);
}

/*
 * Returns a chip on which this frame was drawn with `latch` on. `count_register` holds that latch's
 * number of records.
 */
static const spritechip *chip_with_latch(lua_State *lua, uint32_t latch, uint32_t count_register)
{
    refuse_in_finaliser(lua, "ask for explanations");
    guard_suspend(lua);

    const spritechip *chip = explained_chip(&script_of(lua)->explainer, machine_of(lua), latch);

    guard_resume_after_work(lua);
    if (!chip || inspect32(chip, count_register) == UINT32_MAX)
        fail_to_explain(lua);
    return chip;
}

static int call_appearances(lua_State *lua)
{
    static const char *const names[] = {"sprite", "first", "last", "x", "y", "w", "h"};
    const spritechip_appearance *list;
    size_t count;

    spritechip_appearances(
        chip_with_latch(lua, SPRITECHIP_EXPLAIN_APPEARANCES, SPRITECHIP_REG_APPEARANCE_COUNT),
        &list, &count);
    push_record_list(lua, count);
    for (size_t i = 0; i < count; i++) {
        const spritechip_appearance a = list[i];

        push_record(lua, names, (int64_t[]){a.sprite, a.first, a.last, a.x, a.y, a.width, a.height},
                    LENGTH(names));
        lua_pushboolean(lua, (int)a.dropped);
        lua_setfield(lua, -2, "dropped");
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int call_tile_contacts(lua_State *lua)
{
    static const char *const names[] = {"sprite", "column", "row", "x", "y", "pixels"};
    const spritechip *chip =
        chip_with_latch(lua, SPRITECHIP_EXPLAIN_TILES, SPRITECHIP_REG_TILE_CONTACT_COUNT);
    size_t count = inspect32(chip, SPRITECHIP_REG_TILE_CONTACT_COUNT);

    push_record_list(lua, count);
    for (size_t i = 0; i < count; i++) {
        spritechip_tile_contact c;

        spritechip_tile_contacts(chip, i, &c, 1, &count);
        push_record(lua, names, (int64_t[]){c.sprite, c.column, c.row, c.x, c.y, (int64_t)c.pixels},
                    LENGTH(names));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int call_why(lua_State *lua)
{
    struct script *script = script_of(lua);
    const struct machine *machine = script->machine;
    const bool pair = !lua_isnoneornil(lua, 2);
    const uint32_t a = check_sprite(lua, 1), b = pair ? check_sprite(lua, 2) : SPRITECHIP_NO_SPRITE;

    if (a == b)
        script_error(lua, "why(a, b) takes two different sprites; why(%u) asks about one", a);
    refuse_in_finaliser(lua, "ask for explanations");
    script->explanation.namer = (struct source_namer){append_source, run_of(lua)};
    guard_suspend(lua);

    const bool explained = explain(&script->explainer, machine, a, b, &script->explanation);

    guard_resume_after_work(lua);
    if (!explained)
        fail_to_explain(lua);
    lua_pushstring(lua, script->explanation.word);
    lua_pushstring(lua, script->explanation.sentence.items);
    return 2;
}

const luaL_Reg why_calls[] = {
    {"appearances", call_appearances},
    {"tile_contacts", call_tile_contacts},
    {"why", call_why},
    {0},
};
