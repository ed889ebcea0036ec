/* Splits a trace's file, plain or compressed, into lines, words and numbers. */
#ifndef TRACE_SCANNER_H
#define TRACE_SCANNER_H

#include <zlib.h>

#include "run/run.h"
#include "sys/files.h"
#include "trace/feed.h"

enum { WORD_BYTES = 64 };

struct scanner {
    const char *path;
    struct fault *fault;
    gzFile file; /* NULL if the text comes from `feed` */
    struct feed feed;
    struct gzip_pipe *gzip_pipe; /* NULL unless `feed` is a pipe that brings gzip data */
    uint64_t fed_bytes;
    bool gave_up; /* the feed had no more for now, so the text seemed to end */
    char *buffer;
    size_t at, size;
    uint64_t line_number;
    char word[WORD_BYTES]; /* the one that was taken last */
    bool in_mid_line;      /* the last byte that was read from the file is not a line end */
};

/* False, with a fault, if the file cannot be opened. With a `feed`, the path only names it. */
bool scanner_open(struct scanner *scanner, const char *path, const struct feed *feed,
                  struct fault *fault);
void scanner_close(struct scanner *scanner);

/* Makes an earlier copy of a scanner fit to go on from its place. Its feed must not be a pipe. */
void scanner_resume(struct scanner *scanner);

/* Skips a byte-order mark. False, with the fault, if the file is not UTF-8 text. */
bool scanner_start_text(struct scanner *scanner);

/* Moves to the next line that has a word, unless this one has one left. False at the file's end. */
bool scanner_find_line(struct scanner *scanner);

/* True if this line has a word left, outside a comment. */
bool scanner_has_word(struct scanner *scanner);

/* Takes the text up to a space or one of the marks , / = : @. It is empty at the line's end. */
const char *scanner_take_word(struct scanner *scanner);

/* Takes the mark if it comes next, and says whether it did. */
bool scanner_take_mark(struct scanner *scanner, char mark);

/* These are false, with the fault, if something else comes next. */
bool scanner_take_number(struct scanner *scanner, unsigned base, uint64_t max, const char *what,
                         uint64_t *number);
bool scanner_take_byte(struct scanner *scanner, uint8_t *byte);
bool scanner_at_line_end(struct scanner *scanner);

/* A path is the rest of the line, so it may hold spaces. */
bool scanner_take_path(struct scanner *scanner, uint8_t path[PATH_BYTES]);

/* In base 16, the text may start with $ or 0x. */
bool parse_trace_number(const char *text, unsigned base, uint64_t max, uint64_t *number);

/* True once everything is taken from a file whose last line has no line end. */
bool scanner_ended_in_mid_line(const struct scanner *scanner);

/* The byte that was just taken has one digit, and the file ends there. */
bool scanner_ended_in_mid_byte(const struct scanner *scanner);

/* These set a fault that names the line, and return false. The second quotes the last word. */
PRINTF_LIKE(2) bool scanner_refuse(struct scanner *scanner, const char *format, ...);
bool scanner_refuse_word(struct scanner *scanner, const char *expected);

#endif
