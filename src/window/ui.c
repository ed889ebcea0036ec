#include "window/desk.h"

#include <inttypes.h>
#include <string.h>

#include "window/capture.h"
#include "window/input.h"
#include "window/sight.h"

static const double notice_seconds = 4;

void desk_init(struct desk *desk, struct runner *runner)
{
    *desk = (struct desk){.runner = runner, .panels = true, .selected = SPRITECHIP_NO_SPRITE};
    desk->camera = (struct camera){.zoom = 1, .step = 1, .fitted = true};
    desk_resize(desk, LEAST_WIDTH, LEAST_HEIGHT, 1);
}

void desk_free(struct desk *desk)
{
    free(desk->subject.clicks.items);
    free(desk->breakpoint.known.items);
    sight_free(desk);
}

void desk_begin(struct desk *desk, const char *name)
{
    const bool was_input = desk->subject.cases;

    free(desk->subject.clicks.items);
    desk->subject = (struct subject){0};
    snprintf(desk->subject.name, sizeof desk->subject.name, "%s", name);
    /* An edited script keeps the view that its author has set up. */
    if (was_input || desk->request != REQUEST_RELOAD) {
        desk->camera.fitted = true;
        desk->selected = SPRITECHIP_NO_SPRITE;
    }
    desk->request = REQUEST_NONE;
    desk->error[0] = '\0';
    desk->paused = false;
}

void desk_fit(struct desk *desk)
{
    const struct area subject =
        area_is_empty(desk->subject.focus) ? desk->stage : desk->subject.focus;

    if (!area_is_empty(subject))
        camera_fit(&desk->camera, subject, desk->layout.picture);
}

void desk_resize(struct desk *desk, int64_t width, int64_t height, double density)
{
    desk->density = density;
    desk->layout = layout_of(width, height, density, desk->panels);
    if (desk->camera.fitted)
        desk_fit(desk);
    else
        camera_restrain(&desk->camera, desk_raster(desk), desk->layout.picture);
}

void desk_select(struct desk *desk, uint32_t sprite)
{
    const int64_t rows = layout_rows(&desk->layout, desk->layout.sprites) - 1;

    desk->selected = sprite;
    if (sprite != SPRITECHIP_NO_SPRITE)
        desk->first_sprite = clamp(desk->first_sprite, sprite - rows + 1, sprite);
}

void desk_notice(struct desk *desk, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(desk->notice, sizeof desk->notice, format, arguments);
    va_end(arguments);
    desk->notice_until = desk->time + notice_seconds;
}

void desk_show_error(struct desk *desk, const char *text)
{
    snprintf(desk->error, sizeof desk->error, "%s", text);
    console_log(&desk->console, text);
}

static void meet_new_chip(struct desk *desk)
{
    const struct runner *runner = desk->runner;

    desk->power_on = runner->power_ons;
    desk->camera.fitted |= memcmp(&desk->stage, &runner->stage, sizeof desk->stage) != 0;
    desk->stage = runner->stage;
    desk->drag.kind = DRAG_NONE;
    desk->steps = 0;
    desk->first_sprite = desk->first_contact = 0;
    desk->epoch++;
    desk_select(desk, desk->selected < runner->sprites ? desk->selected : SPRITECHIP_NO_SPRITE);
    breakpoint_set(&desk->breakpoint, runner->chip, desk->breakpoint.on);
    if (desk->camera.fitted)
        desk_fit(desk);
}

static double frame_rate(const struct desk *desk)
{
    return inspect32(desk->runner->chip, SPRITECHIP_REG_FRAME_RATE) / 1000.0;
}

void desk_update(struct desk *desk, double time)
{
    if (desk->power_on != desk->runner->power_ons)
        meet_new_chip(desk);
    desk->time = time;
    pacer_tell_time(&desk->pacer, time, desk->paused || desk->fast_forward ? 0 : frame_rate(desk));
    if (time - desk->counted_since >= 1 || desk->paused) {
        if (!desk->paused)
            desk->frames_a_second = desk->frames_counted / (time - desk->counted_since);
        desk->frames_counted = 0;
        desk->counted_since = time;
    }
    /* The script may have put the sprite back since the pointer last moved. */
    if (desk->drag.kind == DRAG_SPRITE && !desk->paused)
        hold_dragged_sprite(desk);
}

uint32_t desk_allowance(const struct desk *desk)
{
    const struct runner *runner = desk->runner;
    const uint32_t lines = desk->paused ? desk->steps
                           : desk->fast_forward
                               ? runner->height
                               : pacer_lines(&desk->pacer, runner->line, runner->height);

    if (desk->request != REQUEST_NONE)
        return 0;
    return desk->breakpoint.on && lines ? 1 : lines;
}

double desk_seconds_to_wait(const struct desk *desk)
{
    return desk->paused ? notice_seconds
                        : pacer_seconds_to_wait(&desk->pacer, desk->runner->line,
                                                desk->runner->height, frame_rate(desk));
}

void desk_drawn(struct desk *desk, uint32_t lines)
{
    const struct runner *runner = desk->runner;

    if (desk->power_on != runner->power_ons)
        meet_new_chip(desk);

    const spritechip_contact *c = breakpoint_check(&desk->breakpoint, runner->chip, desk->selected);

    desk->epoch++;
    if (!runner->line)
        capture_frame(desk);
    if (desk->refreshing)
        return;
    desk->stale = false;
    desk->steps -= (uint32_t)least(desk->steps, lines);
    desk->frames_counted += (double)lines / runner->height;
    pacer_spend(&desk->pacer, lines, runner->height);
    if (c) {
        desk->paused = true;
        desk->steps = 0;
        desk->first_contact = inspect32(runner->chip, SPRITECHIP_REG_CONTACT_COUNT);
        desk_notice(desk, "break: %u and %u first touch at %" PRId64 ",%" PRId64, c->a, c->b,
                    c->x + runner->dump.origin_x, c->y + runner->dump.origin_y);
    }
}

void desk_refresh(struct desk *desk)
{
    struct runner *runner = desk->runner;

    if (!desk->stale || !desk->paused)
        return;
    desk->refreshing = true;
    for (uint32_t left = runner->height; left;) {
        const uint32_t from = runner->line;

        if (!runner_step(runner, left))
            break;
        left -= (runner->line ? runner->line : runner->height) - from;
    }
    desk->refreshing = desk->stale = false;
}

bool desk_pointed_pixel(const struct desk *desk, int64_t *x, int64_t *y)
{
    *x = camera_to_raster(&desk->camera, desk->camera.x, desk->pointer_x);
    *y = camera_to_raster(&desk->camera, desk->camera.y, desk->pointer_y);
    return desk->pointing && area_holds(desk->layout.picture, desk->pointer_x, desk->pointer_y) &&
           area_holds(desk_shown(desk), *x, *y);
}

struct controls desk_controls(struct desk *desk)
{
    /* A press that was over within the frame still counts in it. */
    struct controls controls = {
        .held = desk->keys_held | desk->pad_held | desk->stick_held | desk->pressed,
        .pressed = desk->pressed,
        .pointer_down = desk->pointer_down || desk->pointer_pressed,
    };

    controls.pointing = desk_pointed_pixel(desk, &controls.x, &controls.y);
    desk->pressed = 0;
    desk->pointer_pressed = false;
    return controls;
}
