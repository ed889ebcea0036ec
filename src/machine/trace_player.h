/* Runs a trace on a machine, as a script would drive it, and makes its checks. */
#ifndef MACHINE_TRACE_PLAYER_H
#define MACHINE_TRACE_PLAYER_H

#include "machine/machine.h"

struct trace_player {
    struct machine *machine;
    const char *path;
    bool update; /* pictures that are missing or differ are written */
    void (*echo)(void *context, const char *text, bool warning); /* optional: hears failures too */
    void *context;
    uint64_t checks, failures;
};

/* True at the trace's end. False, with a fault or without, if the run is over before that. */
bool trace_play(struct trace_player *player, struct fault *fault);

#endif
