#include "window/pointer.h"

#include <SDL_keyboard.h>
#include <string.h>

#include "window/drag.h"
#include "window/lists.h"
#include "window/travel.h"
#include "window/viewer.h"
#include "window/viewport.h"

enum { DRAG_THRESHOLD = 2, CONTACT_ZOOM = 8, ITEMS_PER_NOTCH = 3 };

/* The camera over the picture's area, and what it looks at. */
static struct camera *camera_of(struct ui *ui, struct area *extent)
{
    *extent = ui->viewer ? viewer_extent(viewer_table(ui)) : ui_raster(ui);
    return ui->viewer ? &ui->viewer_camera : &ui->camera;
}

static void move_to(struct ui *ui, int x, int y)
{
    struct drag *drag = &ui->drag;
    struct area extent;
    struct camera *camera = camera_of(ui, &extent);

    ui->pointing = true;
    ui->pointer_x = (int64_t)(x * ui->density);
    ui->pointer_y = (int64_t)(y * ui->density);

    const int64_t across = ui->pointer_x - drag->from_x, down = ui->pointer_y - drag->from_y;

    if (drag->kind == DRAG_PRESSED &&
        max64(llabs(across), llabs(down)) >= DRAG_THRESHOLD * ui->layout.unit) {
        drag->kind = ui_in_past(ui) ? DRAG_NONE : DRAG_SPRITE;
        if (ui_in_past(ui))
            ui_notice(ui, "the past is only for looking; End returns to the present");
    }
    if (drag->kind == DRAG_SPRITE)
        drag_follow(ui);
    if (drag->kind == DRAG_TIMELINE)
        travel_along_timeline(ui, ui->pointer_x);
    if (drag->kind == DRAG_CAMERA && (across || down)) {
        camera->x = drag->start_x + across;
        camera->y = drag->start_y + down;
        camera->fitted = false;
        camera_clamp(camera, extent, ui->layout.picture);
    }
}

static bool points_at(const struct ui *ui, struct area area)
{
    return area_contains(area, ui->pointer_x, ui->pointer_y);
}

/* With Shift, it becomes the second of a pair. False then. */
static bool pick_sprite(struct ui *ui, struct pick pick)
{
    if (!(SDL_GetModState() & KMOD_SHIFT) || ui->selected.sprite == SPRITECHIP_NO_SPRITE) {
        ui_select(ui, pick);
        return true;
    }
    ui->other = pick.sprite == ui->selected.sprite ? (struct pick){SPRITECHIP_NO_SPRITE, 0} : pick;
    return false;
}

/* The sprite that shows there, or else one whose outline is there because it was dropped. */
static uint32_t sprite_at(const struct ui *ui, int64_t x, int64_t y)
{
    uint32_t sprite = viewport_sprite_at(ui, x, y);
    const spritechip_appearance *all;
    size_t count;

    spritechip_appearances(ui->machine->chip, &all, &count);
    for (size_t i = 0; i < count && sprite == SPRITECHIP_NO_SPRITE; i++)
        if (all[i].dropped && area_contains(appearance_lines(&all[i]), x, y))
            sprite = all[i].sprite;
    return sprite;
}

static void click_picture(struct ui *ui, int64_t x, int64_t y)
{
    ui->pointer_down = ui->pointer_pressed = !ui_in_past(ui);
    if ((ui->machine->pointer_wanted && !ui->paused) ||
        !pick_sprite(ui, (struct pick){sprite_at(ui, x, y), (uint32_t)y}))
        return;
    if (ui->selected.sprite != SPRITECHIP_NO_SPRITE)
        drag_start(ui);
    if (!ui_in_past(ui)) {
        machine_set_source(ui->live, "click", strlen("click"), 0);
        machine_arm_pen(ui->live, x, y);
    }
}

