#include "trace/reader.h"

#include <inttypes.h>

#include "machine/names.h"
#include "trace/scanner.h"

enum { NEWEST_VERSION = 2 };

struct trace_reader {
    struct scanner scanner;
    uint64_t version;                    /* 0 until the header is read */
    const spritechip_description *model; /* NULL until a chip is named */
    bool has_masks;
    uint32_t height;
    int64_t seed;
    uint64_t
        extra_frames;   /* that the chip has had, since the trace's frames were too long for it */
    struct moment time; /* as the trace last gave it */
    struct moment now;  /* when the model takes an event of that time */
    bool continuing;    /* the last entry's line has more bytes */
};

static bool read_header(struct trace_reader *reader)
{
    struct scanner *scanner = &reader->scanner;
    static const char expected[] = "\"spritechip trace 1\" as the first line";

    if (!scanner_start_text(scanner))
        return false;
    scanner_find_line(scanner);
    if (!equals_any_case(scanner_take_word(scanner), "spritechip") ||
        !equals_any_case(scanner_take_word(scanner), "trace"))
        return scanner_refuse_word(scanner, expected);
    if (!scanner_take_number(scanner, 10, UINT32_MAX, expected, &reader->version))
        return false;
    if (!reader->version || reader->version > NEWEST_VERSION)
        return scanner_refuse(
            scanner, "this trace is of version %" PRIu64 ", and this spritechip reads 1 to %d",
            reader->version, NEWEST_VERSION);
    return scanner_at_line_end(scanner);
}

static bool require_version_2(struct trace_reader *reader, const char *what)
{
    return reader->version >= 2 ||
           scanner_refuse(&reader->scanner, "%s needs \"spritechip trace 2\" as the first line",
                          what);
}

static bool take_signed(struct scanner *scanner, uint64_t max, const char *what, int64_t *value)
{
    const bool negative = *scanner_take_word(scanner) == '-';
    uint64_t number;

    if (!parse_trace_number(scanner->word + negative, 10, max + negative, &number))
        return scanner_refuse_word(scanner, what);
    *value = (int64_t)(negative ? 0 - number : number);
    return true;
}

static bool read_seed(struct trace_reader *reader)
{
    return require_version_2(reader, "a seed") &&
           take_signed(&reader->scanner, INT64_MAX, "a seed in decimal", &reader->seed) &&
           scanner_at_line_end(&reader->scanner);
}

/* Reads the rest of an access's line, after an @. */
static bool read_pc(struct trace_reader *reader, struct trace_entry *entry)
{
    struct scanner *scanner = &reader->scanner;
    uint64_t pc;

    if (!require_version_2(reader, "a program counter") ||
        !scanner_take_number(scanner, 16, UINT32_MAX, "a program counter in hex", &pc))
        return false;
    entry->event.source = (struct event_source){.has_pc = true, .pc = (uint32_t)pc};
    return scanner_at_line_end(scanner);
}

static bool read_chip_size(struct scanner *scanner, spritechip_options *chip)
{
    const struct {
        const char *name;
        uint32_t *value, max;
    } sizes[] = {{"width", &chip->width, SPRITECHIP_MAX_SIDE},
                 {"height", &chip->height, SPRITECHIP_MAX_SIDE},
                 {"sprites", &chip->sprites, SPRITECHIP_MAX_SPRITES},
                 {"vram", &chip->vram, SPRITECHIP_MAX_VRAM}};
    uint64_t number;

    scanner_take_word(scanner);
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        if (!equals_any_case(scanner->word, sizes[i].name) || !scanner_take_mark(scanner, '='))
            continue;
        if (!scanner_take_number(scanner, 10, UINT64_MAX, "a size in decimal", &number))
            return false;
        *sizes[i].value = (uint32_t)number;
        if (number && number <= sizes[i].max)
            return true;
        scanner_refuse(scanner, "%s is %" PRIu64 "; the chip takes 1 to %u", sizes[i].name, number,
                       sizes[i].max);
        scanner->fault->status = number ? STATUS_LIMIT : STATUS_BAD_INPUT;
        return false;
    }
    return scanner_refuse_word(scanner, "width=, height=, sprites= or vram=");
}

