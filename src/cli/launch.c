#include "cli/launch.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "cli/install_paths.h"
#include "sys/output_file.h"
#include "sys/process.h"
#include "trace/notes.h"
#include "trace/reader.h"

enum { KEPT_OUTPUT_BYTES = 1 << 16, QUOTED_OUTPUT_BYTES = 1000 };

/* A recorder reads "FRAME BUTTON..." on a line for each change. */
static void write_changes(FILE *file, const struct input_track *track)
{
    uint32_t held = 0;

    for (size_t i = 0; i < track->changes.count; i++) {
        const struct input_change *change = &track->changes.items[i];

        if (change->controls.held == held)
            continue;
        held = change->controls.held;
        fprintf(file, "%" PRIu64, change->at.frame);
        for (int button = 0; button < BUTTONS; button++)
            if (held >> button & 1)
                fprintf(file, " %s", button_names[button]);
        fputc('\n', file);
    }
}

/* The file goes beside the replay, where even an emulator in a sandbox can read it. */
static bool write_input_file(const struct launch *launch, char path[TEMPORARY_NAME_BYTES],
                             struct fault *fault)
{
    struct input_track track = {0};
    struct output_file output;
    const char *problem = NULL;
    const bool was_read = read_input_track(launch->input, &track, fault);

    name_temporary_file(path, launch->replay, ".part.input");
    if (was_read && !(problem = output_file_open(&output, path))) {
        write_changes(output.file, &track);
        problem = output_file_close(&output, NULL);
    }
    free(track.changes.items);
    return was_read && check_written(path, problem, fault);
}

/* The comments that follow a trace's header. `reopen` and the search for symbols read them. */
static void write_notes(text_buffer *notes, const struct platform *platform, const char *game)
{
    char checksum[CHECKSUM_BYTES];

    game_checksum(game, checksum);
    append_format(notes, "# machine %s\n# game ", platform->name);
    for (; *game; game++)
        append_text(notes, (unsigned char)*game < ' ' || *game == '\x7F' ? "?" : game, 1);
    append_format(notes, "\n# crc32 %s\n", checksum);
}

/* A recorder's own lines are for the user. The emulator's matter only if it fails. */
static void take_line(struct launch *launch, size_t start)
{
    text_buffer *printed = &launch->printed;
    const char *line = printed->items + start;

    if (!starts_with_any_case(line, "spritechip: "))
        return;
    fputs(line, stderr);
    launch->has_recorder_spoken = true;
    /* All three recorders use these words when they give up. */
    launch->recording_failed |= strstr(line, "the recording ends here") != NULL;
    printed->items[printed->count = start] = '\0';
}

static void take_output(void *context, const char *bytes, size_t size)
{
    struct launch *launch = context;
    text_buffer *printed = &launch->printed;

    if (printed->count > KEPT_OUTPUT_BYTES) {
        memmove(printed->items, printed->items + printed->count - QUOTED_OUTPUT_BYTES,
                QUOTED_OUTPUT_BYTES + 1);
        printed->count = QUOTED_OUTPUT_BYTES;
    }
    for (size_t i = 0; i < size; i++) {
        append_text(printed, &bytes[i], 1);
        if (bytes[i] != '\n')
            continue;

        size_t start = printed->count - 1;

        while (start && printed->items[start - 1] != '\n')
            start--;
        take_line(launch, start);
    }
}

