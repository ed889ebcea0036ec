/* Follows the chip's own latch for a pair through a frame, on a model that has one for each pair.
 */
#ifndef EXPLAIN_LATCHING_H
#define EXPLAIN_LATCHING_H

#include "explain/observation.h"
#include "history/latch_fate.h"

/* A collision that reached the latch, and what became of it. */
struct latching {
    const char *name; /* of the latch; NULL if no collision reached it in this frame */
    struct moment at;
    bool in_blank;
    struct latch_fate fate;
};

static inline bool has_pair_latches(const struct machine *machine)
{
    return spritechip_describe_pair_latch(machine->chip, 0).name;
}

/*
 * `b` is SPRITECHIP_NO_SPRITE for the background. A latch may be set and cleared several times in a
 * frame. This gives the first collision that was not cleared unread, or else the first of all.
 * `touch` has the first pixel that the two shared, if there was one. The replay is moved.
 */
struct latching find_latching(const struct observation *seen, struct replay *replay, uint32_t a,
                              uint32_t b, const struct overlap *touch);

#endif