static bool read_chip(struct trace_reader *reader, struct event *event)
{
    struct scanner *scanner = &reader->scanner;
    const spritechip_description *model = find_description(scanner_take_word(scanner));

    if (!model) {
        text_buffer names = {0};

        append_model_names(&names);
        scanner_refuse_word(scanner, names.items);
        free(names.items);
        return false;
    }
    event->kind = EVENT_POWER_ON;
    event->chip = (spritechip_options){.size = sizeof event->chip, .model = model->model};
    if (scanner_has_word(scanner) && !(model->abilities & SPRITECHIP_CAN_RESIZE))
        return scanner_refuse(scanner, "the %s has a fixed size; leave out what follows its name",
                              model->name);
    while (scanner_has_word(scanner))
        if (!read_chip_size(scanner, &event->chip))
            return false;
    reader->height = event->chip.height ? event->chip.height : model->lines;
    reader->time = (struct moment){0};
    reader->now = (struct moment){0};
    reader->extra_frames = 0;
    reader->model = model;
    return true;
}

static bool read_bytes(struct trace_reader *reader, struct trace_entry *entry)
{
    struct scanner *scanner = &reader->scanner;
    struct event *event = &entry->event;

    event->bytes = entry->bytes;
    event->size = 0;
    do {
        if (!scanner_take_byte(scanner, &entry->bytes[event->size++]))
            return false;
        entry->seems_cut = scanner_ended_in_mid_byte(scanner);
        reader->continuing = false;
        if (scanner_take_mark(scanner, '@'))
            return read_pc(reader, entry);
        reader->continuing = scanner_has_word(scanner);
        if (reader->continuing && event->kind == EVENT_WRITE &&
            event->address + (uint64_t)event->size > UINT32_MAX)
            return scanner_refuse(scanner, "these bytes run past address FFFFFFFF");
    } while (reader->continuing && event->size < sizeof entry->bytes);
    return true;
}

static bool read_check(struct trace_reader *reader, struct trace_entry *entry)
{
    struct scanner *scanner = &reader->scanner;

    entry->event.size = 1;
    entry->mask = UINT8_MAX;
    if (!scanner_take_byte(scanner, &entry->expected))
        return false;
    /* In a trace that uses masks, this read may have lost its own. */
    entry->seems_cut = scanner_ended_in_mid_byte(scanner) ||
                       (reader->has_masks && scanner_ended_in_mid_line(scanner));
    if (scanner_take_mark(scanner, '/')) {
        if (!scanner_take_byte(scanner, &entry->mask))
            return false;
        entry->seems_cut = scanner_ended_in_mid_byte(scanner);
        reader->has_masks = true;
    }
    return scanner_take_mark(scanner, '@') ? read_pc(reader, entry) : scanner_at_line_end(scanner);
}

static bool read_controls(struct scanner *scanner, struct controls *controls)
{
    static const char pointer[] = "the pointer as X,Y";

    *controls = no_controls;
    if (!take_signed(scanner, INT32_MAX, pointer, &controls->x) ||
        !(scanner_take_mark(scanner, ',') || scanner_refuse_word(scanner, pointer)) ||
        !take_signed(scanner, INT32_MAX, pointer, &controls->y))
        return false;
    while (*scanner_take_word(scanner)) {
        if (equals_any_case(scanner->word, "mouse"))
            controls->pointer_down = true;
        else if (button_named(scanner->word))
            controls->held |= button_named(scanner->word);
        else
            return scanner_refuse_word(scanner, "left, right, up, down, a, b or mouse");
    }
    return true;
}

