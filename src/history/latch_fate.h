/* Searches the history for what a program did about a pair latch after it was set. */
#ifndef HISTORY_LATCH_FATE_H
#define HISTORY_LATCH_FATE_H

#include "history/history.h"

enum latch_outcome {
    LATCH_UNKNOWN, /* the history no longer has the frame in which it was set */
    LATCH_WAITING, /* it has been neither read nor cleared yet */
    LATCH_READ,
    LATCH_CLEARED,
};

struct latch_fate {
    enum latch_outcome outcome;
    struct moment at; /* these two are of the read, or of the write that cleared it */
    struct event_source source;
};

/* The clock that set a latch which is set. */
static inline struct moment latch_moment(const spritechip_pair_latch *latch)
{
    return (struct moment){latch->frame, latch->line, latch->clock};
}

bool clears_latch(const struct event *event, const spritechip_pair_latch *latch);

/*
 * Finds what came first after the clock `set_at`: a read of the latch's register, or a write that
 * cleared it. Events up to and including those at `end` are searched. Of the latch, only its
 * addresses are used, so it may be clear by now.
 */
struct latch_fate find_latch_fate(const struct history *history, const spritechip_pair_latch *latch,
                                  struct moment set_at, struct moment end);

#endif
