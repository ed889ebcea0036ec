/* The window's state, input and drawing, with no display and on a clock of our own. */
#include "program/window_fixture.h"
#include "window/input/drag.h"

START_TEST(speed_does_not_follow_the_monitor)
{
    const int hertz = (int[]){60, 75, 144, 24}[_i];

    for (int tick = 0; tick < 10 * hertz; tick++)
        pass(1.0 / hertz);
    ck_assert_int_le(llabs((long long)run.machine->frame - 600), 1);
}
END_TEST

START_TEST(a_stall_or_a_pause_is_not_made_up_for)
{
    pass(100);
    ck_assert_uint_le(run.machine->frame, 7);
    press(SDLK_SPACE);
    pass(100);
    press(SDLK_SPACE);
    pass(0.001);
    ck_assert_uint_le(run.machine->frame, 7);
}
END_TEST

START_TEST(the_slowest_speed_crawls_down_the_lines)
{
    for (int i = 0; i < 20; i++)
        press(SDLK_MINUS);
    for (int tick = 0; tick < 100; tick++)
        pass(0.05);
    ck_assert_uint_eq(run.machine->frame, 0);
    ck_assert_uint_eq(run.machine->line, 72);
}
END_TEST

START_TEST(stepping_visits_every_line_once)
{
    for (uint32_t step = 1; step <= 480; step++) {
        press(SDLK_F7);
        pass(1);
        ck_assert_uint_eq(run.machine->frame * 240 +
                              spritechip_peek(run.machine->chip, SPRITECHIP_REG_BEAM_LINE, 4),
                          step);
    }
}
END_TEST

START_TEST(a_break_is_for_new_pairs_of_the_selected_sprite)
{
    press(SDLK_F6);
    pass(0.1);
    ck_assert(ui_paused(&ui) && run.machine->frame == 0 && run.machine->line == 25);
    press(SDLK_SPACE);
    pass(0.1);
    ck_assert(!ui_paused(&ui) && run.machine->frame > 2);

    ui_select(&ui, (struct pick){4, 0, 0});
    for (uint32_t s = 2; s < 6; s++)
        put_square(s, 100, s < 4 ? 50 : 90, 4, 4);
    pass(0.1);
    ck_assert(ui_paused(&ui) && run.machine->line == 91);
}
END_TEST

/* Every raster pixel gets a colour of its own, so the canvas itself says what is under a click. */
START_TEST(a_click_maps_to_the_pixel_drawn_under_it)
{
    const double sizes[][3] = {{960, 600, 1},    {1283, 721, 1}, {1000, 1400, 1}, {960, 600, 2},
                               {1101, 707, 1.5}, {500, 320, 1},  {2560, 1080, 1}};
    const double *size = sizes[_i / 3];

    ui_resize(&ui, (int64_t)(size[0] * size[2]), (int64_t)(size[1] * size[2]), size[2]);
    put_square(1, 0, 0, 0, 0);
    pass(0.02);
    for (uint32_t i = 0; i < 320 * 240; i++)
        run.machine->screen.last_frame[i] = 0x1000000 | i;
    point(0, 0, 60, 120);
    handle_event(&ui, &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = (int[]){0, 3, -4}[_i % 3]}});
    draw();

    int inside = 0;

    for (int y = 0; y < size[1]; y += 3) {
        for (int x = 0; x < size[0]; x += 5) {
            point(0, 0, x, y);

            const struct controls seen = ui_take_controls(&ui);
            const uint32_t ink = ink_at((int64_t)(x * size[2]), (int64_t)(y * size[2]));

            if ((seen.x >= 0) ? ink != (0x1000000 | (seen.y * 320 + seen.x)) : ink >> 24)
                ck_abort_msg("the pointer at %d,%d is not on what is drawn there", x, y);
            inside += (seen.x >= 0);
        }
    }
    ck_assert_int_gt(inside, 20);
}
END_TEST

START_TEST(zooming_keeps_the_pixel_under_the_pointer_and_lights_collisions)
{
    int64_t x, y;

    use_chip(_i ? 50000 : 320, _i ? 50000 : 240);
    pass(0.02);
    point_at_pixel(0, 0, 0, 0);
    while (ui.camera.zoom < 8)
        handle_event(&ui, &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 1}});
    ck_assert(ui_pixel_under_pointer(&ui, &x, &y) && x == 0 && y == 0);
    camera_centre(&ui.camera, 14, 24, ui.layout.picture);
    draw();

    const struct area lit = camera_to_window(&ui.camera, (struct area){14, 24, 4, 4});
    bool latched[2] = {false};

    ck_assert_uint_eq(ink_at(lit.x, lit.y), INK_LIT);
    ck_assert_uint_eq(ink_at(lit.x + lit.w - 1, lit.y + lit.h - 1), INK_LIT);
    ck_assert_uint_eq(ink_at(lit.x - 1, lit.y), inspect_color(run.machine->chip, 1));
    for (x = ui.layout.strip.x; x < ui.layout.panel.x; x++)
        for (y = 0; y < 2; y++)
            latched[y] |= ink_at(x, lit.y - y) == INK_LIT;
    ck_assert(latched[0] && !latched[1]);
}
END_TEST

