#include <string.h>

#include "script/state.h"
#include "script/values.h"

/* A chunk that starts on line N + 1 of "stdin" is named "=stdin+N", and put right in messages. */
static void word_place(const char *source, long line, char *where, size_t size)
{
    const char *plus = source[0] == '=' ? strrchr(source, '+') : NULL;

    if (plus)
        snprintf(where, size, "%.*s:%ld", (int)(plus - source - 1), source + 1,
                 line + strtol(plus, NULL, 10));
    else
        snprintf(where, size, "%s:%ld", source + 1, line);
}

static bool is_named(const lua_Debug *frame)
{
    return frame->currentline > 0 && (frame->source[0] == '@' || frame->source[0] == '=');
}

void script_where(lua_State *lua, char *where, size_t size)
{
    const char *path = script_of(lua)->options.path;
    lua_Debug frame;

    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && is_named(&frame)) {
            word_place(frame.source, frame.currentline, where, size);
            return;
        }
    }
    snprintf(where, size, "%s", path ? path : "stdin");
}

bool push_relocated(lua_State *lua, const char *message, const char *source)
{
    const size_t length = strlen(source + 1), shown = length < LUA_IDSIZE ? length : LUA_IDSIZE - 1;
    const size_t dots = shown < length ? strlen("...") : 0;
    char where[PATH_MAX + 16], *rest;

    if (strlen(message) <= shown || message[shown] != ':' ||
        memcmp(message + dots, source + 1 + length - shown + dots, shown - dots) != 0)
        return false;
    word_place(source, strtol(message + shown + 1, &rest, 10), where, sizeof where);
    lua_pushfstring(lua, "%s%s", where, rest);
    return true;
}

void push_placed(lua_State *lua, const char *message, const char *source)
{
    char where[PATH_MAX + 16];

    word_place(source, 1, where, sizeof where);
    lua_pushfstring(lua, "%s: %s", where, message);
}

int word_error(lua_State *lua)
{
    const char *message =
        lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : show_briefly(lua, 1);
    char where[PATH_MAX + 16];
    lua_Debug frame;
    bool in_lua = false;

    for (int level = 0; level < 100 && lua_getstack(lua, level, &frame); level++) {
        if (!lua_getinfo(lua, "Sl", &frame) || !is_named(&frame))
            continue;
        if (push_relocated(lua, message, frame.source))
            return 1;
        in_lua = true;
    }
    script_where(lua, where, sizeof where);
    if (in_lua || lua_type(lua, 1) != LUA_TSTRING)
        lua_pushfstring(lua, "%s: %s", where, message);
    else
        lua_pushstring(lua, message);
    return 1;
}

void script_error(lua_State *lua, const char *format, ...)
{
    struct script *script = script_of(lua);
    char message[sizeof(struct fault)];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    snprintf(script->limit_text, sizeof script->limit_text, "%.200s",
             script->at_limit ? message : "");
    script->at_limit = false;
    luaL_error(lua, "%s", message);
    abort();
}

void script_warn(lua_State *lua, const char *format, ...)
{
    char message[PATH_MAX * 2];
    va_list arguments;

    script_where(lua, message, PATH_MAX);

    char *end = stpcpy(strchr(message, '\0'), ": ");

    va_start(arguments, format);
    vsnprintf(end, sizeof message - (size_t)(end - message), format, arguments);
    va_end(arguments);
    script_say(lua, true, message, strlen(message));
}

void refuse_in_finaliser(lua_State *lua, const char *what)
{
    /* The collector answers no question while it runs one. */
    if (lua_gc(lua, LUA_GCISRUNNING) != -1)
        return;
    /* Lua drops a finaliser's error, so it is said here and counts as a failed check. */
    script_of(lua)->failures++;
    script_warn(lua, "a __gc finaliser may not %s", what);
    script_error(lua, "not in a finaliser");
}
