#include "window/drag.h"

#include <string.h>

#include "machine/names.h"
#include "machine/redo.h"
#include "window/lists.h"
#include "window/selection.h"
#include "window/viewport.h"

static int64_t get_field(const struct ui *ui, const struct machine *machine, const char *name)
{
    return spritechip_get_field(machine->chip, ui->selected.sprite,
                                find_field(machine->model, name));
}

void drag_start(struct ui *ui)
{
    lists_update(ui);

    const struct machine *then = machine_at_pick(ui, ui->selected);
    const int64_t x = get_field(ui, then, "x"), y = get_field(ui, then, "y");

    ui->drag = (struct drag){DRAG_PRESSED,
                             ui->pointer_x,
                             ui->pointer_y,
                             x,
                             y,
                             x,
                             y,
                             x,
                             y,
                             .is_multiplexed = is_multiplexed(ui, ui->selected.sprite)};
}

/* A real chip's coordinates wrap around. */
static int64_t moved_field(const struct ui *ui, const char *name, int64_t start, int64_t corner,
                           int64_t from, int64_t to)
{
    const spritechip_field *field = find_field(ui->live->model, name);
    const int64_t value = start + camera_to_raster(&ui->camera, corner, to) -
                          camera_to_raster(&ui->camera, corner, from);

    return field->period ? (value % field->period + field->period) % field->period
                         : clamp(value, field->min, field->max);
}

void drag_follow(struct ui *ui)
{
    struct drag *drag = &ui->drag;

    drag->to_x = moved_field(ui, "x", drag->start_x, ui->camera.x, drag->from_x, ui->pointer_x);
    drag->to_y = moved_field(ui, "y", drag->start_y, ui->camera.y, drag->from_y, ui->pointer_y);
}

static bool is_at(const struct ui *ui, int64_t x, int64_t y)
{
    return get_field(ui, ui->live, "x") == x && get_field(ui, ui->live, "y") == y;
}

static void poke_place(struct ui *ui)
{
    struct machine *machine = ui->live;

    if (is_at(ui, ui->drag.to_x, ui->drag.to_y))
        return;
    machine_set_source(machine, "drag", strlen("drag"), 0);
    machine_set_field(machine, ui->selected.sprite, find_field(machine->model, "x"), ui->drag.to_x);
    machine_set_field(machine, ui->selected.sprite, find_field(machine->model, "y"), ui->drag.to_y);
    ui->version++;
}

/* A multiplexed sprite is moved only while it stands for the object that was grabbed. */
static void patch_frame(void *context)
{
    struct ui *ui = context;

    if (!ui->drag.is_multiplexed || is_at(ui, ui->drag.at_x, ui->drag.at_y))
        poke_place(ui);
}

/* The line latches are most of a large raster's frame, so they wait for the end of the drag. */
static void move_sprite(struct ui *ui, bool is_last)
{
    struct drag *drag = &ui->drag;

    if (drag->kind != DRAG_SPRITE || ui->selected.sprite == SPRITECHIP_NO_SPRITE ||
        (ui->paused && drag->at_x == drag->to_x && drag->at_y == drag->to_y &&
         !(is_last && drag->lines_missing)))
        return;
    ui->live->blind = drag->lines_missing = !is_last && is_large(ui->live);
    if (!ui->paused || !machine_redo(ui->live, patch_frame, ui))
        poke_place(ui);
    ui->live->blind = false;
    if (drag->is_multiplexed)
        ui->selected.line =
            (uint32_t)clamp(ui->selected.line + drag->to_y - drag->at_y, 0, ui->live->height - 1);
    drag->at_x = drag->to_x;
    drag->at_y = drag->to_y;
}

void drag_apply(struct ui *ui)
{
    move_sprite(ui, false);
}

void drag_end(struct ui *ui)
{
    ui->version += ui->drag.kind == DRAG_SPRITE;
    move_sprite(ui, true);
    ui->drag.kind = DRAG_NONE;
}
