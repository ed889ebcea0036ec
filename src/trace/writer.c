#include "trace/writer.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#include "sys/output_file.h"

enum { BYTES_PER_LINE = 32, FLUSH_BYTES = 1 << 16, FLUSH_FRAMES = 60, GZIP_WINDOW_BITS = 15 + 16 };

struct trace_writer {
    const struct run *run;
    struct machine *machine;
    struct observer observer;
    struct output_file output;
    const char *path;
    uint64_t whole_bytes; /* how much of the file is a trace that can be played */
    int write_error;      /* an errno, or 0 */
    bool has_ended;       /* a failed write was reported, and the file is closed */
    unsigned frames_since_flush;
    unsigned version;         /* the oldest that can hold the run so far */
    unsigned version_in_file; /* 0 until the header is written */
    bool compressed;
    z_stream gzip;
    text_buffer text;      /* not yet written; its last line has no line end */
    text_buffer chip_line; /* held back until that chip is used */
    struct moment last;
    struct controls controls;

    /* An access that continues the last line is added to it, while that has room. */
    enum event_kind kind;
    uint32_t next_address;
    size_t room;
    struct event_source source; /* of the last line; its program counter is still to be added */
};

bool is_trace_name(const char *path)
{
    return has_extension(path, ".trace") || has_extension(path, ".trace.gz");
}

static size_t write_bytes(struct trace_writer *writer, const void *bytes, size_t size)
{
    const size_t written = writer->write_error ? 0 : fwrite(bytes, 1, size, writer->output.file);

    if (written < size && !writer->write_error)
        writer->write_error = errno ? errno : EIO;
    return written;
}

static uint64_t write_plain(struct trace_writer *writer, const text_buffer *text)
{
    size_t whole = write_bytes(writer, text->items, text->count);

    while (whole && text->items[whole - 1] != '\n')
        whole--;
    return whole;
}

/* Each piece is a gzip member of its own, so the file is valid at the end of any piece. */
static uint64_t write_compressed(struct trace_writer *writer, const text_buffer *text)
{
    z_stream *gzip = &writer->gzip;
    Bytef packed[FLUSH_BYTES / 4];

    gzip->next_in = (Bytef *)text->items;
    gzip->avail_in = (uInt)text->count;
    for (int status = Z_OK; status == Z_OK;) {
        gzip->next_out = packed;
        gzip->avail_out = sizeof packed;
        status = deflate(gzip, Z_FINISH);
        write_bytes(writer, packed, sizeof packed - gzip->avail_out);
    }
    gzip->next_out = NULL;

    const uint64_t whole = writer->write_error ? 0 : gzip->total_out;

    deflateReset(gzip);
    return whole;
}

/* Returns how many of the bytes that it wrote can be played. */
static uint64_t write_piece(struct trace_writer *writer, const text_buffer *text)
{
    return writer->compressed ? write_compressed(writer, text) : write_plain(writer, text);
}

static void seek_in_file(struct trace_writer *writer, int origin)
{
    if (!writer->write_error && fseek(writer->output.file, 0, origin) != 0)
        writer->write_error = errno;
}

/* A run can outgrow version 1 at any time. Each version's header has the same length. */
static void write_header(struct trace_writer *writer)
{
    const int64_t seed = writer->run->options.seed;
    text_buffer text = {0};

    if (seed)
        writer->version = 2;
    if (writer->version == writer->version_in_file)
        return;
    append_format(&text, "spritechip trace %u\n", writer->version);
    if (writer->version_in_file) {
        seek_in_file(writer, SEEK_SET);
        write_piece(writer, &text);
        seek_in_file(writer, SEEK_END);
    } else {
        if (seed)
            append_format(&text, "seed %" PRId64 "\n", seed);
        writer->whole_bytes += write_piece(writer, &text);
    }
    writer->version_in_file = writer->version;
    free(text.items);
}

static void end_line(struct trace_writer *writer)
{
    if (writer->source.has_pc) {
        append_format(&writer->text, " @%04X", writer->source.pc);
        writer->version = 2;
    }
    writer->source.has_pc = false;
    append_string(&writer->text, "\n");
}

static void flush_text(struct trace_writer *writer)
{
    if (!writer->text.count)
        return;
    end_line(writer);
    write_header(writer);
    writer->whole_bytes += write_piece(writer, &writer->text);
    writer->text.count = writer->room = writer->frames_since_flush = 0;
}

/* Closes the file after a failed write. The phrase says why, and where its start is kept. */
static const char *end_early(struct trace_writer *writer)
{
    static char phrase[PATH_BYTES + 256];
    const bool kept = output_file_keep_start(&writer->output, writer->whole_bytes,
                                             writer->compressed ? ".trace.gz" : ".trace");

    snprintf(phrase, sizeof phrase, "%s%s%s", strerror(writer->write_error),
             kept ? "; the start of the recording is kept in " : "",
             kept ? writer->output.path : "");
    writer->has_ended = true;
    return phrase;
}

