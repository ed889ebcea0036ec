/*
 * Stepping from one read or write of the chip to the next. An access is known only once it has been
 * made, so the live chip runs to the end of its line, and the moment before it is shown as the
 * past.
 */
#ifndef WINDOW_PLAYBACK_ACCESSES_H
#define WINDOW_PLAYBACK_ACCESSES_H

#include "window/ui.h"

void go_to_next_access(struct ui *ui);
void go_to_previous_access(struct ui *ui);

/* Ends a step that looks for an access, if one has been made. Call it after every line. */
void stop_at_access(struct ui *ui);

/* Counts the accesses of the moment that is shown, and gives the first. */
size_t find_accesses_now(const struct ui *ui, struct event *first);

#endif
