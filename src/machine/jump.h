/* Whether two sprites passed through each other between one frame and the next. */
#ifndef MACHINE_JUMP_H
#define MACHINE_JUMP_H

#include "machine/observation.h"

struct jump {
    struct area a, b; /* their boxes at the first step on the way where they would touch */
    int64_t distance; /* that one moved against the other */
};

/* `now` is of a pair in `frame`. False too if they touched in the frame before. */
bool find_jump(const struct observation *now, struct replay *replay, uint64_t frame,
               struct jump *jump);

#endif
