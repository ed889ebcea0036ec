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

void machine_init(struct machine *machine, const struct machine_options *options)
{
    *machine = (struct machine){.options = *options};
}

void machine_free(struct machine *machine)
{
    spritechip_destroy(machine->chip);
    screen_close(&machine->screen);
    line_log_free(&machine->log);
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

static struct area visible_area(const struct machine *machine)
{
    const spritechip_description *model = machine->model;

    return model->visible_width ? (struct area){model->visible_x, model->visible_y,
                                                model->visible_width, model->visible_height}
                                : (struct area){0, 0, machine->width, machine->height};
}

spritechip_status machine_power_on(struct machine *machine, const spritechip_options *options)
{
    spritechip *chip;
    const spritechip_status status = spritechip_create(options, &chip);

    if (status != SPRITECHIP_OK)
        return status;
    spritechip_destroy(machine->chip);
    screen_close(&machine->screen);
    machine->chip = chip;
    machine->model = spritechip_describe((spritechip_model)inspect32(chip, SPRITECHIP_REG_MODEL));
    machine->width = inspect32(chip, SPRITECHIP_REG_WIDTH);
    machine->height = inspect32(chip, SPRITECHIP_REG_HEIGHT);
    machine->sprites = inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT);
    machine->visible = visible_area(machine);
    machine->power_ons++;
    machine->moves++;
    spritechip_set_stop_flag(chip, stop_flag());
    machine->line = 0;
    machine->frame = 0;
    machine->origin_x = machine->origin_y = 0;
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
    if (machine->options.log_lines || listener_needs_lines(machine))
        spritechip_on_line(chip, on_line, machine);
    return SPRITECHIP_OK;
}

/* Not done at power-on, since a script's first act may be to replace the default chip. */
static bool open_screen(struct machine *machine, unsigned planes)
{
    const int64_t left = machine->origin_x, top = machine->origin_y;
    struct area crop = machine->options.view;

    crop.x -= left;
    crop.y -= top;
    if (area_is_empty(crop))
        crop = machine->visible;
    if (crop.x < 0 || crop.y < 0 || crop.x + crop.w > machine->width ||
        crop.y + crop.h > machine->height)
        return fail(&machine->fault, STATUS_BAD_INPUT,
                    "spritechip: --view reaches outside the raster, which is %" PRId64 ",%" PRId64
                    ",%u,%u",
                    left, top, machine->width, machine->height);
    screen_close(&machine->screen);
    screen_open(&machine->screen, machine->chip, crop, planes);
    return true;
}

static bool start_frame(struct machine *machine)
{
    const struct listener *listener = machine->listener;

    if (machine_is_at_limit(machine) || (listener && !listener->frame_starting(listener->context)))
        return false;
    if (machine->options.planes && !machine->screen.view.size &&
        !open_screen(machine, machine->options.planes))
        return false;
    screen_attach(&machine->screen, machine->chip);
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
    return true;
}

bool machine_step(struct machine *machine, uint32_t lines)
{
    spritechip *chip = machine->chip;
    const struct listener *listener = machine->listener;
    const bool pen_was_armed = listener && listener->latches & SPRITECHIP_CAPTURE_PEN &&
                               inspect8(chip, SPRITECHIP_REG_PEN_ARM);
    uint32_t drawn;

    machine->fault.status = STATUS_FINE;
    if (!check_not_stopped("spritechip", &machine->fault) ||
        (!machine->line && !start_frame(machine)))
        return false;

    bool going =
        ran(machine,
            spritechip_run(chip, (uint32_t)min64(lines, machine->height - machine->line), &drawn));

    machine->line = (machine->line + drawn) % machine->height;
    machine->moves++;
    if (!going)
        line_log_cut(&machine->log, machine->line);

    const struct step step = {pen_was_armed && !inspect8(chip, SPRITECHIP_REG_PEN_ARM),
                              going && !machine->line};

    if (step.frame_ended) {
        machine->frame++;
        machine->frames_drawn++;
        screen_flip(&machine->screen);
    }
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
            if (machine->host && !machine->line)
                machine->controls = machine->host->controls(machine->host->context);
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

bool machine_finish(struct machine *machine)
{
    while (machine->line ||
           (machine->options.limited ? machine->frames_drawn < machine->options.frames
                                     : !machine->frame))
        if (!machine_wait(machine, 0, false))
            return false;
    return true;
}

bool machine_paint(const struct machine *machine, const spritechip_view *view)
{
    return spritechip_paint(machine->chip, view) == SPRITECHIP_OK;
}

bool machine_ensure_picture(struct machine *machine)
{
    if (machine->screen.has_frame)
        return true;
    /* The judge draws no pictures. Its sprites do not move, so painting now gives the same. */
    if (!open_screen(machine, PLANE_RGB) ||
        !ran(machine, spritechip_paint(machine->chip, &machine->screen.view)))
        return false;
    screen_flip(&machine->screen);
    return true;
}

void read_font(uint8_t font[128][8])
{
    spritechip *chip;

    spritechip_create(NULL, &chip);

    const uint32_t model = inspect32(check_alloc(chip), SPRITECHIP_REG_MODEL);

    spritechip_inspect(chip, spritechip_describe((spritechip_model)model)->tile_map->font, font,
                       128 * sizeof *font);
    spritechip_destroy(chip);
}
