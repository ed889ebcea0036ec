/* Following a trace that is still being written. The survey tells how far an emulator has got. */
#ifndef WINDOW_PLAYBACK_LIVE_H
#define WINDOW_PLAYBACK_LIVE_H

#include "window/ui.h"

/* How long the window sleeps before it looks for more of such a trace. */
enum { LIVE_POLL_MS = 8 };

/* True while an emulator is recording the trace that is shown. */
static inline bool game_is_live(const struct ui *ui)
{
    return survey_is_running(ui->tour.survey) && ui->tour.survey->is_fed;
}

/* How many whole frames a live game has recorded beyond the moment that is shown. */
uint64_t frames_behind_game(const struct ui *ui);

/* True if the beam cannot move on until more of the trace is written. */
bool is_at_live_edge(const struct ui *ui);

/* Leaves the past, runs at full speed to the game's newest frame, and stays with the game. */
void follow_game(struct ui *ui);

/* Starts or stops following, as the beam comes to the edge or the game ends. */
void live_update(struct ui *ui);

#endif
