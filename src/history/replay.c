#include "history/replay.h"

/* A checkpoint is saved this many frames before the moment sought, so that steps back are quick. */
enum { CHECKPOINT_LEAD = 2, MAX_CHECKPOINT_BYTES = 8 << 20 };

void replay_init(struct replay *replay, const struct history *history,
                 struct machine_options options)
{
    options.view = history->machine->options.view;
    *replay = (struct replay){history, machine_create(&options), .capture = CAPTURE_AS_RECORDED};
}

void replay_free(struct replay *replay)
{
    machine_destroy(replay->machine);
    free(replay->checkpoint.items);
}

struct moment earliest_moment(const struct history *history)
{
    const uint64_t first = history_first_frame(history);

    /* A saved state holds no picture, so one frame must be drawn after it. Frame 0 needs none. */
    return line_start(first && first < UINT64_MAX ? first + 1 : first, 0);
}

/* Gives our machine a chip like the live one's. */
static bool match_live_chip(struct replay *replay)
{
    const struct machine *live = replay->history->machine;
    const spritechip_options options = inspect_options(live->chip);

    if (replay->power_on != live->power_ons &&
        machine_power_on(replay->machine, &options) != SPRITECHIP_OK)
        return false;
    replay->power_on = live->power_ons;
    machine_set_picture(replay->machine, live->visible, live->origin);
    return true;
}

/* Loads the nearest state that is no later than the start of `frame`. */
static bool rewind_to(struct replay *replay, uint64_t frame)
{
    const struct history *history = replay->history;
    const byte_buffer *state = &replay->checkpoint;
    byte_buffer fetched = {0};

    if (!state->count || replay->checkpoint_frame > frame ||
        replay->checkpoint_frame < history_state_before(history, frame)) {
        history_fetch_state(history, frame, &fetched);
        state = &fetched;
    }
    const bool loaded = machine_load(replay->machine, state->items, state->count);

    free(fetched.items);
    replay->generation = loaded ? history->generation : 0;
    replay->offset = 0;
    replay->events_applied = false;
    return loaded;
}

/* Applies this line's events before `end_clock`. Returns the line of the next event, or the height.
 */
static uint32_t apply_events_before(struct replay *replay, uint32_t end_clock)
{
    struct machine *machine = replay->machine;
    const struct moment end = {machine->frame, machine->line, end_clock};
    const struct event_list all = history_events(replay->history, machine->frame);
    struct event_list rest = all;
    struct event event;
    bool has_more;

    if (replay->offset)
        rest.next += replay->offset;
    while ((has_more = next_event(&rest, &event)) && is_before(event.at, end)) {
        replay->offset = (size_t)(rest.next - all.next);
        machine_move_to_clock(machine, event.at.clock);
        machine_apply(machine, &event);
    }
    return has_more ? event.at.line : machine->height;
}

uint32_t replay_apply_events(struct replay *replay)
{
    struct machine *machine = replay->machine;
    const uint32_t next_line = apply_events_before(replay, UINT32_MAX);

    if (!machine->line && machine->options.explain)
        machine_poke(machine, SPRITECHIP_REG_EXPLAIN, machine->options.explain, 1);
    if (!machine->line && replay->capture != CAPTURE_AS_RECORDED)
        machine_poke(machine, SPRITECHIP_REG_CAPTURE, (uint64_t)replay->capture, 1);
    replay->events_applied = true;
    return next_line - machine->line;
}

static void save_checkpoint(struct replay *replay)
{
    size_t size;

    spritechip_save(replay->machine->chip, NULL, 0, &size);
    if (size > MAX_CHECKPOINT_BYTES)
        return;
    save_chip(replay->machine->chip, &replay->checkpoint);
    replay->checkpoint_frame = replay->machine->frame;
}

static bool run_until(struct replay *replay, struct moment to, uint64_t first_drawn)
{
    struct machine *machine = replay->machine;
    struct fault ignored; /* the live machine drew these lines, so only a stop can fail them */

    while (is_before(machine_now(machine), line_start(to.frame, to.line))) {
        const int64_t lines = min64(replay_apply_events(replay), machine_lines_until(machine, to));

        machine_skip_drawing(machine, machine->frame < first_drawn);
        if (!machine_step(machine, (uint32_t)lines, &ignored))
            return false;
        replay->events_applied = false;
        if (!machine->line)
            replay->offset = 0;
        if (!machine->line && machine->frame + CHECKPOINT_LEAD == to.frame)
            save_checkpoint(replay);
    }
    if (to.clock && is_same_line(machine_now(machine), to)) {
        apply_events_before(replay, to.clock);
        machine_move_to_clock(machine, to.clock);
        replay->events_applied = false;
    }
    return true;
}

/* `first` is the first frame that must be run from its start. */
static bool seek(struct replay *replay, struct moment to, uint64_t first)
{
    const struct history *history = replay->history;

    if (!history_has(history, first) || is_before(machine_now(history->machine), to) ||
        !match_live_chip(replay))
        return false;

    const struct moment now = machine_now(replay->machine);
    const bool is_stale = replay->generation != history->generation;
    const bool is_past_it = replay->events_applied ? !is_before(now, to) : is_before(to, now);
    const bool state_is_nearer = now.frame < history_state_before(history, first);

    if (is_stale)
        replay->checkpoint.count = 0;
    if ((is_stale || is_past_it || state_is_nearer) && !rewind_to(replay, first))
        return false;
    if (run_until(replay, to, first))
        return true;
    replay->generation = 0;
    return false;
}

bool replay_seek(struct replay *replay, struct moment to)
{
    /* Below the beam, a picture shows the previous frame. Without one, only latches are wanted. */
    return seek(replay, to,
                replay->machine->options.planes ? to.frame - (to.frame > 0) : latched_frame(to));
}

bool replay_seek_start(struct replay *replay, uint64_t frame)
{
    return seek(replay, line_start(frame, 0), frame);
}
