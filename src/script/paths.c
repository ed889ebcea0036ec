#include "script/paths.h"

#include <errno.h>
#include <string.h>

#include "script/errors.h"
#include "script/location.h"

const char *push_path(lua_State *lua, const char *path)
{
    return lua_pushfstring(lua, "%s%s", path_is_absolute(path) ? "" : script_of(lua)->folder, path);
}

const char *push_input_path(lua_State *lua, const char *path)
{
    const char *usual = push_path(lua, path), *module = running_file(lua);

    if (!module || path_is_absolute(path) || file_info(usual).kind != FILE_MISSING)
        return usual;
    lua_pushlstring(lua, module, (size_t)(base_name(module) - module));
    lua_pushstring(lua, path);
    lua_concat(lua, 2);
    lua_remove(lua, file_info(lua_tostring(lua, -1)).kind == FILE_MISSING ? -1 : -2);
    return lua_tostring(lua, -1);
}

static bool is_below(const char *real, const char *folder)
{
    char root[PATH_BYTES];
    const size_t length = real_path(folder, root) ? strlen(root) : 0;

    return length && !strncmp(real, root, length) &&
           (length == 1 || real[length] == '/' || !real[length]);
}

static bool may_write_at(lua_State *lua, const char *real)
{
    return is_below(real, ".") || is_below(real, script_of(lua)->folder);
}

void make_folders_for(lua_State *lua, const char *path)
{
    char folder[PATH_BYTES], real[PATH_BYTES];

    for (const char *end = path + 1; has_extension(path, ".png") && (end = strchr(end, '/'));
         end++) {
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (file_info(folder).kind == FILE_MISSING && resolve_for_writing(folder, real) &&
            may_write_at(lua, real))
            make_folder(real);
    }
}

/* Links are followed first, so that none can lead out of the folders or to another kind of file. */
static const char *why_forbidden(lua_State *lua, const char *path)
{
    char real[PATH_BYTES];

    if (!resolve_for_writing(path, real))
        return strerror(errno);
    if (!has_extension(path, ".png") || !has_extension(real, ".png") ||
        file_info(real).kind > FILE_PLAIN)
        return "a script may write only .png files";
    if (!may_write_at(lua, real))
        return "a script may write only below its own folder or the working folder";
    return NULL;
}

const char *load_picture(lua_State *lua, const char *path)
{
    struct script *script = script_of(lua);
    const uint64_t stamp = file_info(path).stamp;

    refuse_in_finaliser(lua, "load a picture");
    /* A sheet is cut up by one call for each cell. */
    if (stamp && script->picture.pixels && stamp == script->picture_stamp)
        return NULL;
    guard_hold();
    free(script->picture.pixels);
    script->picture_stamp = stamp;

    const char *problem = picture_load(path, &script->picture);

    guard_release();
    return problem;
}

const char *save_picture(lua_State *lua, const char *path, const struct picture *picture)
{
    guard_hold();

    const char *problem = why_forbidden(lua, path);

    if (!problem)
        problem = picture_save(path, picture);
    note_file(lua, path, true);
    guard_release();
    return problem;
}
