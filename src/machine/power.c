/* Powering a chip on and off. */
#include "machine/machine.h"
#include "sys/signals.h"

void machine_init(struct machine *machine, const struct machine_options *options)
{
    *machine = (struct machine){.options = *options,
                                .live = machine,
                                .controls = no_controls,
                                .input.from_host = no_controls};
}

void machine_free(struct machine *machine)
{
    spritechip_destroy(machine->chip);
    screen_close(&machine->screen);
    line_log_free(&machine->log);
    history_free(&machine->history);
    free(machine->input.changes.items);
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
    if (machine->recorder)
        trace_writer_chip(machine->recorder, machine_now(machine), chip);
    spritechip_destroy(machine->chip);
    screen_close(&machine->screen);
    spritechip_set_stop_flag(chip, stop_flag());
    machine->chip = chip;
    machine->model = inspect_model(chip);
    machine->width = inspect32(chip, SPRITECHIP_REG_WIDTH);
    machine->height = inspect32(chip, SPRITECHIP_REG_HEIGHT);
    machine->sprites = inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT);
    machine->visible = visible_area(machine);
    machine->power_ons++;
    machine->moves++;
    machine->line = 0;
    machine->frame = 0;
    machine->origin_x = machine->origin_y = 0;
    machine->source = (struct write_source){0};
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
    history_restart(&machine->history, chip, machine->options.history);
    if (machine->options.explain)
        machine_poke(machine, SPRITECHIP_REG_EXPLAIN, machine->options.explain, 1);
    return SPRITECHIP_OK;
}

bool machine_load(struct machine *machine, const void *state, size_t size)
{
    if (spritechip_load(machine->chip, state, size) != SPRITECHIP_OK)
        return false;
    machine->frame = inspect32(machine->chip, SPRITECHIP_REG_BEAM_FRAME) |
                     (uint64_t)inspect32(machine->chip, SPRITECHIP_REG_BEAM_FRAME + 4) << 32;
    machine->line = inspect32(machine->chip, SPRITECHIP_REG_BEAM_LINE);
    machine->moves++;
    machine->screen.quiet_frames = 0;
    /* Nothing was drawn before the first frame. */
    if (!machine->frame)
        screen_close(&machine->screen);
    if (machine->options.log_lines)
        line_log_restart(&machine->log, machine->sprites);
    return true;
}

void read_font(uint8_t font[128][8])
{
    spritechip *chip;

    spritechip_create(NULL, &chip);
    spritechip_inspect(check_alloc(chip), inspect_model(chip)->tile_map->font, font,
                       128 * sizeof *font);
    spritechip_destroy(chip);
}
