/* Ctrl-C and --timeout. Each raises a flag, so that a run can stop with its files whole. */
#ifndef RUNNER_SIGNALS_H
#define RUNNER_SIGNALS_H

#include "runner/fault.h"

/* Starts listening, with a timeout unless it is 0. A run that does not stop soon is ended. */
void signals_watch(double timeout);

/* Whether the run should stop. Safe in a signal handler. */
bool signals_raised(void);

/* False if it should, with the reason. `where` starts the message. */
bool signals_check(const char *where, struct fault *fault);

#endif
