/* A finding in the making: something that has been seen, and is not over yet. */
#ifndef OBJECTS_SUSPICION_H
#define OBJECTS_SUSPICION_H

#include "machine/event.h"
#include "objects/evidence.h"
#include "util/text.h"

/* From the gravest to the most ordinary. docs/objects.md says what each means. */
enum finding_kind {
    FINDING_LOST,
    FINDING_JUMPED,
    FINDING_TORN,
    FINDING_FLICKER,
    FINDING_UNSEEN,
    FINDING_LAYERED,
    FINDING_TOUCH,
    FINDING_KINDS
};

struct suspicion {
    uint32_t objects[2]; /* in rising order; the second may be NO_OBJECT */
    uint64_t first, last, frames;
    struct area boxes[2]; /* in the first frame */
    struct point place;
    bool is_over; /* it has become a finding, or has turned out to be none */
    union {
        struct {
            const char *why_unseen; /* NULL once something of it has been seen */
            bool is_one_figure;     /* so far they have touched from the start, at one offset */
            uint64_t pixels;
        } touch;
        struct {
            uint32_t dropped; /* the object, in the first frame */
            bool has_touched;
        } lost;
        struct {
            int64_t distance;
            bool is_unsteady[2]; /* its step must be repeated before it counts as flight */
            struct point steps[2];
        } jump;
        struct {
            uint32_t first_line, last_line;
            uint32_t ahead[MAX_NAMED_OBJECTS], ahead_count;
            uint64_t lifetime; /* in frames */
        } flicker;
        struct {
            uint32_t line;
            bool by_pattern;
            struct event_source write;
        } tear;
    };
};

/* Appends the sentence that says what was found. */
void word_finding(text_buffer *text, enum finding_kind kind, const struct suspicion *suspicion);

#endif
