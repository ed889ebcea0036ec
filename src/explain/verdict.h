/* Decides, from what was seen of a sprite or a pair, which reason explains it. */
#ifndef EXPLAIN_VERDICT_H
#define EXPLAIN_VERDICT_H

#include "explain/latching.h"
#include "explain/tunnelling.h"

enum reason {
    /* These say that a sprite is not in the picture at all, so they answer for a pair too. */
    REASON_BLANKED,
    REASON_LIST_ENDED,
    REASON_OFF,
    REASON_OUTSIDE,
    REASON_WITHHELD,
    REASON_EMPTY,
    /* The other reasons for one sprite. */
    REASON_DROPPED,
    REASON_HIDDEN,
    REASON_COVERED,
    REASON_SHOWN,
    /* The reasons for a pair. */
    REASON_TOUCHING,
    REASON_WITHHELD_WHERE_THEY_MET,
    REASON_GHOST,
    REASON_IGNORED,
    REASON_DROPPED_WHERE_THEY_MET,
    REASON_MET_IN_BLANK_COLUMN,
    REASON_TUNNELLED,
    REASON_NEAR,
    REASON_APART,
};

struct verdict {
    enum reason reason;
    const struct observation *seen;
    const struct observed_sprite *sprite; /* the one that the reason is about */
    struct overlap contact;     /* for REASON_TOUCHING; of one sprite, with the background */
    struct latching latching;   /* of the pair, or of one sprite and the background */
    enum obstacle withheld_by;  /* for the two REASON_WITHHELD* */
    struct crossing tunnelling; /* for REASON_TUNNELLED */
    /* For REASON_NEAR, what their boxes share. For REASON_APART, a side of 0 or less is a gap. */
    struct area closest;
};

/* These explain one of the sprites that were observed, or the pair. The replay may be moved. */
struct verdict find_sprite_verdict(const struct observation *seen, size_t which,
                                   struct replay *replay);
struct verdict find_pair_verdict(const struct observation *seen, struct replay *replay);

#endif
