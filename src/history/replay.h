/* Replays a history into a second machine. The live machine and its script are not touched. */
#ifndef HISTORY_REPLAY_H
#define HISTORY_REPLAY_H

#include "history/history.h"

enum { CAPTURE_AS_RECORDED = -1 };

struct replay {
    const struct history *history;
    struct machine *machine; /* as it was at the moment last sought */
    int capture;             /* the SPRITECHIP_CAPTURE_* of every frame, or CAPTURE_AS_RECORDED */
    uint32_t power_on;       /* which of the live machine's chips ours is a copy of */
    uint64_t generation;     /* of the history that our chip's state came from; 0 for none */
    size_t offset;           /* in bytes, of the next event in its frame's list */
    bool events_applied;     /* this moment's events were applied, so seeking it must rewind */

    /* The state at a recent frame's start, which is nearer than the history's last state. */
    byte_buffer checkpoint;
    uint64_t checkpoint_frame;
};

/* The second machine has these options, but the live one's view. */
void replay_init(struct replay *replay, const struct history *history,
                 struct machine_options options);
void replay_free(struct replay *replay);

/* The earliest moment that can be shown with its picture. It may lie after the present. */
struct moment earliest_moment(const struct history *history);

/*
 * Goes to a moment, no later than the present. If its frame ended before its line, the replay stops
 * at the start of the next frame.
 * False if it is gone, or the run was stopped. */
bool replay_seek(struct replay *replay, struct moment to);

/* Goes to line 0 of a frame, for a caller that needs nothing from the frame before it. */
bool replay_seek_start(struct replay *replay, uint64_t frame);

/* Applies the rest of this line's events. Returns the lines to the next, or the most that are left.
 */
uint32_t replay_apply_events(struct replay *replay);

#endif
