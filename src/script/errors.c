#include "script/errors.h"

#include <string.h>

#include "script/location.h"

static const char warned_key[] = "warned places";

void script_error(lua_State *lua, const char *format, ...)
{
    struct script *script = script_of(lua);
    char message[sizeof(struct fault)];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    snprintf(script->limit_text, sizeof script->limit_text, "%.200s",
             script->is_limit_error ? message : "");
    script->is_limit_error = false;
    luaL_error(lua, "%s", message);
    abort();
}

void script_warn(lua_State *lua, const char *format, ...)
{
    char message[LOCATION_BYTES * 2];
    va_list arguments;

    format_location(lua, script_of(lua)->options.path, message, LOCATION_BYTES);

    const size_t length = strlen(message) + 2;

    memcpy(message + length - 2, ": ", 3);
    va_start(arguments, format);
    vsnprintf(message + length, sizeof message - length, format, arguments);
    va_end(arguments);
    format_traceback(lua, message + strlen(message), sizeof message - strlen(message));
    script_print(lua, true, message, strlen(message));
}

bool is_first_warning(lua_State *lua, const char *topic)
{
    char where[LOCATION_BYTES];

    format_location(lua, script_of(lua)->options.path, where, sizeof where);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, warned_key);
    luaL_getsubtable(lua, -1, where);

    const bool was_warned = luaL_getsubtable(lua, -1, topic);

    lua_pop(lua, 3);
    return !was_warned;
}

void script_warn_once(lua_State *lua, const char *text)
{
    if (is_first_warning(lua, ""))
        script_warn(lua, "%s", text);
}

void forget_warnings(lua_State *lua, const char *name, unsigned line)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, warned_key);
    lua_pushfstring(lua, "%s:%I", name, (lua_Integer)line);
    lua_pushnil(lua);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void refuse_in_finaliser(lua_State *lua, const char *what)
{
    /* Inside a finaliser, lua_gc() returns -1 whatever it is asked. */
    if (lua_gc(lua, LUA_GCISRUNNING) != -1)
        return;
    /* Lua discards an error in a finaliser, so report it here and count it as a failed check. */
    script_of(lua)->failures++;
    script_warn(lua, "a __gc finaliser may not %s", what);
    script_error(lua, "not in a finaliser");
}

void script_print(lua_State *lua, bool warning, const char *text, size_t size)
{
    const struct script_options *options = &script_of(lua)->options;
    FILE *stream = warning ? stderr : options->output;
    text_buffer line = {0};
    struct fault fault;

    guard_hold();
    append_text(&line, text, size);
    append_string(&line, "\n");

    const bool written = write_lines(stream, line.items, line.count, &fault);

    free(line.items);
    if (options->echo)
        options->echo(options->context, text, warning);
    if (!written)
        guard_halt(SCRIPT_HALTED, &fault);
    guard_release();
}

void begin_change(lua_State *lua)
{
    struct place place;

    if (script_of(lua)->options.is_probe)
        script_error(lua, "a probe may only look; it may not change the chip or its input");
    if (is_in_past(lua))
        script_error(lua, "the past cannot be changed; End returns to the present");
    /* Level 0 of the stack is this C call, so the search starts at its caller. */
    if (run_of(lua)->machine->finds_targets && find_place(lua, 1, &place))
        run_set_source(run_of(lua), place.name, place.length, (uint32_t)place.line);
}
