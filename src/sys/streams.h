/* The standard streams, where stdio is not enough. */
#ifndef SYS_STREAMS_H
#define SYS_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/*
 * If a standard stream is closed, this reserves its descriptor, so that a file opened later does
 * not take its place. Using that stream still fails.
 */
void streams_init(void);

bool is_terminal(FILE *stream);

/*
 * Waits up to `milliseconds`, or for ever if that is -1, and says whether standard input can be
 * read. A signal ends the wait.
 */
bool wait_for_input(int milliseconds);

/* False if read_some() would wait. On Windows it is always true. */
bool can_read_now(FILE *stream);

/*
 * Reads what has arrived, unbuffered. Returns the size, 0 at the end of the stream, or -1 on an
 * error. errno is EINTR if the run was told to stop.
 */
long read_some(FILE *stream, char *bytes, size_t capacity);

bool is_standard_output(const char *path);

/*
 * Writes lines so that, however the program ends, no line is left half written. Returns 0 or an
 * errno. That is EINTR if the run was told to stop before all were written.
 */
int write_whole_lines(FILE *stream, const char *text, size_t size);

/* Writes to standard error with no buffer or lock, so a timer's callback may use it. */
void write_error_now(const char *text);

#endif
