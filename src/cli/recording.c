#include "cli/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "cli/install_paths.h"
#include "sys/output_file.h"
#include "sys/process.h"
#include "trace/reader.h"

enum { KEPT_OUTPUT_BYTES = 1 << 16, QUOTED_OUTPUT_BYTES = 1000 };

struct recording {
    const struct arguments *arguments;
    const struct emulator *emulator;
    const char *game; /* as the user wrote it */
    char trace[PATH_BYTES];
    const char *part;    /* the file that the recorder writes; it becomes the trace at the end */
    text_buffer input;   /* for the recorder, as "FRAME BUTTON...;" for each change */
    text_buffer printed; /* by the emulator */
};

static bool read_input(struct recording *recording, struct fault *fault)
{
    const char *path = recording->arguments->input;
    struct input_track track = {0};
    const bool was_read = !path || read_input_track(path, &track, fault);
    uint32_t held = 0;

    append_string(&recording->input, "");
    for (size_t i = 0; i < track.changes.count; i++) {
        const struct input_change *change = &track.changes.items[i];

        if (change->controls.held == held)
            continue;
        held = change->controls.held;
        append_format(&recording->input, "%" PRIu64, change->at.frame);
        for (int button = 0; button < BUTTONS; button++)
            if (held >> button & 1)
                append_format(&recording->input, " %s", button_names[button]);
        append_string(&recording->input, ";");
    }
    free(track.changes.items);
    return was_read;
}

static bool check_trace(struct recording *recording, const char *trace, struct fault *fault)
{
    const char *input = recording->arguments->input;
    const char *problem =
        file_info(trace).kind == FILE_SPECIAL ? "it is not a plain file" : output_file_check(trace);
    char real_input[PATH_BYTES];

    if (problem || !resolve_for_writing(trace, recording->trace))
        return fail(fault, STATUS_BAD_INPUT, "%s: not written: %s", trace,
                    problem ? problem : strerror(errno));
    if (input && real_path(input, real_input) && !strcmp(real_input, recording->trace))
        return fail(fault, STATUS_BAD_INPUT, "%s: the recording would replace its own --input",
                    trace);
    return true;
}

static void keep_output(void *context, const char *bytes, size_t size)
{
    text_buffer *printed = context;

    if (printed->count < KEPT_OUTPUT_BYTES)
        append_text(printed, bytes, size);
}

static bool run_emulator(struct recording *recording, struct fault *fault)
{
    const struct arguments *arguments = recording->arguments;
    const struct emulator *emulator = recording->emulator;
    char game[PATH_BYTES], recorder[PATH_BYTES], frames[24] = "";
    word_list words = {0};

    if (!real_path(recording->game, game))
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", recording->game, strerror(errno));
    if (file_info(game).kind != FILE_PLAIN || !file_info(game).size)
        return fail(fault, STATUS_BAD_INPUT, "%s: this is %s; expected a cartridge",
                    recording->game, file_info(game).kind == FILE_PLAIN ? "empty" : "not a file");
    if (!find_recorder(emulator->recorder, recorder))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: cannot find %s, which is installed with it", emulator->recorder);
    if (arguments->run.limited)
        snprintf(frames, sizeof frames, "%" PRIu64, arguments->run.frames);
    list_emulator_command(&words, emulator, game, recorder, arguments->headless);
    for (int i = 1; i < arguments->path_count; i++)
        *EXTEND(words, 1) = arguments->paths[i];
    *EXTEND(words, 1) = NULL;

    const struct variable variables[] = {
        {"SPRITECHIP_TRACE", recording->part},
        {"SPRITECHIP_FRAMES", frames},
        {"SPRITECHIP_INPUT", recording->input.items},
        {arguments->headless ? "SDL_VIDEODRIVER" : NULL, "dummy"},
        {NULL, NULL},
    };
    const struct child_result result =
        run_program(&(struct program){words.items, variables, &recording->printed, keep_output});

    free(words.items);
    if (result.status == PROGRAM_NOT_FOUND && !recording->printed.count)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: this needs %s, which is not on the PATH; on Debian, apt install %s",
                    recording->game, emulator->program, emulator->packages);
    /* Any other status tells nothing: MAME 0.251 often crashes as it exits from a script. */
    if (result.problem)
        append_format(&recording->printed, "\n%s", result.problem);
    return true;
}

/* The emulator's last words say why it failed. */
static bool fail_with_output(const struct recording *recording, const char *what,
                             struct fault *fault)
{
    const text_buffer *printed = &recording->printed;
    size_t end = printed->count;
    const size_t start = end > QUOTED_OUTPUT_BYTES ? end - QUOTED_OUTPUT_BYTES : 0;

    while (end > start && printed->items[end - 1] == '\n')
        end--;
    return fail(fault, STATUS_BAD_INPUT, "%s: %s %s%s%.*s", recording->game,
                recording->emulator->program, what, end > start ? ". It said:\n" : "",
                (int)(end - start), end > start ? printed->items + start : "");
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

static bool keep_trace(struct recording *recording, const char *trace, struct fault *fault)
{
    const struct run_options *wanted = &recording->arguments->run;
    const char *part = recording->part;
    uint64_t frames;

    if (!file_info(part).size) {
        remove(part);
        return check_not_stopped(recording->game, fault) &&
               fail_with_output(recording, "recorded nothing", fault);
    }
    if (!replace_file(part, recording->trace))
        return fail(fault, STATUS_BAD_INPUT, "%s: not written: %s; the recording is in %s", trace,
                    strerror(errno), part);
    fprintf(stderr, "%s: recorded in %s\n", recording->game, trace);
    if (!check_not_stopped(recording->game, fault) || !count_frames(trace, &frames, fault))
        return false;
    if (recording->printed.count && strstr(recording->printed.items, "the recording ends here"))
        return fail_with_output(recording, "played on after the recording ended", fault);
    /* In a window, the player may quit early. */
    return !recording->arguments->headless || frames >= wanted->frames ||
           fail_with_output(recording, "ended before the last frame", fault);
}

bool record_cartridge(const struct arguments *arguments, const char *trace, const char *part,
                      struct fault *fault)
{
    struct recording recording = {.arguments = arguments,
                                  .emulator = arguments->platform->emulator,
                                  .game = arguments->paths[0],
                                  .part = part};
    const bool recorded = read_input(&recording, fault) && check_trace(&recording, trace, fault) &&
                          run_emulator(&recording, fault) && keep_trace(&recording, trace, fault);

    free(recording.input.items);
    free(recording.printed.items);
    return recorded;
}
