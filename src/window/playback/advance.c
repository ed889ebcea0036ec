#include "window/playback/advance.h"

#include <string.h>

#include "window/controls/toolbar.h"
#include "window/input/drag.h"
#include "window/objects.h"
#include "window/playback/accesses.h"
#include "window/playback/breakpoint.h"
#include "window/playback/live.h"
#include "window/playback/travel.h"
#include "window/selection.h"
#include "window/tour.h"

/* While paused nothing is due, so any long wait will do. */
static const double paused_wait_seconds = 4;

/* The view is fitted again after so many frames that were cut off, or shorter by so many lines. */
enum { LASTING_FRAMES = 12, SPARE_LINES = 16 };

/* If a new chip was powered on, forgets what belonged to the old one. */
static void follow_power_on(struct ui *ui)
{
    const struct machine *machine = ui->live;
    struct area visible = machine->visible;

    if (ui->power_on == machine->power_ons)
        return;
    if (machine_can(machine, SPRITECHIP_CAN_END_FRAME))
        visible.h = usual_frame_lines(machine);
    ui->power_on = machine->power_ons;
    ui->shown = ui->live;
    ui->camera.fitted |= !areas_equal(ui->visible, visible);
    ui->camera.has_wide_pixels = machine->model->has_wide_pixels;
    ui->visible = visible;
    ui->misfit_frames = 0;
    ui->toolbar.is_arranged = false;
    ui->drag.kind = DRAG_NONE;
    if (ui->playback.mode == PLAYBACK_STEPPING)
        playback_pause(&ui->playback);
    memset(ui->lists.scroll, 0, sizeof ui->lists.scroll);
    ui->version++;
    ui->selection.version = 0;
    ui->viewer.number = 0;
    ui->glow.log.count = 0;
    ui->selection.second.sprite = ui->watchpoint.sprite = SPRITECHIP_NO_SPRITE;
    if (ui->selection.first.sprite >= machine->sprites)
        ui->selection.first.sprite = SPRITECHIP_NO_SPRITE;
    forget_object(ui, 0);
    ui->breakpoint.first_frame = 0;
    ui->tour.stage = TOUR_NOWHERE;
    if (ui->camera.fitted)
        ui_fit(ui);
}

/* Call when a frame has ended. A program's first frames have any height, and later ones may vary.
 */
static void follow_frame_height(struct ui *ui)
{
    const struct area frame = {0, 0, ui->shown->width,
                               max64(ui->shown->frame_lines, usual_frame_lines(ui->shown))};
    const struct area shown = camera_to_window(&ui->camera, frame), room = ui->layout.picture;
    const bool is_misfit =
        shown.y + shown.h > room.y + room.h || frame.h + SPARE_LINES < ui->visible.h;

    ui->misfit_frames = ui->camera.fitted && is_misfit ? ui->misfit_frames + 1 : 0;
    if (ui->misfit_frames < LASTING_FRAMES)
        return;
    ui->visible = frame;
    ui_fit(ui);
}

/* The lines that this frame still has, if it is as tall as the last. */
static uint32_t rest_of_frame(const struct machine *machine)
{
    return (uint32_t)max64((int64_t)machine->frame_lines - machine->line, 1);
}

static double frame_rate(const struct ui *ui)
{
    return inspect32(ui->shown->chip, SPRITECHIP_REG_FRAME_RATE) / 1000.0;
}

/* Goes back at the speed at which the chip would go forward. */
static void rewind_frames(struct ui *ui)
{
    const double rate = frame_rate(ui) * pacer_factor(&ui->pacer);
    const uint64_t frames = playback_take_rewind(&ui->playback, ui->time, rate);
    const uint64_t now = ui->shown->frame;

    if (frames)
        travel_to(ui, line_start(now > frames ? now - frames : 0, 0));
}

