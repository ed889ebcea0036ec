#include <SDL.h>
#include <errno.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/recording.h"
#include "sys/output_file.h"
#include "sys/signals.h"
#include "trace/symbols.h"
#include "window/display.h"

enum { START_POLL_MS = 10 };

struct game {
    struct arguments for_emulator, for_trace;
    char *trace;
    char part[TEMPORARY_NAME_BYTES]; /* the trace's name until the emulator ends */
};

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

static bool can_read_symbols(const char *path, struct fault *fault)
{
    struct symbols *symbols = symbols_load(path, fault);
    const bool was_read = symbols;

    symbols_free(symbols);
    return was_read;
}

/* What is wrong with the other files is said now, and not after the game has been played. */
static bool check_files(const struct arguments *arguments, struct fault *fault)
{
    const char *outputs[] = {arguments->output.png, arguments->output.gif, arguments->output.record,
                             arguments->html};

    for (size_t i = 0; i < LENGTH(outputs); i++)
        if (outputs[i] && !check_written(outputs[i], output_file_check(outputs[i]), fault))
            return false;
    if (arguments->probe && file_info(arguments->probe).kind == FILE_MISSING)
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", arguments->probe, strerror(errno));
    return !arguments->symbols || can_read_symbols(arguments->symbols, fault);
}

static bool check_request(const struct arguments *arguments, struct fault *fault)
{
    const char *game = arguments->paths[0];

    if (arguments->headless && !arguments->run.limited)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: a game never ends by itself, so --headless needs --frames", game);
    if (arguments->run.limited && !arguments->run.frames)
        return fail(fault, STATUS_BAD_INPUT, "%s: a recording needs at least one frame", game);
    if (arguments->run.limited && arguments->has_at &&
        arguments->at.frame + (arguments->at.line > 0) > arguments->run.frames)
        return fail(fault, STATUS_BAD_INPUT, "spritechip: --at is past the last of the --frames");
    if (!check_no_judge_options(arguments, "cartridge", fault) || !check_files(arguments, fault))
        return false;
    /* With no display, an emulator would play on unseen. */
    return arguments->headless || display_check(fault);
}

/* The arguments of a `run` or `report` for which the user had named the trace. */
static struct arguments arguments_for_trace(struct arguments arguments, char **trace)
{
    arguments.game = arguments.paths[0];
    arguments.paths = trace;
    arguments.path_count = 1;
    arguments.input = NULL;
    arguments.run.limited = false;
    return arguments;
}

static int record_then_play(const struct game *game)
{
    const struct arguments *arguments = &game->for_trace;
    struct fault fault;

    if (!record_cartridge(&game->for_emulator, game->trace, game->part, &fault))
        return fault_report(&fault);
    if (arguments->command == COMMAND_RECORD)
        return STATUS_FINE;
    return arguments->command == COMMAND_RUN ? command_run(arguments) : command_report(arguments);
}

/* To be stopped is no fault here: the window was closed, or its process reports the stop. */
static int record_in_background(void *context)
{
    const struct game *game = context;
    struct fault fault;

    if (record_cartridge(&game->for_emulator, game->trace, game->part, &fault) ||
        fault.status == STATUS_INTERRUPTED)
        return STATUS_FINE;
    return fault_report(&fault);
}

/* Waits for the first bytes of the recording. NULL if the recorder ends, or a stop comes, first. */
static FILE *open_recording(const struct game *game, struct background *recorder)
{
    while (background_is_running(recorder) && !stop_requested()) {
        FILE *file = file_info(game->part).size ? fopen(game->part, "rb") : NULL;

        if (file)
            return file;
        SDL_Delay(START_POLL_MS);
    }
    return NULL;
}

static int stop_recorder(const struct game *game, struct background *recorder)
{
    const struct child_result result = background_stop(recorder);
    struct fault fault;

    if (!result.problem)
        return result.status;
    fail(&fault, STATUS_BAD_INPUT, "%s: the recording failed: %s", game->for_emulator.paths[0],
         result.problem);
    return fault_report(&fault);
}

/* The window opens only once something is recorded, so a game that is refused gets none. */
static int play_while_recording(const struct game *game, struct background *recorder)
{
    const struct feed recording = {open_recording(game, recorder), .writer = recorder};
    struct source source = {SOURCE_TRACE, .recording = &recording};
    struct fault fault;
    int status;

    if (recording.file) {
        snprintf(source.path, sizeof source.path, "%s", game->trace);
        status = command_run_source(&game->for_trace, &source);
        fclose(recording.file);
        return worse_status(status, stop_recorder(game, recorder));
    }
    status = stop_recorder(game, recorder);
    if (!check_not_stopped(game->for_emulator.paths[0], &fault))
        return fault_report(&fault);
    /* A very short game may be over already. */
    return status == STATUS_FINE ? command_run(&game->for_trace) : status;
}

int command_record(const struct arguments *arguments)
{
    const bool has_window = arguments->command == COMMAND_RUN && !arguments->headless;
    struct game game = {*arguments, .for_trace = arguments_for_trace(*arguments, &game.trace)};
    struct background recorder;
    struct fault fault;
    text_buffer trace = {0};

    /* A report with a set length is a test, which nobody is there to play. */
    game.for_emulator.headless |= arguments->command == COMMAND_REPORT && arguments->run.limited;
    if (!check_request(&game.for_emulator, &fault))
        return fault_report(&fault);
    if (arguments->game_trace)
        append_string(&trace, arguments->game_trace);
    else
        name_trace(&trace, arguments->paths[0]);
    game.trace = trace.items;
    name_temporary_file(game.part, game.trace, "-game.part.trace");
    signals_watch(arguments->timeout > 0 ? arguments->timeout : 0);

    const int status = has_window && background_start(&recorder, record_in_background, &game)
                           ? play_while_recording(&game, &recorder)
                           : record_then_play(&game);

    free(trace.items);
    return status;
}
