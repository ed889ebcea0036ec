#include "window/playback/playback.h"

void playback_pause(struct playback *playback)
{
    *playback = (struct playback){.mode = PLAYBACK_PAUSED};
}

void playback_play(struct playback *playback)
{
    *playback = (struct playback){.mode = PLAYBACK_RUNNING};
}

void playback_follow(struct playback *playback)
{
    *playback = (struct playback){.mode = PLAYBACK_FOLLOWING};
}

void playback_set_paused(struct playback *playback, bool paused)
{
    if (paused != playback_is_paused(playback))
        *playback = (struct playback){.mode = paused ? PLAYBACK_PAUSED : PLAYBACK_RUNNING};
}

void playback_step(struct playback *playback, uint32_t lines)
{
    *playback =
        (struct playback){.mode = PLAYBACK_STEPPING, .lines_left = playback->lines_left + lines};
}

void playback_seek_access(struct playback *playback, struct moment after, uint32_t most_lines)
{
    *playback = (struct playback){
        .mode = PLAYBACK_STEPPING, .lines_left = most_lines, .seeks_access = true, .target = after};
}

void playback_lines_drawn(struct playback *playback, uint32_t lines)
{
    if (lines < playback->lines_left)
        playback->lines_left -= lines;
    else if (playback->mode == PLAYBACK_STEPPING)
        playback_pause(playback);
}

void playback_catch_up(struct playback *playback, struct moment target)
{
    *playback = (struct playback){.mode = PLAYBACK_CATCHING_UP,
                                  .target = line_start(target.frame, target.line)};
}

void playback_rewind(struct playback *playback, double time)
{
    *playback = (struct playback){.mode = PLAYBACK_REWINDING, .rewound_at = time};
}

uint64_t playback_take_rewind(struct playback *playback, double time, double rate)
{
    const uint64_t frames = (uint64_t)((time - playback->rewound_at) * rate);

    playback->rewound_at += (double)frames / rate;
    return frames;
}

void playback_restart(struct playback *playback, bool is_same_run, struct moment reached)
{
    if (is_same_run && playback_is_paused(playback) && (reached.frame || reached.line))
        playback_catch_up(playback, reached);
    else if (!is_same_run || playback_is_paused(playback))
        playback_play(playback);
}
