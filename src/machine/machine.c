#include "runner/runner.h"

#include <inttypes.h>

#include "runner/signals.h"

static bool wrote(struct runner *runner, const char *path, const char *problem)
{
    return !problem || fail(&runner->fault, STATUS_BAD_INPUT, "%s: not written: %s", path, problem);
}

static bool ran(struct runner *runner, spritechip_status status)
{
    if (status == SPRITECHIP_ERROR_LIMIT)
        return fail(&runner->fault, STATUS_LIMIT,
                    "spritechip: the patterns in use need more than %d MiB of collision masks",
                    SPRITECHIP_MAX_MASK_BYTES >> 20);
    return status == SPRITECHIP_OK ||
           fail(&runner->fault, STATUS_LIMIT, "spritechip: %s", spritechip_status_text(status));
}

bool runner_open(struct runner *runner, const struct runner_options *options)
{
    *runner = (struct runner){.options = *options, .dump.json = options->json};
    if (!options->gif)
        return true;
    runner->options.planes |= PLANE_RGB;
    return wrote(runner, options->gif, film_start(options->gif, &runner->film));
}

static void hear_line(void *context, uint32_t line, const uint32_t *sprites, size_t count)
{
    struct runner *runner = context;

    if (runner->options.log_lines)
        line_log_add(&runner->log, line, sprites, count);
    if (runner->options.dump == DUMP_LINES)
        dump_line(&runner->dump, line, sprites, count);
}

spritechip_status runner_power_on(struct runner *runner, const spritechip_options *options)
{
    spritechip *chip;
    const spritechip_status status = spritechip_create(options, &chip);

    if (status != SPRITECHIP_OK)
        return status;
    spritechip_destroy(runner->chip);
    screen_close(&runner->screen);
    runner->chip = chip;
    runner->face = faces[inspect32(chip, SPRITECHIP_REG_MODEL)];
    runner->width = inspect32(chip, SPRITECHIP_REG_WIDTH);
    runner->height = inspect32(chip, SPRITECHIP_REG_HEIGHT);
    runner->sprites = inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT);
    runner->stage = area_is_empty(runner->face->visible)
                        ? (struct area){0, 0, runner->width, runner->height}
                        : runner->face->visible;
    runner->power_ons++;
    runner->line = 0;
    runner->frame = 0;
    runner->dump.origin_x = runner->dump.origin_y = 0;
    if (runner->options.log_lines)
        line_log_restart(&runner->log, runner->sprites);
    if (runner->options.log_lines || runner->options.dump == DUMP_LINES)
        spritechip_on_line(chip, hear_line, runner);
    return SPRITECHIP_OK;
}

/* Not done at power-on, since a script's first act may be to replace the default chip. */
static bool open_screen(struct runner *runner, unsigned planes)
{
    const int64_t left = runner->dump.origin_x, top = runner->dump.origin_y;
    struct area shot = runner->options.view;

    shot.x -= left;
    shot.y -= top;
    if (area_is_empty(shot))
        shot = runner->stage;
    if (shot.x < 0 || shot.y < 0 || shot.x + shot.w > runner->width ||
        shot.y + shot.h > runner->height)
        return fail(&runner->fault, STATUS_BAD_INPUT,
                    "spritechip: --view reaches outside the raster, which is %" PRId64 ",%" PRId64
                    ",%u,%u",
                    left, top, runner->width, runner->height);
    screen_close(&runner->screen);
    screen_open(&runner->screen, runner->chip, shot, planes);
    return true;
}

static bool start_frame(struct runner *runner)
{
    if (runner_is_at_limit(runner))
        return false;
    if (dumped_latch(runner->options.dump) & ~inspect8(runner->chip, SPRITECHIP_REG_CAPTURE))
        return fail(&runner->fault, STATUS_BAD_INPUT,
                    "spritechip: --dump needs a latch that reg.CAPTURE has switched off");
    if (runner->options.planes && !runner->screen.view.size &&
        !open_screen(runner, runner->options.planes))
        return false;
    screen_attach(&runner->screen, runner->chip);
    if (runner->options.log_lines)
        line_log_restart(&runner->log, runner->sprites);
    runner->dump.unit = runner->case_number ? "case" : "frame";
    runner->dump.number = runner->case_number ? runner->case_number : runner->frame;
    if (!runner->case_number)
        runner->pens = 0;
    return true;
}

static bool dump_pairs(struct runner *runner)
{
    const spritechip_contact *contacts;
    size_t count;

    if (spritechip_contacts(runner->chip, &contacts, &count) != SPRITECHIP_OK)
        return fail(&runner->fault, STATUS_LIMIT,
                    "spritechip: %s %" PRIu64 " has too many pairs to list; the limit is %d",
                    runner->dump.unit, runner->dump.number, SPRITECHIP_MAX_PAIRS);
    for (size_t i = 0; i < count; i++)
        dump_pair(&runner->dump, &contacts[i]);
    return true;
}

