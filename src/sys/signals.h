/* Ctrl-C and --timeout. Each raises a flag, so that a run can stop with its files whole. */
#ifndef SYS_SIGNALS_H
#define SYS_SIGNALS_H

enum stop_reason { STOP_NONE, STOP_INTERRUPTED, STOP_TIMEOUT };

/* Makes a closed pipe or a file size limit a failed write, which gets a message and a status. */
void signals_init(void);

/* Starts listening, with a timeout unless it is 0. A run that does not stop soon is ended. */
void signals_watch(double timeout);

/* Safe in a signal handler. */
enum stop_reason stop_requested(void);
double timeout_seconds(void);

#endif
