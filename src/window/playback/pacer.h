/* Turns time into lines for the beam to draw, so that the chip's speed is not the monitor's. */
#ifndef WINDOW_PLAYBACK_PACER_H
#define WINDOW_PLAYBACK_PACER_H

#include <stdbool.h>
#include <stdint.h>

struct pacer {
    int speed;         /* steps above or below normal */
    bool fast_forward; /* the clock is ignored */
    double credit;     /* frames that are due */
    double time;       /* in seconds, as last set */

    /* The frames a second that were really drawn, and the count for the next such figure. */
    double measured_rate, frames_counted, counted_since;
};

void pacer_change_speed(struct pacer *pacer, int steps);
double pacer_factor(const struct pacer *pacer);

/* Slow enough for the beam to be seen on its way down. */
bool pacer_is_slow_motion(const struct pacer *pacer);

/* `rate` is in frames a second at normal speed, or 0 while paused. */
void pacer_set_time(struct pacer *pacer, double time, double rate);

/*
 * The lines that are due. Except in slow motion, that is the `rest` of the frame or nothing. A
 * frame of `height` lines takes one frame's time.
 */
uint32_t pacer_lines(const struct pacer *pacer, uint32_t rest, uint32_t height);
double pacer_seconds_to_wait(const struct pacer *pacer, uint32_t rest, uint32_t height,
                             double rate);
void pacer_spend(struct pacer *pacer, uint32_t lines, uint32_t height);

#endif
