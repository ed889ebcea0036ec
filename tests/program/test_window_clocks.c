/* The window on the TIA: wide pixels, frames of any height, and accesses that have a clock. */
#include <spritechip/tia.h>
#include <string.h>

#include "program/window_fixture.h"
#include "window/objects.h"
#include "window/pair_latches.h"
#include "window/tour.h"

enum { TWO_CLOSE_COPIES = 1, FIRST_LINE = 100, READ_PC = 0xF123 };

static void move_to(uint32_t line, uint32_t clock)
{
    while (run.machine->line < line)
        ck_assert(run_step(&run, line - run.machine->line));
    machine_move_to_clock(run.machine, clock);
}

static void write_at(uint32_t line, uint32_t clock, uint32_t address, uint8_t value)
{
    move_to(line, clock);
    machine_poke(run.machine, address, value, 1);
}

static void end_frame_after(uint32_t lines)
{
    write_at(lines - 1, 9, TIA_VSYNC, 2);
    write_at(lines - 1, 18, TIA_VSYNC, 0);
    ck_assert(run_step(&run, 1));
    ck_assert_uint_eq(run.machine->frame_lines, lines);
}

/* Player 0 is at 40 and 56 for two lines. Player 1 meets its second copy, and that is then read. */
static void draw_frame(uint32_t lines)
{
    write_at(1, 9, TIA_CXCLR, 0);
    write_at(FIRST_LINE, 12, TIA_GRP0, 0xFF);
    write_at(FIRST_LINE, 90, TIA_GRP1, 0x80);
    write_at(FIRST_LINE + 1, 12, TIA_GRP0, 0x81);
    write_at(FIRST_LINE + 1, 210, TIA_GRP0, 0);
    write_at(FIRST_LINE + 1, 219, TIA_GRP1, 0);
    move_to(150, 30);
    machine_set_source(run.machine, (struct event_source){.has_pc = true, .pc = READ_PC});
    machine_peek(run.machine, TIA_CXPPMM, 1);
    end_frame_after(lines);
}

static void set_up_tia(void)
{
    set_up();
    machine_power_on(run.machine,
                     &(spritechip_options){sizeof(spritechip_options), .model = SPRITECHIP_TIA});
    machine_set_source(run.machine, (struct event_source){.has_pc = true, .pc = 0xF000});
    ui_update(&ui, 0);
    set_field(0, "x", 40);
    set_field(0, "size", TWO_CLOSE_COPIES);
    set_field(0, "color", 7);
    set_field(1, "x", 58);
    machine_poke(run.machine, TIA_COLUBK, 0x84, 1);
    playback_pause(&ui.playback);
}

static void press_shifted(SDL_Keycode key)
{
    handle_event(&ui,
                 &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_SHIFT}}});
}

static void assert_shown(uint64_t frame, uint32_t line, uint32_t clock)
{
    ck_assert_uint_eq(ui.shown->frame, frame);
    ck_assert_uint_eq(ui.shown->line, line);
    ck_assert_uint_eq(ui.shown->clock, clock);
}

static struct area on_window(int64_t x, int64_t y)
{
    return camera_to_window(&ui.camera, (struct area){x, y, 1, 1});
}

START_TEST(a_pixel_is_twice_as_wide_as_tall)
{
    const struct area block = camera_to_window(&ui.camera, (struct area){40, 100, 4, 4});
    int64_t x, y;

    ck_assert_int_eq(block.w, 2 * block.h);
    point(SDL_MOUSEMOTION, 0, block.x + block.w - 1, block.y);
    ck_assert(ui_pixel_under_pointer(&ui, &x, &y));
    ck_assert_int_eq(x, 43);
    ck_assert_int_eq(y, 100);
}
END_TEST

START_TEST(the_view_moves_only_for_frames_that_stay_taller)
{
    static const uint32_t heights[] = {37, 500, 262, 263, 262, 200};
    const struct area before = on_window(0, 200);

    for (int i = 0; i < COUNT(heights); i++) {
        end_frame_after(heights[i]);
        ck_assert(areas_equal(on_window(0, 200), before));
    }
    draw();
    ck_assert_uint_ne(ink_at(before.x, on_window(0, 199).y), 0);
    ck_assert_uint_eq(ink_at(before.x, before.y), 0);
    for (int i = 0; i < 15; i++)
        end_frame_after(400);
    ck_assert(area_contains(ui.layout.picture, on_window(0, 399).x, on_window(0, 399).y));
}
END_TEST

