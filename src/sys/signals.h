/* Signals and --timeout. Each raises a flag, so that a run can stop with its files whole. */
#ifndef SYS_SIGNALS_H
#define SYS_SIGNALS_H

#include <stdbool.h>

enum stop_reason {
    STOP_NONE,
    STOP_CANCELLED, /* Ctrl-C at an interactive prompt: only the running chunk ends */
    STOP_INTERRUPTED,
    STOP_TIMEOUT,
};

/*
 * Resets inherited signal settings. A closed pipe or a file size limit then makes a write fail,
 * instead of ending the program.
 */
void signals_init(void);

/*
 * Starts catching signals. `timeout` is in seconds, and 0 means none. A run that does not stop soon
 * after its timeout is ended by force. The first timeout covers the whole process: a later call
 * does not start it again.
 */
void signals_watch(double timeout);

/* Makes Ctrl-C give STOP_CANCELLED, and clears an earlier STOP_CANCELLED. */
void signals_expect_cancel(void);
/* Makes Ctrl-C give STOP_INTERRUPTED again. */
void signals_end_cancelling(void);

/* Safe in a signal handler. */
enum stop_reason stop_requested(void);

/* The flag is not 0 while a stop is requested. */
const volatile int *stop_flag(void);

double timeout_seconds(void);

#endif
