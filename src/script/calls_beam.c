/* Waiting for the beam, reading the latches, and what a person at the window does. */
#include <string.h>

#include "machine/bus.h"
#include "script/calls.h"
#include "script/check.h"
#include "script/errors.h"
#include "script/values.h"

static void wait_for(lua_State *lua, uint32_t line, bool until_interrupt)
{
    struct machine *machine = machine_of(lua);

    refuse_in_finaliser(lua, "wait");
    guard_suspend(lua);

    const bool going = machine_wait(machine, line, until_interrupt);

    guard_resume(lua);
    if (!going)
        guard_halt(SCRIPT_HALTED, &machine->fault);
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

static int call_wait_irq(lua_State *lua)
{
    static const char *const names[] = {"raster", "background", "hit", "pen", "frame"};
    struct machine *machine = machine_of(lua);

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
    /* A read that acknowledges also clears the rest of the status, which would otherwise be lost.
     */
    if (machine->model->irq_clears_on_read) {
        lua_pushinteger(lua, inspect8(machine->chip, machine->model->irq_status));
        lua_setfield(lua, -2, "status");
    }
    machine_acknowledge(machine, causes);
    return 1;
}

static int call_beam(lua_State *lua)
{
    lua_pushinteger(lua, (lua_Integer)machine_of(lua)->frame);
    lua_pushinteger(lua, machine_of(lua)->line);
    return 2;
}

static void check_captured(lua_State *lua, const char *call, uint32_t latch, const char *name)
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
        script_limit(lua, "this frame's line latches hold over %d sprites, too many to keep",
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
        script_limit(lua, "this frame has too many pairs to list; the limit is %d",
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

    machine_arm_pen(machine_of(lua), x, check_whole(lua, 2, "the pen's y", INT32_MIN, INT32_MAX));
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
        script_error(lua, "pix() cannot serve a judge input of this size");
    lua_pushinteger(lua, corner->indexes ? corner->indexes[y * corner->width + x] : 0);
    return 1;
}

static int push_button(lua_State *lua, uint32_t buttons)
{
    static const struct {
        const char *name;
        enum button button;
    } names[] = {{"left", BUTTON_LEFT}, {"right", BUTTON_RIGHT}, {"up", BUTTON_UP},
                 {"down", BUTTON_DOWN}, {"a", BUTTON_A},         {"b", BUTTON_B},
                 {"z", BUTTON_A},       {"x", BUTTON_B}};
    const char *name = check_string(lua, 1, "the button's name");

    for (size_t i = 0; i < LENGTH(names); i++) {
        if (equals_any_case(name, names[i].name)) {
            lua_pushboolean(lua, (int)(buttons >> names[i].button & 1));
            return 1;
        }
    }
    script_error(
        lua, "there is no button \"%s\"; expected left, right, up, down, a (or z), b (or x)", name);
}

static int call_btn(lua_State *lua)
{
    return push_button(lua, machine_of(lua)->controls.held);
}

static int call_btnp(lua_State *lua)
{
    return push_button(lua, machine_of(lua)->controls.pressed);
}

static int call_mouse(lua_State *lua)
{
    const struct controls *controls = &machine_of(lua)->controls;

    machine_of(lua)->pointer_wanted = true;
    lua_pushinteger(lua, controls->pointing ? controls->x : -1);
    lua_pushinteger(lua, controls->pointing ? controls->y : -1);
    lua_pushboolean(lua, controls->pointer_down);
    return 3;
}

static int call_pause(lua_State *lua)
{
    const struct host *host = machine_of(lua)->host;

    if (!host)
        return 0;
    refuse_in_finaliser(lua, "wait");
    guard_suspend(lua);

    const bool going = host->pause(host->context);

    guard_resume(lua);
    if (!going)
        guard_halt(SCRIPT_HALTED, NULL);
    return 0;
}

void open_beam_calls(lua_State *lua)
{
    static const luaL_Reg calls[] = {{"wait_line", call_wait_line},
                                     {"wait_frame", call_wait_frame},
                                     {"wait_irq", call_wait_irq},
                                     {"beam", call_beam},
                                     {"collided", call_collided},
                                     {"contacts", call_contacts},
                                     {"pen", call_pen},
                                     {"pen_hit", call_pen_hit},
                                     {"pix", call_pix},
                                     {"btn", call_btn},
                                     {"btnp", call_btnp},
                                     {"mouse", call_mouse},
                                     {"pause", call_pause},
                                     {0}};

    add_globals(lua, calls);
}