START_TEST(steps_go_by_real_heights)
{
    end_frame_after(200);
    end_frame_after(300);
    end_frame_after(250);
    press_shifted(SDLK_F7);
    assert_shown(2, 249, 0);
    travel_to(&ui, line_start(1, 0));
    press_shifted(SDLK_F7);
    assert_shown(0, 199, 0);
    for (uint64_t frame = 1; frame <= 3; frame++) {
        press(SDLK_F8);
        pass(0);
        assert_shown(frame, 0, 0);
    }
    ck_assert(!ui_in_past(&ui));
}
END_TEST

START_TEST(the_past_plays_at_the_chips_rate)
{
    for (int i = 0; i < 8; i++)
        end_frame_after(262);
    travel_to(&ui, line_start(1, 0));
    press(SDLK_SPACE);
    pass(4.1 / 60);
    assert_shown(5, 0, 0);
}
END_TEST

START_TEST(a_goes_from_access_to_access)
{
    text_buffer text = {0};

    draw_frame(262);
    travel_to(&ui, line_start(0, FIRST_LINE));
    press(SDLK_a);
    assert_shown(0, FIRST_LINE, 12);
    press(SDLK_a);
    assert_shown(0, FIRST_LINE, 90);
    describe_access(&ui, &text);
    ck_assert_ptr_nonnull(strstr(text.items, "at pixel 22: $F000 wrote GRP1 ($1C)"));
    draw();
    ck_assert_uint_eq(ink_at(on_window(22, FIRST_LINE).x, on_window(22, FIRST_LINE + 1).y - 1),
                      INK_ALARM);
    press_shifted(SDLK_a);
    press_shifted(SDLK_a);
    assert_shown(0, 1, 9);
    free(text.items);
}
END_TEST

START_TEST(a_runs_the_live_chip_to_its_next_access)
{
    press(SDLK_a);
    ck_assert_uint_eq(ui_lines_due(&ui), 1);
    write_at(30, 99, TIA_COLUBK, 0);
    ck_assert(run_step(&run, 1));
    pass(0);
    assert_shown(0, 30, 99);
    press(SDLK_a);
    pass(0);
    ck_assert_ptr_nonnull(strstr(ui.messages.notice, "no access"));
}
END_TEST

START_TEST(a_latch_tells_its_story_and_is_gone_to)
{
    enum { P0_P1 = 13 };

    draw_frame(262);
    ui_show_tab(&ui, TAB_LATCHES);
    draw();
    ck_assert(!area_is_empty(latch_cell(&ui, 14)));
    point(SDL_MOUSEMOTION, 0, latch_cell(&ui, P0_P1).x, latch_cell(&ui, P0_P1).y);
    draw();
    ck_assert_str_eq(ui.latch_story.items,
                     "P0-P1 was set in frame 0 at 100:126, by pixel 58,100, through copy 2 of "
                     "P0's 2. It was first read by $F123, in frame 0 at 150:30.");
    point(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, ui.pointer.x, ui.pointer.y);
    assert_shown(0, FIRST_LINE, 127);
}
END_TEST

START_TEST(a_copy_is_selected_with_the_shape_that_was_drawn)
{
    const struct snapshot *snapshot = &ui.selection.snapshots[0];

    draw_frame(262);
    draw_frame(262);
    drag(56, FIRST_LINE + 1, 56, FIRST_LINE + 1);
    draw();
    ck_assert(areas_equal(snapshot->box, (struct area){56, FIRST_LINE, 8, 2}));
    for (uint32_t x = 0; x < 8; x++) {
        ck_assert_uint_ne(picture_row(&snapshot->pixels, 0)[x], 0);
        ck_assert_int_eq(picture_row(&snapshot->pixels, 1)[x] != 0, x == 0 || x == 7);
    }
    /* The line ends with another shape. */
    ck_assert_int_eq(snapshot->fields[1], 0x81);
    ck_assert_uint_gt(ui.writers.rows.count, 0);
}
END_TEST

START_TEST(a_drag_moves_only_x)
{
    const spritechip_appearance *all;
    size_t count;

    draw_frame(262);
    draw_frame(262);
    drag(41, FIRST_LINE, 21, FIRST_LINE + 30);
    assert_shown(2, 0, 0);
    spritechip_appearances(run.machine->chip, &all, &count);
    ck_assert_uint_eq(count, 3);
    ck_assert_int_eq(all[0].x, 20);
    ck_assert_uint_eq(all[0].first, FIRST_LINE);
}
END_TEST

START_TEST(the_watch_ignores_a_shape_that_changes_down_the_sprite)
{
    for (int i = 0; i < 4; i++)
        draw_frame(262);
    travel_to(&ui, line_start(1, 0));
    ui_select(&ui, (struct pick){0, FIRST_LINE, 40});
    press(SDLK_F5);
    press(SDLK_SPACE);
    pass(2.1 / 60);
    ck_assert(!ui_paused(&ui));
}
END_TEST

