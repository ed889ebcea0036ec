#include "cli/places.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool exists(const char *folder, const char *way, const char *name, char path[PATH_MAX])
{
    char joined[PATH_MAX];

    return snprintf(joined, sizeof joined, "%s/%s/%s", folder, way, name) < PATH_MAX &&
           realpath(joined, path);
}

/* `folder` is where `name` is installed, below the prefix unless it is absolute. */
static bool find(const char *folder, const char *name, char path[PATH_MAX])
{
    char program[PATH_MAX], sibling[PATH_MAX];
    const char *here = realpath("/proc/self/exe", program) ? dirname(program) : INSTALL_PREFIX;

    snprintf(sibling, sizeof sibling, "../%s", folder);
    return exists(here, sibling, name, path) || exists(here, ".", name, path) ||
           exists(folder[0] == '/' ? "" : INSTALL_PREFIX, folder, name, path);
}

bool find_run_program(char path[PATH_MAX])
{
    return find(INSTALL_LIBEXEC, "spritechip-run", path);
}

bool find_rom_folder(char path[PATH_MAX])
{
    return find(INSTALL_DATA, "roms", path);
}

bool find_rom(const char *name, char path[PATH_MAX])
{
    char folder[PATH_MAX];

    return !strchr(name, '/') && find_rom_folder(folder) &&
           snprintf(path, PATH_MAX, "%s/%s.lua", folder, name) < PATH_MAX &&
           access(path, F_OK) == 0;
}
