/* Finds what comes with the program, in a build folder or wherever it was installed or moved. */
#ifndef CLI_PLACES_H
#define CLI_PLACES_H

#include <limits.h>
#include <stdbool.h>

bool find_run_program(char path[PATH_MAX]);
bool find_rom_folder(char path[PATH_MAX]);

/* A shipped ROM, by a name such as "bounce". */
bool find_rom(const char *name, char path[PATH_MAX]);

#endif
