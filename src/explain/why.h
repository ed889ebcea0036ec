/*
 * Says why a sprite is missing, or why two did not collide. docs/why.md lists the answers.
 *
 *     observation.c, observe.c   what was seen of the sprites
 *     listed_rows.c              the pixels of sprites that are drawn by rows
 *     latching.c                 what became of the chip's latch for a pair
 *     crowding.c                 which sprites filled a line
 *     tunnelling.c               whether two skipped a touch
 *     verdict.c                  which reason applies
 *     wording.c, row_wording.c   the reason as a sentence
 *     sentence.c                 the parts of sentences
 */
#ifndef EXPLAIN_WHY_H
#define EXPLAIN_WHY_H

#include "explain/source_namer.h"
#include "history/replay.h"

/*
 * Answers about single sprites, kept for as long as nothing changes. One replay can answer for many
 * sprites, so a script that asks about each of them needs only a few.
 */
struct answers {
    const struct machine *subject;
    struct moment at;
    uint64_t generation, edits; /* of the history and of the subject */
    uint32_t questions;
    ARRAY(struct answer) by_sprite;
    text_buffer sentences;
};

struct explanation {
    struct source_namer namer; /* set by the caller; without it, no source is named */
    const char *word;
    text_buffer sentence; /* it is reused by the next call */
    struct answers answers;
};

void explanation_free(struct explanation *explanation);

/* Sets up the replay that the calls below need. Their `subject` is the live machine or its past. */
void explainer_init(struct replay *explainer, const struct history *history);

/*
 * A chip that has that SPRITECHIP_EXPLAIN_* latch for the subject's frame. NULL if the latch was
 * off and the frame is not in the history.
 */
const spritechip *explained_chip(struct replay *explainer, const struct machine *subject,
                                 uint32_t latch);

/*
 * Explains sprite `a`, or the pair if `b` is not SPRITECHIP_NO_SPRITE. False if the frame is not in
 * the history, or has too many appearances.
 */
bool explain(struct replay *explainer, const struct machine *subject, uint32_t a, uint32_t b,
             struct explanation *explanation);

#endif