START_TEST(looking_changes_no_latch)
{
    use_chip(_i ? 50000 : 320, 240);
    pass(0.02);
    press(SDLK_SPACE);
    ui_select(&ui, (struct pick){0, 0, 0});
    point_at_pixel(0, 0, 10, 20);
    press(SDLK_F1);
    press(SDLK_BACKQUOTE);
    ui_show_error(&ui, "s.lua:1: a mistake");
    draw();
    pass(1);
    ck_assert_uint_eq(run.machine->frame, 1);
    ck_assert_str_eq(contacts_text(run.machine->chip), "0 1 at 14,24: 16");
    ck_assert_uint_eq(spritechip_peek(run.machine->chip, SPRITECHIP_REG_HITS, 1), 3);
}
END_TEST

START_TEST(a_drag_while_paused_moves_the_latch_and_not_the_beam)
{
    pass(0.02);
    for (int line = 0; line < 100; line++)
        press(SDLK_F7);
    pass(0);
    point_at_pixel(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 21, 31);
    ck_assert_uint_eq(ui.selection.first.sprite, 1);
    point_at_pixel(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 17, 27);
    pass(0);
    ck_assert_uint_eq(run.machine->line, 100);
    ck_assert_str_eq(contacts_text(run.machine->chip), "0 1 at 10,20: 64");
    ck_assert_uint_eq(spritechip_peek(run.machine->chip, SPRITECHIP_REG_PEN_HIT_X, 4), 21);
}
END_TEST

START_TEST(a_vic2_sprite_is_dragged_round_the_end_of_the_line)
{
    machine_power_on(run.machine,
                     &(spritechip_options){sizeof(spritechip_options), .model = SPRITECHIP_VIC2});
    for (uint32_t i = 0; i < 63; i++)
        machine_poke(run.machine, 64 + i, 0xFF, 1);
    machine_poke(run.machine, 0xD011, 0x1B, 1);
    set_field(0, "pattern", 1);
    set_field(0, "x", 30);
    set_field(0, "y", 100);
    set_field(0, "on", 1);
    pass(0.03);
    drag(45, 110, 12, 110);
    ck_assert_int_eq(field(0, "x"), 501);
}
END_TEST

START_TEST(a_running_game_that_reads_the_pointer_gets_it)
{
    run.pointer_wanted = true;
    pass(0.02);
    drag(11, 21, 60, 60);
    ck_assert(field(0, "x") == 10 && ui_take_controls(&ui).pointer_down);
    press(SDLK_SPACE);
    drag(11, 21, 60, 60);
    ck_assert_int_eq(field(0, "x"), 59);
}
END_TEST

static void type_key(SDL_Scancode scancode, SDL_Keycode key, char text)
{
    handle_event(&ui, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {scancode, .sym = key}}});
    handle_event(&ui, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = {text}}});
}

START_TEST(keys_work_on_other_layouts)
{
    type_key(SDL_SCANCODE_6, SDLK_6, '-'); /* French */
    ck_assert_int_eq(ui.pacer.speed, -1);
    type_key(SDL_SCANCODE_MINUS, SDLK_MINUS, '-');
    ck_assert_int_eq(ui.pacer.speed, -2);
    type_key(SDL_SCANCODE_1, SDLK_1, '+'); /* Swiss */
    ck_assert_int_eq(ui.pacer.speed, -1);
    type_key(SDL_SCANCODE_X, 0x447, 0); /* Russian */
    ck_assert_uint_eq(ui_take_controls(&ui).held, 1 << BUTTON_B);
}
END_TEST

static int count_ink(struct area area, uint32_t ink)
{
    int count = 0;

    for (int64_t i = 0; i < area.w * area.h; i++)
        count += ink_at(area.x + i % area.w, area.y + i / area.w) == ink;
    return count;
}

