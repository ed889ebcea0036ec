#include "machine/redo.h"

#include <string.h>

/* Copies the events of frames `first` to the present. Returns where those after the last run start.
 */
static size_t copy_events(const struct machine *machine, uint64_t first, byte_buffer *events)
{
    struct bus_event event;
    size_t tail = 0;

    (void)EXTEND(*events, 0);
    for (uint64_t frame = first; frame <= machine->frame; frame++) {
        const struct event_list list = history_events(&machine->history, frame);

        if (list.next != list.end)
            memcpy(EXTEND(*events, (size_t)(list.end - list.next)), list.next,
                   (size_t)(list.end - list.next));
    }
    for (struct event_list list = {events->items, events->items + events->count};
         next_event(&list, &event);)
        if (event.kind == EVENT_RUN)
            tail = (size_t)(list.next - events->items);
    return tail;
}

static void repeat_some(struct machine *machine, struct event_list list, bool of_the_pen)
{
    for (struct bus_event event; next_event(&list, &event);)
        if (is_pen_register(event.address) == of_the_pen)
            machine_repeat(machine, &event);
}

/* A patch can raise an interrupt that was not there before, and that must not move later writes. */
static bool run_exactly(struct machine *machine, uint32_t lines)
{
    const uint32_t end = (machine->line + lines) % machine->height;

    do {
        if (!machine_step(machine, end ? end - machine->line : machine->height))
            return false;
    } while (machine->line != end);
    return true;
}

static void run_again(struct machine *machine, struct event_list body, struct event_list tail,
                      uint64_t first, void (*patch)(void *context), void *context)
{
    for (struct bus_event event; next_event(&body, &event);) {
        if (event.kind != EVENT_RUN) {
            machine_repeat(machine, &event);
            continue;
        }
        /* The click that began a drag aimed the pen, which should have latched by its end. */
        if (machine->frame == first && !machine->line)
            repeat_some(machine, tail, true);
        if (machine->frame >= first)
            patch(context);
        if (!run_exactly(machine, event.address))
            break;
    }
    repeat_some(machine, tail, false);
    patch(context);
}

bool machine_redo(struct machine *machine, void (*patch)(void *context), void *context)
{
    const uint64_t first = machine->frame - (machine->frame > 0);
    const struct machine before = *machine;
    byte_buffer events = {0}, state = {0};

    if (machine->recorder || !history_has(&machine->history, first))
        return false;

    const uint64_t start = history_state_before(&machine->history, first);
    const size_t tail = copy_events(machine, start, &events);

    history_fetch_state(&machine->history, start, &state);

    const bool loaded = machine_load(machine, state.items, state.count);

    if (loaded) {
        history_cut(&machine->history, start);
        machine->host = NULL;
        machine->listener = NULL;
        machine->options.limited = false;
        machine->frame_to_save = first; /* so that the next step of the drag starts there */
        run_again(machine, (struct event_list){events.items, events.items + tail},
                  (struct event_list){events.items + tail, events.items + events.count}, first,
                  patch, context);
        machine->host = before.host;
        machine->listener = before.listener;
        machine->options = before.options;
        machine->frame_to_save = 0;
        machine->frames_drawn = before.frames_drawn;
        machine->moves = before.moves;
        machine->controls = before.controls;
    }
    free(events.items);
    free(state.items);
    return loaded;
}
