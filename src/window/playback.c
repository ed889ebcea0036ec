#include "window/playback.h"

#include <inttypes.h>
#include <string.h>

#include "window/drag.h"
#include "window/selection.h"
#include "window/travel.h"

/* While paused nothing is due, so any long wait will do. */
static const double paused_wait_seconds = 4;

static void adopt_new_chip(struct ui *ui)
{
    const struct machine *machine = ui->machine = ui->live;

    ui->power_on = machine->power_ons;
    ui->camera.fitted |= memcmp(&ui->visible, &machine->visible, sizeof ui->visible) != 0;
    ui->visible = machine->visible;
    ui->drag.kind = DRAG_NONE;
    ui->steps = 0;
    memset(ui->first_item, 0, sizeof ui->first_item);
    ui->version++;
    ui->selection_version = 0;
    ui->viewer = 0;
    ui->other.sprite = ui->watchpoint.sprite = SPRITECHIP_NO_SPRITE;
    if (ui->selected.sprite >= machine->sprites)
        ui->selected.sprite = SPRITECHIP_NO_SPRITE;
    breakpoint_set(&ui->breakpoint, machine->chip, ui->breakpoint.on);
    if (ui->camera.fitted)
        ui_fit(ui);
}

static double frame_rate(const struct ui *ui)
{
    return inspect32(ui->machine->chip, SPRITECHIP_REG_FRAME_RATE) / 1000.0;
}

static void pause_now(struct ui *ui)
{
    ui->paused = true;
    ui->steps = 0;
}

static void check_watchpoint(struct ui *ui)
{
    struct watchpoint *watchpoint = &ui->watchpoint;
    const struct watchpoint before = *watchpoint;
    const spritechip_field *fields = ui->machine->model->fields;

    watchpoint->sprite = watchpoint->on && !ui->catching_up && ui->drag.kind != DRAG_SPRITE
                             ? ui->selected.sprite
                             : SPRITECHIP_NO_SPRITE;
    if (watchpoint->sprite == SPRITECHIP_NO_SPRITE)
        return;
    read_fields(ui->machine, watchpoint->sprite, watchpoint->fields);
    for (size_t i = 0; before.sprite == watchpoint->sprite && fields[i].name; i++) {
        if (before.fields[i] != watchpoint->fields[i]) {
            pause_now(ui);
            ui->version++;
            ui_notice(ui, "break: sprite %u's %s went from %" PRId64 " to %" PRId64, before.sprite,
                      fields[i].name, before.fields[i], watchpoint->fields[i]);
            return;
        }
    }
}

/* Goes back at the speed at which the chip would go forward. */
static void rewind_frames(struct ui *ui)
{
    const double rate = frame_rate(ui) * pacer_factor(&ui->pacer);
    const uint64_t frames = (uint64_t)((ui->time - ui->rewound_at) * rate),
                   now = ui->machine->frame;

    ui->rewound_at += (double)frames / rate;
    if (frames)
        travel_to(ui, (struct moment){now > frames ? now - frames : 0, 0});
}

void ui_update(struct ui *ui, double time)
{
    if (ui->power_on != ui->live->power_ons)
        adopt_new_chip(ui);
    ui->time = time;
    if (ui->catching_up && (ui->paused || !is_before(machine_run_time(ui->live), ui->target))) {
        ui->catching_up = false;
        pause_now(ui);
    }
    if (ui->rewinding)
        rewind_frames(ui);
    check_watchpoint(ui);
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
        drag_apply(ui);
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
    if (ui->catching_up)
        return machine_run_time(machine).frame < ui->target.frame ? machine->height
                                                                  : ui->target.line - machine->line;
    /* In the present, a watched write is seen when the script next waits. */
    return lines && (ui->breakpoint.on || (ui->watchpoint.on && ui_in_past(ui))) ? 1 : lines;
}

double ui_seconds_to_wait(const struct ui *ui)
{
    if (ui->rewinding)
        return 1 / frame_rate(ui);
    return ui->paused ? paused_wait_seconds
                      : pacer_seconds_to_wait(&ui->pacer, ui->machine->line, ui->machine->height,
                                              frame_rate(ui));
}

void ui_drawn(struct ui *ui, uint32_t lines)
{
    if (ui->power_on != ui->live->power_ons)
        adopt_new_chip(ui);

    const struct machine *machine = ui->machine;
    const spritechip_contact *c =
        breakpoint_check(&ui->breakpoint, machine->chip, ui->selected.sprite);

    ui->version++;
    ui->steps -= (uint32_t)min64(ui->steps, lines);
    ui->frames_counted += (double)lines / machine->height;
    pacer_spend(&ui->pacer, lines, machine->height);
    if (c && !ui->catching_up) {
        pause_now(ui);
        ui->first_item[TAB_CONTACTS] = INT32_MAX;
        ui_notice(ui, "break: %u and %u first touch at %" PRId64 ",%" PRId64, c->a, c->b,
                  c->x + machine->origin_x, c->y + machine->origin_y);
    }
}

void ui_step_past(struct ui *ui, uint32_t lines)
{
    const struct moment from = machine_now(ui->machine);
    const uint32_t height = ui->live->height,
                   end = (uint32_t)min64((int64_t)from.line + lines, height);

    travel_to(ui, (struct moment){from.frame + end / height, end % height});
    ui_drawn(ui, (ui->machine->frame > from.frame ? height : ui->machine->line) - from.line);
}
