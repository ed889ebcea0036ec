/* sprite[i], whose fields are the model's registers by name. */
#include <string.h>

#include "machine/names.h"
#include "script/art/pattern.h"
#include "script/art/pattern_memory.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/errors.h"
#include "script/format.h"
#include "script/sizeless.h"
#include "script/values.h"

/* New values for some of a sprite's fields. All are checked before any is poked. */
struct change {
    const spritechip_description *model;
    uint32_t number;
    int64_t values[MAX_FIELDS];
    bool given[MAX_FIELDS];
    bool by_offset; /* its pattern was given as a number */
};

/*
 * The number of the sprite[i] in argument 1. It is checked again, since a script may keep that
 * object and then power on a chip with fewer sprites.
 */
static uint32_t this_sprite(lua_State *lua)
{
    lua_pushinteger(lua, *(const uint32_t *)lua_touserdata(lua, 1));

    const uint32_t number = check_sprite(lua, -1);

    lua_pop(lua, 1);
    return number;
}

static const spritechip_field *check_field(lua_State *lua, int index)
{
    const spritechip_description *model = machine_of(lua)->model;
    const spritechip_field *field =
        lua_type(lua, index) == LUA_TSTRING ? find_field(model, lua_tostring(lua, index)) : NULL;
    text_buffer *names = &script_of(lua)->text;

    if (field)
        return field;
    const char *given = format_briefly(lua, index);

    names->count = 0;
    for (field = model->fields; field->name; field++)
        append_format(names, "%s%s", names->count ? ", " : "", field->name);
    if (model->abilities & SPRITECHIP_CAN_LIST_ROWS)
        append_format(names, ". It has no Y and no pattern. %s", model->hints->empty);
    script_error(lua, "a sprite of the %s has no field %s; it has %s", model->name, given,
                 names->items);
}

static int64_t get_field(const struct machine *machine, uint32_t number, const char *name)
{
    return spritechip_get_field(machine->chip, number, find_field(machine->model, name));
}

static void push_field(lua_State *lua, uint32_t number, const spritechip_field *field)
{
    const struct machine *machine = machine_of(lua);
    const int64_t value = spritechip_get_field(machine->chip, number, field);

    if (field->kind == SPRITECHIP_FIELD_FLAG)
        lua_pushboolean(lua, (int)value);
    else if (field->kind != SPRITECHIP_FIELD_PATTERN)
        lua_pushinteger(lua, value);
    else if (!get_field(machine, number, "format"))
        lua_pushnil(lua);
    else
        push_pattern(lua, (struct loaded_pattern){
                              .offset = (uint32_t)value,
                              .w = (uint32_t)get_field(machine, number, "w"),
                              .h = (uint32_t)get_field(machine, number, "h"),
                              .format = (uint32_t)get_field(machine, number, "format"),
                              .power_on = chip_number(lua),
                              .number = NO_NUMBER,
                          });
}

static void set_field(struct change *change, const spritechip_field *field, int64_t value)
{
    change->values[field - change->model->fields] = value;
    change->given[field - change->model->fields] = true;
}

static void set_unless_given(struct change *change, const char *name, int64_t value)
{
    const spritechip_field *field = find_field(change->model, name);

    if (!change->given[field - change->model->fields])
        set_field(change, field, value);
}

static int64_t check_number(lua_State *lua, const struct change *change,
                            const spritechip_field *field)
{
    const int64_t value = lua_tointeger(lua, -1);
    char what[48];

    if (lua_isinteger(lua, -1) && field_takes(field, value))
        return value;
    snprintf(what, sizeof what, "sprite[%u].%s", change->number, field->name);
    if (field->kind == SPRITECHIP_FIELD_DEPTH &&
        (!field_takes(field, value) || lua_type(lua, -1) != LUA_TNUMBER))
        script_error(lua, "%s is %s; expected 0 for solid, or 1, 2, 4 or 8 bits a pixel", what,
                     format_briefly(lua, -1));
    return check_whole(lua, -1, what, field->min, field->max);
}

/*
 * Adds the value on top of the stack to the change. A pattern also sets the other fields that it
 * needs, unless the script gives those itself.
 */
