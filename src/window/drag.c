#include "window/drag.h"

#include "machine/names.h"

static int64_t get_field(const struct ui *ui, const char *name)
{
    const struct machine *machine = ui->machine;

    return spritechip_get_field(machine->chip, ui->selected, find_field(machine->model, name));
}

/* A real chip's coordinates wrap around. */
static void move_field(struct ui *ui, const char *name, int64_t value)
{
    const struct machine *machine = ui->machine;
    const spritechip_field *field = find_field(machine->model, name);

    value = field->period ? (value % field->period + field->period) % field->period
                          : clamp(value, field->min, field->max);
    if (value != get_field(ui, name)) {
        machine_set_field(ui->machine, ui->selected, field, value);
        ui->stale = true;
        ui->version++;
    }
}

static int64_t raster_distance(const struct camera *camera, int64_t corner, int64_t from,
                               int64_t to)
{
    return camera_to_raster(camera, corner, to) - camera_to_raster(camera, corner, from);
}

void drag_update(struct ui *ui)
{
    const struct camera *camera = &ui->camera;
    const struct drag *drag = &ui->drag;

    if (ui->selected == SPRITECHIP_NO_SPRITE)
        return;
    move_field(ui, "x",
               drag->start_x + raster_distance(camera, camera->x, drag->from_x, ui->pointer_x));
    move_field(ui, "y",
               drag->start_y + raster_distance(camera, camera->y, drag->from_y, ui->pointer_y));
}

void drag_start(struct ui *ui)
{
    ui->drag = (struct drag){DRAG_PRESSED, ui->pointer_x, ui->pointer_y, get_field(ui, "x"),
                             get_field(ui, "y")};
}
