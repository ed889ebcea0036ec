/* The window follows appearances, and says why. */
#include <SDL_keyboard.h>
#include <string.h>

#include "program/window_fixture.h"

/* Sprites 0 and 1 stand for two objects each. Only the lower two collide. */
static void multiplex(void)
{
    for (int frame = 0; frame < 2; frame++) {
        for (uint32_t half = 0; half < 2; half++) {
            put_square(0, 10, 20 + 100 * (int32_t)half, 8, 8);
            put_square(1, half ? 14 : 50, 24 + 100 * (int32_t)half, 8, 8);
            set_field(0, "color", 5 + half);
            ck_assert(run_step(&run, half ? 140 : 100));
        }
    }
    playback_pause(&ui.playback);
    draw();
}

static void click(int64_t x, int64_t y)
{
    drag(x, y, x, y);
    draw();
}

static uint32_t ink_at_pixel(int64_t x, int64_t y)
{
    const struct area spot = camera_to_window(&ui.camera, (struct area){x, y, 1, 1});

    return ink_at(spot.x, spot.y);
}

START_TEST(a_click_selects_the_object_and_not_the_registers)
{
    multiplex();
    ck_assert_uint_eq(ui.lists.sprites.count, 64 + 2);
    click(11, 21);
    ck_assert_int_eq(ui.selection.snapshots[0].box.y, 20);
    ck_assert_uint_eq(ui.selection.snapshots[0].pixels.pixels[0] & 0xFFFFFF,
                      inspect_color(run.machine->chip, 5));
    click(11, 121);
    ck_assert_int_eq(ui.selection.snapshots[0].box.y, 120);
    ck_assert_uint_eq(ui.selection.snapshots[0].pixels.pixels[0] & 0xFFFFFF,
                      inspect_color(run.machine->chip, 6));
}
END_TEST

START_TEST(a_contact_leads_to_the_right_two)
{
    multiplex();

    const struct area row = list_row(&ui, list_of(&ui, TAB_CONTACTS), 0);

    point(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, row.x + 4, row.y + 4);
    draw();
    ck_assert_int_eq(ui.selection.snapshots[0].box.y, 120);
    ck_assert_int_eq(ui.selection.snapshots[1].box.y, 124);
    ck_assert_str_eq(ui.selection.explanation.word, "touching");
}
END_TEST

START_TEST(a_paused_drag_keeps_the_frame_and_the_other_objects)
{
    multiplex();
    drag(11, 21, 49, 23);
    draw();
    ck_assert_uint_eq(run.machine->frame, 2);
    ck_assert_str_eq(contacts_text(run.machine->chip),
                     "0 1 at 50,24: 52"); /* 36 here, and 16 below */
    ck_assert_uint_eq(ui.lists.sprites.count, 64 + 2);
    ck_assert_int_eq(ui.lists.sprites.items[1].appearance->y, 120);
}
END_TEST

START_TEST(shift_and_a_click_ask_about_two)
{
    put_square(2, 100, 20, 8, 8);
    pass(0.02);
    playback_pause(&ui.playback);
    click(11, 21);
    ck_assert_str_eq(ui.selection.explanation.word, "shown");
    SDL_SetModState(KMOD_SHIFT);
    click(101, 21);
    SDL_SetModState(KMOD_NONE);
    ck_assert_str_eq(ui.selection.explanation.word, "apart");
}
END_TEST

START_TEST(dropped_lines_are_outlined_and_can_be_clicked)
{
    put_square(2, 100, 22, 8, 8);
    machine_poke(run.machine, SC140_LINE_LIMIT, 2, 4);
    pass(0.02);
    playback_pause(&ui.playback);
    draw();
    ck_assert_uint_eq(ink_at_pixel(100, 25), INK_ALARM);
    click(104, 26);
    ck_assert_str_eq(ui.selection.explanation.word, "line_limit");
}
END_TEST

START_TEST(tile_contacts_are_listed_and_lit)
{
    machine_poke(run.machine, SC140_MAP + 2 * SC140_MAP_PITCH + SC140_CELL_SIZE, 127 | 1 << 16, 4);
    machine_poke(run.machine, SC140_MAP_ON, 1, 1);
    pass(0.02);
    press(SDLK_F10);
    draw();
    ck_assert_int_eq(list_of(&ui, TAB_TILES).count, 1);
    ck_assert_uint_ne(ink_at_pixel(11, 21), ink_at_pixel(17, 21));

    const uint32_t lit = ink_at_pixel(11, 21);

    /* The sprite's own colours still show through. */
    set_field(0, "color", 5);
    pass(0.04);
    draw();
    ck_assert_uint_ne(ink_at_pixel(11, 21), lit);
}
END_TEST

START_TEST(f4_goes_through_the_viewers_of_every_model)
{
    const spritechip_options options = {sizeof options, .model = (spritechip_model)_i};
    int viewers = 0;

    ck_assert_int_eq(machine_power_on(run.machine, &options), SPRITECHIP_OK);
    pass(0.02);
    point(SDL_MOUSEMOTION, 0, 300, 300);
    for (press(SDLK_F4); ui.viewer.number; press(SDLK_F4), viewers++)
        draw();
    /* The TIA has no memory, so it has only the palette. */
    if (_i == SPRITECHIP_TIA)
        ck_assert_int_eq(viewers, 1);
    else
        ck_assert_int_ge(viewers, 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_click_selects_the_object_and_not_the_registers);
    tcase_add_test(tests, a_contact_leads_to_the_right_two);
    tcase_add_test(tests, a_paused_drag_keeps_the_frame_and_the_other_objects);
    tcase_add_test(tests, shift_and_a_click_ask_about_two);
    tcase_add_test(tests, dropped_lines_are_outlined_and_can_be_clicked);
    tcase_add_test(tests, tile_contacts_are_listed_and_lit);
    tcase_add_loop_test(tests, f4_goes_through_the_viewers_of_every_model, 0, count_models());
}
