/* Moving the beam. */
#include "machine/machine.h"

#include <inttypes.h>

#include "sys/signals.h"

static bool ran(struct machine *machine, spritechip_status status)
{
    if (status == SPRITECHIP_ERROR_STOPPED)
        return check_not_stopped("spritechip", &machine->fault);
    if (status == SPRITECHIP_ERROR_LIMIT)
        return fail(&machine->fault, STATUS_LIMIT,
                    "spritechip: the patterns in use need more than %d MiB of collision masks",
                    SPRITECHIP_MAX_MASK_BYTES >> 20);
    return status == SPRITECHIP_OK ||
           fail(&machine->fault, STATUS_LIMIT, "spritechip: %s", spritechip_status_text(status));
}

static bool listener_needs_lines(const struct machine *machine)
{
    return machine->listener && machine->listener->latches & SPRITECHIP_CAPTURE_LINE;
}

static void on_line(void *context, uint32_t line, const uint32_t *sprites, size_t count)
{
    struct machine *machine = context;

    if (machine->options.log_lines)
        line_log_add(&machine->log, line, sprites, count);
    if (listener_needs_lines(machine))
        machine->listener->line(machine->listener->context, line, sprites, count);
}

bool machine_view_area(struct machine *machine, struct area *area)
{
    const struct area view = machine->options.view;

    *area = area_is_empty(view) ? machine->visible
                                : (struct area){view.x - machine->origin_x,
                                                view.y - machine->origin_y, view.w, view.h};
    return areas_equal(area_intersect(*area, machine_raster(machine)), *area) ||
           fail(&machine->fault, STATUS_BAD_INPUT,
                "spritechip: --view reaches outside the raster, which is %" PRId64 ",%" PRId64
                ",%u,%u",
                machine->origin_x, machine->origin_y, machine->width, machine->height);
}

/* Not done at power-on, since a script's first act may be to replace the default chip. */
static bool open_screen(struct machine *machine)
{
    struct area crop;

    if (!machine_view_area(machine, &crop))
        return false;
    screen_open(&machine->screen, machine->chip, crop, machine->options.planes);
    return true;
}

static void attach_screen(struct machine *machine)
{
    struct screen *screen = &machine->screen;
    const bool was_still = screen_is_still(screen);

    if (machine->blind || screen->edits != machine->edits)
        screen->quiet_frames = 0;
    screen->edits = machine->edits;
    if (!machine->line || was_still != screen_is_still(screen))
        screen_attach(machine->blind || screen_is_still(screen) ? NULL : screen, machine->chip);
}

static bool start_frame(struct machine *machine)
{
    const struct listener *listener = machine->listener;

    if (machine_is_at_limit(machine) || (listener && !listener->frame_starting(listener->context)))
        return false;
    if (machine->options.planes && !machine->screen.view.size && !open_screen(machine))
        return false;
    spritechip_on_line(
        machine->chip,
        !machine->blind && (machine->options.log_lines || listener_needs_lines(machine)) ? on_line
                                                                                         : NULL,
        machine);
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
    return true;
}

static void end_frame(struct machine *machine)
{
    const uint8_t marks =
        (uint8_t)((machine->log.lines.count ? FRAME_COLLIDED : 0) |
                  (inspect32(machine->chip, SPRITECHIP_REG_DROPPED_COUNT) ? FRAME_DROPPED : 0));

    machine->frame++;
    machine->frames_drawn++;
    machine->controls.pressed = 0;
    screen_flip(&machine->screen);
    history_end_frame(&machine->history, machine->chip, machine->frame, marks,
                      machine->frame == machine->frame_to_save);
}

/* A frame that is only counted can lose its pairs if it is cut, so its trace must cut it too. */
static bool cut_may_matter(const struct machine *machine)
{
    const uint32_t pairs = inspect8(machine->chip, SPRITECHIP_REG_CAPTURING) &
                           (SPRITECHIP_CAPTURE_PAIR_COUNT | SPRITECHIP_CAPTURE_CONTACTS);

    return pairs == SPRITECHIP_CAPTURE_PAIR_COUNT &&
           (uint64_t)machine->sprites * (machine->sprites - 1) / 2 > SPRITECHIP_MAX_PAIRS;
}

