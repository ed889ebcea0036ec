/* Says why a sprite is missing, or why two did not collide. docs/why.md has the words. */
#ifndef MACHINE_WHY_H
#define MACHINE_WHY_H

#include "machine/replay.h"

struct explanation {
    const char *word;
    text_buffer sentence; /* the caller frees it, and may use it again first */
};

/* Sets up the replay that the calls below need. `subject` is then `live`, or its past. */
void explainer_init(struct replay *explainer, const struct machine *live);

/* A chip with that SPRITECHIP_EXPLAIN_* latch for the subject's frame; NULL if the history lacks
 * it. */
const spritechip *explained_chip(struct replay *explainer, const struct machine *subject,
                                 uint32_t latch);

/* Each is false if the frame is not in the history, or has too many appearances. */
bool explain_sprite(struct replay *explainer, const struct machine *subject, uint32_t sprite,
                    struct explanation *explanation);
bool explain_pair(struct replay *explainer, const struct machine *subject, uint32_t a, uint32_t b,
                  struct explanation *explanation);

#endif
