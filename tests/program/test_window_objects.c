/* The window goes by objects, in a game that rotates its sprite table on every frame. */
#include <string.h>

#include "program/window_fixture.h"
#include "window/controls/actions.h"
#include "window/objects.h"
#include "window/tour.h"

enum { STILL, MOVER, BYSTANDER, THINGS };

static uint32_t slot_of(uint32_t thing, uint64_t frame)
{
    return (uint32_t)((thing + frame) % THINGS);
}

static void put_thing(uint32_t thing, int32_t x, int32_t y)
{
    const uint32_t slot = slot_of(thing, run.machine->frame);

    put_square(slot, x, y, 8, 8);
    set_field(slot, "color", 1 + thing);
}

/* The mover goes right by 2 pixels a frame. It overlaps the still one in frames 7 to 13. */
static bool place_things(void *context, struct fault *fault)
{
    (void)context;
    (void)fault;
    put_thing(STILL, 40, 20);
    put_thing(MOVER, 20 + 2 * (int32_t)run.machine->frame, 24);
    put_thing(BYSTANDER, 200, 100);
    return true;
}

static void start_game(void)
{
    run_add_listener(&run, (struct frame_listener){.frame_starting = place_things});
}

/* Returns early at a break. */
static void play_to(uint64_t frame)
{
    playback_step(&ui.playback, (uint32_t)(frame - ui.shown->frame) * 240 - ui.shown->line);
    pass(0);
}

static void assert_shown(uint64_t frame, uint32_t line)
{
    ck_assert_uint_eq(ui.shown->frame, frame);
    ck_assert_uint_eq(ui.shown->line, line);
}

static void select_thing(uint32_t thing)
{
    ui_select(&ui, (struct pick){slot_of(thing, ui_shown_frame(&ui)), 0, 0});
}

START_TEST(a_selected_pair_stays_selected_as_its_slots_change)
{
    play_to(1);
    select_thing(MOVER);
    ui_select_second(&ui, (struct pick){STILL, 0, 0});
    for (uint64_t frame = 1; frame < 20; frame++) {
        play_to(frame + 1);
        ck_assert_uint_eq(ui.selection.first.sprite, slot_of(MOVER, frame));
        ck_assert_uint_eq(ui.selection.second.sprite, slot_of(STILL, frame));
    }
    for (uint64_t frame = 19; frame-- > 0;) {
        step_frame_back(&ui);
        ck_assert_uint_eq(ui.selection.first.sprite, slot_of(MOVER, frame));
        ck_assert_uint_eq(ui.selection.second.sprite, slot_of(STILL, frame));
    }
}
END_TEST

START_TEST(f6_stops_once_for_a_touch_in_the_present_and_in_the_past)
{
    press(SDLK_F6);
    for (int round = 0; round < 2; round++) {
        play_to(20);
        assert_shown(7, 25);
        ck_assert_str_eq(ui.messages.notice, "break: objects 0 and 1 first touch at 40,24");
        play_to(20);
        assert_shown(20, 0);
        travel_or_catch_up(&ui, line_start(2, 0));
    }
}
END_TEST

START_TEST(a_path_is_drawn_and_a_listed_touch_is_gone_to)
{
    play_to(30);
    select_thing(MOVER);
    draw();

    const struct area earlier = camera_to_window(&ui.camera, (struct area){26, 24, 8, 8});
    const struct area row = list_row(&ui, list_of(&ui, TOUCH_LIST), 0);

    ck_assert_uint_eq(ink_at(earlier.x + earlier.w / 2, earlier.y + earlier.h / 2), INK_ACCENT);
    ck_assert_uint_eq(ui.lists.touches.count, 1);
    point(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, row.x + 2, row.y + 2);
    assert_shown(7, 25);
}
END_TEST

START_TEST(a_watch_ignores_a_change_of_slot)
{
    play_to(1);
    select_thing(BYSTANDER);
    press(SDLK_F5);
    play_to(5);
    assert_shown(5, 0);
    select_thing(MOVER);
    play_to(10);
    ck_assert_str_eq(ui.messages.notice, "break: object 1's x went from 30 to 32");
}
END_TEST

START_TEST(n_runs_ahead_to_a_finding_of_the_trace)
{
    char path[] = "/tmp/spritechip-survey-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");

    /* Sprites 0 and 1 become squares in the same place in frame 7. */
    fputs("spritechip trace 1\nchip sc140\n", file);
    for (uint32_t sprite = 0; sprite < 2; sprite++)
        fprintf(file, "7 0 write %X 08 00 08 00\n7 0 write %X %02X 00 01\n",
                sprite_field(sprite, SC140_SPRITE_W), sprite_field(sprite, SC140_SPRITE_FLAGS),
                SC140_ON);
    fputs("12 0 end\n", file);
    fclose(file);
    tour_survey_trace(&ui, path, NULL);
    while (survey_is_running(ui.tour.survey))
        survey_step(ui.tour.survey);
    remove(path);
    use_chip(320, 240);
    ck_assert_uint_eq(timeline_of(&ui).frames, 12);

    press(SDLK_n);
    pass(0);
    assert_shown(8, 0);
    ck_assert(ui_paused(&ui));
    ck_assert_int_eq(visited_finding(&ui)->kind, FINDING_TOUCH);
    ck_assert_uint_eq(selected_object(&ui, 1), 1);
    press(SDLK_n);
    ck_assert_str_eq(ui.messages.notice, "no later finding");

    const struct timeline timeline = timeline_of(&ui);

    point(0, 0, timeline_middle(&timeline, 7), timeline.area.y);
    ck_assert_ptr_nonnull(pointed_finding(&ui));
    travel_along_timeline(&ui, timeline_middle(&timeline, 10));
    pass(0);
    assert_shown(11, 0);
    go_to_previous_finding(&ui);
    assert_shown(8, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_checked_fixture(tests, start_game, NULL);
    tcase_add_test(tests, a_selected_pair_stays_selected_as_its_slots_change);
    tcase_add_test(tests, f6_stops_once_for_a_touch_in_the_present_and_in_the_past);
    tcase_add_test(tests, a_path_is_drawn_and_a_listed_touch_is_gone_to);
    tcase_add_test(tests, a_watch_ignores_a_change_of_slot);
    tcase_add_test(tests, n_runs_ahead_to_a_finding_of_the_trace);
}
