#include "cli/arguments.h"

#include <errno.h>
#include <getopt.h>
#include <string.h>

#include "objects/findings.h"
#include "sys/files.h"
#include "sys/streams.h"

enum {
    RUN = 1 << COMMAND_RUN,
    JUDGE = 1 << COMMAND_JUDGE,
    TEST = 1 << COMMAND_TEST,
    REPORT = 1 << COMMAND_REPORT,
    RECORDING = 1 << COMMAND_RECORD,
    REOPEN = 1 << COMMAND_REOPEN,
    PLAYERS = RUN | REPORT | RECORDING /* the commands that take a cartridge */
};

enum option_number {
    ANNOTATE,
    ANSWERS,
    AT,
    CASE,
    DUMP,
    FAIL_ON,
    FIT,
    FORMAT,
    FRAMES,
    GIF,
    HEADLESS,
    HELP,
    HTML,
    INPUT,
    JSON,
    MACHINE,
    OUTPUT,
    PNG,
    PROBE,
    RECORD,
    SCALE,
    SEED,
    STRICT,
    SYMBOLS,
    TIMEOUT,
    UPDATE,
    VERSION,
    VIEW,
    OPTION_COUNT
};

static const struct {
    const char *name;
    const char *value; /* what it takes, if anything */
    unsigned commands;
} options[OPTION_COUNT] = {
    [ANNOTATE] = {"annotate", NULL, RUN | JUDGE},
    [ANSWERS] = {"answers", "a file's name", JUDGE},
    [AT] = {"at", "FRAME or FRAME:LINE", RUN | REOPEN},
    [CASE] = {"case", "a case's number, from 1", RUN | JUDGE},
    [DUMP] = {"dump", "lines, pairs, pen, sprites, tiles, objects, touches or writes", RUN | JUDGE},
    [FAIL_ON] = {"fail-on",
                 "lost, jumped, torn, flicker, unseen, layered or touch, with commas between",
                 REPORT},
    [FIT] = {"fit", NULL, RUN | JUDGE},
    [FORMAT] = {"format", "rects, clicks or masks", RUN | JUDGE},
    [FRAMES] = {"frames", "a number of frames", PLAYERS},
    [GIF] = {"gif", "a file's name", RUN},
    [HEADLESS] = {"headless", NULL, PLAYERS | JUDGE | TEST},
    [HELP] = {"help", NULL, 0},
    [HTML] = {"html", "a file's name", REPORT},
    [INPUT] = {"input", "a trace's name", PLAYERS | TEST},
    [JSON] = {"json", NULL, RUN | JUDGE | REPORT},
    [MACHINE] = {"machine", RECORDED_MACHINES, PLAYERS},
    [OUTPUT] = {"output", "a name that ends in .trace", PLAYERS},
    [PNG] = {"png", "a file's name", RUN | JUDGE},
    [PROBE] = {"probe", "a script's name", RUN | TEST | REPORT},
    [RECORD] = {"record", "a name that ends in .trace or .trace.gz", RUN},
    [SCALE] = {"scale", "a whole number from 1 to 16", RUN | JUDGE},
    [SEED] = {"seed", "a whole number", RUN | TEST | REPORT},
    [STRICT] = {"strict", NULL, RUN | JUDGE},
    [SYMBOLS] = {"symbols", "a symbol file's name", RUN | REPORT},
    [TIMEOUT] = {"timeout", "seconds, or 0 for no limit", PLAYERS | TEST},
    [UPDATE] = {"update", NULL, TEST},
    [VERSION] = {"version", NULL, 0},
    [VIEW] = {"view", "X,Y,W,H with W and H above 0", RUN | JUDGE},
};

static const char *const command_names[] = {"run",    "judge",  "test", "report",
                                            "record", "reopen", "help"};

/* The place of `word` in `words`, or -1. */
static int find_word(const char *word, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (words[i] && !strcmp(word, words[i]))
            return i;
    return -1;
}

/* Takes a number within bounds, and the `terminator` that must follow it. */
static bool take_integer(const char **text, char terminator, int64_t min, int64_t max,
                         int64_t *number)
{
    char *end;

    errno = 0;
    *number = strtoll(*text, &end, 10);
    if (errno || end == *text || *end != terminator || *number < min || *number > max)
        return false;
    *text = end + 1;
    return true;
}

static bool take_view(const char *text, struct area *view)
{
    return take_integer(&text, ',', INT32_MIN, INT32_MAX, &view->x) &&
           take_integer(&text, ',', INT32_MIN, INT32_MAX, &view->y) &&
           take_integer(&text, ',', 1, INT32_MAX, &view->w) &&
           take_integer(&text, '\0', 1, INT32_MAX, &view->h);
}

/* A frame with no line stands for its end, which is line 0 of the next frame. */
static bool take_moment(const char *text, struct moment *at)
{
    int64_t frame, line = 0;

    if (take_integer(&text, '\0', 0, INT64_MAX - 1, &frame))
        frame++;
    else if (!take_integer(&text, ':', 0, INT64_MAX, &frame) ||
             !take_integer(&text, '\0', 0, UINT32_MAX, &line))
        return false;
    *at = line_start((uint64_t)frame, (uint32_t)line);
    return true;
}

