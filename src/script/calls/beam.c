/* Waiting for the beam, and reading the latches. */
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/errors.h"
#include "script/values.h"

static const char on_frame_key[] = "on_frame";

static void refuse_wait_in_probe(lua_State *lua)
{
    if (script_of(lua)->options.is_probe)
        script_error(lua, "a probe may not wait; use on_frame(function(frame) ... end)");
}

/* As begin_change(), and also raises an error if the running code may not move the beam. */
static void begin_wait(lua_State *lua)
{
    refuse_in_finaliser(lua, "wait");
    refuse_wait_in_probe(lua);
    if (script_of(lua)->in_on_frame)
        script_error(lua, "a function given to on_frame() may not wait");
    begin_change(lua);
}

/*
 * Inside on_frame(), the pause is put off until those functions have returned. The console may wait
 * for the beam during a pause, and they may not.
 */
static int call_pause(lua_State *lua)
{
    const struct host *host = run_of(lua)->host;

    script_of(lua)->pause_pending = script_of(lua)->in_on_frame;
    if (!host || is_in_past(lua) || script_of(lua)->pause_pending)
        return 0;
    refuse_in_finaliser(lua, "wait");
    guard_suspend(lua);

    const bool keep_running = host->pause(host->context);

    guard_resume_after_wait(lua);
    if (!keep_running)
        guard_halt(SCRIPT_HALTED, NULL);
    return 0;
}

int run_on_frame(lua_State *lua)
{
    struct script *script = script_of(lua);
    int status = LUA_OK;

    lua_getfield(lua, LUA_REGISTRYINDEX, on_frame_key);

    const int functions = lua_gettop(lua);

    script->in_on_frame = true;
    script->pause_pending = false;
    for (lua_Integer i = 1; status == LUA_OK && lua_rawgeti(lua, functions, i) != LUA_TNIL; i++) {
        lua_pushinteger(lua, (lua_Integer)script->machine->frame);
        status = lua_pcall(lua, 1, 0, 0);
    }
    script->in_on_frame = false;
    if (status != LUA_OK)
        lua_error(lua);
    lua_settop(lua, functions - 1);
    if (script->pause_pending)
        call_pause(lua);
    return 0;
}

static void wait_for(lua_State *lua, uint32_t line, bool until_interrupt)
{
    struct script *script = script_of(lua);
    const struct machine *machine = script->machine;

    begin_wait(lua);
    for (bool arrived = false; !arrived;) {
        /* A wait that crosses into the next frame stops at line 0, to run on_frame(). */
        const bool stops_at_0 = line && line <= machine->line && script->has_on_frame;
        /* Any line may turn out to be its frame's last, on a chip whose program ends them. */
        const bool may_end_frame =
            script->has_on_frame && machine_can(machine, SPRITECHIP_CAN_END_FRAME);
        const uint32_t stop = may_end_frame ? NEXT_LINE : stops_at_0 ? 0 : line;

        guard_suspend(lua);
        script->waits++;

        const bool keep_running = run_wait(run_of(lua), stop, until_interrupt);

        script->waits--;
        guard_resume_after_wait(lua);
        if (!keep_running)
            guard_halt(SCRIPT_HALTED, &run_of(lua)->fault);
        arrived = stop == line || machine->line == line ||
                  (until_interrupt && inspect8(machine->chip, SPRITECHIP_REG_IRQ_PENDING));
        if (!machine->line && script->has_on_frame)
            run_on_frame(lua);
    }
}

static int call_on_frame(lua_State *lua)
{
    struct script *script = script_of(lua);

    if (lua_isnil(lua, 1)) {
        script->has_on_frame = false;
        return 0;
    }
    if (!lua_isfunction(lua, 1))
        script_error(lua, "on_frame takes a function, as in on_frame(function(frame) ... end)");
    if (!script->has_on_frame) {
        lua_newtable(lua);
        lua_setfield(lua, LUA_REGISTRYINDEX, on_frame_key);
        script->has_on_frame = true;
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, on_frame_key);
    lua_pushvalue(lua, 1);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return 0;
}

int run_on_frame_loop(lua_State *lua)
{
    const struct run *run = run_of(lua);

    /* A window or an --at ends the run by halting the wait. */
    while (script_of(lua)->has_on_frame &&
           (run->host || run->options.has_end || !run_is_finished(run)))
        wait_for(lua, 0, false);
    return 0;
}

static uint32_t check_line(lua_State *lua)
{
    return (uint32_t)check_whole(lua, 1, "the line", 0, machine_of(lua)->height - 1);
}

static int call_wait_line(lua_State *lua)
{
    wait_for(lua, check_line(lua), false);
    return 0;
}

static int call_wait_frame(lua_State *lua)
{
    int64_t frames =
        lua_isnoneornil(lua, 1) ? 1 : check_whole(lua, 1, "the number of frames", 0, INT32_MAX);

    while (frames--)
        wait_for(lua, 0, false);
    return 0;
}

/* A machine that stops only between lines has no clock, so the script remembers its own. */
static int64_t clock_now(lua_State *lua)
{
    if (machine_can(machine_of(lua), SPRITECHIP_CAN_STOP_IN_LINE))
        return machine_of(lua)->clock;
    return script_of(lua)->clock_moves == run_of(lua)->moves ? script_of(lua)->clock : 0;
}

static int call_wait_clocks(lua_State *lua)
{
    struct machine *machine = machine_of(lua);
    const spritechip_description *model = machine->model;
    int64_t clock = clock_now(lua) + check_whole(lua, 1, "the number of clocks", 0, INT32_MAX);

    begin_wait(lua);
    if (!model->clocks)
        script_error(lua, "the %s has no clocks; use wait_line", model->name);
    for (; clock > model->cut_off; clock -= model->clocks)
        wait_for(lua, NEXT_LINE, false);
    machine_move_to_clock(machine, (uint32_t)max64(clock, 0));
    script_of(lua)->clock = clock;
    script_of(lua)->clock_moves = run_of(lua)->moves;
    return 0;
}

