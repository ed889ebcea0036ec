#include <string.h>

#include "cli/commands/commands.h"
#include "cli/recording.h"
#include "sys/output_file.h"
#include "sys/signals.h"
#include "window/display.h"

/* game.trace in this folder, or else the first of game-2.trace and so on that is free. */
static void name_trace(text_buffer *name, const char *game)
{
    const char *base = base_name(game), *dot = strrchr(base, '.');
    const size_t stem = dot ? (size_t)(dot - base) : strlen(base);

    append_format(name, "%.*s.trace", (int)stem, base);
    for (unsigned number = 2; file_info(name->items).kind != FILE_MISSING; number++) {
        name->count = stem;
        append_format(name, "-%u.trace", number);
    }
}

static bool check_request(const struct arguments *arguments, struct fault *fault)
{
    const char *game = arguments->paths[0];

    if (!arguments->platform->emulator)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: there is no recorder for the %s; there are for msx, sms and sg1000", game,
                    arguments->platform->title);
    if (arguments->headless && !arguments->run.limited)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: a game never ends by itself, so --headless needs --frames", game);
    if (arguments->run.limited && !arguments->run.frames)
        return fail(fault, STATUS_BAD_INPUT, "%s: a recording needs at least one frame", game);
    /* With no display, an emulator would play on unseen. */
    return arguments->headless || display_check(fault);
}

/* Gives the trace to `run` or `report`, as if the user had named it. */
static int play_trace(struct arguments arguments, char *trace)
{
    arguments.paths = &trace;
    arguments.path_count = 1;
    arguments.input = NULL;
    arguments.run.limited = false;
    return arguments.command == COMMAND_RUN ? command_run(&arguments) : command_report(&arguments);
}

int command_record(const struct arguments *arguments)
{
    struct arguments for_emulator = *arguments;
    struct fault fault;
    text_buffer trace = {0};
    char part[TEMPORARY_NAME_BYTES];
    int status = STATUS_FINE;

    /* A report with a set length is a test, which nobody is there to play. */
    for_emulator.headless |= arguments->command == COMMAND_REPORT && arguments->run.limited;
    if (!check_request(&for_emulator, &fault))
        return fault_report(&fault);
    if (arguments->game_trace)
        append_string(&trace, arguments->game_trace);
    else
        name_trace(&trace, arguments->paths[0]);
    name_temporary_file(part, trace.items, "-game.part.trace");
    signals_watch(arguments->timeout > 0 ? arguments->timeout : 0);
    if (!record_cartridge(&for_emulator, trace.items, part, &fault))
        status = fault_report(&fault);
    else if (arguments->command != COMMAND_RECORD)
        status = play_trace(*arguments, trace.items);
    free(trace.items);
    return status;
}
