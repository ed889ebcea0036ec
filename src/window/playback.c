#include "window/playback.h"

#include <inttypes.h>
#include <string.h>

#include "window/capture.h"
#include "window/drag.h"

/* While paused nothing is due, so any long wait will do. */
static const double paused_wait_seconds = 4;

static void adopt_new_chip(struct ui *ui)
{
    const struct machine *machine = ui->machine;

    ui->power_on = machine->power_ons;
    ui->camera.fitted |= memcmp(&ui->visible, &machine->visible, sizeof ui->visible) != 0;
    ui->visible = machine->visible;
    ui->drag.kind = DRAG_NONE;
    ui->steps = 0;
    ui->first_sprite = ui->first_contact = 0;
    ui->version++;
    ui_select(ui, ui->selected < machine->sprites ? ui->selected : SPRITECHIP_NO_SPRITE);
    breakpoint_set(&ui->breakpoint, machine->chip, ui->breakpoint.on);
    if (ui->camera.fitted)
        ui_fit(ui);
}

static double frame_rate(const struct ui *ui)
{
    return inspect32(ui->machine->chip, SPRITECHIP_REG_FRAME_RATE) / 1000.0;
}

void ui_update(struct ui *ui, double time)
{
    if (ui->power_on != ui->machine->power_ons)
        adopt_new_chip(ui);
    ui->time = time;
    pacer_tell_time(&ui->pacer, time, ui->paused || ui->fast_forward ? 0 : frame_rate(ui));
    if (time - ui->counted_since >= 1 || ui->paused) {
        if (!ui->paused)
            ui->frames_a_second = ui->frames_counted / (time - ui->counted_since);
        ui->frames_counted = 0;
        ui->counted_since = time;
    }
    /* The only error of a judged case is a wrong answer, which was about other sprites. */
    if (case_was_edited(ui) && ui->content.caption[0])
        ui->error[0] = ui->content.caption[0] = '\0';
    /* The script may have put the sprite back since the pointer last moved. */
    if (ui->drag.kind == DRAG_SPRITE && !ui->paused)
        drag_update(ui);
}

uint32_t ui_lines_due(const struct ui *ui)
{
    const struct machine *machine = ui->machine;
    const uint32_t lines = ui->paused ? ui->steps
                           : ui->fast_forward
                               ? machine->height
                               : pacer_lines(&ui->pacer, machine->line, machine->height);

    if (ui->request != REQUEST_NONE)
        return 0;
    return ui->breakpoint.on && lines ? 1 : lines;
}

double ui_seconds_to_wait(const struct ui *ui)
{
    return ui->paused ? paused_wait_seconds
                      : pacer_seconds_to_wait(&ui->pacer, ui->machine->line, ui->machine->height,
                                              frame_rate(ui));
}

void ui_drawn(struct ui *ui, uint32_t lines)
{
    const struct machine *machine = ui->machine;

    if (ui->power_on != machine->power_ons)
        adopt_new_chip(ui);

    const spritechip_contact *c = breakpoint_check(&ui->breakpoint, machine->chip, ui->selected);

    ui->version++;
    if (!machine->line)
        capture_frame(ui);
    if (ui->refreshing)
        return;
    ui->stale = false;
    ui->steps -= (uint32_t)min64(ui->steps, lines);
    ui->frames_counted += (double)lines / machine->height;
    pacer_spend(&ui->pacer, lines, machine->height);
    if (c) {
        ui->paused = true;
        ui->steps = 0;
        ui->first_contact = inspect32(machine->chip, SPRITECHIP_REG_CONTACT_COUNT);
        ui_notice(ui, "break: %u and %u first touch at %" PRId64 ",%" PRId64, c->a, c->b,
                  c->x + machine->origin_x, c->y + machine->origin_y);
    }
}

void ui_refresh(struct ui *ui)
{
    struct machine *machine = ui->machine;

    if (!ui->stale || !ui->paused)
        return;
    ui->refreshing = true;
    for (uint32_t left = machine->height; left;) {
        const uint32_t from = machine->line;

        if (!machine_step(machine, left))
            break;
        left -= (machine->line ? machine->line : machine->height) - from;
    }
    ui->refreshing = ui->stale = false;
}
