#include "window/pointer.h"

#include "window/drag.h"
#include "window/viewport.h"

enum { DRAG_THRESHOLD = 2, CONTACT_ZOOM = 8, ROWS_PER_NOTCH = 3 };

static void move_to(struct ui *ui, int x, int y)
{
    struct drag *drag = &ui->drag;

    ui->pointing = true;
    ui->pointer_x = (int64_t)(x * ui->density);
    ui->pointer_y = (int64_t)(y * ui->density);

    const int64_t across = ui->pointer_x - drag->from_x, down = ui->pointer_y - drag->from_y;

    if (drag->kind == DRAG_PRESSED &&
        max64(llabs(across), llabs(down)) >= DRAG_THRESHOLD * ui->layout.unit)
        drag->kind = DRAG_SPRITE;
    if (drag->kind == DRAG_SPRITE)
        drag_update(ui);
    if (drag->kind == DRAG_CAMERA && (across || down)) {
        ui->camera.x = drag->start_x + across;
        ui->camera.y = drag->start_y + down;
        ui->camera.fitted = false;
        camera_clamp(&ui->camera, ui_raster(ui), ui->layout.picture);
    }
}

static bool points_at(const struct ui *ui, struct area area)
{
    return area_contains(area, ui->pointer_x, ui->pointer_y);
}

/* The row of a list that the pointer is on, or -1. */
static int64_t pointed_row(const struct ui *ui, struct area list)
{
    return points_at(ui, list) ? (ui->pointer_y - list.y) / (GLYPH_H * ui->layout.unit) - 1 : -1;
}

static void click_picture(struct ui *ui, int64_t x, int64_t y)
{
    ui->pointer_down = ui->pointer_pressed = true;
    if (ui->machine->pointer_wanted && !ui->paused)
        return;
    ui_select(ui, viewport_sprite_at(ui, x, y));
    machine_arm_pen(ui->machine, x, y);
    if (ui->selected != SPRITECHIP_NO_SPRITE)
        drag_start(ui);
}

static void go_to_contact(struct ui *ui, int64_t row)
{
    const spritechip_contact *contacts;
    size_t count;

    spritechip_contacts(ui->machine->chip, &contacts, &count);

    const int64_t index = list_start(list_room(ui, ui->layout.contacts, rows_per_contact(ui)),
                                     ui->first_contact, (int64_t)count) +
                          row / rows_per_contact(ui);

    if (index >= (int64_t)count)
        return;
    ui->paused = true;
    ui->camera.step = 1;
    ui->camera.zoom = max64(ui->camera.zoom, CONTACT_ZOOM);
    camera_centre(&ui->camera, contacts[index].x, contacts[index].y, ui->layout.picture);
    ui_select(ui, contacts[index].a);
}

static void click(struct ui *ui)
{
    const int64_t sprite_row = pointed_row(ui, ui->layout.sprites);
    const int64_t sprite =
        list_start(list_room(ui, ui->layout.sprites, 1), ui->first_sprite, ui->machine->sprites) +
        sprite_row;
    int64_t x, y;

    if (ui_pixel_under_pointer(ui, &x, &y))
        click_picture(ui, x, y);
    else if (sprite_row >= 0 && sprite < ui->machine->sprites)
        ui_select(ui, (uint32_t)sprite);
    else if (pointed_row(ui, ui->layout.contacts) >= 0)
        go_to_contact(ui, pointed_row(ui, ui->layout.contacts));
}

static void scroll(const struct ui *ui, struct area list, int64_t rows_per_item, int64_t *first,
                   int64_t count, int notches)
{
    if (points_at(ui, list))
        *first = list_start(list_room(ui, list, rows_per_item), *first, count) -
                 (int64_t)notches * ROWS_PER_NOTCH;
}

static void handle_wheel(struct ui *ui, int notches)
{
    const struct machine *machine = ui->machine;

    if (points_at(ui, ui->layout.picture) && notches && ui->drag.kind == DRAG_NONE) {
        camera_zoom(&ui->camera, notches, ui->pointer_x, ui->pointer_y);
        camera_clamp(&ui->camera, ui_raster(ui), ui->layout.picture);
    }
    scroll(ui, ui->layout.sprites, 1, &ui->first_sprite, machine->sprites, notches);
    scroll(ui, ui->layout.contacts, rows_per_contact(ui), &ui->first_contact,
           inspect32(machine->chip, SPRITECHIP_REG_CONTACT_COUNT), notches);
}

void handle_pointer(struct ui *ui, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_to(ui, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_to(ui, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            click(ui);
        else if (points_at(ui, ui->layout.picture))
            ui->drag = (struct drag){DRAG_CAMERA, ui->pointer_x, ui->pointer_y, ui->camera.x,
                                     ui->camera.y};
        break;
    case SDL_MOUSEBUTTONUP:
        ui->drag.kind = DRAG_NONE;
        ui->pointer_down = false;
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(ui, event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        ui->pointing &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        break;
    default:
        break;
    }
}
