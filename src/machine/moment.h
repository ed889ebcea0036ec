#ifndef MACHINE_MOMENT_H
#define MACHINE_MOMENT_H

#include <stdbool.h>
#include <stdint.h>

/* The beam has just arrived at the start of this line. What is poked there is still to come. */
struct moment {
    uint64_t frame;
    uint32_t line;
};

static inline bool is_before(struct moment a, struct moment b)
{
    return a.frame != b.frame ? a.frame < b.frame : a.line < b.line;
}

/* The frame that the latches describe: at line 0, the one just ended. */
static inline uint64_t latched_frame(struct moment at)
{
    return at.frame - (!at.line && at.frame);
}

#endif
