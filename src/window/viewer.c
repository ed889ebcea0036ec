#include "window/viewer.h"

static const spritechip_table palette = {"palette", 256, 16, 1, 1};

/* The one in the Selected panel. */
static uint32_t sample_sprite(const struct ui *ui)
{
    const uint32_t sprite = ui->selected.sprite != SPRITECHIP_NO_SPRITE
                                ? ui->selected.sprite
                                : ui->snapshots[0].pick.sprite;

    return sprite < ui->machine->sprites ? sprite : 0;
}

spritechip_table viewer_table(const struct ui *ui)
{
    const spritechip_table table =
        spritechip_describe_table(ui->machine->chip, ui->viewer - 1, sample_sprite(ui));

    return table.name ? table : palette;
}

void viewer_cycle(struct ui *ui)
{
    ui->viewer = ui->viewer && viewer_table(ui).name == palette.name ? 0 : ui->viewer + 1;
    ui->viewer_camera.fitted = true;
    ui->drag.kind = DRAG_NONE;
    viewer_update(ui);
}

struct area viewer_extent(spritechip_table table)
{
    return (struct area){0, 0, (int64_t)table.columns * table.width,
                         divide_up(table.entries, table.columns) * table.height};
}

void viewer_update(struct ui *ui)
{
    if (ui->viewer && ui->viewer_camera.fitted)
        camera_fit(&ui->viewer_camera, viewer_extent(viewer_table(ui)), ui->layout.picture);
}

int64_t viewer_entry(spritechip_table table, int64_t x, int64_t y)
{
    const int64_t entry = y / table.height * table.columns + x / table.width;

    return area_contains(viewer_extent(table), x, y) && entry < table.entries ? entry : -1;
}

spritechip_table_pixel viewer_pixel(const struct ui *ui, spritechip_table table, int64_t x,
                                    int64_t y)
{
    const uint32_t entry = (uint32_t)viewer_entry(table, x, y);

    if (table.name == palette.name)
        return (spritechip_table_pixel){SPRITECHIP_REG_PALETTE + entry * 4, (int)entry};
    return spritechip_read_table(ui->machine->chip, ui->viewer - 1, sample_sprite(ui), entry,
                                 (uint32_t)(x % table.width), (uint32_t)(y % table.height));
}

bool viewer_pointed(const struct ui *ui, int64_t *x, int64_t *y)
{
    const struct camera *camera = &ui->viewer_camera;

    *x = camera_to_raster(camera, camera->x, ui->pointer_x);
    *y = camera_to_raster(camera, camera->y, ui->pointer_y);
    return ui->viewer && ui->pointing &&
           area_contains(ui->layout.picture, ui->pointer_x, ui->pointer_y) &&
           viewer_entry(viewer_table(ui), *x, *y) >= 0;
}
