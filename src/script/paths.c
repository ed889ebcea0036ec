#include "script/paths.h"

#include <errno.h>
#include <string.h>

#include "script/errors.h"

const char *push_path(lua_State *lua, const char *path)
{
    return lua_pushfstring(lua, "%s%s", path_is_absolute(path) ? "" : script_of(lua)->folder, path);
}

static bool is_below(const char *real, const char *folder)
{
    char root[PATH_BYTES];
    const size_t length = real_path(folder, root) ? strlen(root) : 0;

    return length && !strncmp(real, root, length) &&
           (length == 1 || real[length] == '/' || !real[length]);
}

/* Links are followed first, so that none can lead out of the folders or to another kind of file. */
static const char *why_forbidden(lua_State *lua, const char *path)
{
    const char *folder = script_of(lua)->folder;
    const bool exists = file_name_is_taken(path);
    char parent[PATH_BYTES], real[PATH_BYTES];

    snprintf(parent, sizeof parent, "%.*s.", (int)(base_name(path) - path), path);
    if (!real_path(exists ? path : parent, real))
        return strerror(errno);
    if (!has_extension(path, ".png") ||
        (exists && (!has_extension(real, ".png") || file_info(real).kind != FILE_PLAIN)))
        return "a script may write only .png files";
    if (!is_below(real, ".") && !is_below(real, folder))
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
    guard_release();
    return problem;
}
