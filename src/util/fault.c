#include "util/fault.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "sys/signals.h"
#include "sys/streams.h"

bool fail(struct fault *fault, enum exit_status status, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    fault->status = status;
    fault->traceback[0] = '\0';
    return false;
}

int fault_report(const struct fault *fault)
{
    if (fault->status != STATUS_FINE) {
        fflush(stdout);
        fprintf(stderr, "%s%s\n", fault->text, fault->traceback);
    }
    return (int)fault->status;
}

bool check_not_stopped(const char *where, struct fault *fault)
{
    if (stop_requested() == STOP_INTERRUPTED || stop_requested() == STOP_CANCELLED)
        return fail(fault, STATUS_INTERRUPTED, "%s: interrupted", where);
    if (stop_requested() == STOP_TIMEOUT)
        return fail(fault, STATUS_LIMIT,
                    "%s: still running after %g seconds; --frames N ends a run, and --timeout "
                    "allows more time",
                    where, timeout_seconds());
    return true;
}

bool check_written(const char *path, const char *problem, struct fault *fault)
{
    return !problem || fail(fault, STATUS_BAD_INPUT, "%s: not written: %s", path, problem);
}

bool fail_to_write_output(struct fault *fault, int error)
{
    return fail(fault, STATUS_BAD_INPUT, "spritechip: cannot write to standard output: %s",
                strerror(error));
}

bool write_lines(FILE *stream, const char *text, size_t size, struct fault *fault)
{
    const int error = write_whole_lines(stream, text, size);

    return !error || stream != stdout ||
           (check_not_stopped("spritechip", fault) && fail_to_write_output(fault, error));
}

bool flush_output(struct fault *fault)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail_to_write_output(fault, errno);
}