static struct child_result run_command(struct launch *launch,
                                       const struct emulator_command *command, const char *input)
{
    const struct arguments *arguments = launch->arguments;
    char frames[24] = "", reopen[24] = "";
    text_buffer notes = {0};
    word_list words = {0};

    if (arguments->run.limited)
        snprintf(frames, sizeof frames, "%" PRIu64, arguments->run.frames);
    if (command->reopens)
        snprintf(reopen, sizeof reopen, "%" PRIu64, arguments->at.frame);
    write_notes(&notes, command->platform, command->game);
    list_emulator_command(&words, command);
    for (int i = 1; i < arguments->path_count; i++)
        *EXTEND(words, 1) = arguments->paths[i];
    *EXTEND(words, 1) = NULL;

    const struct variable variables[] = {
        {"SPRITECHIP_TRACE", launch->trace ? launch->trace : ""},
        {"SPRITECHIP_NOTES", notes.items},
        {"SPRITECHIP_FRAMES", frames},
        {"SPRITECHIP_INPUT", input},
        {"SPRITECHIP_REPLAY", launch->replay},
        {"SPRITECHIP_REOPEN", reopen},
        {"SPRITECHIP_HEADLESS", command->headless ? "1" : ""},
        {command->headless ? "SDL_VIDEODRIVER" : NULL, "dummy"},
        {NULL, NULL},
    };
    const struct child_result result =
        run_program(&(struct program){words.items, variables, launch, take_output});

    free(words.items);
    free(notes.items);
    return result;
}

static bool check_started(const struct launch *launch, int status, struct fault *fault)
{
    const struct platform *platform = launch->platform;

    if (status == PROGRAM_NOT_FOUND && !launch->printed.count)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: this needs %s, which is not on the PATH; on Debian, apt install %s",
                    launch->game, platform->emulator->program, platform->emulator->packages);
    if (platform->bios && launch->printed.count &&
        strstr(launch->printed.items, "Required files are missing"))
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: the %s needs your own copy of its BIOS; put %s in MAME's rompath, which "
                    "on Debian includes ~/mame/roms",
                    launch->game, platform->title, platform->bios);
    return true;
}

bool launch_run(struct launch *launch, struct fault *fault)
{
    const struct emulator *emulator = launch->platform->emulator;
    char game[PATH_BYTES], recorder[PATH_BYTES];
    const struct emulator_command command = {.platform = launch->platform,
                                             .game = game,
                                             .recorder = recorder,
                                             .replay = launch->replay,
                                             .headless = launch->arguments->headless,
                                             .reopens = !launch->trace};
    char input[TEMPORARY_NAME_BYTES] = "";

    if (!real_path(launch->game, game))
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", launch->game, strerror(errno));
    if (file_info(game).kind != FILE_PLAIN || !file_info(game).size)
        return fail(fault, STATUS_BAD_INPUT, "%s: this is %s; expected a cartridge", launch->game,
                    file_info(game).kind == FILE_PLAIN ? "empty" : "not a file");
    if (emulator->recorder_option ? !find_recorder(emulator->recorder, recorder)
                                  : !find_own_program(emulator->recorder, recorder))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: cannot find %s, which is installed with it%s", emulator->recorder,
                    emulator->recorder_option ? "" : " except on Windows");
    if (launch->input && !write_input_file(launch, input, fault))
        return false;

    const struct child_result result = run_command(launch, &command, input);

    if (*input)
        remove(input);
    /* MAME 0.251 often crashes as it exits from a script, after the recorder's work is done. */
    launch->has_failed = result.status || (result.problem && !launch->has_recorder_spoken);
    if (result.problem)
        append_format(&launch->printed, "%s\n", result.problem);
    return check_started(launch, result.status, fault);
}

bool launch_fail(const struct launch *launch, const char *what, struct fault *fault)
{
    const text_buffer *printed = &launch->printed;
    size_t end = printed->count;
    const size_t start = end > QUOTED_OUTPUT_BYTES ? end - QUOTED_OUTPUT_BYTES : 0;

    while (end > start && printed->items[end - 1] == '\n')
        end--;
    return fail(fault, STATUS_BAD_INPUT, "%s: %s %s%s%.*s", launch->game,
                launch->platform->emulator->program, what, end > start ? ". It said:\n" : "",
                (int)(end - start), end > start ? printed->items + start : "");
}

void launch_free(struct launch *launch)
{
    free(launch->printed.items);
}
