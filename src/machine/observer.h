/* Anything that watches a machine: the history, a recorder, the dumps and pictures, the window. */
#ifndef MACHINE_OBSERVER_H
#define MACHINE_OBSERVER_H

#include "machine/event.h"
#include "util/fault.h"

/* What happened in one machine_step(). */
struct step {
    uint32_t lines;
    bool pen_latched, frame_ended;
};

/* What must be switched on for an observer. A machine pays only for what some observer needs. */
struct needs {
    uint32_t capture; /* SPRITECHIP_CAPTURE_* */
    uint32_t explain; /* SPRITECHIP_EXPLAIN_*; the machine sets these in each chip it powers on */
    unsigned planes;  /* PLANE_*: what the machine's screen keeps of each frame */
    bool targets;     /* each write is told in pieces that have a `target` */
};

/* Any function may be NULL. One that returns false ends the run, with a fault if it is an error. */
struct observer {
    void *context;
    struct needs needs;
    bool forbids_redo; /* set by a recorder, which cannot take back what it has written */
    void (*applied)(void *context, const struct event *event);
    bool (*frame_starting)(void *context, struct fault *fault);
    spritechip_line_callback *line; /* gets the line latch of each line with a collision */
    bool (*stepped)(void *context, struct step step, struct fault *fault);
};

#endif
