/* Moving the beam, and painting without moving it. */
#include <inttypes.h>

#include "machine/coordinates.h"

/* Turns the status of a run or a paint into a fault. */
static bool check_drawn(spritechip_status status, struct fault *fault)
{
    if (status == SPRITECHIP_ERROR_STOPPED)
        return check_not_stopped("spritechip", fault);
    if (status == SPRITECHIP_ERROR_LIMIT)
        return fail(fault, STATUS_LIMIT,
                    "spritechip: the patterns in use need more than %d MiB of collision masks",
                    SPRITECHIP_MAX_MASK_BYTES >> 20);
    return status == SPRITECHIP_OK ||
           fail(fault, STATUS_LIMIT, "spritechip: %s", spritechip_status_text(status));
}

static void on_line(void *context, uint32_t line, const uint32_t *sprites, size_t count)
{
    struct machine *machine = context;

    if (machine->options.log_lines)
        line_log_add(&machine->log, line, sprites, count);
    for (size_t i = 0; i < machine->observers.count; i++) {
        const struct observer *observer = machine->observers.items[i];

        if (observer->line && machine_should_tell(machine, observer))
            observer->line(observer->context, line, sprites, count);
    }
}

bool machine_view_area(const struct machine *machine, struct area *area, struct fault *fault)
{
    const struct area view = machine->options.view;

    *area = area_is_empty(view) ? machine->visible : area_on_raster(machine, view);
    return areas_equal(area_intersect(*area, machine_raster(machine)), *area) ||
           fail(fault, STATUS_BAD_INPUT,
                "spritechip: --view reaches outside the raster, which is %" PRId64 ",%" PRId64
                ",%u,%u",
                user_x(machine, 0), user_y(machine, 0), machine->width, machine->height);
}

/* The chip draws into the screen unless drawing is skipped, or would change nothing. */
static void attach_screen(struct machine *machine)
{
    struct screen *screen = &machine->screen;
    const bool was_still = screen_is_still(screen);

    /* Sprites that are drawn by rows may go on moving with no write at all. */
    if (machine->skip_drawing || screen->edits != machine->edits ||
        machine_can(machine, SPRITECHIP_CAN_LIST_ROWS))
        screen->quiet_frames = 0;
    screen->edits = machine->edits;
    if (!machine->line || was_still != screen_is_still(screen))
        screen_attach(machine->skip_drawing || screen_is_still(screen) ? NULL : screen,
                      machine->chip);
}

static bool start_frame(struct machine *machine, struct fault *fault)
{
    const struct needs needs = machine_needs(machine);
    const bool wants_lines = machine->options.log_lines || needs.capture & SPRITECHIP_CAPTURE_LINE;
    struct area crop;

    for (size_t i = 0; i < machine->observers.count; i++) {
        const struct observer *observer = machine->observers.items[i];

        if (observer->frame_starting && machine_should_tell(machine, observer) &&
            !observer->frame_starting(observer->context, fault))
            return false;
    }
    /* The screen is opened only now, since a script's first act may be to replace the chip. */
    if (needs.planes && !machine->screen.view.size) {
        if (!machine_view_area(machine, &crop, fault))
            return false;
        screen_open(&machine->screen, machine->chip, crop, needs.planes);
    }
    spritechip_on_line(machine->chip, wants_lines && !machine->skip_drawing ? on_line : NULL,
                       machine);
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
    return true;
}

/*
 * A frame whose pairs are only counted has no limit on them while it is drawn in one piece. Once it
 * is cut, its pairs must be stored, and there may be too many. No other latch depends on cuts.
 */
static bool cut_may_matter(const struct machine *machine)
{
    return (uint64_t)machine->sprites * (machine->sprites - 1) / 2 > SPRITECHIP_MAX_PAIRS &&
           (inspect8(machine->chip, SPRITECHIP_REG_CAPTURING) &
            (SPRITECHIP_CAPTURE_PAIR_COUNT | SPRITECHIP_CAPTURE_CONTACTS)) ==
               SPRITECHIP_CAPTURE_PAIR_COUNT;
}

void machine_follow_frame_height(struct machine *machine)
{
    if (!machine_can(machine, SPRITECHIP_CAN_END_FRAME))
        return;
    machine->frame_lines = inspect32(machine->chip, SPRITECHIP_REG_FRAME_LINES);
    machine->visible.h = machine->frame_lines;
    if (area_is_empty(machine->options.view))
        machine->screen.crop.h = machine->frame_lines;
}

void machine_move_to_clock(struct machine *machine, uint32_t clock)
{
    if (clock <= machine->clock || !machine_can(machine, SPRITECHIP_CAN_STOP_IN_LINE))
        return;
    spritechip_run_clocks(machine->chip, clock - machine->clock, NULL);
    machine->clock = clock;
}

bool machine_step(struct machine *machine, uint32_t lines, struct fault *fault)
{
    spritechip *chip = machine->chip;
    const bool pen_was_armed = machine->observers.count && inspect8(chip, SPRITECHIP_REG_PEN_ARM);
    struct step step;

    fault->status = STATUS_FINE;
    if (!check_not_stopped("spritechip", fault) || (!machine->line && !start_frame(machine, fault)))
        return false;
    attach_screen(machine);
    lines = (uint32_t)min64(lines, machine->height - machine->line);

    bool going = check_drawn(spritechip_run(chip, lines, &step.lines), fault);

    machine->line = machine_can(machine, SPRITECHIP_CAN_END_FRAME)
                        ? inspect(chip, SPRITECHIP_REG_BEAM_LINE, 2)
                        : (machine->line + step.lines) % machine->height;
    machine->clock = step.lines ? 0 : machine->clock;
    step.pen_latched = pen_was_armed && !inspect8(chip, SPRITECHIP_REG_PEN_ARM);
    step.frame_ended = going && !machine->line;
    if (!going)
        line_log_cut(&machine->log, machine->line);
    if (step.frame_ended) {
        machine->frame++;
        machine_follow_frame_height(machine);
        screen_flip(&machine->screen);
    } else if (cut_may_matter(machine)) {
        machine_apply(machine, &(struct event){.kind = EVENT_CUT});
    }
    for (size_t i = 0; i < machine->observers.count; i++) {
        const struct observer *observer = machine->observers.items[i];

        if (observer->stepped && machine_should_tell(machine, observer))
            going &= observer->stepped(observer->context, step, fault);
    }
    return going;
}

void machine_set_view(const struct machine *machine, unsigned slot, const spritechip_view *view)
{
    spritechip_set_view(machine->chip, SCREEN_VIEW_SLOTS + slot, view);
}

bool machine_paint(const struct machine *machine, const spritechip_view *view)
{
    return spritechip_paint(machine->chip, view) == SPRITECHIP_OK;
}

bool machine_paint_screen(const struct machine *machine, struct area area, unsigned planes,
                          struct screen *screen, struct fault *fault)
{
    screen_open(screen, machine->chip, area, planes);
    if (!check_drawn(spritechip_paint(machine->chip, &screen->view), fault)) {
        screen_close(screen);
        return false;
    }
    screen_flip(screen);
    return true;
}
