#include "machine/trace_writer.h"

#include <inttypes.h>
#include <zlib.h>

#include "machine/inspect.h"
#include "sys/output_file.h"

enum { BYTES_PER_LINE = 32, FLUSH_BYTES = 1 << 16, GZIP_WINDOW_BITS = 15 + 16 };

struct trace_writer {
    struct output_file output;
    bool compressed;
    z_stream gzip;
    text_buffer text;      /* its last line has no end yet */
    text_buffer chip_line; /* held back until that chip is used */
    struct moment last;
    struct controls controls;

    /* The last line, if more bytes can be added to it. */
    enum bus_event_kind kind;
    uint32_t next_address;
    size_t room;
};

bool is_trace_name(const char *path)
{
    return has_extension(path, ".trace") || has_extension(path, ".trace.gz");
}

const char *trace_writer_open(const char *path, struct trace_writer **writer)
{
    struct trace_writer *fresh = check_alloc(calloc(1, sizeof *fresh));
    const char *problem = output_file_open(&fresh->output, path);

    *writer = problem ? NULL : fresh;
    if (problem) {
        free(fresh);
        return problem;
    }
    fresh->compressed = has_extension(path, ".gz");
    fresh->controls = no_controls;
    if (fresh->compressed && deflateInit2(&fresh->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                          GZIP_WINDOW_BITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        check_alloc(NULL);
    append_string(&fresh->text, "spritechip trace 1");
    return NULL;
}

/* A failed write stays in the file's error flag, for output_file_close(). */
static void flush_text(struct trace_writer *writer, int mode)
{
    z_stream *gzip = &writer->gzip;
    Bytef packed[FLUSH_BYTES / 4];

    if (!writer->compressed)
        fwrite(writer->text.items, 1, writer->text.count, writer->output.file);
    gzip->next_in = (Bytef *)writer->text.items;
    gzip->avail_in = (uInt)writer->text.count;
    for (gzip->avail_out = 0; writer->compressed && !gzip->avail_out;) {
        gzip->next_out = packed;
        gzip->avail_out = sizeof packed;
        deflate(gzip, mode);
        fwrite(packed, 1, sizeof packed - gzip->avail_out, writer->output.file);
    }
    gzip->next_out = NULL;
    writer->text.count = 0;
}

static void start_line(struct trace_writer *writer, struct moment at, const char *event)
{
    if (writer->text.count >= FLUSH_BYTES)
        flush_text(writer, Z_NO_FLUSH);
    if (writer->chip_line.count)
        append_format(&writer->text, "\n%s", writer->chip_line.items);
    append_format(&writer->text, "\n%" PRIu64 " %u %s", at.frame, at.line, event);
    writer->chip_line.count = writer->room = 0;
    writer->last = at;
}

void trace_writer_chip(struct trace_writer *writer, struct moment end, const spritechip *chip)
{
    const spritechip_options options = inspect_options(chip);

    /* The old chip is run only as far as its last event. */
    if (is_before(writer->last, end))
        trace_writer_input(writer, end, writer->controls);
    writer->last = (struct moment){0};
    writer->chip_line.count = writer->room = 0;
    append_format(&writer->chip_line, "chip %s", inspect_model(chip)->name);
    if (options.width)
        append_format(&writer->chip_line, " width=%u height=%u sprites=%u vram=%u", options.width,
                      options.height, options.sprites, options.vram);
}

void trace_writer_event(struct trace_writer *writer, struct moment at,
                        const struct bus_event *event)
{
    static const char *const names[] = {"write", "send", "read"};
    static const char digits[] = "0123456789ABCDEF";
    uint32_t address = event->address;

    for (size_t i = 0; i < event->size; i++) {
        const uint8_t byte = event->bytes[i];

        if (!writer->room || writer->kind != event->kind || writer->next_address != address ||
            is_before(writer->last, at)) {
            start_line(writer, at, names[event->kind]);
            append_format(&writer->text, " %X", address);
            writer->kind = event->kind;
            writer->room = event->kind == EVENT_READ ? 1 : BYTES_PER_LINE;
        }
        append_text(&writer->text, (char[]){' ', digits[byte >> 4], digits[byte & 15]}, 3);
        address += event->kind != EVENT_SEND;
        writer->next_address = address;
        /* Addresses do not wrap. */
        writer->room = address || event->kind == EVENT_SEND ? writer->room - 1 : 0;
    }
}

void trace_writer_input(struct trace_writer *writer, struct moment at, struct controls controls)
{
    start_line(writer, at, "input");
    append_format(&writer->text, " %" PRId64 ",%" PRId64, controls.x, controls.y);
    for (int button = 0; button < BUTTONS; button++)
        if (controls.held >> button & 1)
            append_format(&writer->text, " %s", button_names[button]);
    append_string(&writer->text, controls.pointer_down ? " mouse" : "");
    writer->controls = controls;
}

const char *trace_writer_close(struct trace_writer *writer, struct moment end, bool keep)
{
    start_line(writer, end, "end\n");
    flush_text(writer, Z_FINISH);
    if (writer->compressed)
        deflateEnd(&writer->gzip);

    const char *problem = output_file_close(&writer->output, keep ? NULL : "the run did not start");

    free(writer->text.items);
    free(writer->chip_line.items);
    free(writer);
    return problem;
}
