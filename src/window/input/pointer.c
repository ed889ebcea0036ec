#include "window/input/pointer.h"

#include <SDL_keyboard.h>
#include <string.h>

#include "window/controls/actions.h"
#include "window/controls/menu.h"
#include "window/controls/toolbar.h"
#include "window/input/drag.h"
#include "window/lists.h"
#include "window/pair_latches.h"
#include "window/playback/travel.h"
#include "window/view/viewer.h"
#include "window/view/viewport.h"

enum { DRAG_THRESHOLD = 2, CONTACT_ZOOM = 8, ITEMS_PER_NOTCH = 3 };

/* Keeps some of the picture, or of the viewer that is in its place, in sight. */
static void clamp_camera(struct ui *ui)
{
    if (ui->viewer.number)
        camera_clamp(&ui->viewer.camera, viewer_extent(viewer_table(ui)), ui->layout.picture);
    else
        camera_clamp(&ui->camera, ui_raster(ui), ui->layout.picture);
}

static void move_pointer(struct ui *ui, struct camera *camera, int x, int y)
{
    struct drag *drag = &ui->drag;

    ui->pointer.in_window = true;
    ui->pointer.x = (int64_t)(x * ui->layout.density);
    ui->pointer.y = (int64_t)(y * ui->layout.density);

    const int64_t across = ui->pointer.x - drag->from.x, down = ui->pointer.y - drag->from.y;

    if (drag->kind == DRAG_PRESSED &&
        max64(llabs(across), llabs(down)) >= DRAG_THRESHOLD * ui->layout.unit) {
        drag->kind = ui_in_past(ui) ? DRAG_NONE : DRAG_SPRITE;
        if (ui_in_past(ui))
            ui_notice(ui, "the past cannot be changed; End returns to the present");
    }
    if (drag->kind == DRAG_SPRITE)
        drag_follow(ui);
    if (drag->kind == DRAG_SCROLL_BAR)
        scroll_thumb_to(ui, drag->list, drag->start.y + down);
    if (drag->kind == DRAG_TIMELINE)
        travel_along_timeline(ui, ui->pointer.x);
    if (drag->kind == DRAG_CAMERA && (across || down)) {
        camera->x = drag->start.x + across;
        camera->y = drag->start.y + down;
        camera->fitted = false;
        clamp_camera(ui);
    }
}

/* Selects the pick and returns true. With Shift held, makes it the second of a pair instead. */
static bool pick_sprite(struct ui *ui, struct pick pick)
{
    if (!(SDL_GetModState() & KMOD_SHIFT) || !ui_has_selection(ui)) {
        ui_select(ui, pick);
        return true;
    }
    ui_select_second(ui, pick.sprite == ui->selection.first.sprite
                             ? (struct pick){SPRITECHIP_NO_SPRITE, 0, 0}
                             : pick);
    return false;
}

/* The sprite that shows at a raster pixel, or else one that would show there but was dropped. */
static uint32_t sprite_at(const struct ui *ui, int64_t x, int64_t y)
{
    uint32_t sprite = viewport_sprite_at(ui, x, y);
    const spritechip_appearance *all;
    size_t count;

    spritechip_appearances(ui->shown->chip, &all, &count);
    for (size_t i = 0; i < count && sprite == SPRITECHIP_NO_SPRITE; i++)
        if (all[i].dropped && area_contains(appearance_lines(&all[i]), x, y))
            sprite = all[i].sprite;
    return sprite;
}

static void click_picture(struct ui *ui, int64_t x, int64_t y)
{
    ui->pointer.down = ui->pointer.pressed = !ui_in_past(ui);
    if ((ui->run->pointer_wanted && !ui_paused(ui)) ||
        !pick_sprite(ui, (struct pick){sprite_at(ui, x, y), (uint32_t)y, x}))
        return;
    if (ui_has_selection(ui))
        drag_start(ui);
    if (!ui_in_past(ui)) {
        run_set_source(ui->run, "click", strlen("click"), 0);
        machine_arm_pen(ui->live, x, y);
    }
}

static void zoom_to_contact(struct ui *ui, uint32_t x, uint32_t y, uint32_t sprite)
{
    playback_pause(&ui->playback);
    ui->viewer.number = 0;
    ui->camera.step = 1;
    ui->camera.zoom = max64(ui->camera.zoom, CONTACT_ZOOM);
    camera_centre(&ui->camera, x, y, ui->layout.picture);
    ui_select(ui, (struct pick){sprite, y, x});
}

