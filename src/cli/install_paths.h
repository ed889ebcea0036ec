/* Finds what comes with the program, in a build folder or wherever it was installed or moved. */
#ifndef CLI_INSTALL_PATHS_H
#define CLI_INSTALL_PATHS_H

#include "sys/files.h"

/* A program that the user does not start, by a name such as "spritechip-run". */
bool find_own_program(const char *name, char path[PATH_BYTES]);

bool find_rom_folder(char path[PATH_BYTES]);

/* A recorder for an emulator, by a name such as "mame.lua". */
bool find_recorder(const char *name, char path[PATH_BYTES]);

/* A shipped ROM, by a name such as "bounce". */
bool find_rom(const char *name, char path[PATH_BYTES]);

#endif
