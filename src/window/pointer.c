#include "window/input.h"
#include "window/sight.h"

enum { DRAG_THRESHOLD = 2, CONTACT_ZOOM = 8, ROWS_PER_NOTCH = 3 };

static int64_t get_field(const struct desk *desk, const char *name)
{
    const struct runner *runner = desk->runner;

    return face_get(runner->face, runner->chip, desk->selected, face_field(runner->face, name));
}

/* A real chip's narrow registers wrap, as its sprites do. */
static void move_field(struct desk *desk, const char *name, int64_t value)
{
    const struct runner *runner = desk->runner;
    const struct field *field = face_field(runner->face, name);

    value = field->min < 0 ? clamp(value, field->min, field->max) : value & field->max;
    if (value != get_field(desk, name)) {
        face_set(runner->face, runner->chip, desk->selected, field, value);
        desk->stale = true;
        desk->epoch++;
    }
}

static int64_t raster_distance(const struct camera *camera, int64_t corner, int64_t from,
                               int64_t to)
{
    return camera_to_raster(camera, corner, to) - camera_to_raster(camera, corner, from);
}

void hold_dragged_sprite(struct desk *desk)
{
    const struct camera *camera = &desk->camera;
    const struct drag *drag = &desk->drag;

    if (desk->selected == SPRITECHIP_NO_SPRITE)
        return;
    move_field(desk, "x",
               drag->start_x + raster_distance(camera, camera->x, drag->from_x, desk->pointer_x));
    move_field(desk, "y",
               drag->start_y + raster_distance(camera, camera->y, drag->from_y, desk->pointer_y));
}

static void move_to(struct desk *desk, int x, int y)
{
    struct drag *drag = &desk->drag;

    desk->pointing = true;
    desk->pointer_x = (int64_t)(x * desk->density);
    desk->pointer_y = (int64_t)(y * desk->density);

    const int64_t across = desk->pointer_x - drag->from_x, down = desk->pointer_y - drag->from_y;

    if (drag->kind == DRAG_PRESSED &&
        most(llabs(across), llabs(down)) >= DRAG_THRESHOLD * desk->layout.unit)
        drag->kind = DRAG_SPRITE;
    if (drag->kind == DRAG_SPRITE)
        hold_dragged_sprite(desk);
    if (drag->kind == DRAG_CAMERA && (across || down)) {
        desk->camera.x = drag->start_x + across;
        desk->camera.y = drag->start_y + down;
        desk->camera.fitted = false;
        camera_restrain(&desk->camera, desk_raster(desk), desk->layout.picture);
    }
}

static bool points_at(const struct desk *desk, struct area area)
{
    return area_holds(area, desk->pointer_x, desk->pointer_y);
}

/* The row of a list that the pointer is on, or -1. */
static int64_t pointed_row(const struct desk *desk, struct area list)
{
    return points_at(desk, list) ? (desk->pointer_y - list.y) / (GLYPH_H * desk->layout.unit) - 1
                                 : -1;
}

static void click_picture(struct desk *desk, int64_t x, int64_t y)
{
    desk->pointer_down = desk->pointer_pressed = true;
    desk_select(desk, sight_sprite_at(desk, x, y));
    runner_arm_pen(desk->runner, x, y);
    if (desk->selected != SPRITECHIP_NO_SPRITE)
        desk->drag = (struct drag){DRAG_PRESSED, desk->pointer_x, desk->pointer_y,
                                   get_field(desk, "x"), get_field(desk, "y")};
}

static void go_to_contact(struct desk *desk, int64_t row)
{
    const spritechip_contact *contacts;
    size_t count;

    spritechip_contacts(desk->runner->chip, &contacts, &count);

    const int64_t index =
        list_start(desk, desk->layout.contacts, desk->first_contact, (int64_t)count) + row;

    if (index >= (int64_t)count)
        return;
    desk->paused = true;
    desk->camera.step = 1;
    desk->camera.zoom = most(desk->camera.zoom, CONTACT_ZOOM);
    camera_centre(&desk->camera, contacts[index].x, contacts[index].y, desk->layout.picture);
    desk_select(desk, contacts[index].a);
}

static void click(struct desk *desk)
{
    const int64_t sprite_row = pointed_row(desk, desk->layout.sprites);
    const int64_t sprite =
        list_start(desk, desk->layout.sprites, desk->first_sprite, desk->runner->sprites) +
        sprite_row;
    int64_t x, y;

    if (desk_pointed_pixel(desk, &x, &y))
        click_picture(desk, x, y);
    else if (sprite_row >= 0 && sprite < desk->runner->sprites)
        desk_select(desk, (uint32_t)sprite);
    else if (pointed_row(desk, desk->layout.contacts) >= 0)
        go_to_contact(desk, pointed_row(desk, desk->layout.contacts));
}

static void scroll(const struct desk *desk, struct area list, int64_t *first, int64_t count,
                   int notches)
{
    if (points_at(desk, list))
        *first = list_start(desk, list, *first, count) - (int64_t)notches * ROWS_PER_NOTCH;
}

static void turn_wheel(struct desk *desk, int notches)
{
    const struct runner *runner = desk->runner;

    if (points_at(desk, desk->layout.picture) && notches && desk->drag.kind == DRAG_NONE) {
        camera_zoom(&desk->camera, notches, desk->pointer_x, desk->pointer_y);
        camera_restrain(&desk->camera, desk_raster(desk), desk->layout.picture);
    }
    scroll(desk, desk->layout.sprites, &desk->first_sprite, runner->sprites, notches);
    scroll(desk, desk->layout.contacts, &desk->first_contact,
           inspect32(runner->chip, SPRITECHIP_REG_CONTACT_COUNT), notches);
}

void handle_pointer(struct desk *desk, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_to(desk, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_to(desk, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            click(desk);
        else if (points_at(desk, desk->layout.picture))
            desk->drag = (struct drag){DRAG_CAMERA, desk->pointer_x, desk->pointer_y,
                                       desk->camera.x, desk->camera.y};
        break;
    case SDL_MOUSEBUTTONUP:
        desk->drag.kind = DRAG_NONE;
        desk->pointer_down = false;
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(desk, event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        desk->pointing &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        break;
    default:
        break;
    }
}
