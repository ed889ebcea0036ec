/* `run` in a window: loads what the window asks for, and gives its console a Lua. */
#ifndef CLI_RUN_WINDOW_H
#define CLI_RUN_WINDOW_H

#include "cli/source.h"

int run_in_window(const struct arguments *arguments, const struct source *source);

#endif
