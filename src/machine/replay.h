/* A second chip that replays a machine's history. The live chip and its script are not touched. */
#ifndef MACHINE_REPLAY_H
#define MACHINE_REPLAY_H

#include "machine/machine.h"

struct replay {
    struct machine machine; /* as it was at the moment last sought */
    /* Unless it is -1, every frame has just these latches: SPRITECHIP_CAPTURE_*. */
    int capture;
    uint64_t generation; /* of the history that the chip belongs to */
    size_t offset;       /* of the next event, in its frame */
    uint32_t lines_left; /* of the last run that was read */
    bool poked;          /* this moment's events have been applied, so it is over */

    /* A recent frame's start, which is nearer than the history's last state. */
    byte_buffer checkpoint;
    uint64_t checkpoint_frame;
};

/* Of `options`, the planes, the line log and `explain` count. */
void replay_init(struct replay *replay, const struct machine *live,
                 const struct machine_options *options);
void replay_free(struct replay *replay);

/* The earliest moment that can be shown with its picture. It may lie after the present. */
struct moment earliest_moment(const struct machine *live);

/* Goes to a moment, no later than the present. False if it is gone, or the run was stopped. */
bool replay_seek(struct replay *replay, struct moment to);

/* Applies this moment's writes and reads. Returns for how many lines the registers then stay. */
uint32_t replay_poke(struct replay *replay);

#endif
