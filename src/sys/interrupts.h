/* What signals.c needs of each system: being told of Ctrl-C, and of requests to end. */
#ifndef SYS_INTERRUPTS_H
#define SYS_INTERRUPTS_H

#include <stdbool.h>

/* `handler` may do only what a signal handler may. Unless `repeatable`, a second Ctrl-C ends the
 * program at once. */
void catch_interrupts(void (*handler)(bool is_ctrl_c), bool repeatable);

#endif