START_TEST(a_judge_case_is_centred_and_numbered_until_a_drag_outdates_its_verdict)
{
    const struct area frame = ui.layout.picture;

    ui.content = (struct content){.caption = "expected { }",
                                  .cases = 1,
                                  .edits = run.machine->edits,
                                  .numbered = true,
                                  .focus = {-2, 18, 26, 16}};
    ui_show_error(&ui, "case 1 is wrong");
    pass(0.02);
    ui_fit(&ui);

    const struct area shown = camera_to_window(&ui.camera, ui_shown_part(&ui));

    ck_assert_int_le(llabs(shown.x - frame.x - (frame.x + frame.w - shown.x - shown.w)), 1);
    drag(21, 31, 20, 30);
    ck_assert(!ui.messages.error[0] && !ui.content.caption[0]);
    draw();
    ck_assert_int_gt(count_ink(camera_to_window(&ui.camera, (struct area){10, 20, 2, 2}), INK_TEXT),
                     0);
}
END_TEST

START_TEST(with_no_selection_the_panel_shows_a_sprite)
{
    pass(0.02);
    draw();
    ck_assert_int_gt(count_ink(ui.layout.selected, inspect_color(run.machine->chip, 1)), 1000);
}
END_TEST

START_TEST(long_contacts_take_two_rows)
{
    use_chip(50000, 50000);
    pass(0.02);
    draw();
    ck_assert_int_eq(count_ink(layout_row(&ui.layout, ui.layout.contacts, 1), INK_TEXT), 0);
    ck_assert_int_gt(count_ink(layout_row(&ui.layout, ui.layout.contacts, 2), INK_TEXT), 0);
}
END_TEST

START_TEST(a_click_on_a_contact_goes_to_it)
{
    const struct area row = layout_row(&ui.layout, ui.layout.contacts, 1),
                      frame = ui.layout.picture;
    int64_t x, y;

    pass(0.02);
    point(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, row.x, row.y);
    point(0, 0, frame.x + frame.w / 2, frame.y + frame.h / 2);
    ck_assert(ui_pixel_under_pointer(&ui, &x, &y) && x == 14 && y == 24 &&
              ui.selection.first.sprite == 0);
}
END_TEST

START_TEST(keys_and_pads_reach_the_script_unless_the_console_is_open)
{
    press(SDLK_z);
    handle_event(&ui, &(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN,
                                               .button = SDL_CONTROLLER_BUTTON_B, .state = 1}});
    handle_event(&ui, &(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION,
                                             .axis = SDL_CONTROLLER_AXIS_LEFTY, .value = 30000}});
    ck_assert_uint_eq(ui_take_controls(&ui).pressed,
                      1 << BUTTON_A | 1 << BUTTON_B | 1 << BUTTON_DOWN);
    press(SDLK_BACKQUOTE);
    press(SDLK_LEFT);

    const struct controls later = ui_take_controls(&ui);

    ck_assert_uint_eq(later.pressed, 0);
    ck_assert_uint_eq(later.held, 1 << BUTTON_B | 1 << BUTTON_DOWN);
}
END_TEST

START_TEST(the_console_edits_and_recalls)
{
    char line[CONSOLE_LINE_BYTES];

    press(SDLK_BACKQUOTE);
    handle_event(&ui, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "`"}});
    press(SDLK_a);
    handle_event(&ui, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "a\xC3\xA9z"}});
    press(SDLK_RETURN);
    press(SDLK_UP);
    press(SDLK_UP);
    press(SDLK_LEFT);
    press(SDLK_BACKSPACE);
    press(SDLK_RETURN);
    ck_assert(console_take(&ui.console, line));
    ck_assert_str_eq(line, "a\xC3\xA9z");
    ck_assert(console_take(&ui.console, line));
    ck_assert_str_eq(line, "az");
    ck_assert(!console_take(&ui.console, line));
}
END_TEST

START_TEST(a_dropped_file_is_asked_for_and_stops_the_beam)
{
    handle_event(&ui, &(SDL_Event){.drop = {SDL_DROPFILE, .file = (char[]){"my scene.lua"}}});
    pass(1);
    ck_assert(ui.request == REQUEST_OPEN && run.machine->frame == 0);
    ck_assert_str_eq(ui.dropped_path, "my scene.lua");
}
END_TEST

