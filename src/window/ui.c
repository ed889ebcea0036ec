#include "window/ui.h"

#include <string.h>

static const double notice_seconds = 4;

void ui_init(struct ui *ui, struct machine *machine)
{
    *ui = (struct ui){.machine = machine, .panels = true, .selected = SPRITECHIP_NO_SPRITE};
    ui->camera = (struct camera){.zoom = 1, .step = 1, .fitted = true};
    ui_resize(ui, MIN_WIDTH, MIN_HEIGHT, 1);
}

void ui_free(struct ui *ui)
{
    free(ui->content.clicks.items);
    free(ui->breakpoint.known.items);
    free(ui->viewport.rgb);
    free(ui->viewport.collisions);
}

void ui_begin(struct ui *ui, const char *name)
{
    const bool was_input = ui->content.cases;

    free(ui->content.clicks.items);
    ui->content = (struct content){0};
    snprintf(ui->content.name, sizeof ui->content.name, "%s", name);
    /* An edited script keeps the view that its author has set up. */
    if (was_input || ui->request != REQUEST_RELOAD) {
        ui->camera.fitted = true;
        ui->selected = SPRITECHIP_NO_SPRITE;
    }
    ui->request = REQUEST_NONE;
    ui->error[0] = '\0';
    ui->paused = false;
}

void ui_fit(struct ui *ui)
{
    ui->camera.fitted = true;
    if (!area_is_empty(ui_shown(ui)))
        camera_fit(&ui->camera, ui_shown(ui), ui->layout.picture);
}

void ui_resize(struct ui *ui, int64_t width, int64_t height, double density)
{
    ui->density = density;
    ui->layout = layout_of(width, height, density, ui->panels);
    if (ui->camera.fitted)
        ui_fit(ui);
    else
        camera_clamp(&ui->camera, ui_raster(ui), ui->layout.picture);
}

void ui_select(struct ui *ui, uint32_t sprite)
{
    const int64_t rows = layout_rows(&ui->layout, ui->layout.sprites) - 1;

    ui->selected = sprite;
    if (sprite != SPRITECHIP_NO_SPRITE)
        ui->first_sprite = clamp(ui->first_sprite, sprite - rows + 1, sprite);
}

void ui_notice(struct ui *ui, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(ui->notice, sizeof ui->notice, format, arguments);
    va_end(arguments);
    ui->notice_until = ui->time + notice_seconds;
}

void ui_show_error(struct ui *ui, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(ui->error, sizeof ui->error, format, arguments);
    va_end(arguments);
    console_log(&ui->console, ui->error);
}

bool ui_pixel_under_pointer(const struct ui *ui, int64_t *x, int64_t *y)
{
    *x = camera_to_raster(&ui->camera, ui->camera.x, ui->pointer_x);
    *y = camera_to_raster(&ui->camera, ui->camera.y, ui->pointer_y);
    return ui->pointing && area_contains(ui->layout.picture, ui->pointer_x, ui->pointer_y) &&
           area_contains(ui_shown(ui), *x, *y);
}

struct controls ui_controls(struct ui *ui)
{
    /* A press that was over within the frame still counts in it. */
    struct controls controls = {
        .held = ui->keys_held | ui->pad_held | ui->stick_held | ui->pressed,
        .pressed = ui->pressed,
        .pointer_down = ui->pointer_down || ui->pointer_pressed,
    };

    if (!ui_pixel_under_pointer(ui, &controls.x, &controls.y))
        controls.x = controls.y = -1;
    ui->pressed = 0;
    ui->pointer_pressed = false;
    return controls;
}
