#ifndef MACHINE_MOMENT_H
#define MACHINE_MOMENT_H

#include <stdbool.h>
#include <stdint.h>

/* The beam has just arrived here. The events of this moment are still to come. */
struct moment {
    uint64_t frame;
    uint32_t line;
    uint32_t clock; /* 0 unless the model can stop in a line */
};

static inline struct moment line_start(uint64_t frame, uint32_t line)
{
    return (struct moment){frame, line, 0};
}

static inline bool is_before(struct moment a, struct moment b)
{
    if (a.frame != b.frame)
        return a.frame < b.frame;
    return a.line != b.line ? a.line < b.line : a.clock < b.clock;
}

static inline bool is_same_line(struct moment a, struct moment b)
{
    return a.frame == b.frame && a.line == b.line;
}

/* The frame that the latches describe. At line 0 that is the frame which has just ended. */
static inline uint64_t latched_frame(struct moment at)
{
    return at.frame - (!at.line && at.frame);
}

#endif
