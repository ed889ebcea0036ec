/* Listens to a tracker for a whole run, and lists what is wrong or worth knowing in it. */
#ifndef OBJECTS_FINDINGS_H
#define OBJECTS_FINDINGS_H

#include "objects/suspicion.h"
#include "objects/tracker.h"

extern const char *const finding_names[FINDING_KINDS];

/* Further findings of a kind are counted, and kept only in place of one with less weight. */
enum { MAX_FINDINGS_OF_A_KIND = 1000 };

struct finding {
    enum finding_kind kind;
    uint32_t chip;        /* the machine's count of power-ons; frames start again with each chip */
    uint64_t first, last; /* frames */
    uint32_t objects[2];  /* the second is NO_OBJECT for a flicker or a tear */
    struct area boxes[2]; /* theirs, in frame `first`, which is the one to show */
    struct point place;   /* a pixel to point at in that frame */
    uint64_t weight;      /* the worst findings of a kind have the most */
    struct event_source write; /* that tore the sprite, if its program counter is known */
    char text[320];            /* one or two sentences */
};

struct findings {
    ARRAY(struct finding) kept[FINDING_KINDS]; /* each in no order */
    uint64_t counts[FINDING_KINDS];            /* kept or not */
    uint64_t
        frames_unjudged; /* in which a latch was off or full, so that findings may be missing */
    struct detective *detective;
};

/*
 * A finding is listed once it is over. tracker_finish() ends them all. The findings must stay at
 * their address, and the machine must not run after they are freed.
 */
void findings_init(struct findings *findings, struct tracker *tracker);
void findings_free(struct findings *findings);

#endif
