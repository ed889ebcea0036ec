#include "script/paths.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

const char *push_path(lua_State *lua, const char *path)
{
    return lua_pushfstring(lua, "%s%s", path[0] == '/' ? "" : script_of(lua)->folder, path);
}

static bool is_png(const char *path)
{
    const char *dot = strrchr(path, '.');

    return dot && !strcasecmp(dot, ".png");
}

static bool is_below(const char *real_path, const char *folder)
{
    char root[PATH_MAX];
    const size_t length = realpath(folder, root) ? strlen(root) : 0;

    return length && !strncmp(real_path, root, length) &&
           (length == 1 || real_path[length] == '/' || !real_path[length]);
}

/* Links are followed first, so that none can lead out of the folders or to another kind of file. */
static const char *why_forbidden(lua_State *lua, const char *path)
{
    const char *folder = script_of(lua)->folder;
    char copy[PATH_MAX], real[PATH_MAX];
    struct stat about;
    const bool exists = lstat(path, &about) == 0;

    snprintf(copy, sizeof copy, "%s", path);
    if (!realpath(exists ? copy : dirname(copy), real))
        return strerror(errno);
    if (!is_png(path) ||
        (exists && (!is_png(real) || stat(real, &about) || !S_ISREG(about.st_mode))))
        return "a script may write only .png files";
    if (!is_below(real, ".") && !is_below(real, folder))
        return "a script may write only below its own folder or the working folder";
    return NULL;
}

const char *load_picture(lua_State *lua, const char *path)
{
    struct script *script = script_of(lua);
    struct stat about = {0};

    refuse_in_finaliser(lua, "load a picture");
    /* A sheet is cut up by one call for each cell. */
    if (stat(path, &about) == 0 && script->picture.pixels &&
        same_file(&about, &script->picture_file))
        return NULL;
    guard_hold();
    free(script->picture.pixels);
    script->picture_file = about;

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
