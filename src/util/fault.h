/* What went wrong, in words for the user, and the exit status that it earns. */
#ifndef RUNNER_FAULT_H
#define RUNNER_FAULT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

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
};

/* Records a fault and returns false, so that a caller can `return fail(...)`. */
PRINTF_LIKE(3) bool fail(struct fault *fault, enum exit_status status, const char *format, ...);

/* Prints the fault, if there is one, on standard error and returns its status. */
int fault_report(const struct fault *fault);

/* The worse of two statuses. */
static inline int worse(int a, int b)
{
    return a > b ? a : b;
}

#endif
