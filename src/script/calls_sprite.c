/* sprite[i], whose fields are the model's registers by name. */
#include <string.h>

#include "script/pattern.h"
#include "script/values.h"

enum { MAX_FIELDS = 24 };

/* New values for some of a sprite's fields. All are checked before any is poked. */
struct change {
    const struct face *face;
    uint32_t number;
    int64_t values[MAX_FIELDS];
    bool given[MAX_FIELDS];
};

static uint32_t check_sprite(lua_State *lua, int index)
{
    return (uint32_t)check_whole(lua, index, "the sprite's number", 0,
                                 script_of(lua)->runner->sprites - 1);
}

/* A sprite[i] that was kept in a variable may have outlived its chip. */
static uint32_t own_number(lua_State *lua)
{
    lua_pushinteger(lua, *(const uint32_t *)lua_touserdata(lua, 1));

    const uint32_t number = check_sprite(lua, -1);

    lua_pop(lua, 1);
    return number;
}

static const struct field *check_field(lua_State *lua, int index)
{
    const struct face *face = script_of(lua)->runner->face;
    const struct field *field =
        lua_type(lua, index) == LUA_TSTRING ? face_field(face, lua_tostring(lua, index)) : NULL;
    char names[256], *end = names;

    if (field)
        return field;
    for (field = face->fields; field->name; field++)
        end = stpcpy(stpcpy(end, end == names ? "" : ", "), field->name);
    script_error(lua, "a sprite of the %s has no field %s; it has %s", face->name,
                 show_briefly(lua, index), names);
}

static int64_t get(const struct runner *runner, uint32_t number, const char *name)
{
    return face_get(runner->face, runner->chip, number, face_field(runner->face, name));
}

static void push_field(lua_State *lua, uint32_t number, const struct field *field)
{
    const struct runner *runner = script_of(lua)->runner;
    const int64_t value = face_get(runner->face, runner->chip, number, field);

    if (field->kind == FIELD_FLAG)
        lua_pushboolean(lua, (int)value);
    else if (field->kind == FIELD_NUMBER)
        lua_pushinteger(lua, value);
    else if (!get(runner, number, "format"))
        lua_pushnil(lua);
    else
        push_pattern(lua, (struct loaded_pattern){
                              (uint32_t)value, (uint32_t)get(runner, number, "w"),
                              (uint32_t)get(runner, number, "h"),
                              (uint32_t)get(runner, number, "format"), runner->power_ons});
}

static void set(struct change *change, const struct field *field, int64_t value)
{
    change->values[field - change->face->fields] = value;
    change->given[field - change->face->fields] = true;
}

static void set_unless_given(struct change *change, const char *name, int64_t value)
{
    const struct field *field = face_field(change->face, name);

    if (!change->given[field - change->face->fields])
        set(change, field, value);
}

static int64_t check_number(lua_State *lua, const struct change *change, const struct field *field)
{
    const int64_t value = lua_tointeger(lua, -1);
    const bool format = !strcmp(field->name, "format");
    char what[48];

    if (lua_isinteger(lua, -1) && value >= field->min && value <= field->max && !format)
        return value;
    snprintf(what, sizeof what, "sprite[%u].%s", change->number, field->name);
    if (format && (value < 0 || value & (value - 1) || value > field->max ||
                   lua_type(lua, -1) != LUA_TNUMBER))
        script_error(lua, "%s is %s; expected 0 for solid, or 1, 2, 4 or 8 bits a pixel", what,
                     show_briefly(lua, -1));
    return check_whole(lua, -1, what, field->min, field->max);
}

/* Takes the value on top. A pattern brings its size and format, unless those are given too. */
static void take_value(lua_State *lua, struct change *change, const struct field *field)
{
    const struct loaded_pattern *pattern =
        field->kind == FIELD_PATTERN ? to_pattern(lua, -1) : NULL;

    if (field->kind == FIELD_FLAG) {
        if (!lua_isboolean(lua, -1))
            script_error(lua, "sprite[%u].%s is %s; expected true or false", change->number,
                         field->name, show_briefly(lua, -1));
        set(change, field, lua_toboolean(lua, -1));
    } else if (pattern) {
        set(change, field, pattern->offset);
        set_unless_given(change, "w", pattern->w);
        set_unless_given(change, "h", pattern->h);
        set_unless_given(change, "format", pattern->format);
    } else if (field->kind == FIELD_PATTERN && lua_isnil(lua, -1)) {
        set(change, field, 0);
        set_unless_given(change, "format", 0);
    } else if (field->kind == FIELD_PATTERN && lua_type(lua, -1) != LUA_TNUMBER) {
        script_error(lua, "sprite[%u].pattern is %s; expected what pattern() or image() returns",
                     change->number, show_briefly(lua, -1));
    } else {
        set(change, field, check_number(lua, change, field));
    }
}

