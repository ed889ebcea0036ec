#include "window/ui.h"

#include <inttypes.h>

#include "trace/source_name.h"

static const double notice_seconds = 4;

void ui_init(struct ui *ui, struct run *run)
{
    const struct machine_options past_options = {.planes = PLANE_SPRITES | PLANE_INDEXES,
                                                 .log_lines = true};

    *ui = (struct ui){run, .live = run->machine, .shown = run->machine, .version = 1,
                      .show_panels = true};
    ui->lists.lower_tab = TAB_CONTACTS;
    ui->selection.first.sprite = ui->selection.second.sprite = SPRITECHIP_NO_SPRITE;
    ui->camera = ui->viewer.camera = (struct camera){.zoom = 1, .step = 1, .fitted = true};
    replay_init(&ui->past, &run->history, past_options);
    explainer_init(&ui->selection.replay, &run->history);
    ui->selection.explanation.namer = (struct source_namer){append_source, run};
    ui_resize(ui, MIN_WIDTH, MIN_HEIGHT, 1);
}

void ui_free(struct ui *ui)
{
    replay_free(&ui->past);
    replay_free(&ui->selection.replay);
    free(ui->content.clicks.items);
    survey_free(ui->tour.survey);
    free(ui->lists.touches.items);
    free(ui->lists.sprites.items);
    free(ui->lists.sprite_order.items);
    free(ui->lists.writes.items);
    free(ui->writers.rows.items);
    free(ui->toolbar.buttons.items);
    free(ui->roms.items);
    free(ui->latch_story.items);
    free(ui->selection.snapshots[0].pixels.pixels);
    free(ui->selection.snapshots[1].pixels.pixels);
    explanation_free(&ui->selection.explanation);
    free(ui->viewport.view.rgb);
    free(ui->glow.log.items);
}

void ui_start_content(struct ui *ui, const char *name, bool can_resume)
{
    const bool same_script = ui->request == REQUEST_RELOAD && !ui->content.cases;

    playback_restart(&ui->playback, can_resume && same_script,
                     run_script_time(ui->run, machine_now(ui->shown)));
    ui->shown = ui->live;
    free(ui->content.clicks.items);
    ui->content = (struct content){0};
    survey_free(ui->tour.survey);
    ui->tour = (struct tour){0};
    /* Objects are numbered from 0 again, as they are in a report or a dump of this content. */
    if (ui->tracker) {
        tracker_finish(ui->tracker);
        ui->tracker->objects = 0;
    }
    snprintf(ui->content.name, sizeof ui->content.name, "%s", name);
    /* An edited script keeps the view that its author has set up. */
    if (!same_script) {
        ui->camera.fitted = true;
        ui->selection.first.sprite = ui->selection.second.sprite = SPRITECHIP_NO_SPRITE;
    }
    ui->request = REQUEST_NONE;
    ui->messages.error[0] = '\0';
    ui->lists.upper_need = ui->lists.lower_need = 0;
    ui_arrange(ui);
}

void ui_request_open(struct ui *ui, const char *path)
{
    snprintf(ui->dropped_path, sizeof ui->dropped_path, "%s", path);
    ui->request = REQUEST_OPEN;
}

struct area ui_raster(const struct ui *ui)
{
    struct area raster = machine_raster(ui->shown);

    if (machine_can(ui->shown, SPRITECHIP_CAN_END_FRAME))
        raster.h = max64(ui->visible.h, ui_picture_lines(ui));
    return raster;
}

struct area ui_shown_part(const struct ui *ui)
{
    if (!ui->camera.fitted || machine_can(ui->shown, SPRITECHIP_CAN_END_FRAME))
        return ui_raster(ui);
    return area_is_empty(ui->content.focus) ? ui->visible
                                            : area_intersect(ui->content.focus, ui_raster(ui));
}

void ui_fit(struct ui *ui)
{
    ui->camera.fitted = true;

    const struct area part = area_is_empty(ui->content.focus) ? ui->visible : ui_shown_part(ui);

    if (area_is_empty(part))
        return;
    camera_fit(&ui->camera, part, ui->layout.picture);
    if (!has_large_raster(ui->shown))
        camera_fill_frame(&ui->camera, part, ui->layout.picture);
}

void ui_resize(struct ui *ui, int64_t width, int64_t height, double density)
{
    ui->layout = layout_start(width, height, density);
    if (ui->show_panels)
        layout_add_panels(&ui->layout, ui->toolbar.height, ui->show_details);
    else
        ui->toolbar.open_menu = MENU_NONE;
    ui->toolbar.is_arranged = false;
    ui->lists.version = 0;
    if (ui->camera.fitted)
        ui_fit(ui);
    else
        camera_clamp(&ui->camera, ui_raster(ui), ui->layout.picture);
}

void ui_arrange(struct ui *ui)
{
    ui_resize(ui, ui->layout.whole.w, ui->layout.whole.h, ui->layout.density);
}

void ui_notice(struct ui *ui, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(ui->messages.notice, sizeof ui->messages.notice, format, arguments);
    va_end(arguments);
    ui->messages.notice_until = ui->time + notice_seconds;
}

void ui_show_error(struct ui *ui, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(ui->messages.error, sizeof ui->messages.error, format, arguments);
    va_end(arguments);
    console_log(&ui->console, ui->messages.error);
}

const char *ui_point_text(const struct ui *ui, int64_t x, int64_t y)
{
    static char text[48];

    snprintf(text, sizeof text, "%" PRId64 ",%" PRId64, user_x(ui->shown, x), user_y(ui->shown, y));
    return text;
}

struct sprite_name ui_sprite_name(const struct ui *ui, uint32_t sprite)
{
    const char *const *names = ui->shown->model->sprite_names;
    struct sprite_name name;

    if (names)
        snprintf(name.text, sizeof name.text, "%s", names[sprite]);
    else
        snprintf(name.text, sizeof name.text, "%u", sprite);
    return name;
}

bool ui_pixel_under_pointer(const struct ui *ui, int64_t *x, int64_t *y)
{
    *x = camera_raster_x(&ui->camera, ui->pointer.x);
    *y = camera_raster_y(&ui->camera, ui->pointer.y);
    return !ui->viewer.number && ui_points_at(ui, ui->layout.picture) &&
           area_contains(ui_shown_part(ui), *x, *y);
}

struct controls ui_take_controls(struct ui *ui)
{
    /* A press that was over within the frame still counts in it. */
    struct controls controls = {
        .held = ui->keys.held | ui->keys.pad_held | ui->keys.stick_held | ui->keys.pressed,
        .pressed = ui->keys.pressed,
        .pointer_down = ui->pointer.down || ui->pointer.pressed,
    };

    /* While the old input brings the script back to where it was, new input waits. */
    if (ui->playback.mode == PLAYBACK_CATCHING_UP) {
        controls = ui->run->input.from_host;
        controls.pressed = 0;
        return controls;
    }
    if (!ui_pixel_under_pointer(ui, &controls.x, &controls.y))
        controls.x = controls.y = -1;
    ui->keys.pressed = 0;
    ui->pointer.pressed = false;
    return controls;
}
