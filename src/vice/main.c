/*
 * spritechip-vice GAME [ARGUMENT...] records a Commodore 64 program in VICE, or reopens a recording
 * there. docs/vic2.md lists the environment variables that tell it what to do.
 */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "sys/piped_program.h"
#include "sys/process.h"
#include "sys/signals.h"
#include "vice/command_line.h"
#include "vice/monitor.h"
#include "vice/recorder.h"

/* One run of VICE. The two files have no names, so nothing can be left of them. */
struct vice {
    struct piped_program program;
    FILE *commands, *printed;
};

/* NULL if the variable is empty or not set. */
static const char *setting(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

static bool read_frame_setting(const char *name, uint64_t *frame, struct fault *fault)
{
    const char *value = setting(name);
    char *end;

    if (!value)
        return true;
    *frame = strtoull(value, &end, 10);
    return (isdigit((unsigned char)*value) && !*end) ||
           fail(fault, STATUS_BAD_INPUT, "$%s must be a number of frames", name);
}

static bool fail_to_start(struct fault *fault)
{
    return fail(fault, STATUS_BAD_INPUT, "VICE could not be started: %s", strerror(errno));
}

static bool prepare_vice(struct vice *vice, struct fault *fault)
{
    vice->commands = tmpfile();
    vice->printed = tmpfile();
    return (vice->commands && vice->printed && open_program_pipe(&vice->program)) ||
           fail_to_start(fault);
}

static bool start_vice(struct vice *vice, const struct vice_options *options, struct fault *fault)
{
    const struct inherited_name commands = name_for_child(vice->commands);
    const word_list words = list_command_line(options, commands.text);
    const bool started = (fseek(vice->commands, 0, SEEK_SET) == 0 &&
                          start_piped_program(&vice->program, words.items, vice->printed)) ||
                         fail_to_start(fault);

    free(words.items);
    return started;
}

/* VICE prints many errors about ROMs that it does not need, so only some lines are of use. */
static bool fail_with_reason(struct vice *vice, const char *what, struct fault *fault)
{
    static const char *const signs[] = {
        "Failed to autostart",  "JAM",          "cannot open display",
        "Unknown option",       "not valid",    "Extra arguments",
        "requires a parameter", "is ambiguous", "Couldn't load"};
    char line[512];

    rewind(vice->printed);
    while (fgets(line, sizeof line, vice->printed))
        for (size_t i = 0; i < LENGTH(signs); i++)
            if (strstr(line, signs[i]))
                return fail(fault, STATUS_BAD_INPUT, "VICE %s: %.*s", what,
                            (int)strcspn(line, "\n"), line);
    return fail(fault, STATUS_BAD_INPUT, "VICE %s, and did not say why", what);
}

static bool create_file(const char *path, FILE **file, struct fault *fault)
{
    *file = fopen(path, "wb");
    return check_written(path, *file ? NULL : strerror(errno), fault);
}

static bool run_recording(const struct vice_options *options, joystick_changes *input,
                          struct fault *fault)
{
    const char *trace = setting("SPRITECHIP_TRACE"), *replay = setting("SPRITECHIP_REPLAY");
    const char *buttons = setting("SPRITECHIP_INPUT");
    struct recording recording = {.notes = setting("SPRITECHIP_NOTES"), .frames = UINT64_MAX};
    struct vice vice = {0};

    if (!trace)
        return fail(fault, STATUS_BAD_INPUT, "$SPRITECHIP_TRACE must name the trace to write");
    if (!read_frame_setting("SPRITECHIP_FRAMES", &recording.frames, fault) ||
        (buttons && !read_input(buttons, input, fault)) ||
        !create_file(trace, &recording.trace, fault) ||
        (replay && !create_file(replay, &recording.replay, fault)) || !prepare_vice(&vice, fault))
        return false;
    setvbuf(recording.trace, NULL, _IONBF, 0);
    write_recording_commands(vice.commands, name_for_child(vice.program.to_us).text, input);
    if (!start_vice(&vice, options, fault))
        return false;
    recording.log = vice.program.from_program;

    const enum recording_end end = record(&recording, fault);

    if (end == RECORDING_COMPLETE || end == RECORDING_FAILED) {
        kill_piped_program(&vice.program);
        return end == RECORDING_COMPLETE;
    }
    return wait_for_piped_program(&vice.program) ||
           fail_with_reason(&vice, end == RECORDING_LOG_ENDED ? "ended early" : "did not start",
                            fault);
}

static bool run_reopening(const struct vice_options *options, joystick_changes *input,
                          struct fault *fault)
{
    const char *replay = setting("SPRITECHIP_REPLAY");
    uint64_t frame = 0;
    struct vice vice = {0};

    if (!replay)
        return fail(fault, STATUS_BAD_INPUT, "$SPRITECHIP_REPLAY must name the replay to reopen");
    if (!read_frame_setting("SPRITECHIP_REOPEN", &frame, fault) ||
        !read_replay(replay, input, fault) || !prepare_vice(&vice, fault))
        return false;
    write_reopening_commands(vice.commands, input, frame);
    return start_vice(&vice, options, fault) &&
           (wait_for_piped_program(&vice.program) || fail_with_reason(&vice, "failed", fault));
}

int main(int argc, char **argv)
{
    const bool reopens = setting("SPRITECHIP_REOPEN");
    joystick_changes input = {0};
    struct fault fault = {0};

    if (argc < 2) {
        fputs("usage: spritechip-vice GAME [ARGUMENT...]; spritechip runs this for a .prg\n",
              stderr);
        return STATUS_BAD_INPUT;
    }
    signals_init();

    struct vice_options options = {.game = argv[1],
                                   .arguments = (const char *const *)argv + 2,
                                   .is_headless = setting("SPRITECHIP_HEADLESS") && !reopens};
    const enum rom_search roms = find_roms(&options);

    if (roms == VICE_MISSING)
        return PROGRAM_NOT_FOUND;
    if (roms == ROMS_MISSING)
        fail(&fault, STATUS_BAD_INPUT,
             "VICE has no C64 ROMs; give it your own, or on Debian, apt install open-roms");
    else if (reopens)
        run_reopening(&options, &input, &fault);
    else
        run_recording(&options, &input, &fault);
    free(input.items);
    return fault_report(&fault);
}