static void add_to_change(lua_State *lua, struct change *change, const spritechip_field *field)
{
    const struct loaded_pattern *pattern =
        lua_isuserdata(lua, -1) && !strcmp(field->name, "pattern") ? to_pattern(lua, -1) : NULL;

    if (field->kind == SPRITECHIP_FIELD_FLAG) {
        if (!lua_isboolean(lua, -1))
            script_error(lua, "sprite[%u].%s is %s; expected true or false", change->number,
                         field->name, format_briefly(lua, -1));
        set_field(change, field, lua_toboolean(lua, -1));
    } else if (pattern && pattern->number != NO_NUMBER) {
        set_field(change, field, pattern->number);
        for (size_t i = 0; i < LENGTH(pattern->settings); i++)
            if (pattern->settings[i].field)
                set_unless_given(change, pattern->settings[i].field, pattern->settings[i].value);
    } else if (pattern) {
        set_field(change, field, pattern->offset);
        set_unless_given(change, "w", pattern->w);
        set_unless_given(change, "h", pattern->h);
        set_unless_given(change, "format", pattern->format);
    } else if (field->kind == SPRITECHIP_FIELD_PATTERN && lua_isnil(lua, -1)) {
        set_field(change, field, 0);
        set_unless_given(change, "format", 0);
    } else if (field->kind == SPRITECHIP_FIELD_PATTERN && lua_type(lua, -1) != LUA_TNUMBER) {
        script_error(lua,
                     "sprite[%u].pattern is %s; expected what pattern() or image() returns, or one "
                     "cell of a sheet",
                     change->number, format_briefly(lua, -1));
    } else {
        set_field(change, field, check_number(lua, change, field));
        change->by_offset |= field->kind == SPRITECHIP_FIELD_PATTERN;
    }
}

/*
 * Sprites that have names differ in kind, and some lack a field or keep fewer bits of it. One field
 * may also disturb another, as a size shifts a place, so each gets a second try before a warning.
 */
static void confirm_values(lua_State *lua, const struct change *change)
{
    const spritechip_description *model = change->model;

    for (const spritechip_field *field = model->fields; field->name; field++) {
        const int64_t wanted = change->values[field - model->fields];

        if (!change->given[field - model->fields] ||
            spritechip_get_field(chip_of(lua), change->number, field) == wanted)
            continue;
        machine_set_field(machine_of(lua), change->number, field, wanted);

        const int64_t held = spritechip_get_field(chip_of(lua), change->number, field);

        if (held == wanted || !is_first_warning(lua, field->name))
            continue;
        if (field->kind == SPRITECHIP_FIELD_FLAG)
            script_warn(lua, "sprite[%u] is %s, on which %s does nothing", change->number,
                        model->sprite_names[change->number], field->name);
        else
            script_warn(lua, "sprite[%u] is %s, whose %s cannot hold %d; it is now %d",
                        change->number, model->sprite_names[change->number], field->name,
                        (int)wanted, (int)held);
    }
}

static void apply_change(lua_State *lua, const struct change *change)
{
    begin_change(lua);
    for (const spritechip_field *field = change->model->fields; field->name; field++)
        if (change->given[field - change->model->fields])
            machine_set_field(machine_of(lua), change->number, field,
                              change->values[field - change->model->fields]);
    if (change->model->sprite_names)
        confirm_values(lua, change);
    if (change->by_offset) {
        const struct machine *machine = machine_of(lua);
        const int64_t bits =
            get_field(machine, change->number, "w") * get_field(machine, change->number, "format");

        reserve_vram(lua, get_field(machine, change->number, "pattern"),
                     divide_up(bits, 8) * get_field(machine, change->number, "h"));
    }
}

static int sprite_index(lua_State *lua)
{
    push_field(lua, this_sprite(lua), check_field(lua, 2));
    return 1;
}

static int sprite_assign(lua_State *lua)
{
    const struct machine *machine = machine_of(lua);
    struct change change = {.model = machine->model, .number = this_sprite(lua)};

    add_to_change(lua, &change, check_field(lua, 2));
    /* A solid sprite ignores its pattern, so a VRAM offset also selects one bit per pixel. */
    if (change.by_offset && !get_field(machine, change.number, "format"))
        set_unless_given(&change, "format", 1);
    apply_change(lua, &change);
    return 0;
}

