#ifndef EXPLAIN_SOURCE_NAMER_H
#define EXPLAIN_SOURCE_NAMER_H

#include "machine/event.h"
#include "util/text.h"

struct run;

/* Names the instruction or line that an event came from. Only a run has the symbols for that. */
struct source_namer {
    void (*append)(text_buffer *text, const struct run *run, struct event_source source);
    const struct run *run;
};

#endif
