/* Starts an emulator on the replay that was kept beside a trace, and stops it at a frame. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/launch.h"
#include "sys/signals.h"
#include "trace/notes.h"
#include "trace/reader.h"
#include "window/display.h"

/* What a trace's first comments say that it was recorded from. */
struct origin {
    const struct platform *platform;
    char game[PATH_BYTES];
};

/* The emulator's replay goes from power-on, so it has only the frames of the trace's first chip. */
static bool check_frame(const char *trace, uint64_t frame, struct fault *fault)
{
    struct trace_reader *reader = trace_reader_open(trace, fault);
    struct trace_entry entry = {0};
    bool was_read = reader && trace_reader_next(reader, &entry), has_new_chip = false;
    uint64_t frames = 0;

    while (was_read && frames <= frame && !has_new_chip && entry.kind != TRACE_END) {
        was_read = trace_reader_next(reader, &entry);
        has_new_chip = entry.kind == TRACE_EVENT && entry.event.kind == EVENT_POWER_ON;
        if (!has_new_chip)
            frames = entry.event.at.frame + (entry.event.at.line > 0);
    }
    if (reader)
        trace_reader_close(reader);
    if (!was_read || frame < frames)
        return was_read;
    if (has_new_chip)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: the game was reset or a state was loaded after %" PRIu64
                    " frames, and a replay does not repeat that",
                    trace, frames);
    return fail(fault, STATUS_BAD_INPUT,
                "%s: frame %" PRIu64 " is past the end; the trace has %" PRIu64 " frames, from 0",
                trace, frame, frames);
}

/* For a game that has been moved with its trace. */
static bool find_beside(const char *trace, char game[PATH_BYTES])
{
    text_buffer beside = {0};

    append_format(&beside, "%.*s%s", (int)(base_name(trace) - trace), trace, base_name(game));

    const bool is_there =
        file_info(beside.items).kind == FILE_PLAIN && real_path(beside.items, game);

    free(beside.items);
    return is_there;
}

static bool refuse_without_notes(const char *trace, struct fault *fault)
{
    return fail(fault, STATUS_BAD_INPUT,
                "%s: this trace does not name its game; make one with spritechip record GAME",
                trace);
}

/* NULL, with a fault, if the trace names no machine that is known. */
static const struct platform *read_platform(const char *trace, struct fault *fault)
{
    char machine[PATH_BYTES];

    if (!read_trace_note(trace, "machine", machine)) {
        refuse_without_notes(trace, fault);
        return NULL;
    }
    if (!platform_named(machine))
        fail(fault, STATUS_BAD_INPUT, "%s: there is no recorder for its machine, \"%s\"", trace,
             machine);
    return platform_named(machine);
}

static bool read_game(const char *trace, struct origin *origin, struct fault *fault)
{
    if (!read_trace_note(trace, "game", origin->game))
        return refuse_without_notes(trace, fault);
    if (file_info(origin->game).kind == FILE_MISSING && !find_beside(trace, origin->game))
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: its game, %s, is missing; put it beside the trace", trace, origin->game);
    /* A replay holds only the player's input, so another build would go its own way. */
    return !is_other_build(trace, origin->game) ||
           fail(fault, STATUS_BAD_INPUT,
                "%s: its game, %s, has changed since it was recorded; record the new build with "
                "this trace as --input",
                trace, origin->game);
}

/* A trace that has been compressed since keeps its replay. */
static bool find_replay(const char *trace, const struct emulator *emulator, text_buffer *replay,
                        struct fault *fault)
{
    char real[PATH_BYTES];

    if (!real_path(trace, real))
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", trace, strerror(errno));
    append_text(replay, real, strlen(real) - (has_extension(real, ".gz") ? strlen(".gz") : 0));
    append_string(replay, emulator->replay_ending);
    return file_info(replay->items).kind == FILE_PLAIN ||
           fail(fault, STATUS_BAD_INPUT,
                "%s: its replay, %s, is missing; to make both again, record the game with this "
                "trace as --input",
                trace, base_name(replay->items));
}

static bool reopen(const struct arguments *arguments, const struct origin *origin,
                   const char *replay, struct fault *fault)
{
    const char *trace = arguments->paths[0];
    /* Only an emulator that writes its own replay can leave it short of the trace's input. */
    const bool needs_input = origin->platform->emulator->keep_replay_option;
    struct launch launch = {.arguments = arguments,
                            .platform = origin->platform,
                            .game = origin->game,
                            .input = needs_input ? trace : NULL,
                            .replay = replay};

    signals_watch(0);

    const bool reopened = launch_run(&launch, fault) && check_not_stopped(trace, fault) &&
                          (!launch.has_failed || launch_fail(&launch, "failed", fault));

    launch_free(&launch);
    return reopened;
}

int command_reopen(const struct arguments *arguments)
{
    const char *trace = arguments->paths[0];
    struct origin origin;
    struct fault fault = {0};
    text_buffer replay = {0};
    const bool reopened = check_frame(trace, arguments->at.frame - 1, &fault) &&
                          (origin.platform = read_platform(trace, &fault)) &&
                          read_game(trace, &origin, &fault) &&
                          find_replay(trace, origin.platform->emulator, &replay, &fault) &&
                          display_check(&fault) && reopen(arguments, &origin, replay.items, &fault);

    free(replay.items);
    return reopened ? STATUS_FINE : fault_report(&fault);
}