static bool read_clock(struct trace_reader *reader, uint32_t *clock)
{
    struct scanner *scanner = &reader->scanner;
    const spritechip_description *model = reader->model;
    uint64_t number;

    if (!require_version_2(reader, "a clock") ||
        !scanner_take_number(scanner, 10, UINT32_MAX, "a clock in decimal", &number))
        return false;
    *clock = (uint32_t)number;
    if (!model->clocks)
        return scanner_refuse(scanner, "the %s has no clocks; give only the line", model->name);
    return *clock < model->clocks ||
           scanner_refuse(scanner, "there is no clock %u; this chip has 0 to %u", *clock,
                          model->clocks - 1);
}

/*
 * After the model's cut-off, an access is taken before the next line. A trace's frame may have more
 * lines than the chip's longest, and then counts as several.
 */
static struct moment when_taken(const struct trace_reader *reader, struct moment time)
{
    const bool is_exact = reader->model->abilities & SPRITECHIP_CAN_STOP_IN_LINE;
    const uint64_t line = (uint64_t)time.line + (time.clock > reader->model->cut_off);

    return (struct moment){time.frame + reader->extra_frames + line / reader->height,
                           (uint32_t)(line % reader->height), is_exact ? time.clock : 0};
}

/* The frame's number is the word that was taken last. */
static bool read_time(struct trace_reader *reader, struct moment *at)
{
    struct scanner *scanner = &reader->scanner;
    const struct moment last = reader->time;
    struct moment time = {0};
    uint64_t line;

    if (!reader->model)
        return scanner_refuse_word(scanner,
                                   "a line such as \"chip tms9918\" before the first event");
    if (!parse_trace_number(scanner->word, 10, INT64_MAX, &time.frame))
        return scanner_refuse_word(scanner, "a frame in decimal, or \"chip\"");
    if (!scanner_take_number(scanner, 10, UINT32_MAX, "a line in decimal", &line) ||
        (scanner_take_mark(scanner, ':') && !read_clock(reader, &time.clock)))
        return false;
    time.line = (uint32_t)line;
    if (line >= reader->height && !(reader->model->abilities & SPRITECHIP_CAN_END_FRAME))
        return scanner_refuse(scanner, "there is no line %u; this chip has 0 to %u", time.line,
                              reader->height - 1);
    if (is_before(time, last))
        return scanner_refuse(scanner, "time goes back from frame %" PRIu64 ", line %u%s%.0u",
                              last.frame, last.line, last.clock ? ", clock " : "", last.clock);
    if (time.frame > last.frame)
        reader->extra_frames += last.line / reader->height;
    reader->time = time;
    *at = reader->now = when_taken(reader, time);
    return true;
}

static bool read_access(struct trace_reader *reader, enum event_kind kind,
                        struct trace_entry *entry)
{
    struct scanner *scanner = &reader->scanner;
    uint64_t address;

    if (!scanner_take_number(scanner, 16, UINT32_MAX, "an address in hex", &address))
        return false;
    entry->event.kind = kind;
    entry->event.address = (uint32_t)address;
    return kind == EVENT_READ ? read_check(reader, entry) : read_bytes(reader, entry);
}

/* Reads what follows the time. */
static bool read_action(struct trace_reader *reader, struct trace_entry *entry)
{
    struct scanner *scanner = &reader->scanner;
    const char *word = scanner_take_word(scanner);

    for (enum event_kind kind = EVENT_WRITE; kind <= EVENT_READ; kind++)
        if (equals_any_case(word, access_name(kind)))
            return read_access(reader, kind, entry);
    if (equals_any_case(word, "input")) {
        entry->event.kind = EVENT_INPUT;
        return read_controls(scanner, &entry->event.controls);
    }
    if (equals_any_case(word, "picture")) {
        entry->kind = TRACE_PICTURE;
        if (!scanner_take_path(scanner, entry->bytes))
            return false;
        entry->seems_cut = scanner_ended_in_mid_line(scanner) &&
                           !has_extension((const char *)entry->bytes, ".png");
        return true;
    }
    if (!equals_any_case(word, "end"))
        return scanner_refuse_word(scanner, "write, send, read, picture, input or end");
    entry->kind = TRACE_END;
    return scanner_at_line_end(scanner) &&
           (!scanner_find_line(scanner) ||
            scanner_refuse(scanner, "there is more after \"end\", and it would not be run"));
}

