/*
 * Loading SDL takes longer than judging the contest input. So `spritechip` does not link it, and
 * hands the commands that need it to `spritechip-run`: the same program with those in place.
 */
#include <errno.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/install_paths.h"
#include "sys/process.h"

int command_run(const struct arguments *arguments)
{
    char path[PATH_BYTES];

    if (find_own_program("spritechip-run", path))
        replace_process(path, arguments->argv);
    fprintf(stderr, "spritechip: cannot start spritechip-run, which is installed with it: %s\n",
            strerror(errno));
    return STATUS_BAD_INPUT;
}

int command_test(const struct arguments *arguments)
{
    return command_run(arguments);
}

int command_report(const struct arguments *arguments)
{
    return command_run(arguments);
}

int command_record(const struct arguments *arguments)
{
    return command_run(arguments);
}

int command_reopen(const struct arguments *arguments)
{
    return command_run(arguments);
}
