/* The standard streams, where stdio is not enough. */
#ifndef SYS_STREAMS_H
#define SYS_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/* Keeps the numbers of closed standard streams from files that are opened later. Use still fails.
 */
void streams_init(void);

bool is_terminal(FILE *stream);

/* Whether standard input can be read within `milliseconds`, or -1. A signal ends the wait. */
bool wait_for_input(int milliseconds);

/* Reads what has arrived, unbuffered. Returns the size, 0 at the end, or -1: EINTR at a stop. */
long read_some(FILE *stream, char *bytes, size_t capacity);

bool is_standard_output(const char *path);

/*
 * Writes lines so that, whatever ends the program, only whole ones are out.
 * Returns 0 or an errno: EINTR if the run was told to stop while the reader takes nothing.
 */
int write_whole_lines(FILE *stream, const char *text, size_t size);

/* Writes to standard error with no buffer or lock, so a timer's callback may use it. */
void write_error_now(const char *text);

#endif
