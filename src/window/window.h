/* The window: a host for a machine. It knows the chip only through the public API. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "window/ui.h"

struct window;

/* Whoever supplies what the window shows. */
struct window_client {
    void *context;
    void (*run_line)(void *context, const char *line); /* typed at the console */
    bool (*file_changed)(void *context);
};

/* Opens the window and makes it the machine's host. NULL, with a fault, if there is no display. */
struct window *window_open(struct machine *machine, const struct window_client *client,
                           struct fault *fault);

/* Returns an exit status, since a GIF may be left to finish. */
int window_close(struct window *window);

struct ui *window_ui(struct window *window);

/*
 * For when no script is waiting on the beam: handles input, and lets the chip run on as is due.
 * Waits `milliseconds` at most. False if the machine stopped.
 */
bool window_idle(struct window *window, int milliseconds);

#endif
