/*
 * Loading SDL takes longer than judging the contest input. So `spritechip` does not link it, and
 * hands the commands that need it to `spritechip-run`: the same program with those in place.
 */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/places.h"

int command_run(const struct arguments *arguments)
{
    char path[PATH_MAX];

    if (find_run_program(path))
        execv(path, arguments->argv);
    fprintf(stderr, "spritechip: cannot start spritechip-run, which is installed with it: %s\n",
            strerror(errno));
    return STATUS_BAD_INPUT;
}

int command_test(const struct arguments *arguments)
{
    return command_run(arguments);
}
