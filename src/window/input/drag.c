#include "window/input/drag.h"

#include <string.h>

#include "history/redo.h"
#include "window/lists.h"
#include "window/selection.h"
#include "window/view/viewport.h"

/* On a model whose sprites have no y, it is 0 and a drag leaves it so. */
static struct point place_of(const struct machine *machine, uint32_t sprite)
{
    const spritechip_field *y = find_field(machine->model, "y");

    return (struct point){
        spritechip_get_field(machine->chip, sprite, find_field(machine->model, "x")),
        y ? spritechip_get_field(machine->chip, sprite, y) : 0};
}

static bool points_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

void drag_start(struct ui *ui)
{
    struct pick pick = ui->selection.first;

    lists_update(ui);

    const spritechip_appearance *appearance = appearance_of_pick(ui, pick);

    ui->drag = (struct drag){.kind = DRAG_PRESSED, .from = {ui->pointer.x, ui->pointer.y}};
    /* A sprite that is drawn by rows may move from line to line, so it is held by its first. */
    if (appearance && machine_can(ui->shown, SPRITECHIP_CAN_LIST_ROWS))
        pick.line = ui->drag.first_line = appearance->first;
    ui->drag.start = place_of(machine_at_pick(ui, pick), pick.sprite);
    ui->drag.written = ui->drag.wanted = ui->drag.start;
    ui->drag.is_multiplexed =
        is_multiplexed(ui, pick.sprite) || machine_can(ui->shown, SPRITECHIP_CAN_LIST_ROWS);
}

/* Brings a value into a field's range. A real chip's coordinates wrap around. */
static int64_t fit_to_field(const struct ui *ui, const char *name, int64_t value)
{
    const spritechip_field *field = find_field(ui->live->model, name);

    if (!field)
        return 0;
    return field->period ? (value % field->period + field->period) % field->period
                         : clamp(value, field->min, field->max);
}

void drag_follow(struct ui *ui)
{
    const struct camera *camera = &ui->camera;
    struct drag *drag = &ui->drag;
    const int64_t dx =
        camera_raster_x(camera, ui->pointer.x) - camera_raster_x(camera, drag->from.x);
    const int64_t dy =
        camera_raster_y(camera, ui->pointer.y) - camera_raster_y(camera, drag->from.y);

    drag->wanted.x = fit_to_field(ui, "x", drag->start.x + dx);
    drag->wanted.y = fit_to_field(ui, "y", drag->start.y + dy);
}

static void write_place(struct ui *ui)
{
    struct machine *machine = ui->live;
    const uint32_t sprite = ui->selection.first.sprite;

    if (points_equal(place_of(machine, sprite), ui->drag.wanted))
        return;
    run_set_source(ui->run, "drag", strlen("drag"), 0);
    machine_set_field(machine, sprite, find_field(machine->model, "x"), ui->drag.wanted.x);
    if (find_field(machine->model, "y"))
        machine_set_field(machine, sprite, find_field(machine->model, "y"), ui->drag.wanted.y);
    ui->version++;
}

/* A multiplexed sprite is moved only while it stands for the object that was grabbed. */
static void patch_frame(void *context)
{
    enum { NEAR_LINES = 2 };
    struct ui *ui = context;
    const struct point place = place_of(ui->live, ui->selection.first.sprite);

    /* On its way to other objects, a sprite that is drawn by rows may pass through the same place.
     */
    if (machine_can(ui->live, SPRITECHIP_CAN_LIST_ROWS) &&
        llabs((int64_t)ui->live->line - ui->drag.first_line) > NEAR_LINES)
        return;
    if (!ui->drag.is_multiplexed || points_equal(place, ui->drag.written))
        write_place(ui);
}

/* On a large raster the line latches take most of a frame's time, so they wait for the last move.
 */
static void move_sprite(struct ui *ui, bool is_last)
{
    struct drag *drag = &ui->drag;
    struct pick *pick = &ui->selection.first;
    const bool is_done =
        points_equal(drag->written, drag->wanted) && !(is_last && drag->lines_missing);

    if (drag->kind != DRAG_SPRITE || !ui_has_selection(ui) || (ui_paused(ui) && is_done))
        return;
    drag->lines_missing = !is_last && has_large_raster(ui->live);
    machine_skip_drawing(ui->live, drag->lines_missing);
    if (!ui_paused(ui) || !redo_last_frame(&ui->run->history, patch_frame, ui))
        write_place(ui);
    machine_skip_drawing(ui->live, false);
    if (drag->is_multiplexed)
        pick->line =
            (uint32_t)clamp(pick->line + drag->wanted.y - drag->written.y, 0, ui->live->height - 1);
    pick->x += drag->wanted.x - drag->written.x;
    drag->written = drag->wanted;
}

void drag_apply(struct ui *ui)
{
    move_sprite(ui, false);
}

void drag_end(struct ui *ui)
{
    if (ui->drag.kind == DRAG_SPRITE)
        ui->version++;
    move_sprite(ui, true);
    ui->drag.kind = DRAG_NONE;
}