static bool end_frame(struct runner *runner)
{
    runner->frame++;
    runner->frames_drawn++;
    screen_flip(&runner->screen);
    if (runner->film) {
        const struct picture frame = screen_picture(&runner->screen);

        if (film_add(runner->film, &frame, inspect32(runner->chip, SPRITECHIP_REG_FRAME_RATE)))
            return false; /* runner_close() says why */
    }
    return runner->options.dump != DUMP_PAIRS || dump_pairs(runner);
}

bool runner_step(struct runner *runner, uint32_t lines)
{
    spritechip *chip = runner->chip;
    const bool pen_waits =
        runner->options.dump == DUMP_PEN && inspect8(chip, SPRITECHIP_REG_PEN_ARM);
    uint32_t drawn;

    runner->fault.status = STATUS_FINE;
    if (!signals_check("spritechip", &runner->fault) || (!runner->line && !start_frame(runner)))
        return false;

    const spritechip_status status =
        spritechip_run(chip, (uint32_t)least(lines, runner->height - runner->line), &drawn);

    runner->line = (runner->line + drawn) % runner->height;
    if (pen_waits && !inspect8(chip, SPRITECHIP_REG_PEN_ARM))
        dump_pen(&runner->dump, runner->pens++, inspect32(chip, SPRITECHIP_REG_PEN_HIT_X),
                 inspect32(chip, SPRITECHIP_REG_PEN_HIT_Y),
                 inspect32(chip, SPRITECHIP_REG_PEN_SPRITE));

    const bool going = ran(runner, status) && (runner->line || end_frame(runner));

    if (runner->host)
        runner->host->drawn(runner->host->context, drawn);
    return dump_flush(&runner->dump, &runner->fault) && going;
}

/* How many lines the host allows now; 0 ends the run. */
static uint32_t pace(struct runner *runner)
{
    const uint32_t lines = runner->host ? runner->host->pace(runner->host->context) : UINT32_MAX;

    runner->fault.status = STATUS_FINE;
    return lines;
}

bool runner_wait(struct runner *runner, uint32_t line, bool until_interrupt)
{
    uint32_t allowed = pace(runner);

    /*
     * The host is asked again after the last step, so a pause falls before the script goes on. Its
     * console may move the beam or replace the chip, so the way left is worked out afresh.
     */
    for (bool arrived = false; allowed && !arrived;) {
        const uint32_t target = line % runner->height;

        if (!runner_step(runner,
                         (uint32_t)least(allowed, target > runner->line ? target - runner->line
                                                                        : runner->height)))
            return false;
        arrived = runner->line == target ||
                  (until_interrupt && inspect8(runner->chip, SPRITECHIP_REG_IRQ_PENDING));
        allowed = pace(runner);
        if (runner->host && !runner->line)
            runner->controls = runner->host->controls(runner->host->context);
    }
    return allowed;
}

bool runner_finish(struct runner *runner)
{
    while (runner->line || (runner->options.limited ? runner->frames_drawn < runner->options.frames
                                                    : !runner->frame))
        if (!runner_wait(runner, 0, false))
            return false;
    return true;
}

void runner_arm_pen(struct runner *runner, int64_t x, int64_t y)
{
    spritechip_poke(runner->chip, SPRITECHIP_REG_PEN_X, (uint64_t)x, 4);
    spritechip_poke(runner->chip, SPRITECHIP_REG_PEN_Y, (uint64_t)y, 4);
    spritechip_poke(runner->chip, SPRITECHIP_REG_PEN_ARM, 1, 1);
}

static bool save_last_frame(struct runner *runner)
{
    const char *path = runner->options.png;

    if (!runner->frame)
        return wrote(runner, path, "no whole frame was drawn");
    if (!runner->screen.has_frame) {
        /* A judge's frames are not drawn. Nothing moves in them, so it is not too late. */
        if (!open_screen(runner, PLANE_RGB) ||
            !ran(runner, spritechip_paint(runner->chip, &runner->screen.view)))
            return false;
        screen_flip(&runner->screen);
    }

    const struct picture picture = screen_picture(&runner->screen);

    return wrote(runner, path, picture_save(path, &picture));
}

int runner_close(struct runner *runner, int status)
{
    /* A run that failed before its first frame has said why there is no picture. */
    const bool excused = status > STATUS_CHECK_FAILED && !runner->frames_drawn;

    if (runner->options.png && !excused && !save_last_frame(runner))
        status = worse(status, fault_report(&runner->fault));
    if (runner->film && !wrote(runner, runner->options.gif, film_finish(runner->film)) && !excused)
        status = worse(status, fault_report(&runner->fault));
    spritechip_destroy(runner->chip);
    screen_close(&runner->screen);
    line_log_free(&runner->log);
    free(runner->dump.pending.items);
    return status;
}