void ui_update(struct ui *ui, double time)
{
    follow_power_on(ui);
    toolbar_update(ui);
    ui->time = time;
    if (ui->playback.mode == PLAYBACK_CATCHING_UP &&
        !is_before(run_script_time(ui->run, machine_now(ui->live)), ui->playback.target))
        playback_pause(&ui->playback);
    if (ui->playback.mode == PLAYBACK_REWINDING)
        rewind_frames(ui);
    stop_at_access(ui);
    live_update(ui);
    tour_update(ui);
    /* In mid-frame this matches the objects anew, so a running chip leaves it to whoever looks. */
    if (ui_paused(ui) || !ui->shown->line)
        follow_selection(ui);
    check_breakpoint(ui);
    check_watchpoint(ui);
    pacer_set_time(&ui->pacer, time, ui_paused(ui) ? 0 : frame_rate(ui));
    /* Editing a judge case outdates its answer, and any complaint about that answer. */
    if (case_was_edited(ui) && ui->content.caption[0])
        ui->messages.error[0] = ui->content.caption[0] = '\0';
    /* The script may have put the sprite back since the pointer last moved. */
    if (ui->drag.kind == DRAG_SPRITE && !ui_paused(ui))
        drag_apply(ui);
}

uint32_t ui_lines_due(const struct ui *ui)
{
    const struct machine *machine = ui->shown;
    const struct moment target = ui->playback.target;
    const uint32_t lines =
        ui_paused(ui) ? ui->playback.lines_left
        : ui->playback.mode == PLAYBACK_FOLLOWING
            ? machine->height
            : pacer_lines(&ui->pacer, rest_of_frame(machine), usual_frame_lines(machine));

    if (ui->request != REQUEST_NONE || is_at_live_edge(ui))
        return 0;
    if (ui->playback.mode == PLAYBACK_CATCHING_UP)
        return run_script_time(ui->run, machine_now(machine)).frame < target.frame
                   ? machine->height
                   : target.line - machine->line;
    /* A break needs a look after every line, and so does a search for an access. */
    return lines && (ui->breakpoint.on || ui->playback.seeks_access ||
                     (ui->watchpoint.on && ui_has_selection(ui)))
               ? 1
               : lines;
}

double ui_seconds_to_wait(const struct ui *ui)
{
    if (ui->playback.mode == PLAYBACK_REWINDING)
        return 1 / frame_rate(ui);
    if (ui_paused(ui))
        return paused_wait_seconds;
    if (is_at_live_edge(ui))
        return LIVE_POLL_MS / 1000.0;
    return pacer_seconds_to_wait(&ui->pacer, rest_of_frame(ui->shown), usual_frame_lines(ui->shown),
                                 frame_rate(ui));
}

void ui_lines_drawn(struct ui *ui, uint32_t lines)
{
    follow_power_on(ui);
    ui->breakpoint.line_was_drawn = ui->watchpoint.line_was_drawn =
        lines && ui->playback.mode != PLAYBACK_CATCHING_UP;
    ui->version++;

    const struct machine *machine = ui->shown;
    const bool frame_ended = lines && !machine->line;

    if (frame_ended && !ui_in_past(ui))
        glow_add_frame(&ui->glow, machine);
    if (frame_ended && machine_can(machine, SPRITECHIP_CAN_END_FRAME))
        follow_frame_height(ui);
    /* A step counts every frame at its full height, so the lines that this one lacked are done. */
    const uint32_t done = lines + (frame_ended ? machine->height - machine->frame_lines : 0);

    if (ui->playback.seeks_access && done >= ui->playback.lines_left)
        ui_notice(ui, "no access so far; press A to look further");
    playback_lines_drawn(&ui->playback, done);
    pacer_spend(&ui->pacer, lines, usual_frame_lines(machine));
}

void ui_advance_in_past(struct ui *ui, uint32_t lines)
{
    const struct moment from = machine_now(ui->shown);
    const uint32_t height = ui->live->height;
    const uint32_t end = (uint32_t)min64((int64_t)from.line + lines, height);

    travel_to(ui, line_start(from.frame + end / height, end % height));
    ui_lines_drawn(ui, (ui->shown->frame > from.frame ? ui->shown->frame_lines : ui->shown->line) -
                           from.line);
}
