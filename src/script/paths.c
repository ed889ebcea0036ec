#include "script/paths.h"

#include "image/expected.h"
#include "script/errors.h"
#include "script/location.h"

const char *push_path(lua_State *lua, const char *path)
{
    return lua_pushfstring(lua, "%s%s", path_is_absolute(path) ? "" : script_of(lua)->folder, path);
}

const char *push_input_path(lua_State *lua, const char *path)
{
    const char *usual = push_path(lua, path);
    struct place module;

    if (!find_place(lua, 0, &module) || !module.is_file || path_is_absolute(path) ||
        file_info(usual).kind != FILE_MISSING)
        return usual;
    lua_pushlstring(lua, module.name, (size_t)(base_name(module.name) - module.name));
    lua_pushstring(lua, path);
    lua_concat(lua, 2);
    lua_remove(lua, file_info(lua_tostring(lua, -1)).kind == FILE_MISSING ? -1 : -2);
    return lua_tostring(lua, -1);
}

const char *load_picture(lua_State *lua, const char *path, struct picture *picture)
{
    refuse_in_finaliser(lua, "load a picture");
    guard_hold();

    const char *problem = picture_cache_load(&script_of(lua)->pictures, path, picture);

    guard_release();
    return problem;
}

const char *save_picture(lua_State *lua, const char *path, const struct picture *picture)
{
    guard_hold();

    const char *problem = picture_save_confined(script_of(lua)->folder, path, picture);

    note_file(lua, path, true);
    guard_release();
    return problem;
}
