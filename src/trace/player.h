/* Applies each event of a trace when the beam reaches its time, and makes the trace's checks. */
#ifndef TRACE_PLAYER_H
#define TRACE_PLAYER_H

#include "run/run.h"
#include "trace/feed.h"

struct trace_player {
    struct run *run;
    const char *path;
    bool update; /* pictures that are missing or differ are written */
    void (*echo)(void *context, const char *text, bool warning); /* NULL, or is told of failures */
    void *context;
    const struct feed *feed; /* NULL, or where the text comes from */
    uint64_t checks, failures;
};

/* True if the trace was played to its end. Otherwise `fault` says whether an error stopped it. */
bool trace_play(struct trace_player *player, struct fault *fault);

#endif