static int sprite_fields(lua_State *lua)
{
    const uint32_t number = this_sprite(lua);

    lua_newtable(lua);
    for (const spritechip_field *field = machine_of(lua)->model->fields; field->name; field++) {
        push_field(lua, number, field);
        lua_setfield(lua, -2, field->name);
    }
    return 1;
}

static void push_sprite(lua_State *lua, uint32_t number)
{
    *(uint32_t *)push_object(lua, "sprite", sizeof number) = number;
}

static int sprites_index(lua_State *lua)
{
    push_sprite(lua, check_sprite(lua, 2));
    return 1;
}

/*
 * Refuses a size that differs from the pattern's in bytes per row, or has more rows. The sprite
 * would show whatever lies next in VRAM.
 */
static void check_fit(lua_State *lua, const struct change *change)
{
    const spritechip_field *fields = change->model->fields;

    lua_pushliteral(lua, "pattern");
    lua_rawget(lua, 3);

    const struct loaded_pattern *pattern = to_pattern(lua, -1);

    if (!pattern || pattern->number != NO_NUMBER)
        return;

    const int64_t w = change->values[find_field(change->model, "w") - fields];
    const int64_t h = change->values[find_field(change->model, "h") - fields];

    if (h > pattern->h ||
        divide_up(w * pattern->format, 8) != divide_up((int64_t)pattern->w * pattern->format, 8))
        script_error(
            lua,
            "sprite[%u] is given a size that its %u x %u pattern does not have; leave out w and h",
            change->number, pattern->w, pattern->h);
}

static bool leaves_out(const struct change *change, const char *name)
{
    const spritechip_field *field = find_field(change->model, name);

    return field && !change->given[field - change->model->fields];
}

/*
 * A bit for each field that is left as it is, since resetting it would change something else. A
 * sprite never resets a field that it borrows, and one that is being cleared none that it may lend.
 */
static uint32_t fields_to_keep(const struct machine *machine, uint32_t number, bool clearing)
{
    const uint32_t *borrowed = machine->model->borrowed_fields;
    uint32_t kept = 0;

    for (uint32_t sprite = 0; borrowed && sprite < machine->sprites; sprite++)
        if (clearing || sprite == number)
            kept |= borrowed[sprite];
    return kept;
}

static int sprites_assign(lua_State *lua)
{
    struct change change = {.model = machine_of(lua)->model, .number = check_sprite(lua, 2)};
    const bool clearing = lua_isnil(lua, 3);

    expand_userdata(lua, 3);
    if (!clearing && !lua_istable(lua, 3))
        script_error(lua, "sprite[%u] is set to %s; expected a table such as {x = 10, y = 20}",
                     change.number, format_briefly(lua, 3));
    for (lua_pushnil(lua); !clearing && lua_next(lua, 3); lua_pop(lua, 1))
        add_to_change(lua, &change, check_field(lua, -2));
    if (change.by_offset)
        set_unless_given(&change, "format", 1);

    const bool is_placed = !leaves_out(&change, "x") || !leaves_out(&change, "y");
    const bool lacks_size = leaves_out(&change, "w") || leaves_out(&change, "h");
    const uint32_t kept = fields_to_keep(machine_of(lua), change.number, clearing);

    for (const spritechip_field *field = change.model->fields; field->name; field++)
        if (!change.given[field - change.model->fields] &&
            !(kept >> (field - change.model->fields) & 1))
            set_field(&change, field, clearing ? field->cleared : field->initial);
    if (!clearing)
        check_fit(lua, &change);
    apply_change(lua, &change);
    sizeless_note(lua, change.number, is_placed && lacks_size);
    return 0;
}

static int sprites_fields(lua_State *lua)
{
    lua_newtable(lua);
    for (uint32_t number = 0; number < machine_of(lua)->sprites; number++) {
        push_sprite(lua, number);
        lua_rawseti(lua, -2, number);
    }
    return 1;
}

static int sprites_length(lua_State *lua)
{
    lua_pushinteger(lua, machine_of(lua)->sprites);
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