static bool read_line(struct trace_reader *reader, struct trace_entry *entry)
{
    struct scanner *scanner = &reader->scanner;
    struct event *event = &entry->event;

    entry->seems_cut = false;
    if (reader->continuing) {
        event->address += event->kind == EVENT_WRITE ? (uint32_t)event->size : 0;
        return read_bytes(reader, entry);
    }
    if (!reader->version && !read_header(reader))
        return false;
    *event = (struct event){.at = reader->now};
    do
        entry->kind = scanner_find_line(scanner) ? TRACE_EVENT : TRACE_END;
    while (equals_any_case(scanner_take_word(scanner), "seed") && read_seed(reader));
    if (scanner->fault->status != STATUS_FINE)
        return false;
    if (entry->kind == TRACE_END)
        return reader->model ||
               scanner_refuse(scanner,
                              "the trace ends too soon; expected a line such as \"chip tms9918\"");
    entry->line_number = scanner->line_number;
    if (equals_any_case(scanner->word, "chip"))
        return read_chip(reader, event);
    return read_time(reader, &event->at) && read_action(reader, entry);
}

bool trace_reader_next(struct trace_reader *reader, struct trace_entry *entry)
{
    const bool was_read = read_line(reader, entry);
    const struct scanner *scanner = &reader->scanner;

    /* A line that is only half written is not a bad one. */
    if (scanner->gave_up)
        scanner->fault->status = STATUS_FINE;
    return was_read && !scanner->gave_up && scanner->fault->status == STATUS_FINE;
}

bool trace_reader_try_next(struct trace_reader *reader, struct trace_entry *entry)
{
    const struct trace_reader reader_before = *reader;
    const struct event event_before = entry->event;
    const bool was_read = trace_reader_next(reader, entry);

    if (reader->scanner.gave_up) {
        *reader = reader_before;
        entry->event = event_before;
        scanner_resume(&reader->scanner);
    }
    return was_read;
}

int64_t trace_reader_seed(const struct trace_reader *reader)
{
    return reader->seed;
}

struct trace_reader *trace_reader_open(const char *path, struct fault *fault)
{
    return trace_reader_follow(path, NULL, fault);
}

struct trace_reader *trace_reader_follow(const char *path, const struct feed *feed,
                                         struct fault *fault)
{
    struct trace_reader *reader = check_alloc(calloc(1, sizeof *reader));

    fault->status = STATUS_FINE;
    if (scanner_open(&reader->scanner, path, feed, fault))
        return reader;
    free(reader);
    return NULL;
}

void trace_reader_close(struct trace_reader *reader)
{
    if (reader)
        scanner_close(&reader->scanner);
    free(reader);
}

bool read_input_track(const char *path, struct input_track *track, struct fault *fault)
{
    struct trace_reader *reader = trace_reader_open(path, fault);
    struct trace_entry entry = {0};
    const struct event *event = &entry.event;
    uint64_t earlier_frames = 0;

    while (reader && trace_reader_next(reader, &entry) && entry.kind != TRACE_END) {
        if (entry.kind == TRACE_EVENT && event->kind == EVENT_POWER_ON)
            earlier_frames += event->at.frame;
        if (entry.kind == TRACE_EVENT && event->kind == EVENT_INPUT)
            *EXTEND(track->changes, 1) = (struct input_change){
                line_start(earlier_frames + event->at.frame, event->at.line), event->controls};
    }
    track->seed = reader ? reader->seed : 0;
    trace_reader_close(reader);
    track->from_file = track->changes.count;
    return fault->status == STATUS_FINE;
}
