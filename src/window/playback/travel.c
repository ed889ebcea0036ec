#include "window/playback/travel.h"

#include "window/objects.h"

void travel_to(struct ui *ui, struct moment to)
{
    const struct moment earliest = earliest_moment(&ui->run->history);

    if (is_before(to, earliest)) {
        to = earliest;
        ui_notice(ui, "the history starts here");
    }
    /* Going back changes a watched sprite too, but that is no write. */
    if (ui_paused(ui) && ui->playback.mode != PLAYBACK_STEPPING)
        ui->watchpoint.sprite = SPRITECHIP_NO_SPRITE;

    /* A line that its frame lacked stands for the next frame's start, which may be the present. */
    const struct moment present = machine_now(ui->live);
    const bool is_past = is_before(to, present) && replay_seek(&ui->past, to) &&
                         is_before(machine_now(ui->past.machine), present);

    ui->shown = is_past ? ui->past.machine : ui->live;
    ui->version++;
}

void travel_and_pause(struct ui *ui, struct moment to)
{
    playback_pause(&ui->playback);
    ui->messages.notice_until = 0; /* the notice was about the moment that is being left */
    travel_to(ui, to);
    ui->breakpoint.first_frame = UINT64_MAX;
    follow_selection(ui);
}

void travel_or_catch_up(struct ui *ui, struct moment to)
{
    travel_and_pause(ui, to);
    if (is_before(machine_now(ui->live), to))
        playback_catch_up(&ui->playback, run_script_time(ui->run, to));
}

void travel_to_present(struct ui *ui)
{
    if (ui_in_past(ui))
        travel_and_pause(ui, machine_now(ui->live));
}

void travel_back(struct ui *ui, bool whole_frame)
{
    const struct moment now = machine_now(ui->shown);
    const uint32_t lines_drawn = machine_lines_drawn(ui->shown);

    if (now.clock && !(whole_frame && now.line))
        travel_and_pause(ui, line_start(now.frame, now.line));
    else if (!now.frame && !now.line)
        ui_notice(ui, "the history starts here");
    else
        travel_and_pause(ui, line_start(latched_frame(now), whole_frame ? 0 : lines_drawn - 1));
}

void travel_to_line(struct ui *ui, uint32_t line)
{
    const struct moment to = line_start(latched_frame(machine_now(ui->shown)), line);

    travel_and_pause(ui, to);
    if (!ui_in_past(ui) && to.frame == ui->live->frame && line > ui->live->line)
        playback_step(&ui->playback, line - ui->live->line);
}

void travel_to_touch(struct ui *ui, struct touch touch)
{
    const struct moment start = touch_start(ui, &touch);

    travel_and_pause(ui, start);
    ui->lists.scroll[TAB_CONTACTS] = SCROLL_TO_END;
    if (ui_is_at_line(ui, start))
        ui_notice(ui, "objects %u and %u first touched at %s", touch.a, touch.b,
                  ui_point_text(ui, touch.x, touch.y));
}

void travel_to_last_hit(struct ui *ui)
{
    const struct moment earliest = earliest_moment(&ui->run->history);
    const struct touch *last = NULL;

    ui_follow_objects(ui);
    follow_selection(ui);

    struct touch_list touches = selected_touches(ui);

    for (const struct touch *touch; (touch = next_touch(&touches));) {
        const struct moment start = touch_start(ui, touch);

        if (is_before(start, machine_now(ui->shown)) && !ui_is_at_line(ui, start) &&
            !is_before(start, earliest) && (!last || is_before(touch_start(ui, last), start)))
            last = touch;
    }
    if (last)
        travel_to_touch(ui, *last);
    else
        ui_notice(ui, "no touch%s began earlier in the history",
                  ui_has_selection(ui) ? " of the selected object" : "");
}

/* The frames that the present chip is known to have in its trace; 0 if that was not surveyed. */
static uint64_t surveyed_frames(const struct ui *ui)
{
    const struct survey *survey = ui->tour.survey;
    const uint32_t chip = ui_present_chip(ui);

    return survey && chip && chip <= survey->frames.count ? survey->frames.items[chip - 1] : 0;
}

struct timeline timeline_of(const struct ui *ui)
{
    const uint64_t surveyed = surveyed_frames(ui);
    const uint64_t end = surveyed > ui->live->frame ? surveyed : ui->live->frame + 1;
    const uint64_t oldest = earliest_moment(&ui->run->history).frame;
    const uint64_t first = oldest < end ? oldest : end - 1;
    const struct area area = inset(ui->layout.timeline, 4 * ui->layout.unit, 2 * ui->layout.unit);

    return (struct timeline){.area = area, .first = first, .frames = end - first};
}

int64_t timeline_x(const struct timeline *timeline, uint64_t frame)
{
    return timeline->area.x +
           (int64_t)((frame - timeline->first) * (uint64_t)timeline->area.w / timeline->frames);
}

int64_t timeline_middle(const struct timeline *timeline, uint64_t frame)
{
    return (timeline_x(timeline, frame) + timeline_x(timeline, frame + 1)) / 2;
}

uint64_t timeline_frame(const struct timeline *timeline, int64_t x)
{
    const uint64_t column = (uint64_t)clamp(x - timeline->area.x, 0, timeline->area.w - 1);

    return timeline->first +
           ((column + 1) * timeline->frames - 1) / (uint64_t)max64(timeline->area.w, 1);
}

void travel_along_timeline(struct ui *ui, int64_t x)
{
    const struct timeline timeline = timeline_of(ui);
    /* A frame is seen whole from line 0 of the next. */
    const struct moment to = line_start(timeline_frame(&timeline, x) + 1, 0);

    if (to.frame <= surveyed_frames(ui))
        travel_or_catch_up(ui, to);
    else
        travel_and_pause(ui, to);
}