START_TEST(a_break_stops_after_the_line_of_a_touch)
{
    end_frame_after(262);
    draw_frame(262);
    travel_to(&ui, line_start(1, 0));
    press(SDLK_F6);
    press(SDLK_SPACE);
    pass(1.1 / 60);
    ck_assert(ui_paused(&ui));
    assert_shown(1, FIRST_LINE + 1, 0);
}
END_TEST

START_TEST(a_read_is_named_by_its_register)
{
    text_buffer text = {0};

    draw_frame(262);
    travel_to(&ui, line_start(0, 149));
    press(SDLK_a);
    describe_access(&ui, &text);
    ck_assert_str_eq(text.items, "in the blank: $F123 read CXPPMM ($07): $80");
    free(text.items);
}
END_TEST

START_TEST(a_hit_is_ringed_before_its_frame_ends)
{
    draw_frame(262);
    travel_to(&ui, line_start(0, FIRST_LINE));
    draw();
    ck_assert_uint_eq(ui.glow.count, 0);
    travel_to(&ui, line_start(0, FIRST_LINE + 1));
    draw();
    ck_assert_uint_eq(ui.glow.count, 1);
    ck_assert_uint_eq(ui.glow.hits[0].contact.x, 58);
}
END_TEST

static bool is_row_lit(int64_t item)
{
    const struct area row = list_row(&ui, list_of(&ui, TAB_SPRITES), item);

    for (int64_t y = row.y; y < row.y + row.h; y++)
        for (int64_t x = row.x; x < row.x + row.w; x++)
            if (ink_at(x, y) == INK_LIT)
                return true;
    return false;
}

START_TEST(only_the_copy_that_collided_is_lit)
{
    draw_frame(262);
    draw();
    ck_assert(!is_row_lit(0));
    ck_assert(is_row_lit(1));
}
END_TEST

START_TEST(a_selected_copy_stays_selected_as_it_moves)
{
    draw_frame(262);
    draw();
    ui_select(&ui, (struct pick){0, FIRST_LINE, 57});
    for (int x = 46; x < 70; x += 6) {
        draw();
        set_field(0, "x", x);
        draw_frame(262);
        ui_update(&ui, 0);
        draw();
        ck_assert_int_eq(ui.selection.snapshots[0].box.x, x + 16);
    }
}
END_TEST

START_TEST(a_trace_is_read_ahead_at_its_clocks)
{
    char path[] = "/tmp/spritechip-survey-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");

    /* Only the clocks of the two resets bring player 0 and the ball together, at 50. */
    fputs("spritechip trace 2\nchip tia\n0 0:111 write 10 00\n0 1:114 write 14 00\n"
          "0 40:9 write 1B F0\n0 40:18 write 1F 02\n0 261:9 write 0 02\n1 0 end\n",
          file);
    fclose(file);
    tour_survey_trace(&ui, path, NULL);
    for (int steps = 0; steps < 1000 && survey_is_running(ui.tour.survey); steps++)
        survey_step(ui.tour.survey);
    remove(path);
    ck_assert(!survey_is_running(ui.tour.survey));
    ck_assert_uint_eq(ui.tour.survey->run.frames_drawn, 1);

    struct finding_list findings = {&ui.tour.survey->findings, .chip = 1};
    const struct finding *finding = next_finding(&findings);

    ck_assert_ptr_nonnull(finding);
    ck_assert_int_eq(finding->place.x, 50);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up_tia, tear_down);
    tcase_add_test(tests, a_pixel_is_twice_as_wide_as_tall);
    tcase_add_test(tests, the_view_moves_only_for_frames_that_stay_taller);
    tcase_add_test(tests, steps_go_by_real_heights);
    tcase_add_test(tests, the_past_plays_at_the_chips_rate);
    tcase_add_test(tests, a_goes_from_access_to_access);
    tcase_add_test(tests, a_runs_the_live_chip_to_its_next_access);
    tcase_add_test(tests, a_latch_tells_its_story_and_is_gone_to);
    tcase_add_test(tests, a_copy_is_selected_with_the_shape_that_was_drawn);
    tcase_add_test(tests, a_selected_copy_stays_selected_as_it_moves);
    tcase_add_test(tests, only_the_copy_that_collided_is_lit);
    tcase_add_test(tests, a_read_is_named_by_its_register);
    tcase_add_test(tests, a_hit_is_ringed_before_its_frame_ends);
    tcase_add_test(tests, a_drag_moves_only_x);
    tcase_add_test(tests, a_trace_is_read_ahead_at_its_clocks);
    tcase_add_test(tests, the_watch_ignores_a_shape_that_changes_down_the_sprite);
    tcase_add_test(tests, a_break_stops_after_the_line_of_a_touch);
}
