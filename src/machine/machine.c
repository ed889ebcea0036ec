#include "machine/machine.h"

#include "sys/signals.h"

struct machine *machine_create(const struct machine_options *options)
{
    struct machine *machine = check_alloc(calloc(1, sizeof *machine));

    machine->options = *options;
    return machine;
}

void machine_destroy(struct machine *machine)
{
    spritechip_destroy(machine->chip);
    screen_close(&machine->screen);
    line_log_free(&machine->log);
    free(machine->observers.items);
    free(machine);
}

void machine_add_observer(struct machine *machine, const struct observer *observer)
{
    *EXTEND(machine->observers, 1) = observer; // NOLINT(bugprone-sizeof-expression): pointers
    machine->finds_targets |= observer->needs.targets;
}

void machine_remove_observer(struct machine *machine, const struct observer *observer)
{
    size_t kept = 0;

    for (size_t i = 0; i < machine->observers.count; i++)
        if (machine->observers.items[i] != observer)
            machine->observers.items[kept++] = machine->observers.items[i];
    machine->observers.count = kept;
}

struct needs machine_needs(const struct machine *machine)
{
    struct needs all = {.explain = machine->options.explain, .planes = machine->options.planes};

    for (size_t i = 0; i < machine->observers.count; i++) {
        const struct needs needs = machine->observers.items[i]->needs;

        all.capture |= needs.capture;
        all.explain |= needs.explain;
        all.planes |= needs.planes;
    }
    return all;
}

/* For a new or loaded chip: takes its time, and forgets the lines that were logged before. */
static void resume_from_chip(struct machine *machine)
{
    machine->frame = inspect32(machine->chip, SPRITECHIP_REG_BEAM_FRAME) |
                     (uint64_t)inspect32(machine->chip, SPRITECHIP_REG_BEAM_FRAME + 4) << 32;
    machine->line = inspect32(machine->chip, SPRITECHIP_REG_BEAM_LINE);
    machine->clock = inspect32(machine->chip, SPRITECHIP_REG_BEAM_CLOCK);
    machine->frame_lines = machine->height;
    machine_follow_frame_height(machine);
    machine->screen.quiet_frames = 0;
    /* Nothing was drawn before the first frame. */
    if (!machine->frame)
        screen_close(&machine->screen);
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
}

/* The options come back with their defaults filled in. */
static spritechip_status replace_chip(struct machine *machine, spritechip_options *options)
{
    spritechip *chip;
    const spritechip_status status = spritechip_create(options, &chip);

    if (status != SPRITECHIP_OK)
        return status;

    const spritechip_description *model = inspect_model(chip);

    spritechip_destroy(machine->chip);
    spritechip_set_stop_flag(chip, stop_flag());
    *options = inspect_options(chip);
    machine->chip = chip;
    machine->model = model;
    machine->width = inspect32(chip, SPRITECHIP_REG_WIDTH);
    machine->height = inspect32(chip, SPRITECHIP_REG_HEIGHT);
    machine->sprites = inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT);
    machine->visible = model->visible_width
                           ? (struct area){model->visible_x, model->visible_y, model->visible_width,
                                           model->visible_height}
                           : machine_raster(machine);
    machine->origin = (struct point){0};
    machine->source = (struct event_source){0};
    machine->power_ons++;
    resume_from_chip(machine);
    return SPRITECHIP_OK;
}

static void tell_observers(struct machine *machine, const struct event *event)
{
    machine->edits += is_edit(event);
    /* A write may move the beam on, to end its line early. */
    if (machine_can(machine, SPRITECHIP_CAN_STOP_IN_LINE))
        machine->clock = inspect8(machine->chip, SPRITECHIP_REG_BEAM_CLOCK);
    for (size_t i = 0; i < machine->observers.count; i++) {
        const struct observer *observer = machine->observers.items[i];

        if (observer->applied && machine_should_tell(machine, observer))
            observer->applied(observer->context, event);
    }
}

/* Writes bytes of `piece` for as long as they reach consecutive addresses, and cuts it there. */
static void write_piece(spritechip *chip, struct event *piece)
{
    const uint32_t step = piece->kind == EVENT_WRITE;
    size_t size = 0;

    piece->target = spritechip_find_target(chip, piece->address, piece->bytes[0]);
    if (step && piece->target.address == piece->address) {
        spritechip_write(chip, piece->address, piece->bytes, piece->size);
        return;
    }
    do {
        spritechip_write(chip, piece->address + (uint32_t)size * step, &piece->bytes[size], 1);
        size++;
    } while (
        size < piece->size &&
        spritechip_find_target(chip, piece->address + (uint32_t)size * step, piece->bytes[size])
                .address == (uint64_t)piece->target.address + size);
    piece->size = size;
}

static void write_in_pieces(struct machine *machine, struct event rest)
{
    while (rest.size) {
        struct event piece = rest;

        write_piece(machine->chip, &piece);
        tell_observers(machine, &piece);
        rest.address += rest.kind == EVENT_WRITE ? (uint32_t)piece.size : 0;
        rest.bytes += piece.size;
        rest.size -= piece.size;
    }
}

spritechip_status machine_apply(struct machine *machine, struct event *event)
{
    spritechip_status status = SPRITECHIP_OK;

    event->at = machine_now(machine);
    if (machine->finds_targets && is_write(event)) {
        write_in_pieces(machine, *event);
        return SPRITECHIP_OK;
    }
    switch (event->kind) {
    case EVENT_POWER_ON:
        status = replace_chip(machine, &event->chip);
        break;
    case EVENT_WRITE:
        spritechip_write(machine->chip, event->address, event->bytes, event->size);
        break;
    case EVENT_SEND:
        spritechip_send(machine->chip, event->address, event->bytes, event->size);
        break;
    case EVENT_READ:
        spritechip_read(machine->chip, event->address, event->value_read, event->size);
        event->bytes = event->value_read;
        break;
    case EVENT_INPUT:
    case EVENT_CUT:
        break;
    }
    if (status != SPRITECHIP_OK)
        return status;
    tell_observers(machine, event);
    if (event->kind == EVENT_POWER_ON && machine_needs(machine).explain)
        machine_poke(machine, SPRITECHIP_REG_EXPLAIN, machine_needs(machine).explain, 1);
    return SPRITECHIP_OK;
}

bool machine_load(struct machine *machine, const void *state, size_t size)
{
    if (spritechip_load(machine->chip, state, size) != SPRITECHIP_OK)
        return false;
    resume_from_chip(machine);
    return true;
}

bool machine_start_redo(struct machine *machine, const struct observer *observer)
{
    for (size_t i = 0; i < machine->observers.count; i++)
        if (machine->observers.items[i]->forbids_redo)
            return false;
    machine->sole_observer = observer;
    return true;
}

void machine_end_redo(struct machine *machine)
{
    machine->sole_observer = NULL;
}

void machine_set_picture(struct machine *machine, struct area visible, struct point origin)
{
    machine->visible = visible;
    machine->origin = origin;
}

void machine_set_source(struct machine *machine, struct event_source source)
{
    machine->source = source;
}

void machine_set_planes(struct machine *machine, unsigned planes)
{
    machine->options.planes = planes;
}

void machine_skip_drawing(struct machine *machine, bool skip)
{
    machine->skip_drawing = skip;
}

void read_font(uint8_t font[128][8])
{
    spritechip *chip;

    spritechip_create(NULL, &chip);
    spritechip_inspect(check_alloc(chip), inspect_model(chip)->tile_map->font, font,
                       128 * sizeof *font);
    spritechip_destroy(chip);
}
