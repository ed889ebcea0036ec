/* What the beam is doing. Only the functions here change that. */
#ifndef WINDOW_PLAYBACK_PLAYBACK_H
#define WINDOW_PLAYBACK_PLAYBACK_H

#include "machine/machine.h"

enum playback_mode {
    PLAYBACK_RUNNING,     /* the beam follows the clock */
    PLAYBACK_FOLLOWING,   /* the beam draws a live game's frames as fast as they are recorded */
    PLAYBACK_CATCHING_UP, /* the run goes at full speed to a moment, and pauses there */
    PLAYBACK_PAUSED,
    PLAYBACK_STEPPING, /* paused, with some lines still to draw */
    PLAYBACK_REWINDING /* paused, and going back while a key is held */
};

struct playback {
    enum playback_mode mode;
    uint32_t lines_left;        /* STEPPING; 0 in every other mode */
    bool seeks_access;          /* STEPPING: the step ends at the first access after `target` */
    struct moment access_shown; /* where a step by access last ended */
    double rewound_at;          /* REWINDING: the time up to which it has gone back, in seconds */
    struct moment target;       /* CATCHING_UP: the line to pause on, in the run's time */
};

/* True while stepping and rewinding too. */
static inline bool playback_is_paused(const struct playback *playback)
{
    return playback->mode != PLAYBACK_RUNNING && playback->mode != PLAYBACK_FOLLOWING &&
           playback->mode != PLAYBACK_CATCHING_UP;
}

/* Does nothing if playback is already paused, or already not. A step under way is finished. */
void playback_set_paused(struct playback *playback, bool paused);

/* These act at once, from any mode. */
void playback_pause(struct playback *playback);
void playback_play(struct playback *playback);
void playback_follow(struct playback *playback);

/* Pauses after `lines` more lines than were already asked for. */
void playback_step(struct playback *playback, uint32_t lines);
void playback_seek_access(struct playback *playback, struct moment after, uint32_t most_lines);
void playback_lines_drawn(struct playback *playback, uint32_t lines);

/* `target` is in the run's time. */
void playback_catch_up(struct playback *playback, struct moment target);

void playback_rewind(struct playback *playback, double time);

/* Returns how many frames to go back by now, at `rate` frames a second. */
uint64_t playback_take_rewind(struct playback *playback, double time, double rate);

/*
 * A run starts. If it repeats a run that was paused at `reached`, it catches up to there. If it
 * repeats one that was under way, it goes on in the same mode.
 */
void playback_restart(struct playback *playback, bool is_same_run, struct moment reached);

#endif
