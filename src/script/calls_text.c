/* pattern() and text(): art and words, from strings. */
#include <ctype.h>
#include <string.h>

#include "script/calls.h"
#include "script/check.h"
#include "script/errors.h"
#include "script/pattern.h"
#include "script/values.h"

enum { CELL_BYTES = 4 };

/* Replaces one string of lines with a list of them, less an empty first and a blank last one. */
static void split_lines(lua_State *lua)
{
    const char *text = luaL_gsub(lua, check_string(lua, 1, "the pattern"), "\r", "");
    lua_Integer count = 0;

    lua_newtable(lua);
    for (text += *text == '\n'; text[strspn(text, " \t\n")] && count <= MAX_SIDE;) {
        const size_t length = strcspn(text, "\n");

        lua_pushlstring(lua, text, length);
        lua_rawseti(lua, -2, ++count);
        text += length + (text[length] == '\n');
    }
    lua_replace(lua, 1);
}

static const char *art_row(lua_State *lua, size_t y)
{
    lua_rawgeti(lua, 1, (lua_Integer)y + 1);

    const char *row = check_string(lua, -1, "a row of the pattern");

    lua_pop(lua, 1);
    return row;
}

static uint8_t art_value(lua_State *lua, const char *row, size_t x, size_t y)
{
    const unsigned char c = (unsigned char)row[x];

    if (isxdigit(c))
        return (uint8_t)(isdigit(c) ? c - '0' : tolower(c) - 'a' + 10);
    if (c != '.' && c != ' ' && c != '#')
        script_error(lua,
                     "row %zu of the pattern has %s%c%s in column %zu; expected . or a space "
                     "for clear, # for 1, or a hex digit",
                     y + 1, isprint(c) ? "\"" : "a tab or special character", isprint(c) ? c : ',',
                     isprint(c) ? "\"" : "", x + 1);
    return c == '#';
}

static int call_pattern(lua_State *lua)
{
    /* Editors trim the ends of lines, so in one string a short row is no mistake. */
    const bool lines = lua_type(lua, 1) == LUA_TSTRING;
    size_t w = 0, unpadded_w = 0;
    unsigned used = 0;

    begin_art(lua, "pattern");
    if (lua_gettop(lua) > 1)
        script_error(lua, "pattern takes its rows in one table, as in pattern{\"0110\", \"1111\"}");
    if (lines)
        split_lines(lua);
    if (!lua_istable(lua, 1))
        script_error(lua, "pattern takes rows of text, as in pattern{\"0110\", \"1111\"}");

    const size_t h = lua_rawlen(lua, 1);

    for (size_t y = 0; y < h && y < MAX_SIDE; y++) {
        const char *row = art_row(lua, y);
        const size_t length = strlen(row);

        if (!lines && y && length != w)
            script_error(lua, "row %zu of the pattern has %zu pixels; expected %zu, as in row 1",
                         y + 1, length, w);
        w = length > w ? length : w;
        for (size_t x = unpadded_w; x < length; x++)
            unpadded_w = row[x] == ' ' ? unpadded_w : x + 1;
    }
    if (lines && unpadded_w < w)
        script_warn_once(lua,
                         lua_pushfstring(lua,
                                         "spaces at the end of a line make this pattern %d pixels "
                                         "wide, not %d; remove them, or write . for clear",
                                         (int)w, (int)unpadded_w));
    check_pattern_size(lua, w, h);

    uint8_t *values = memset(lua_newuserdatauv(lua, w * h, 0), 0, w * h);

    for (size_t y = 0; y < h; y++) {
        const char *row = art_row(lua, y);

        for (size_t x = 0; x < w && row[x]; x++)
            used |= values[y * w + x] = art_value(lua, row, x, y);
    }
    return load_pattern(lua, values, (uint32_t)w, (uint32_t)h, used > 3 ? 4 : used > 1 ? 2 : 1);
}

static int64_t map_side(lua_State *lua, uint32_t address)
{
    return (uint8_t)(inspect8(chip_of(lua), address) - 1) + 1;
}

static int call_text(lua_State *lua)
{
    begin_art(lua, "text");

    const spritechip_tile_map *map = machine_of(lua)->model->tile_map;
    const int64_t columns = map_side(lua, map->columns), rows = map_side(lua, map->rows);
    const int64_t left = check_whole(lua, 1, "text's column", 0, columns - 1);
    int64_t column = left, row = check_whole(lua, 2, "text's row", 0, rows - 1);
    const char *text =
        lua_isnumber(lua, 3) ? lua_tostring(lua, 3) : check_string(lua, 3, "the text");
    const int64_t color = lua_isnoneornil(lua, 4) ? 1 : check_whole(lua, 4, "text's color", 0, 255);

    machine_poke(machine_of(lua), map->on, 1, 1);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c == '\n') {
            column = left;
            row++;
        } else if ((*c & 0xC0) != 0x80) {
            if (column == columns || row >= rows)
                script_error(lua, "the text runs off the map, which has %d columns and %d rows",
                             (int)columns, (int)rows);
            machine_poke(machine_of(lua),
                         (uint32_t)(map->cells + row * map->pitch + column++ * CELL_BYTES),
                         (uint64_t)(color << 16 | (*c < 0x80 ? *c : '?')), CELL_BYTES);
        }
    }
    return 0;
}

void open_text_calls(lua_State *lua)
{
    static const luaL_Reg calls[] = {{"pattern", call_pattern}, {"text", call_text}, {0}};

    add_globals(lua, calls);
}
