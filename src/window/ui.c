#include "window/ui.h"

#include <string.h>

static const double notice_seconds = 4;

void ui_init(struct ui *ui, struct machine *machine)
{
    *ui = (struct ui){.live = machine,
                      .machine = machine,
                      .panels = true,
                      .lower_tab = TAB_CONTACTS,
                      .version = 1};
    ui->selected.sprite = ui->other.sprite = SPRITECHIP_NO_SPRITE;
    ui->camera = ui->viewer_camera = (struct camera){.zoom = 1, .step = 1, .fitted = true};
    replay_init(
        &ui->past, machine,
        &(struct machine_options){.planes = PLANE_SPRITES | PLANE_INDEXES, .log_lines = true});
    explainer_init(&ui->explainer, machine);
    ui_resize(ui, MIN_WIDTH, MIN_HEIGHT, 1);
}

void ui_free(struct ui *ui)
{
    replay_free(&ui->past);
    replay_free(&ui->explainer);
    free(ui->content.clicks.items);
    free(ui->breakpoint.known.items);
    free(ui->sprite_rows.items);
    free(ui->write_rows.items);
    free(ui->snapshots[0].pixels.pixels);
    free(ui->snapshots[1].pixels.pixels);
    free(ui->explanation.sentence.items);
    free(ui->viewport.rgb);
}

void ui_begin(struct ui *ui, const char *name, bool can_resume)
{
    struct input_track *track = &ui->live->input;
    const bool same_script = ui->request == REQUEST_RELOAD && !ui->content.cases;

    if (!ui->catching_up)
        ui->target = machine_run_time(ui->machine);
    ui->catching_up = can_resume && same_script && (ui->paused || ui->catching_up) &&
                      (ui->target.frame || ui->target.line);
    ui->machine = ui->live;
    while (ui->catching_up && track->changes.count > track->fed &&
           is_before(ui->target, track->changes.items[track->changes.count - 1].at))
        track->changes.count--;
    free(ui->content.clicks.items);
    ui->content = (struct content){0};
    snprintf(ui->content.name, sizeof ui->content.name, "%s", name);
    /* An edited script keeps the view that its author has set up. */
    if (!same_script) {
        ui->camera.fitted = true;
        ui->selected.sprite = ui->other.sprite = SPRITECHIP_NO_SPRITE;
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
    return ui->pointing && !ui->viewer &&
           area_contains(ui->layout.picture, ui->pointer_x, ui->pointer_y) &&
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

    /* Until the old input has brought the script back to where it was, no new is taken. */
    if (ui->catching_up) {
        controls = ui->live->input.from_host;
        controls.pressed = 0;
        return controls;
    }
    if (!ui_pixel_under_pointer(ui, &controls.x, &controls.y))
        controls.x = controls.y = -1;
    ui->pressed = 0;
    ui->pointer_pressed = false;
    return controls;
}