static void go_to_pixel(struct ui *ui, uint32_t x, uint32_t y, uint32_t sprite)
{
    ui->paused = true;
    ui->viewer = 0;
    ui->camera.step = 1;
    ui->camera.zoom = max64(ui->camera.zoom, CONTACT_ZOOM);
    camera_centre(&ui->camera, x, y, ui->layout.picture);
    ui_select(ui, (struct pick){sprite, y});
}

static void click_item(struct ui *ui, enum tab tab, size_t item)
{
    const spritechip_contact *contacts;
    spritechip_tile_contact tile;
    size_t count;

    if (tab == TAB_SPRITES) {
        const struct sprite_row row = ui->sprite_rows.items[item];

        pick_sprite(ui, (struct pick){row.sprite, row.appearance ? row.appearance->first : 0});
    } else if (tab == TAB_WRITES &&
               ui->write_rows.items[item].at.frame == latched_frame(machine_now(ui->machine))) {
        travel_to_line(ui, ui->write_rows.items[item].at.line);
    } else if (tab == TAB_CONTACTS) {
        spritechip_contacts(ui->machine->chip, &contacts, &count);
        go_to_pixel(ui, contacts[item].x, contacts[item].y, contacts[item].a);
        ui->other = (struct pick){contacts[item].b, contacts[item].y};
    } else if (tab == TAB_TILES) {
        spritechip_tile_contacts(ui->machine->chip, item, &tile, 1, &count);
        go_to_pixel(ui, tile.x, tile.y, tile.sprite);
    }
}

static void click(struct ui *ui)
{
    const enum tab title = pointed_tab(ui);
    int64_t x, y;

    if (ui_pixel_under_pointer(ui, &x, &y)) {
        click_picture(ui, x, y);
    } else if (points_at(ui, ui->layout.strip) && y >= 0 && y < ui->machine->height) {
        travel_to_line(ui, (uint32_t)y);
    } else if (points_at(ui, ui->layout.timeline)) {
        ui->drag.kind = DRAG_TIMELINE;
        travel_along_timeline(ui, ui->pointer_x);
    } else if (title != TABS) {
        *(is_upper_tab(title) ? &ui->upper_tab : &ui->lower_tab) = title;
        ui->version++;
    } else if (pointed_item(ui, ui->upper_tab) >= 0) {
        click_item(ui, ui->upper_tab, (size_t)pointed_item(ui, ui->upper_tab));
    } else if (pointed_item(ui, ui->lower_tab) >= 0) {
        click_item(ui, ui->lower_tab, (size_t)pointed_item(ui, ui->lower_tab));
    }
}

static void handle_wheel(struct ui *ui, int notches)
{
    struct area extent;
    struct camera *camera = camera_of(ui, &extent);

    if (points_at(ui, ui->layout.picture) && notches && ui->drag.kind == DRAG_NONE) {
        camera_zoom(camera, notches, ui->pointer_x, ui->pointer_y);
        camera_clamp(camera, extent, ui->layout.picture);
    }
    for (enum tab tab = TAB_SPRITES; tab < TABS; tab++)
        if (tab_shows(ui, tab) && points_at(ui, list_of(ui, tab).area))
            ui->first_item[tab] = list_of(ui, tab).first - (int64_t)notches * ITEMS_PER_NOTCH;
}

void handle_pointer(struct ui *ui, const SDL_Event *event)
{
    struct area extent;
    const struct camera *camera = camera_of(ui, &extent);

    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_to(ui, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_to(ui, event->button.x, event->button.y);
        lists_update(ui);
        if (event->button.button == SDL_BUTTON_LEFT)
            click(ui);
        else if (points_at(ui, ui->layout.picture))
            ui->drag = (struct drag){DRAG_CAMERA, ui->pointer_x, ui->pointer_y,
                                     .start_x = camera->x, .start_y = camera->y};
        break;
    case SDL_MOUSEBUTTONUP:
        drag_end(ui);
        ui->pointer_down = false;
        break;
    case SDL_MOUSEWHEEL:
        lists_update(ui);
        handle_wheel(ui, event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        ui->pointing &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        break;
    default:
        break;
    }
}
