/* Reads standard input: on a terminal with a prompt, and with editing and history if it can. */
#ifndef SYS_LINE_EDITOR_H
#define SYS_LINE_EDITOR_H

#include <stdbool.h>
#include <stddef.h>

/*
 * Reads a line from the terminal, as read_some() does. It calls `wait` before each read, which
 * returns once there is input, or false to give up with EINTR.
 */
long read_terminal_line(const char *prompt, char *bytes, size_t capacity,
                        bool (*wait)(void *context), void *context);

#endif
