#include "window/playback/accesses.h"

#include "window/playback/travel.h"

/* The window takes no input during a step, so the search must end. */
enum { MAX_SEARCHED_LINES = 1 << 15 };

/* The machine's own writes have no source, and a click aims the light pen. */
static bool take_access(struct event_list *events, struct event *event)
{
    while (next_event(events, event))
        if ((is_edit(event) || event->kind == EVENT_READ) &&
            (event->source.file || event->source.has_pc))
            return true;
    return false;
}

static struct event_list events_of(const struct ui *ui, uint64_t frame)
{
    const struct history *history = &ui->run->history;

    return history_has(history, frame) ? history_events(history, frame) : (struct event_list){0};
}

static void show_access(struct ui *ui, struct moment at)
{
    travel_and_pause(ui, at);
    ui->playback.access_shown = at;
}

/* Returns false if the history has no access after that moment. */
static bool go_to_access_after(struct ui *ui, struct moment after)
{
    struct event event;

    for (uint64_t frame = after.frame; frame <= ui->live->frame; frame++) {
        for (struct event_list events = events_of(ui, frame); take_access(&events, &event);) {
            if (is_before(after, event.at)) {
                show_access(ui, event.at);
                return true;
            }
        }
    }
    return false;
}

void go_to_next_access(struct ui *ui)
{
    const struct moment now = machine_now(ui->shown);

    if (go_to_access_after(ui, now))
        return;
    travel_to_present(ui);
    playback_seek_access(&ui->playback, now, MAX_SEARCHED_LINES);
}

void stop_at_access(struct ui *ui)
{
    if (ui->playback.seeks_access)
        go_to_access_after(ui, ui->playback.target);
}

void go_to_previous_access(struct ui *ui)
{
    const struct moment now = machine_now(ui->shown);
    struct moment last = now;
    struct event event;

    for (uint64_t frame = now.frame + 1; frame-- > earliest_moment(&ui->run->history).frame;) {
        for (struct event_list events = events_of(ui, frame);
             take_access(&events, &event) && is_before(event.at, now);)
            last = event.at;
        if (is_before(last, now)) {
            show_access(ui, last);
            return;
        }
    }
    ui_notice(ui, "no access came earlier in the history");
}

size_t find_accesses_now(const struct ui *ui, struct event *first)
{
    const struct moment now = machine_now(ui->shown);
    struct event_list events = events_of(ui, now.frame);
    size_t count = 0;

    for (struct event event; take_access(&events, &event) && !is_before(now, event.at);)
        if (is_same_moment(event.at, now) && !count++)
            *first = event;
    return count;
}
