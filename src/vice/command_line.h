/* The arguments that VICE is started with. */
#ifndef VICE_COMMAND_LINE_H
#define VICE_COMMAND_LINE_H

#include <stdbool.h>

#include "util/word_list.h"

struct vice_options {
    const char *game;
    const char *const *arguments; /* the user's, up to a NULL */
    bool is_headless;
    bool uses_open_roms;
};

enum rom_search { ROMS_FOUND, ROMS_MISSING, VICE_MISSING };

/* Asks VICE whether it has the C64's own ROMs, and sets `uses_open_roms` if it has not. */
enum rom_search find_roms(struct vice_options *options);

/* The list ends with NULL. `commands` names the monitor's file. */
word_list list_command_line(const struct vice_options *options, const char *commands);

#endif
