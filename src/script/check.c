#include "script/check.h"

#include <inttypes.h>
#include <string.h>

#include "script/errors.h"
#include "script/format.h"

int64_t check_whole(lua_State *lua, int index, const char *what, int64_t min, int64_t max)
{
    int whole = 0;
    const bool number = lua_type(lua, index) == LUA_TNUMBER;
    const int64_t value = number ? lua_tointegerx(lua, index, &whole) : 0;

    if (!whole || value < min || value > max)
        script_error(lua, "%s is %s; expected a whole number from %" PRId64 " to %" PRId64 "%s",
                     what, format_briefly(lua, index), min, max,
                     number && !whole ? " (math.floor rounds down)" : "");
    return value;
}

const char *check_string(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TSTRING ||
        strlen(lua_tostring(lua, index)) != lua_rawlen(lua, index))
        script_error(lua, "%s is %s; expected text", what, format_briefly(lua, index));
    return lua_tostring(lua, index);
}

uint32_t check_sprite(lua_State *lua, int index)
{
    return (uint32_t)check_whole(lua, index, "the sprite's number", 0,
                                 machine_of(lua)->sprites - 1);
}
