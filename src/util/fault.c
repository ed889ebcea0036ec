#include "runner/fault.h"

#include <stdio.h>

bool fail(struct fault *fault, enum exit_status status, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    fault->status = status;
    return false;
}

int fault_report(const struct fault *fault)
{
    if (fault->status != STATUS_FINE) {
        fflush(stdout);
        fprintf(stderr, "%s\n", fault->text);
    }
    return (int)fault->status;
}