/* Sets a bit in `kinds` for each name in a list such as "lost,jumped". */
static bool take_finding_kinds(const char *text, unsigned *kinds)
{
    do {
        const size_t length = strcspn(text, ",");
        int kind = 0;

        while (kind < FINDING_KINDS && (strlen(finding_names[kind]) != length ||
                                        strncmp(text, finding_names[kind], length) != 0))
            kind++;
        if (kind == FINDING_KINDS)
            return false;
        *kinds |= 1U << kind;
        text += length;
    } while (*text++);
    return true;
}

static bool take_value(struct arguments *arguments, enum option_number option, const char *text)
{
    struct run_options *run = &arguments->run;
    struct export_options *output = &arguments->output;
    int64_t number = 0;
    bool taken = true;
    char *end;

    switch (option) {
    case AT:
        return take_moment(text, &arguments->at);
    case CASE:
        taken = take_integer(&text, '\0', 1, INT32_MAX, &number);
        arguments->case_number = (size_t)number;
        return taken;
    case DUMP:
        while (number < DUMP_KINDS && strcmp(text, dump_sources[number].name) != 0)
            number++;
        output->dumps |= 1U << number;
        return number < DUMP_KINDS;
    case FAIL_ON:
        return take_finding_kinds(text, &arguments->fail_on);
    case FORMAT:
        arguments->format = (enum format)max64(find_word(text, format_names, FORMAT_MASKS + 1), 0);
        return arguments->format != FORMAT_UNKNOWN;
    case FRAMES:
        run->limited = take_integer(&text, '\0', 0, INT64_MAX, &number);
        run->frames = (uint64_t)number;
        return run->limited;
    case MACHINE:
        arguments->platform = platform_named(text);
        return arguments->platform;
    case OUTPUT:
        return has_extension(text, ".trace");
    case SCALE:
        taken = take_integer(&text, '\0', 1, MAX_SCALE, &number);
        output->style.scale = (uint32_t)number;
        return taken;
    case RECORD:
        return is_trace_name(text);
    case SEED:
        run->has_seed = take_integer(&text, '\0', INT64_MIN, INT64_MAX, &run->seed);
        return run->has_seed;
    case TIMEOUT:
        arguments->timeout = strtod(text, &end);
        return end != text && !*end && arguments->timeout >= 0 && arguments->timeout <= INT32_MAX;
    case VIEW:
        return take_view(text, &run->machine.view);
    default: /* any other file's name */
        return *text;
    }
}

/* The words that are not options: the command, then its paths. */
static ARRAY(char *) words;
static size_t words_before_dashes; /* those that follow "--" may be for an emulator */

/* getopt_long() takes any unique prefix, which a later option would make ambiguous. */
static bool is_spelled_out(const char *word, const char *name)
{
    return word[1] != '-' || strcspn(word + 2, "=") == strlen(name);
}

/* Sets `given` for each option that is there: to its value, or to "" if it takes none. */
static bool read_options(int argc, char **argv, struct arguments *arguments, const char **given,
                         struct fault *fault)
{
    enum { WORD = 1, FIRST_CODE = 256 };
    struct option table[OPTION_COUNT + 1] = {0};

    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] = (struct option){options[i].name, options[i].value != NULL, NULL, FIRST_CODE + i};
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:ho:", table, NULL)) != -1;
         at = optind) {
        const int named = code == ':' ? optopt : code;
        const int option = named == 'h' ? HELP : named == 'o' ? OUTPUT : named - FIRST_CODE;

        if (code == WORD) {
            *EXTEND(words, 1) = optarg;
            continue;
        }
        if (option < 0 || !is_spelled_out(argv[at], options[option].name))
            return fail(fault, STATUS_BAD_INPUT,
                        "spritechip: unknown option %s; see spritechip --help", argv[at]);
        if (code == ':')
            return fail(fault, STATUS_BAD_INPUT, "spritechip: --%s needs %s", options[option].name,
                        options[option].value);
        if (options[option].value && !take_value(arguments, (enum option_number)option, optarg))
            return fail(fault, STATUS_BAD_INPUT, "spritechip: --%s takes %s, not \"%s\"",
                        options[option].name, options[option].value, optarg);
        given[option] = options[option].value ? optarg : "";
    }
    words_before_dashes = words.count;
    while (optind < argc)
        *EXTEND(words, 1) = argv[optind++];
    return true;
}

/* `--png scene.lua`, with the picture's own name forgotten, must not cost the user a script. */
static bool check_output_name(const char *path, const char *extension, struct fault *fault)
{
    const char *kind = extension + 1;

    if (!path)
        return true;
    if (!strcmp(path, "-"))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: --%s takes a file's name, such as /dev/stdout", kind);
    if (has_extension(path, extension) || file_info(path).kind != FILE_PLAIN ||
        !file_info(path).size)
        return true;
    return fail(fault, STATUS_BAD_INPUT,
                "%s: --%s would overwrite this file, whose name does not end in .%s", path, kind,
                kind);
}