START_TEST(nothing_overlaps_from_the_least_size_up)
{
    for (int64_t w = MIN_WIDTH; w < 4000; w += 97) {
        for (int64_t h = MIN_HEIGHT; h < 2400; h += 89) {
            ui_resize(&ui, w, h, 1);
            toolbar_update(&ui);

            const struct layout l = ui.layout;
            const struct area parts[] = {l.toolbar, l.status,   l.picture,  l.strip,
                                         l.sprites, l.selected, l.contacts, l.timeline};

            for (int a = 0; a < COUNT(parts); a++) {
                bool apart = area_contains(l.whole, parts[a].x + parts[a].w - 1,
                                           parts[a].y + parts[a].h - 1);

                for (int b = 0; b < a; b++)
                    apart &= area_is_empty(area_intersect(parts[a], parts[b]));
                ck_assert(apart);
            }
            ck_assert(l.unit >= 2 && layout_rows(&l, l.contacts) >= 4 && l.picture.w >= 512 &&
                      l.picture.h >= 2 * 232);
        }
    }
}
END_TEST

START_TEST(panning_a_large_raster_shows_what_a_fresh_look_would)
{
    static const int moves[][2] = {{7, 0}, {0, -9}, {-30, 11}, {200, 150}, {-900, 3}, {1, 1}};

    use_chip(9000, 9000);
    for (uint32_t i = 0; i < 64; i++)
        put_square(i, (int32_t)(i * 1237 % 8000), (int32_t)(i * 2749 % 8000), 300 + i * 11,
                   999 - i * 7);
    pass(0.1);
    camera_zoom(&ui.camera, 1 + _i * 2, 300, 300);
    for (size_t i = 0; i < LENGTH(moves); i++) {
        const size_t bytes = sizeof(uint32_t) * canvas.picture.pitch * canvas.picture.height;
        uint32_t *panned = check_alloc(malloc(bytes));

        draw();
        ui.camera.x += moves[i][0];
        ui.camera.y += moves[i][1];
        draw();
        memcpy(panned, canvas.picture.pixels, bytes);
        ui.version++;
        draw();
        ck_assert(!memcmp(panned, canvas.picture.pixels, bytes));
        free(panned);
    }
}
END_TEST

START_TEST(a_drag_on_a_large_raster_ends_with_its_line_latches)
{
    use_chip(9000, 9000);
    put_square(0, 1000, 1000, 900, 900);
    put_square(1, 4000, 4000, 900, 900);
    pass(0.1);
    press(SDLK_SPACE);
    draw();
    ck_assert_uint_eq(run.machine->log.lines.count, 0);
    point_at_pixel(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 1400, 1400);
    point_at_pixel(SDL_MOUSEMOTION, SDL_BUTTON_LEFT, 4000, 4000);
    drag_apply(&ui);
    ck_assert_uint_eq(inspect32(run.machine->chip, SPRITECHIP_REG_CONTACT_COUNT), 1);
    point_at_pixel(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 4000, 4000);
    ck_assert_int_eq((int64_t)run.machine->log.lines.count, field(0, "y") + 900 - 4000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, panning_a_large_raster_shows_what_a_fresh_look_would, 0, 4);
    tcase_add_test(tests, a_drag_on_a_large_raster_ends_with_its_line_latches);
    tcase_add_loop_test(tests, speed_does_not_follow_the_monitor, 0, 4);
    tcase_add_test(tests, a_stall_or_a_pause_is_not_made_up_for);
    tcase_add_test(tests, the_slowest_speed_crawls_down_the_lines);
    tcase_add_test(tests, stepping_visits_every_line_once);
    tcase_add_test(tests, a_break_is_for_new_pairs_of_the_selected_sprite);
    tcase_add_loop_test(tests, a_click_maps_to_the_pixel_drawn_under_it, 0, 21);
    tcase_add_loop_test(tests, zooming_keeps_the_pixel_under_the_pointer_and_lights_collisions, 0,
                        2);
    tcase_add_loop_test(tests, looking_changes_no_latch, 0, 2);
    tcase_add_test(tests, a_drag_while_paused_moves_the_latch_and_not_the_beam);
    tcase_add_test(tests, a_vic2_sprite_is_dragged_round_the_end_of_the_line);
    tcase_add_test(tests, a_running_game_that_reads_the_pointer_gets_it);
    tcase_add_test(tests, keys_work_on_other_layouts);
    tcase_add_test(tests, a_judge_case_is_centred_and_numbered_until_a_drag_outdates_its_verdict);
    tcase_add_test(tests, with_no_selection_the_panel_shows_a_sprite);
    tcase_add_test(tests, long_contacts_take_two_rows);
    tcase_add_test(tests, a_click_on_a_contact_goes_to_it);
    tcase_add_test(tests, keys_and_pads_reach_the_script_unless_the_console_is_open);
    tcase_add_test(tests, the_console_edits_and_recalls);
    tcase_add_test(tests, a_dropped_file_is_asked_for_and_stops_the_beam);
    tcase_add_test(tests, nothing_overlaps_from_the_least_size_up);
}