bool machine_step(struct machine *machine, uint32_t lines)
{
    spritechip *chip = machine->chip;
    const struct listener *listener = machine->listener;
    const bool pen_was_armed = listener && inspect8(chip, SPRITECHIP_REG_PEN_ARM);
    uint32_t drawn;

    machine->fault.status = STATUS_FINE;
    if (!check_not_stopped("spritechip", &machine->fault) ||
        (!machine->line && !start_frame(machine)))
        return false;
    attach_screen(machine);

    bool going =
        ran(machine,
            spritechip_run(chip, (uint32_t)min64(lines, machine->height - machine->line), &drawn));

    machine->line = (machine->line + drawn) % machine->height;
    machine->moves++;
    if (!going)
        line_log_cut(&machine->log, machine->line);

    const struct step step = {pen_was_armed && !inspect8(chip, SPRITECHIP_REG_PEN_ARM),
                              going && !machine->line};

    if (drawn)
        history_add(&machine->history, (struct bus_event){.kind = EVENT_RUN, .address = drawn});
    if (step.frame_ended)
        end_frame(machine);
    else if (machine->recorder && cut_may_matter(machine))
        trace_writer_input(machine->recorder, machine_now(machine), machine->controls);
    if (listener)
        going &= listener->stepped(listener->context, step);
    if (machine->host)
        machine->host->drawn(machine->host->context, drawn);
    return going;
}

/* How many lines the host allows now; 0 ends the run. */
static uint32_t pace(struct machine *machine)
{
    const uint32_t lines = machine->host ? machine->host->pace(machine->host->context) : UINT32_MAX;

    machine->fault.status = STATUS_FINE;
    return lines;
}

void machine_set_controls(struct machine *machine, struct controls controls)
{
    if (controls_equal(controls, machine->controls))
        return;
    controls.pressed = machine->controls.pressed | (controls.held & ~machine->controls.held);
    machine->controls = controls;
    if (machine->recorder)
        trace_writer_input(machine->recorder, machine_now(machine), controls);
}

static void feed_input(struct machine *machine)
{
    struct input_track *track = &machine->input;

    while (track->next < track->changes.count &&
           !is_before(machine_run_time(machine), track->changes.items[track->next].at))
        machine_set_controls(machine, track->changes.items[track->next++].controls);
}

void machine_start_input(struct machine *machine, bool again)
{
    struct input_track *track = &machine->input;

    if (!again)
        track->changes.count = track->fed;
    track->next = 0;
    track->first_frame = machine->frames_drawn;
    machine_set_controls(machine, no_controls);
    machine->controls.pressed = 0;
    feed_input(machine);
}

static void add_input(struct machine *machine, struct controls controls)
{
    *EXTEND(machine->input.changes, 1) = (struct input_change){machine_run_time(machine), controls};
}

/* Only what the person changed is taken, so that the rest stays as press() and point() left it. */
static void sample_host(struct machine *machine)
{
    const struct controls before = machine->input.from_host,
                          now = machine->host->controls(machine->host->context);
    struct controls controls = machine->controls;

    /* A button that went up and down again between two frames. */
    if (now.pressed & controls.held) {
        controls.held &= ~now.pressed;
        add_input(machine, controls);
    }
    if (now.held != before.held || now.pressed)
        controls.held = now.held;
    if (now.x != before.x || now.y != before.y || now.pointer_down != before.pointer_down)
        controls = (struct controls){controls.held, 0, now.pointer_down, now.x, now.y};
    if (now.pressed || !controls_equal(controls, machine->controls))
        add_input(machine, controls);
    machine->input.from_host = now;
}

bool machine_wait(struct machine *machine, uint32_t line, bool until_interrupt)
{
    const uint64_t start = machine->moves;

    /*
     * The host is asked after the last step too, so that a pause comes before the script goes on.
     * Its console may move the beam or replace the chip, so the beam is looked at only after that.
     */
    for (uint32_t allowed; (allowed = pace(machine));) {
        const uint32_t target = line % machine->height;

        if (machine->moves != start) {
            if (machine->host && !machine->line &&
                machine->input.next == machine->input.changes.count)
                sample_host(machine);
            feed_input(machine);
            if (machine->line == target ||
                (until_interrupt && inspect8(machine->chip, SPRITECHIP_REG_IRQ_PENDING)))
                return true;
        }
        if (!machine_step(machine,
                          (uint32_t)min64(allowed, target > machine->line ? target - machine->line
                                                                          : machine->height)))
            break;
    }
    return false;
}

bool machine_is_finished(const struct machine *machine)
{
    return !machine->line &&
           (machine->options.limited ? machine_is_at_limit(machine) : machine->frame);
}

bool machine_finish(struct machine *machine)
{
    while (!machine_is_finished(machine))
        if (!machine_wait(machine, 0, false))
            return false;
    return true;
}

bool machine_paint(const struct machine *machine, const spritechip_view *view)
{
    return spritechip_paint(machine->chip, view) == SPRITECHIP_OK;
}

bool machine_paint_screen(struct machine *machine, struct area area, unsigned planes,
                          struct screen *screen)
{
    screen_open(screen, machine->chip, area, planes);
    if (!ran(machine, spritechip_paint(machine->chip, &screen->view))) {
        screen_close(screen);
        return false;
    }
    screen_flip(screen);
    return true;
}
