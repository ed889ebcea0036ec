/* What went wrong, in words for the user, and the exit status that goes with it. */
#ifndef UTIL_FAULT_H
#define UTIL_FAULT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "sys/printf_like.h"

enum exit_status {
    STATUS_FINE = 0,
    STATUS_CHECK_FAILED = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_LIMIT = 3,
    STATUS_INTERRUPTED = 130,
};

struct fault {
    enum exit_status status;
    char text[2048];
    char traceback[1024]; /* empty, or further lines, each preceded by a line end */
};

/* Records a fault and returns false, so that a caller can `return fail(...)`. */
PRINTF_LIKE(3) bool fail(struct fault *fault, enum exit_status status, const char *format, ...);

/* Prints the fault, if there is one, on standard error and returns its status. */
int fault_report(const struct fault *fault);

/* If the run was told to stop, records why and returns false. `where` starts the message. */
bool check_not_stopped(const char *where, struct fault *fault);

/* `problem` is NULL, or else the reason why a file was not written, which is recorded. */
bool check_written(const char *path, const char *problem, struct fault *fault);

/* Records a failed write to standard output, and returns false. `error` is an errno. */
bool fail_to_write_output(struct fault *fault, int error);

/* Writes whole lines at once. A failure is ignored unless `stream` is standard output. */
bool write_lines(FILE *stream, const char *text, size_t size, struct fault *fault);

/* Flushes standard output. False if that or an earlier write failed. */
bool flush_output(struct fault *fault);

static inline int worse_status(int a, int b)
{
    return a > b ? a : b;
}

#endif
