/* Turns the monitor's log into a trace. */
#ifndef VICE_RECORDER_H
#define VICE_RECORDER_H

#include <stdint.h>

#include "util/fault.h"

struct recording {
    FILE *log, *trace;
    FILE *replay;      /* or NULL */
    const char *notes; /* NULL, or comments for the start of the trace */
    uint64_t frames;   /* the trace ends after so many */
};

enum recording_end {
    RECORDING_NEVER_STARTED,
    RECORDING_LOG_ENDED,
    RECORDING_COMPLETE,
    RECORDING_FAILED, /* see the fault */
};

enum recording_end record(const struct recording *recording, struct fault *fault);

#endif