static void apply(lua_State *lua, const struct change *change)
{
    for (const struct field *field = change->face->fields; field->name; field++)
        if (change->given[field - change->face->fields])
            face_set(change->face, chip_of(lua), change->number, field,
                     change->values[field - change->face->fields]);
}

/* A bare VRAM offset on a solid sprite would do nothing, so it means one bit a pixel. */
static void assume_format(lua_State *lua, struct change *change, const struct field *field,
                          bool solid)
{
    if (field->kind == FIELD_PATTERN && lua_type(lua, -1) == LUA_TNUMBER && solid)
        set_unless_given(change, "format", 1);
}

static int sprite_index(lua_State *lua)
{
    push_field(lua, own_number(lua), check_field(lua, 2));
    return 1;
}

static int sprite_assign(lua_State *lua)
{
    const struct runner *runner = script_of(lua)->runner;
    struct change change = {.face = runner->face, .number = own_number(lua)};
    const struct field *field = check_field(lua, 2);

    take_value(lua, &change, field);
    if (field->kind == FIELD_PATTERN)
        assume_format(lua, &change, field, !get(runner, change.number, "format"));
    apply(lua, &change);
    return 0;
}

static int sprite_fields(lua_State *lua)
{
    const uint32_t number = own_number(lua);

    lua_newtable(lua);
    for (const struct field *field = script_of(lua)->runner->face->fields; field->name; field++) {
        push_field(lua, number, field);
        lua_setfield(lua, -2, field->name);
    }
    return 1;
}

static int sprites_index(lua_State *lua)
{
    const uint32_t number = check_sprite(lua, 2);

    *(uint32_t *)push_object(lua, "sprite", sizeof number) = number;
    return 1;
}

/* Another row length, or more rows, would show whatever lies next in VRAM. */
static void check_fit(lua_State *lua, const struct change *change)
{
    const struct field *fields = change->face->fields;

    lua_pushliteral(lua, "pattern");
    lua_rawget(lua, 3);

    const struct loaded_pattern *pattern = to_pattern(lua, -1);

    if (!pattern)
        return;

    const int64_t w = change->values[face_field(change->face, "w") - fields];
    const int64_t h = change->values[face_field(change->face, "h") - fields];

    if (h > pattern->h ||
        divide_up(w * pattern->format, 8) != divide_up((int64_t)pattern->w * pattern->format, 8))
        script_error(
            lua,
            "sprite[%u] is given a size that its %u x %u pattern does not have; leave out w and h",
            change->number, pattern->w, pattern->h);
}

static int sprites_assign(lua_State *lua)
{
    struct change change = {.face = script_of(lua)->runner->face, .number = check_sprite(lua, 2)};
    const bool clearing = lua_isnil(lua, 3);

    make_plain(lua, 3);
    if (!clearing && !lua_istable(lua, 3))
        script_error(lua, "sprite[%u] is set to %s; expected a table such as {x = 10, y = 20}",
                     change.number, show_briefly(lua, 3));
    for (lua_pushnil(lua); !clearing && lua_next(lua, 3); lua_pop(lua, 1)) {
        const struct field *field = check_field(lua, -2);

        take_value(lua, &change, field);
        assume_format(lua, &change, field, true);
    }
    for (const struct field *field = change.face->fields; field->name; field++)
        if (!change.given[field - change.face->fields])
            set(&change, field, clearing ? 0 : field->initial);
    if (!clearing)
        check_fit(lua, &change);
    apply(lua, &change);
    return 0;
}

static int sprites_fields(lua_State *lua)
{
    lua_newtable(lua);
    for (uint32_t number = 0; number < script_of(lua)->runner->sprites; number++) {
        *(uint32_t *)push_object(lua, "sprite", sizeof number) = number;
        lua_rawseti(lua, -2, number);
    }
    return 1;
}

static int sprites_length(lua_State *lua)
{
    lua_pushinteger(lua, script_of(lua)->runner->sprites);
    return 1;
}

void open_sprite_calls(lua_State *lua)
{
    static const luaL_Reg one[] = {
        {"__index", sprite_index}, {"__newindex", sprite_assign}, {"__fields", sprite_fields}, {0}};
    static const luaL_Reg all[] = {{"__index", sprites_index},
                                   {"__newindex", sprites_assign},
                                   {"__len", sprites_length},
                                   {"__fields", sprites_fields},
                                   {0}};

    add_type(lua, "sprite", one);
    add_type(lua, "sprites", all);
    push_object(lua, "sprites", 0);
    lua_setglobal(lua, "sprite");
}