static int call_wait_irq(lua_State *lua)
{
    static const char *const names[] = {"raster", "background", "hit", "pen", "frame"};
    struct machine *machine = machine_of(lua);

    refuse_wait_in_probe(lua);
    if (!inspect8(machine->chip, SPRITECHIP_REG_IRQ_PENDING))
        wait_for(lua, machine->line, true);

    const uint32_t causes = inspect8(machine->chip, SPRITECHIP_REG_IRQ_PENDING);

    if (!causes) {
        lua_pushnil(lua);
        return 1;
    }
    lua_newtable(lua);
    for (size_t bit = 0; bit < LENGTH(names); bit++) {
        if (causes >> bit & 1) {
            lua_pushboolean(lua, true);
            lua_setfield(lua, -2, names[bit]);
        }
    }
    /* Acknowledging by a read clears the whole status byte, so return that too. */
    if (machine->model->irq_clears_on_read) {
        lua_pushinteger(lua, inspect8(machine->chip, machine->model->irq_status));
        lua_setfield(lua, -2, "status");
    }
    begin_change(lua);
    machine_acknowledge(machine, causes);
    return 1;
}

static int call_beam(lua_State *lua)
{
    lua_pushinteger(lua, (lua_Integer)machine_of(lua)->frame);
    lua_pushinteger(lua, machine_of(lua)->line);
    return 2;
}

void check_captured(lua_State *lua, const char *call, uint32_t latch, const char *name)
{
    if (!(inspect8(chip_of(lua), SPRITECHIP_REG_CAPTURING) & latch))
        script_error(lua,
                     "%s() needs a latch that was off in this frame; set reg.%s in reg.CAPTURE",
                     call, name);
}

static void append_number(lua_State *lua, lua_Integer *count, uint32_t number)
{
    lua_pushinteger(lua, number);
    lua_rawseti(lua, -2, ++*count);
}

static int call_collided(lua_State *lua)
{
    const struct line_log *log = &machine_of(lua)->log;
    const int64_t line = lua_isnoneornil(lua, 1) ? -1 : (int64_t)check_line(lua);
    const size_t at = line_log_seek(log, line);
    lua_Integer count = 0;

    check_captured(lua, "collided", SPRITECHIP_CAPTURE_LINE, "CAPTURE_LINE");
    if (line >= 0 && log->full)
        limit_error(lua, "this frame's line latches hold over %d sprites, too many to keep",
                    LINE_LOG_MAX_NUMBERS);
    lua_newtable(lua);
    for (uint32_t number = 0; line < 0 && number < log->collided.count; number++)
        if (log->collided.items[number])
            append_number(lua, &count, number);
    if (at < log->lines.count && log->lines.items[at].line == line)
        for (uint32_t i = 0; i < log->lines.items[at].count; i++)
            append_number(lua, &count, log->numbers.items[log->lines.items[at].first + i]);
    return 1;
}

static int call_contacts(lua_State *lua)
{
    static const char *const names[] = {"a", "b", "x", "y", "pixels"};
    const spritechip_contact *contacts;
    size_t count;

    check_captured(lua, "contacts", SPRITECHIP_CAPTURE_CONTACTS, "CAPTURE_CONTACTS");
    if (spritechip_contacts(chip_of(lua), &contacts, &count) != SPRITECHIP_OK)
        limit_error(lua, "this frame has too many pairs to list; the limit is %d",
                    SPRITECHIP_MAX_PAIRS);
    push_record_list(lua, count);
    for (size_t i = 0; i < count; i++) {
        const spritechip_contact c = contacts[i];

        push_record(lua, names, (int64_t[]){c.a, c.b, c.x, c.y, (int64_t)c.pixels}, LENGTH(names));
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int call_pen(lua_State *lua)
{
    const int64_t x = check_whole(lua, 1, "the pen's x", INT32_MIN, INT32_MAX);
    const int64_t y = check_whole(lua, 2, "the pen's y", INT32_MIN, INT32_MAX);

    begin_change(lua);
    machine_arm_pen(machine_of(lua), x, y);
    return 0;
}

static int call_pen_hit(lua_State *lua)
{
    const uint32_t sprite = inspect32(chip_of(lua), SPRITECHIP_REG_PEN_SPRITE);

    if (sprite == SPRITECHIP_NO_SPRITE)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, sprite);
    return 1;
}

static int call_pix(lua_State *lua)
{
    const struct machine *machine = machine_of(lua);
    const spritechip_view *corner = &machine->screen.corner;
    const int64_t x = check_whole(lua, 1, "pix's x", 0, min64(machine->width, SCREEN_MAX_SIDE) - 1);
    const int64_t y =
        check_whole(lua, 2, "pix's y", 0, min64(machine->height, SCREEN_MAX_SIDE) - 1);

    if (corner->size && !corner->indexes)
        script_error(lua, "pix() is not available for a judge input of this size");
    lua_pushinteger(lua, corner->indexes ? corner->indexes[y * corner->width + x] : 0);
    return 1;
}

const luaL_Reg beam_calls[] = {
    {"wait_clocks", call_wait_clocks},
    {"wait_line", call_wait_line},
    {"wait_frame", call_wait_frame},
    {"wait_irq", call_wait_irq},
    {"beam", call_beam},
    {"collided", call_collided},
    {"contacts", call_contacts},
    {"pen", call_pen},
    {"pen_hit", call_pen_hit},
    {"pix", call_pix},
    {"on_frame", call_on_frame},
    {"pause", call_pause},
    {0},
};
