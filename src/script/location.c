#include "script/location.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A chunk that starts on line N + 1 of "stdin" is named "=stdin+N", and put right in messages. */
static void format_location(const char *source, long line, char *where, size_t size)
{
    const char *plus = source[0] == '=' ? strrchr(source, '+') : NULL;

    if (plus)
        snprintf(where, size, "%.*s:%ld", (int)(plus - source - 1), source + 1,
                 line + strtol(plus, NULL, 10));
    else
        snprintf(where, size, "%s:%ld", source + 1, line);
}

bool is_named(const lua_Debug *frame)
{
    return frame->currentline > 0 && (frame->source[0] == '@' || frame->source[0] == '=');
}

void find_location(lua_State *lua, const char *path, char *where, size_t size)
{
    lua_Debug frame;

    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && is_named(&frame)) {
            format_location(frame.source, frame.currentline, where, size);
            return;
        }
    }
    snprintf(where, size, "%s", path ? path : "stdin");
}

bool push_relocated(lua_State *lua, const char *message, const char *source)
{
    const size_t length = strlen(source + 1), shown = length < LUA_IDSIZE ? length : LUA_IDSIZE - 1;
    const size_t dots = shown < length ? strlen("...") : 0;
    char where[LOCATION_BYTES], *rest;

    if (strlen(message) <= shown || message[shown] != ':' ||
        memcmp(message + dots, source + 1 + length - shown + dots, shown - dots) != 0)
        return false;
    format_location(source, strtol(message + shown + 1, &rest, 10), where, sizeof where);
    lua_pushfstring(lua, "%s%s", where, rest);
    return true;
}

void push_placed(lua_State *lua, const char *message, const char *source)
{
    char where[LOCATION_BYTES];

    format_location(source, 1, where, sizeof where);
    lua_pushfstring(lua, "%s: %s", where, message);
}
