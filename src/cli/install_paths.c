#include "cli/install_paths.h"

static bool find_below(const char *folder, const char *subfolder, const char *name,
                       char path[PATH_BYTES])
{
    char joined[PATH_BYTES];

    return snprintf(joined, sizeof joined, "%s/%s/%s", folder, subfolder, name) < PATH_BYTES &&
           real_path(joined, path);
}

/* `folder` is where `name` is installed, below the prefix unless it is absolute. */
static bool find_installed(const char *folder, const char *name, char path[PATH_BYTES])
{
    char here[PATH_BYTES], sibling[PATH_BYTES];

    if (program_path(here))
        here[base_name(here) - here] = '\0';
    else
        snprintf(here, sizeof here, "%s", INSTALL_PREFIX);

    snprintf(sibling, sizeof sibling, "../%s", folder);
    return find_below(here, sibling, name, path) || find_below(here, ".", name, path) ||
           find_below(path_is_absolute(folder) ? "" : INSTALL_PREFIX, folder, name, path);
}

bool find_own_program(const char *name, char path[PATH_BYTES])
{
    return find_installed(INSTALL_LIBEXEC, name, path);
}

bool find_rom_folder(char path[PATH_BYTES])
{
    return find_installed(INSTALL_DATA, "roms", path);
}

bool find_recorder(const char *name, char path[PATH_BYTES])
{
    char folder[PATH_BYTES];

    return find_installed(INSTALL_DATA, "record", folder) && find_below(folder, ".", name, path);
}

bool find_rom(const char *name, char path[PATH_BYTES])
{
    char folder[PATH_BYTES];

    return base_name(name) == name && find_rom_folder(folder) &&
           snprintf(path, PATH_BYTES, "%s/%s.lua", folder, name) < PATH_BYTES &&
           file_info(path).kind != FILE_MISSING;
}
