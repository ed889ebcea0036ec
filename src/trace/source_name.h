/* Says where an event came from. */
#ifndef TRACE_SOURCE_NAME_H
#define TRACE_SOURCE_NAME_H

#include "run/run.h"

/*
 * Appends a routine, as "draw+3"; or else the line of a script or trace, as "game.lua:12". False,
 * with nothing appended, for a program counter that the run's symbols do not name.
 */
bool append_source_symbol(text_buffer *text, const struct run *run, struct event_source source);

/* The same, but such a program counter is given in hex. */
void append_source(text_buffer *text, const struct run *run, struct event_source source);

#endif
