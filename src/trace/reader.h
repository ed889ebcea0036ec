/* Reads a trace as a stream, in a fixed amount of memory. docs/traces.md has the format. */
#ifndef TRACE_READER_H
#define TRACE_READER_H

#include "run/run.h"
#include "sys/files.h"
#include "trace/feed.h"

/* A line of a trace. One with more bytes than fit here comes as several entries. */
struct trace_entry {
    enum { TRACE_EVENT, TRACE_PICTURE, TRACE_END } kind;
    uint64_t line_number;      /* in the file */
    struct event event;        /* of a picture or an end, only the time is set */
    uint8_t expected, mask;    /* of a read: the value, and the bits of it that are checked */
    bool seems_cut;            /* the file ends in this line, where more could have followed */
    uint8_t bytes[PATH_BYTES]; /* those that the event points to, or a picture's path */
};

struct trace_reader;

/* NULL, with a fault, if the file cannot be opened. */
struct trace_reader *trace_reader_open(const char *path, struct fault *fault);
/* The same, but the text comes from `feed` unless that is NULL. */
struct trace_reader *trace_reader_follow(const char *path, const struct feed *feed,
                                         struct fault *fault);
void trace_reader_close(struct trace_reader *reader);

/*
 * The first entry is a power-on. The last is an end, even if the file has none. Give each call the
 * same entry. False, with the fault, at a bad line. False with no fault if the feed gave up.
 */
bool trace_reader_next(struct trace_reader *reader, struct trace_entry *entry);

/* The same, but if the feed gave up, a later call reads that entry afresh. Not for a pipe. */
bool trace_reader_try_next(struct trace_reader *reader, struct trace_entry *entry);

/* The seed that the trace has given so far, or 0. */
int64_t trace_reader_seed(const struct trace_reader *reader);

/* Adds a trace's input events and its seed to a track, for --input. */
bool read_input_track(const char *path, struct input_track *track, struct fault *fault);

#endif
