#include "run/run.h"

static void on_applied(void *context, const struct event *event)
{
    struct run *run = context;

    run->moves += event->kind == EVENT_POWER_ON;
    if (event->kind == EVENT_INPUT) {
        const struct controls before = run->controls;

        run->controls = event->controls;
        run->controls.pressed = before.pressed | (event->controls.held & ~before.held);
    }
}

static bool on_frame_starting(void *context, struct fault *fault)
{
    (void)fault;
    return !run_is_at_limit(context);
}

static bool on_stepped(void *context, struct step step, struct fault *fault)
{
    struct run *run = context;

    (void)fault;
    run->moves++;
    if (step.frame_ended) {
        run->frames_drawn++;
        run->pressed_in_last_frame = run->controls.pressed;
        run->controls.pressed = 0;
    }
    return true;
}

void run_init(struct run *run, const struct run_options *options)
{
    *run = (struct run){.options = *options,
                        .machine = machine_create(&options->machine),
                        .observer = {run, .applied = on_applied,
                                     .frame_starting = on_frame_starting, .stepped = on_stepped},
                        .controls = no_controls,
                        .input.from_host = no_controls};
    machine_add_observer(run->machine, &run->observer);
    history_attach(&run->history, run->machine, options->history);
}

void run_free(struct run *run)
{
    if (run->tracker)
        tracker_free(run->tracker);
    free(run->tracker);
    history_free(&run->history);
    machine_destroy(run->machine);
    free(run->input.changes.items);
    free(run->listeners.items);
}

struct tracker *run_follow_objects(struct run *run)
{
    struct machine *machine = run->machine;
    struct replay replay;

    if (run->tracker)
        return run->tracker;
    run->tracker = check_alloc(malloc(sizeof *run->tracker));
    tracker_init(run->tracker, machine);
    if (!machine->chip)
        return run->tracker;
    if (machine->frame || machine->line) {
        replay_init(&replay, &run->history,
                    (struct machine_options){.explain = SPRITECHIP_EXPLAIN_APPEARANCES});
        tracker_catch_up(run->tracker, &replay, history_first_frame(&run->history),
                         machine_now(machine));
        replay_free(&replay);
    }

    const uint32_t explain = inspect8(machine->chip, SPRITECHIP_REG_EXPLAIN);

    if (!(explain & SPRITECHIP_EXPLAIN_APPEARANCES))
        machine_poke(machine, SPRITECHIP_REG_EXPLAIN, explain | SPRITECHIP_EXPLAIN_APPEARANCES, 1);
    return run->tracker;
}

void run_add_listener(struct run *run, struct frame_listener listener)
{
    *EXTEND(run->listeners, 1) = listener;
}

static bool tell_listeners(struct run *run, bool frame_ended)
{
    for (size_t i = 0; i < run->listeners.count; i++) {
        const struct frame_listener listener = run->listeners.items[i];
        bool (*const tell)(void *, struct fault *) =
            frame_ended ? listener.frame_ended : listener.frame_starting;

        if (tell && !tell(listener.context, &run->fault))
            return false;
    }
    return true;
}

static bool is_in_last_frame(const struct run *run)
{
    return run->options.has_end && run->frames_drawn == run->options.end.frame;
}

/* Once the end is reached it stays so, even if a script then replaces the chip. */
static bool check_for_end(struct run *run)
{
    run->reached_end |= is_in_last_frame(run) && run->machine->line == run->options.end.line;
    return run->reached_end;
}

bool run_step(struct run *run, uint32_t lines)
{
    struct machine *machine = run->machine;
    const uint32_t end_line = run->options.end.line;

    run->fault.status = STATUS_FINE;
    if ((!machine->line && !tell_listeners(run, false)) || check_for_end(run))
        return false;
    if (is_in_last_frame(run) && end_line >= machine->height)
        return fail(&run->fault, STATUS_BAD_INPUT,
                    "spritechip: --at names line %u, but this chip's lines are 0 to %u", end_line,
                    machine->height - 1);

    const uint64_t frames_before = run->frames_drawn;
    const bool is_cut_short = is_in_last_frame(run) && lines > end_line - machine->line;

    if (!machine_step(machine, is_cut_short ? end_line - machine->line : lines, &run->fault) ||
        (check_for_end(run) && is_cut_short))
        return false;
    if (run->options.has_end && frames_before == run->options.end.frame &&
        run->frames_drawn > frames_before)
        return fail(&run->fault, STATUS_BAD_INPUT,
                    "spritechip: --at names line %u, but that frame's lines are 0 to %u", end_line,
                    machine->frame_lines - 1);
    return run->frames_drawn == frames_before || tell_listeners(run, true);
}

/* How many lines the host allows now; 0 ends the run. */
static uint32_t pace(struct run *run)
{
    const uint32_t lines = run->host ? run->host->pace(run->host->context) : UINT32_MAX;

    run->fault.status = STATUS_FINE;
    return lines;
}

bool run_wait(struct run *run, uint32_t line, bool until_interrupt)
{
    const struct machine *machine = run->machine;
    const uint64_t start = run->moves;

    /*
     * The host is asked after the last step too, so that a pause comes before the script goes on.
     * Its console may move the beam or replace the chip, so the beam is looked at only after that.
     */
    for (uint32_t allowed; (allowed = pace(run));) {
        const uint32_t target = line % machine->height;
        const uint32_t lines = target > machine->line ? target - machine->line : machine->height;

        if (run->moves != start) {
            run_take_input(run);
            if (machine->line == target || line == NEXT_LINE ||
                (until_interrupt && inspect8(machine->chip, SPRITECHIP_REG_IRQ_PENDING)))
                return true;
        }
        if (!run_step(run, (uint32_t)min64(allowed, line == NEXT_LINE ? 1 : lines)))
            break;
    }
    return false;
}

bool run_is_finished(const struct run *run)
{
    if (run->reached_end)
        return true;
    return !run->machine->line &&
           (run->options.limited ? run_is_at_limit(run) : run->machine->frame > 0);
}

bool run_finish(struct run *run)
{
    while (!run_is_finished(run))
        if (!run_wait(run, 0, false))
            return false;
    return true;
}

void run_set_source(struct run *run, const char *file, size_t length, uint32_t line)
{
    machine_set_source(run->machine, (struct event_source){line, .file = history_file_number(
                                                                     &run->history, file, length)});
}