static void click_list(struct ui *ui, enum tab tab)
{
    const int64_t item = pointed_item(ui, tab);
    const spritechip_contact *contacts;
    spritechip_tile_contact tile;
    size_t count;

    if (item < 0)
        return;
    if (tab == TAB_SPRITES && ui->lists.sprite_order.items[item] == FOLD_ROW) {
        ui->lists.is_unfolded = !ui->lists.is_unfolded;
        ui->lists.upper_need = 0;
        ui->version++;
    } else if (tab == TAB_SPRITES) {
        const struct sprite_row row = ui->lists.sprites.items[ui->lists.sprite_order.items[item]];

        pick_sprite(ui, row.appearance
                            ? (struct pick){row.sprite, row.appearance->first, row.appearance->x}
                            : (struct pick){row.sprite, 0, 0});
    } else if (tab == TAB_WRITES) {
        travel_and_pause(ui, ui->lists.writes.items[item].at);
    } else if (tab == TAB_CONTACTS) {
        spritechip_contacts(ui->shown->chip, &contacts, &count);
        zoom_to_contact(ui, contacts[item].x, contacts[item].y, contacts[item].a);
        ui_select_second(ui, (struct pick){contacts[item].b, contacts[item].y, contacts[item].x});
    } else if (tab == WRITER_LIST) {
        travel_to(ui, ui->writers.rows.items[item].at);
    } else if (tab == TOUCH_LIST) {
        travel_to_touch(ui, ui->lists.touches.items[item]);
    } else if (tab == TAB_TILES) {
        spritechip_tile_contacts(ui->shown->chip, (size_t)item, &tile, 1, &count);
        zoom_to_contact(ui, tile.x, tile.y, tile.sprite);
    }
}

/* Returns false if the pointer is not on a scroll bar. A click beside the thumb brings it there. */
static bool grab_scroll_bar(struct ui *ui)
{
    const enum tab tab = pointed_list(ui);

    if (tab == TABS)
        return false;

    const struct scroll_bar bar = scroll_bar_of(ui, list_of(ui, tab));
    const int64_t reach = 3 * ui->layout.unit, y = ui->pointer.y;

    if (!ui_points_at(ui, inset(bar.track, -reach, 0)))
        return false;
    ui->drag = (struct drag){.kind = DRAG_SCROLL_BAR, .list = tab, .from = {ui->pointer.x, y}};
    ui->drag.start.y = bar.thumb.y;
    if (!ui_points_at(ui, inset(bar.thumb, -reach, 0))) {
        ui->drag.start.y = y - bar.thumb.h / 2;
        scroll_thumb_to(ui, tab, ui->drag.start.y);
    }
    return true;
}

/* Returns false if the click is for none of the things that lie over the picture and the lists. */
static bool click_controls(struct ui *ui)
{
    const struct toolbar_button *button = pointed_button(ui);

    if (!ui->toolbar.open_menu && grab_scroll_bar(ui))
        return true;
    if (ui->show_help)
        ui->show_help = false;
    else if (button)
        press_button(ui, button->command);
    else if (ui->toolbar.open_menu)
        menu_click(ui);
    else if (ui_points_at(ui, replay_offer(ui)))
        request_restart(ui);
    else
        return false;
    return true;
}

static void click(struct ui *ui)
{
    const enum tab title = pointed_tab(ui);
    int64_t x, y;

    if (click_controls(ui))
        return;
    if (ui_pixel_under_pointer(ui, &x, &y)) {
        click_picture(ui, x, y);
    } else if (ui_points_at(ui, ui->layout.strip) && area_contains(ui_raster(ui), 0, y)) {
        travel_to_line(ui, (uint32_t)y);
    } else if (ui_points_at(ui, ui->layout.timeline)) {
        ui->drag.kind = DRAG_TIMELINE;
        travel_along_timeline(ui, ui->pointer.x);
    } else if (title != TABS) {
        ui_show_tab(ui, title);
    } else if (pointed_latch(ui).name) {
        go_to_pointed_latch(ui);
    } else if (pointed_list(ui) != TABS) {
        click_list(ui, pointed_list(ui));
    }
}

static void handle_wheel(struct ui *ui, struct camera *camera, int notches)
{
    const enum tab tab = pointed_list(ui);

    if (tab != TABS) {
        ui->lists.scroll[tab] = list_of(ui, tab).first - (int64_t)notches * ITEMS_PER_NOTCH;
    } else if (ui_points_at(ui, ui->layout.picture) && notches && ui->drag.kind == DRAG_NONE) {
        camera_zoom(camera, notches, ui->pointer.x, ui->pointer.y);
        clamp_camera(ui);
    }
}

void handle_pointer(struct ui *ui, const SDL_Event *event)
{
    struct camera *camera = ui->viewer.number ? &ui->viewer.camera : &ui->camera;

    if (event->type == SDL_MOUSEMOTION) {
        ui->pointer.rests_after_click = false;
        move_pointer(ui, camera, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        move_pointer(ui, camera, event->button.x, event->button.y);
        lists_update(ui);
        if (event->button.button == SDL_BUTTON_LEFT)
            click(ui);
        else if (ui_points_at(ui, ui->layout.picture))
            ui->drag = (struct drag){.kind = DRAG_CAMERA,
                                     .from = {ui->pointer.x, ui->pointer.y},
                                     .start = {camera->x, camera->y}};
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        drag_end(ui);
        ui->pointer.down = false;
        ui->pointer.rests_after_click = true;
    } else if (event->type == SDL_MOUSEWHEEL) {
        lists_update(ui);
        handle_wheel(ui, camera, event->wheel.y);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        ui->pointer.in_window = false;
    }
}
