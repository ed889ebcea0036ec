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

/* Undoes what the parent left, and makes a closed pipe or a file size limit a failed write. */
void signals_init(void);

/* Starts listening, with a timeout unless it is 0. A run that does not stop soon is ended. */
void signals_watch(double timeout);

/* From now on Ctrl-C cancels. Call it again to forget one that has been dealt with. */
void signals_expect_cancel(void);
void signals_forget_cancel(void);

/* Safe in a signal handler. */
enum stop_reason stop_requested(void);

/* Not 0 while a stop is requested. */
const volatile int *stop_flag(void);

double timeout_seconds(void);

#endif
