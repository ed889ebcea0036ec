#include "history/redo.h"

#include <string.h>

struct redo {
    struct machine *machine;
    ARRAY(struct event) events; /* with copies of their bytes, since the history is rewritten */
    uint64_t patched_frame;     /* the first frame that is patched */
    size_t at_present;          /* the first of the events that came after the beam last moved */
    void (*patch)(void *context);
    void *context;
};

static void copy_events(struct redo *redo, const struct history *history, uint64_t first_frame)
{
    struct event event;

    for (uint64_t frame = first_frame; frame <= redo->machine->frame; frame++) {
        for (struct event_list list = history_events(history, frame); next_event(&list, &event);) {
            event.bytes = memcpy(check_alloc(malloc(event.size + 1)), event.bytes, event.size);
            *EXTEND(redo->events, 1) = event;
            redo->at_present += is_before(event.at, machine_now(redo->machine));
        }
    }
}

/* Of the events since the beam last moved, applies either the light pen's or all the others. */
static void apply_present_events(const struct redo *redo, bool of_the_pen)
{
    for (size_t i = redo->at_present; i < redo->events.count; i++) {
        struct event event = redo->events.items[i];

        if (is_pen_register(event.address) == of_the_pen)
            machine_apply(redo->machine, &event);
    }
}

static bool run_until(const struct redo *redo, struct moment to)
{
    struct machine *machine = redo->machine;
    struct fault ignored; /* the run meets the same fault at its own next step */

    while (is_before(machine_now(machine), to)) {
        /* The click that began the drag aimed the pen. Aim it now, so that it latches in time. */
        if (machine->frame == redo->patched_frame && !machine->line && !machine->clock)
            apply_present_events(redo, true);
        if (machine->frame >= redo->patched_frame)
            redo->patch(redo->context);
        if (is_same_line(machine_now(machine), to))
            machine_move_to_clock(machine, to.clock);
        else if (!machine_step(machine, machine_lines_until(machine, to), &ignored))
            return false;
    }
    return true;
}

static void run_again(const struct redo *redo, struct moment present)
{
    size_t next = 0;

    for (; next < redo->at_present && run_until(redo, redo->events.items[next].at); next++) {
        struct event event = redo->events.items[next];

        machine_apply(redo->machine, &event);
    }
    if (next == redo->at_present)
        run_until(redo, present);
    apply_present_events(redo, false);
    redo->patch(redo->context);
}

bool redo_last_frame(struct history *history, void (*patch)(void *context), void *context)
{
    struct machine *machine = history->machine;
    const struct moment present = machine_now(machine);
    struct redo redo = {machine, .patched_frame = present.frame - (present.frame > 0),
                        .patch = patch, .context = context};
    byte_buffer state = {0};

    if (!history_has(history, redo.patched_frame) ||
        !machine_start_redo(machine, &history->observer))
        return false;

    const uint64_t start = history_state_before(history, redo.patched_frame);

    copy_events(&redo, history, start);
    history_fetch_state(history, start, &state);

    const bool loaded = machine_load(machine, state.items, state.count);

    if (loaded) {
        /* With a state saved there, the next step of the drag need not go back so far. */
        history_truncate(history, start, redo.patched_frame);
        run_again(&redo, present);
    }
    machine_end_redo(machine);
    for (size_t i = 0; i < redo.events.count; i++)
        free((void *)redo.events.items[i].bytes);
    free(redo.events.items);
    free(state.items);
    return loaded;
}
