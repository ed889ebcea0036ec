#include "window/playback/pacer.h"

#include <math.h>

#include "util/area.h"

enum { SLOWEST = -6, FIRST_SLOW_MOTION = -3, FASTEST = 3 };

/* After a stall the chip makes up for this many seconds at most. */
static const double longest_catch_up = 0.1;
static const double rounding = 1e-9;

void pacer_change_speed(struct pacer *pacer, int steps)
{
    pacer->speed = (int)clamp(pacer->speed + steps, SLOWEST, FASTEST);
    pacer->credit = 0;
}

double pacer_factor(const struct pacer *pacer)
{
    static const double factors[] = {1. / 1000, 1. / 250, 1. / 60, 1. / 15, 1. / 4,
                                     1. / 2,    1,        2,       4,       8};

    return factors[pacer->speed - SLOWEST];
}

bool pacer_is_slow_motion(const struct pacer *pacer)
{
    return pacer->speed <= FIRST_SLOW_MOTION;
}

void pacer_set_time(struct pacer *pacer, double time, double rate)
{
    const double frames_a_second = rate * pacer_factor(pacer);
    const double due = pacer->credit + (time - pacer->time) * frames_a_second;

    pacer->credit =
        rate > 0 && !pacer->fast_forward ? fmin(due, 1 + longest_catch_up * frames_a_second) : 0;
    pacer->time = time;
    if (rate > 0 && time - pacer->counted_since < 1)
        return;
    if (rate > 0)
        pacer->measured_rate = pacer->frames_counted / (time - pacer->counted_since);
    pacer->frames_counted = 0;
    pacer->counted_since = time;
}

static uint32_t min_step(const struct pacer *pacer, uint32_t rest)
{
    return pacer_is_slow_motion(pacer) ? 1 : rest;
}

uint32_t pacer_lines(const struct pacer *pacer, uint32_t rest, uint32_t height)
{
    const int64_t due = min64((int64_t)((pacer->credit + rounding) * height), rest);

    if (pacer->fast_forward)
        return height;
    return due >= min_step(pacer, rest) ? (uint32_t)due : 0;
}

double pacer_seconds_to_wait(const struct pacer *pacer, uint32_t rest, uint32_t height, double rate)
{
    return ((double)min_step(pacer, rest) / height - pacer->credit) / (rate * pacer_factor(pacer));
}

void pacer_spend(struct pacer *pacer, uint32_t lines, uint32_t height)
{
    pacer->frames_counted += (double)lines / height;
    pacer->credit = fmax(pacer->credit - (double)lines / height, 0);
}