static bool check_paths(const struct arguments *arguments, const char **given, struct fault *fault)
{
    const char *command = command_names[arguments->command];
    const bool starts_emulator = arguments->platform || arguments->command == COMMAND_REOPEN;

    if (arguments->command == COMMAND_TEST && !arguments->path_count)
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: test needs a script, a trace, a judge input or a folder");
    if (arguments->command == COMMAND_REPORT && !arguments->path_count)
        return fail(fault, STATUS_BAD_INPUT, "spritechip: report needs a script or a trace");
    if ((arguments->command == COMMAND_RECORD || given[MACHINE] || given[OUTPUT]) &&
        (!arguments->platform || !arguments->path_count))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: expected a cartridge that ends in .rom, .mx1, .sms, .sg, .col, "
                    ".a26 or .prg, or any other with --machine");
    if (arguments->command == COMMAND_REOPEN &&
        (!arguments->path_count || !is_trace_name(arguments->paths[0]) || !given[AT] ||
         strchr(given[AT], ':')))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: reopen needs a trace and --at FRAME, with no line");
    if (arguments->command != COMMAND_TEST && arguments->path_count > 1 &&
        (!starts_emulator || words_before_dashes > 2))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: %s takes one file, but \"%s\" is a second", command,
                    arguments->paths[1]);
    return true;
}

static bool check_usage(const struct arguments *arguments, const char **given, struct fault *fault)
{
    const char *command = command_names[arguments->command];

    for (int i = 0; i < OPTION_COUNT; i++)
        if (given[i] && !(options[i].commands & 1U << arguments->command))
            return fail(fault, STATUS_BAD_INPUT, "spritechip: %s does not take --%s; see --help",
                        command, options[i].name);
    if (arguments->command == COMMAND_JUDGE && arguments->output.dumps >> DUMP_OBJECTS)
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: objects, touches and writes go from frame to frame, and a case is "
                    "one frame; use --dump sprites or pairs");
    if (given[FIT] && given[VIEW])
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: --fit and --view both choose what pictures show; give one");
    if ((given[FIT] || given[SCALE] || given[ANNOTATE]) && !given[PNG] && !given[GIF])
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: --scale, --fit and --annotate need --png or --gif");
    return check_paths(arguments, given, fault) &&
           check_output_name(arguments->output.png, ".png", fault) &&
           check_output_name(arguments->output.gif, ".gif", fault) &&
           check_output_name(arguments->html, ".html", fault);
}

bool check_no_judge_options(const struct arguments *arguments, const char *kind,
                            struct fault *fault)
{
    return (!arguments->case_number && !arguments->strict && arguments->format == FORMAT_UNKNOWN) ||
           fail(fault, STATUS_BAD_INPUT,
                "spritechip: --case, --format and --strict are for judge inputs, and this is a %s",
                kind);
}

/* Text goes to standard error if a dump, a picture or a report takes standard output. */
static bool choose_text_output(struct arguments *arguments, struct fault *fault)
{
    const struct export_options *output = &arguments->output;
    const int writers = (output->dumps != 0) + (output->png && is_standard_output(output->png)) +
                        (output->gif && is_standard_output(output->gif));

    arguments->text_output = writers || arguments->command == COMMAND_REPORT ? stderr : stdout;
    return writers < 2 ||
           fail(fault, STATUS_BAD_INPUT,
                "spritechip: only the dumps or one picture can go to standard output");
}

bool arguments_parse(int argc, char **argv, struct arguments *arguments, struct fault *fault)
{
    const char *given[OPTION_COUNT] = {NULL};

    *arguments = (struct arguments){.argv = argv, .timeout = -1};
    if (!read_options(argc, argv, arguments, given, fault))
        return false;
    arguments->headless = given[HEADLESS];
    arguments->strict = given[STRICT];
    arguments->update = given[UPDATE];
    arguments->answers = given[ANSWERS];
    arguments->input = given[INPUT];
    arguments->probe = given[PROBE];
    arguments->symbols = given[SYMBOLS];
    arguments->html = given[HTML];
    arguments->game_trace = given[OUTPUT];
    arguments->has_at = given[AT];
    arguments->output.png = given[PNG];
    arguments->output.gif = given[GIF];
    arguments->output.record = given[RECORD];
    arguments->output.json = given[JSON];
    arguments->output.style.fit = given[FIT];
    arguments->output.style.annotate = given[ANNOTATE];
    if (given[HELP] || given[VERSION]) {
        arguments->command = given[HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (words.count) {
        const int command = find_word(words.items[0], command_names, LENGTH(command_names));

        if (command < 0)
            return fail(fault, STATUS_BAD_INPUT,
                        "spritechip: unknown command \"%s\"; expected run, judge, test, report, "
                        "record or reopen",
                        words.items[0]);
        arguments->command = (enum command)command;
        arguments->paths = words.items + 1;
        arguments->path_count = (int)words.count - 1;
    }
    if (arguments->path_count && PLAYERS & 1U << arguments->command && !given[MACHINE] &&
        !given[FORMAT])
        arguments->platform = platform_for_file(arguments->paths[0]);
    return check_usage(arguments, given, fault) && choose_text_output(arguments, fault);
}
