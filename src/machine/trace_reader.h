/* Reads a trace as a stream of events, in a fixed amount of memory. docs/traces.md has the format.
 */
#ifndef MACHINE_TRACE_READER_H
#define MACHINE_TRACE_READER_H

#include <spritechip/spritechip.h>

#include "machine/controls.h"
#include "sys/files.h"

struct trace_event {
    enum {
        TRACE_CHIP,
        TRACE_WRITE,
        TRACE_SEND,
        TRACE_READ,
        TRACE_PICTURE,
        TRACE_INPUT,
        TRACE_END
    } kind;
    uint64_t line_number; /* in the file */
    struct moment at;     /* for a chip, where the one before it stopped */
    spritechip_options chip;
    uint32_t address;
    uint8_t mask; /* of a read */
    struct controls controls;
    size_t size;
    uint8_t bytes[PATH_BYTES]; /* or a picture's path. A longer line comes as several events */
};

struct trace_reader;

/* NULL, with a fault, if the file cannot be opened. */
struct trace_reader *trace_reader_open(const char *path, struct fault *fault);
void trace_reader_close(struct trace_reader *reader);

/* The first event is a chip, and the last is an end, written or not. False at a bad line. */
bool trace_reader_next(struct trace_reader *reader, struct trace_event *event);

/* Adds a trace's input events to a track, as what --input feeds. */
bool read_input_track(const char *path, struct input_track *track, struct fault *fault);

#endif
