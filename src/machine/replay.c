#include "machine/replay.h"

enum { MAX_CHECKPOINT_BYTES = 8 << 20, CHECKPOINT_LEAD = 2 };

void replay_init(struct replay *replay, const struct machine *live,
                 const struct machine_options *options)
{
    *replay = (struct replay){.capture = -1};
    machine_init(&replay->machine, &(struct machine_options){.view = live->options.view,
                                                             .planes = options->planes,
                                                             .log_lines = options->log_lines,
                                                             .explain = options->explain});
    replay->machine.live = live;
}

void replay_free(struct replay *replay)
{
    machine_free(&replay->machine);
    free(replay->checkpoint.items);
}

struct moment earliest_moment(const struct machine *live)
{
    const uint64_t first = history_first_frame(&live->history);

    return (struct moment){first && first < UINT64_MAX ? first + 1 : first, 0};
}

static bool follow_chip(struct replay *replay)
{
    struct machine *machine = &replay->machine;
    const struct machine *live = machine->live;
    const spritechip_options options = inspect_options(live->chip);

    if (machine->power_ons != live->power_ons &&
        machine_power_on(machine, &options) != SPRITECHIP_OK)
        return false;
    machine->power_ons = live->power_ons;
    machine->visible = live->visible;
    machine->origin_x = live->origin_x;
    machine->origin_y = live->origin_y;
    machine->edits = live->edits;
    return true;
}

/* Loads the nearest state that is no later than the start of `frame`. */
static bool rewind_to(struct replay *replay, uint64_t frame)
{
    const struct history *history = &replay->machine.live->history;
    const byte_buffer *state = &replay->checkpoint;
    byte_buffer fetched = {0};

    if (!state->count || replay->checkpoint_frame > frame ||
        replay->checkpoint_frame < history_state_before(history, frame)) {
        history_fetch_state(history, frame, &fetched);
        state = &fetched;
    }
    const bool loaded = machine_load(&replay->machine, state->items, state->count);

    free(fetched.items);
    replay->generation = loaded ? history->generation : 0;
    replay->offset = replay->lines_left = 0;
    replay->poked = false;
    return loaded;
}

uint32_t replay_poke(struct replay *replay)
{
    struct machine *machine = &replay->machine;
    const struct event_list all = history_events(&machine->live->history, machine->frame);
    struct event_list rest = {replay->offset ? all.next + replay->offset : all.next, all.end};

    for (struct bus_event event; !replay->lines_left && next_event(&rest, &event);) {
        replay->offset = (size_t)(rest.next - all.next);
        if (event.kind == EVENT_RUN)
            replay->lines_left = event.address;
        else
            machine_repeat(machine, &event);
    }
    if (!machine->line && machine->options.explain)
        machine_poke(machine, SPRITECHIP_REG_EXPLAIN, machine->options.explain, 1);
    if (!machine->line && replay->capture >= 0)
        machine_poke(machine, SPRITECHIP_REG_CAPTURE, (uint64_t)replay->capture, 1);
    replay->poked = true;
    return replay->lines_left;
}

static void save_checkpoint(struct replay *replay)
{
    size_t size;

    spritechip_save(replay->machine.chip, NULL, 0, &size);
    if (size > MAX_CHECKPOINT_BYTES)
        return;
    save_chip(replay->machine.chip, &replay->checkpoint);
    replay->checkpoint_frame = replay->machine.frame;
}

static bool run_to(struct replay *replay, struct moment to, uint64_t first_drawn)
{
    struct machine *machine = &replay->machine;

    while (is_before(machine_now(machine), to)) {
        const uint32_t line = machine->line, lines = replay_poke(replay);

        machine->blind = machine->frame < first_drawn;
        if (!lines || !machine_step(machine, machine->frame == to.frame
                                                 ? (uint32_t)min64(lines, to.line - line)
                                                 : lines))
            return false;
        replay->lines_left -= (machine->line ? machine->line : machine->height) - line;
        replay->poked = false;
        if (!machine->line)
            replay->offset = 0;
        if (!machine->line && machine->frame + CHECKPOINT_LEAD == to.frame)
            save_checkpoint(replay);
    }
    return true;
}

bool replay_seek(struct replay *replay, struct moment to)
{
    struct machine *machine = &replay->machine;
    const struct history *history = &machine->live->history;
    /* A picture shows the frame before below the beam, and forced latches must see a frame start.
     */
    const uint64_t first = machine->options.planes ? to.frame - (to.frame > 0) : latched_frame(to);

    if (!history_has(history, first) || !follow_chip(replay))
        return false;

    const bool current = replay->generation == history->generation;
    const struct moment now = machine_now(machine);

    if (!current)
        replay->checkpoint.count = 0;
    if ((!current || is_before(to, now) || (replay->poked && !is_before(now, to)) ||
         now.frame < history_state_before(history, first)) &&
        !rewind_to(replay, first))
        return false;
    if (run_to(replay, to, first))
        return follow_chip(replay);
    replay->generation = 0;
    return false;
}