static bool on_stepped(void *context, struct step step, struct fault *fault)
{
    struct trace_writer *writer = context;

    if (step.frame_ended && ++writer->frames_since_flush >= FLUSH_FRAMES)
        flush_text(writer);
    return !writer->write_error || writer->has_ended ||
           check_written(writer->path, end_early(writer), fault);
}

static void start_line(struct trace_writer *writer, struct moment at, const char *event)
{
    if (writer->text.count >= FLUSH_BYTES)
        flush_text(writer);
    if (writer->text.count)
        end_line(writer);
    if (writer->chip_line.count)
        append_format(&writer->text, "%s\n", writer->chip_line.items);
    append_format(&writer->text, "%" PRIu64 " %u", at.frame, at.line);
    if (at.clock) {
        append_format(&writer->text, ":%u", at.clock);
        writer->version = 2;
    }
    append_format(&writer->text, " %s", event);
    writer->chip_line.count = writer->room = 0;
    writer->last = at;
}

static void write_input(struct trace_writer *writer, struct moment at, struct controls controls)
{
    start_line(writer, at, "input");
    append_format(&writer->text, " %" PRId64 ",%" PRId64, controls.x, controls.y);
    for (int button = 0; button < BUTTONS; button++)
        if (controls.held >> button & 1)
            append_format(&writer->text, " %s", button_names[button]);
    append_string(&writer->text, controls.pointer_down ? " mouse" : "");
    writer->controls = controls;
}

static void write_power_on(struct trace_writer *writer, const struct event *event)
{
    const spritechip_options options = event->chip;

    /* A player runs a chip only as far as its last event, so mark how far the old one got. */
    if (is_before(writer->last, event->at))
        write_input(writer, event->at, writer->controls);
    writer->last = (struct moment){0};
    writer->chip_line.count = writer->room = 0;
    append_format(&writer->chip_line, "chip %s", writer->machine->model->name);
    if (options.width)
        append_format(&writer->chip_line, " width=%u height=%u sprites=%u vram=%u", options.width,
                      options.height, options.sprites, options.vram);
}

static void write_access(struct trace_writer *writer, const struct event *event)
{
    static const char digits[] = "0123456789ABCDEF";
    uint32_t address = event->address;

    for (size_t i = 0; i < event->size; i++) {
        const uint8_t byte = event->bytes[i];

        if (!writer->room || writer->kind != event->kind || writer->next_address != address ||
            is_before(writer->last, event->at) || writer->source.has_pc != event->source.has_pc ||
            writer->source.pc != event->source.pc) {
            start_line(writer, event->at, access_name(event->kind));
            append_format(&writer->text, " %X", address);
            writer->kind = event->kind;
            writer->source = event->source;
            writer->room = event->kind == EVENT_READ ? 1 : BYTES_PER_LINE;
        }
        append_text(&writer->text, (char[]){' ', digits[byte >> 4], digits[byte & 15]}, 3);
        address += event->kind != EVENT_SEND;
        writer->next_address = address;
        /* Addresses do not wrap. */
        writer->room = address || event->kind == EVENT_SEND ? writer->room - 1 : 0;
    }
}

static void on_applied(void *context, const struct event *event)
{
    struct trace_writer *writer = context;

    if (event->kind == EVENT_POWER_ON)
        write_power_on(writer, event);
    else if (event->kind == EVENT_INPUT)
        write_input(writer, event->at, event->controls);
    else if (event->kind == EVENT_CUT)
        write_input(writer, event->at, writer->controls); /* any event cuts the frame */
    else
        write_access(writer, event);
}

const char *trace_writer_open(const char *path, const struct run *run, struct trace_writer **writer)
{
    struct trace_writer *fresh = check_alloc(calloc(1, sizeof *fresh));
    const char *problem = output_file_open(&fresh->output, path);

    *writer = problem ? NULL : fresh;
    if (problem) {
        free(fresh);
        return problem;
    }
    setvbuf(fresh->output.file, NULL, _IONBF, 0);
    fresh->path = path;
    fresh->compressed = has_extension(path, ".gz");
    fresh->controls = no_controls;
    fresh->run = run;
    fresh->machine = run->machine;
    fresh->version = 1;
    fresh->observer = (struct observer){fresh, .forbids_redo = true, .applied = on_applied,
                                        .stepped = on_stepped};
    machine_add_observer(fresh->machine, &fresh->observer);
    if (fresh->compressed && deflateInit2(&fresh->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                          GZIP_WINDOW_BITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        check_alloc(NULL);
    return NULL;
}

const char *trace_writer_close(struct trace_writer *writer, bool keep)
{
    machine_remove_observer(writer->machine, &writer->observer);
    start_line(writer, machine_now(writer->machine), "end");
    flush_text(writer);
    if (writer->compressed)
        deflateEnd(&writer->gzip);

    const char *problem = NULL;

    if (!writer->write_error || (!keep && !writer->has_ended))
        problem = output_file_close(&writer->output, keep ? NULL : "the run did not start");
    else if (!writer->has_ended)
        problem = end_early(writer);
    free(writer->text.items);
    free(writer->chip_line.items);
    free(writer);
    return problem;
}
