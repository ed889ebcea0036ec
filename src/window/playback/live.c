#include "window/playback/live.h"

#include "window/playback/travel.h"

uint64_t frames_behind_game(const struct ui *ui)
{
    const uint64_t recorded = ui->tour.survey->run.frames_drawn;
    const uint64_t shown = run_script_time(ui->run, machine_now(ui->shown)).frame;

    return recorded > shown ? recorded - shown : 0;
}

/* A game's frame is begun only once all of it is recorded, so the window rests on whole frames. */
bool is_at_live_edge(const struct ui *ui)
{
    return !ui_in_past(ui) &&
           (ui->content.awaits_text || (game_is_live(ui) && !frames_behind_game(ui)));
}

void follow_game(struct ui *ui)
{
    travel_to_present(ui);
    pacer_change_speed(&ui->pacer, -ui->pacer.speed);
    playback_follow(&ui->playback);
}

void live_update(struct ui *ui)
{
    const bool may_follow = game_is_live(ui) && ui->pacer.speed >= 0;

    if (ui->playback.mode == PLAYBACK_FOLLOWING && !may_follow) {
        playback_play(&ui->playback);
    } else if (ui->playback.mode == PLAYBACK_RUNNING && may_follow && is_at_live_edge(ui)) {
        playback_follow(&ui->playback);
    } else if (ui->playback.mode == PLAYBACK_STEPPING && is_at_live_edge(ui)) {
        /* The window takes no input during a step, so a step must not wait. */
        playback_pause(&ui->playback);
        ui_notice(ui, "no more has been recorded yet");
        ui->version++;
    }
}
