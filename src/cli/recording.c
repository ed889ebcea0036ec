#include "cli/recording.h"

#include <errno.h>
#include <string.h>

#include "cli/launch.h"
#include "sys/output_file.h"
#include "trace/reader.h"

/* Gives the real path at which `trace` will be written. */
static bool check_trace(const char *trace, const char *input, char real[PATH_BYTES],
                        struct fault *fault)
{
    const char *problem =
        file_info(trace).kind == FILE_SPECIAL ? "it is not a plain file" : output_file_check(trace);
    char real_input[PATH_BYTES];

    if (problem || !resolve_for_writing(trace, real))
        return check_written(trace, problem ? problem : strerror(errno), fault);
    if (input && real_path(input, real_input) && !strcmp(real_input, real))
        return fail(fault, STATUS_BAD_INPUT, "%s: the recording would replace its own --input",
                    trace);
    return true;
}

/* Gives the frames of the trace's last chip. */
static bool count_frames(const char *trace, uint64_t *frames, struct fault *fault)
{
    struct trace_reader *reader = trace_reader_open(trace, fault);
    struct trace_entry entry = {0};
    bool was_read = reader;

    while (was_read && entry.kind != TRACE_END)
        was_read = trace_reader_next(reader, &entry);
    if (reader)
        trace_reader_close(reader);
    *frames = entry.event.at.frame;
    return was_read;
}

/* If there is no new replay, an older trace's must not pass for it. */
static void keep_replay(const struct launch *launch, const char *real_trace)
{
    text_buffer name = {0};

    append_format(&name, "%s%s", real_trace, launch->platform->emulator->replay_ending);
    if (!replace_file(launch->replay, name.items))
        remove(name.items);
    free(name.items);
}

static bool keep_trace(const struct launch *launch, const char *trace, const char *real_trace,
                       struct fault *fault)
{
    const struct arguments *arguments = launch->arguments;
    const char *part = launch->trace;
    uint64_t frames;

    if (!file_info(part).size) {
        remove(part);
        return check_not_stopped(launch->game, fault) &&
               launch_fail(launch, "recorded nothing", fault);
    }
    if (!replace_file(part, real_trace))
        return fail(fault, STATUS_BAD_INPUT, "%s: not written: %s; the recording is in %s", trace,
                    strerror(errno), part);
    keep_replay(launch, real_trace);
    fprintf(stderr, "%s: recorded in %s\n", launch->game, trace);
    if (!check_not_stopped(launch->game, fault) || !count_frames(trace, &frames, fault))
        return false;
    if (launch->recording_failed)
        return launch_fail(launch, "played on after the recording ended", fault);
    /* In a window, the player may quit early. */
    return !arguments->headless || frames >= arguments->run.frames ||
           launch_fail(launch, "ended before the last frame", fault);
}

bool record_cartridge(const struct arguments *arguments, const char *trace, const char *part,
                      struct fault *fault)
{
    char real_trace[PATH_BYTES];
    text_buffer replay = {0};

    append_format(&replay, "%s%s", part, arguments->platform->emulator->replay_ending);

    struct launch launch = {.arguments = arguments,
                            .platform = arguments->platform,
                            .game = arguments->paths[0],
                            .input = arguments->input,
                            .trace = part,
                            .replay = replay.items};
    const bool recorded = check_trace(trace, arguments->input, real_trace, fault) &&
                          launch_run(&launch, fault) &&
                          keep_trace(&launch, trace, real_trace, fault);

    remove(replay.items);
    free(replay.items);
    launch_free(&launch);
    return recorded;
}
