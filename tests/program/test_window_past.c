/* Going back in the window, and coming forward again. */
#include <string.h>

#include "program/window_fixture.h"
#include "support/random.h"

static void press_shifted(SDL_Keycode key)
{
    handle_event(&ui,
                 &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_SHIFT}}});
}

static void step(uint32_t lines)
{
    playback_step(&ui.playback, lines);
    pass(0);
}

static uint64_t hash_area(struct area area)
{
    uint64_t hash = 0;

    for (int64_t y = area.y; y < area.y + area.h; y++)
        for (int64_t x = area.x; x < area.x + area.w; x++)
            hash = (hash ^ ink_at(x, y)) * 0x100000001B3;
    return hash;
}

/* The picture, the strip and the panels. */
static uint64_t look(void)
{
    draw();
    return hash_area(ui.layout.picture) + hash_area(ui.layout.strip) * 3 +
           hash_area(ui.layout.panel) * 5;
}

static void assert_shown(uint64_t frame, uint32_t line)
{
    ck_assert_uint_eq(ui.shown->frame, frame);
    ck_assert_uint_eq(ui.shown->line, line);
}

START_TEST(the_past_looks_as_it_did)
{
    struct {
        struct moment at;
        uint64_t look;
    } seen[40];
    uint64_t rng = (uint64_t)_i + 1;

    /* Objects are left out, since the past is shown with all that is now known of them. */
    ui.tracker = NULL;
    ui.lists.lower_tab = TAB_CONTACTS + _i % 3;
    ui_select(&ui, (struct pick){1, 0, 0});
    for (int i = 0; i < COUNT(seen); i++) {
        put_square(random_bits(&rng) % 4, (int32_t)(random_bits(&rng) % 40),
                   (int32_t)(random_bits(&rng) % 200), 30, 60);
        if (random_bits(&rng) % 3 == 0)
            machine_peek(run.machine, SPRITECHIP_REG_HITS, 1);
        step(1 + random_bits(&rng) % (i % 8 ? 200 : 20000));
        seen[i].at = machine_now(run.machine);
        seen[i].look = look();
    }
    for (int n = 0; n < COUNT(seen); n++) {
        const int i = n * 23 % COUNT(seen);

        travel_to(&ui, seen[i].at);
        ck_assert_msg(look() == seen[i].look, "frame %d, line %u", (int)seen[i].at.frame,
                      seen[i].at.line);
    }
}
END_TEST

START_TEST(keys_go_back_and_then_on_into_the_present)
{
    step(3 * 240 + 1);
    press_shifted(SDLK_F7);
    press_shifted(SDLK_F7);
    assert_shown(2, 239);
    press_shifted(SDLK_F8);
    press_shifted(SDLK_F8);
    assert_shown(1, 0);
    press(SDLK_F8);
    press(SDLK_F7);
    pass(0);
    assert_shown(2, 1);
    ck_assert_uint_eq(run.machine->frame * 240 + run.machine->line, 3 * 240 + 1);
    press(SDLK_END);
    assert_shown(3, 1);
    press_shifted(SDLK_F8);
    press(SDLK_SPACE);
    pass(2.01 / 60);
    ck_assert(!ui_in_past(&ui));
    assert_shown(5, 0);
}
END_TEST

START_TEST(backspace_rewinds_while_it_is_held)
{
    step(100 * 240);
    handle_event(&ui, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_BACKSPACE}});
    pass(0.505);
    handle_event(&ui, &(SDL_Event){.key = {SDL_KEYUP, .keysym.sym = SDLK_BACKSPACE}});
    pass(1);
    assert_shown(69, 0);
}
END_TEST

START_TEST(shift_f6_finds_the_last_new_pair)
{
    step(5 * 240);
    put_square(2, 100, 100, 8, 8);
    put_square(3, 102, 103, 8, 8);
    step(300 * 240);
    press_shifted(SDLK_F6);
    assert_shown(5, 104);
    press_shifted(SDLK_F6);
    assert_shown(0, 25);
    press(SDLK_END);
    ui_select(&ui, (struct pick){1, 0, 0});
    press_shifted(SDLK_F6);
    assert_shown(0, 25);
}
END_TEST

START_TEST(the_timeline_and_the_strip_are_clicked)
{
    step(10 * 240);

    const struct timeline timeline = timeline_of(&ui);
    const int64_t x = timeline_x(&timeline, 4) + 2,
                  y = camera_to_window(&ui.camera, (struct area){0, 77, 1, 1}).y;

    point(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, x, timeline.area.y);
    point(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, x, timeline.area.y);
    assert_shown(5, 0);
    point(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, ui.layout.strip.x + 5, y);
    assert_shown(4, 77);
}
END_TEST

START_TEST(a_drag_in_the_past_changes_nothing)
{
    step(3 * 240);
    press_shifted(SDLK_F8);
    drag(21, 31, 60, 60);
    ck_assert_int_eq(field(1, "x"), 14);
    ck_assert_ptr_nonnull(strstr(ui.messages.notice, "End"));
}
END_TEST

START_TEST(f5_breaks_when_the_selected_sprite_changes)
{
    ui_select(&ui, (struct pick){1, 0, 0});
    press(SDLK_F5);
    pass(0.1);
    set_field(0, "x", 11);
    pass(0.1);
    ck_assert(!ui_paused(&ui));
    set_field(1, "y", 25);
    pass(0.1);
    ck_assert(ui_paused(&ui));
    ck_assert_str_eq(ui.messages.notice, "break: object 1's y went from 24 to 25");
}
END_TEST

START_TEST(writes_are_listed_with_their_lines_and_sources)
{
    step(240 + 30);
    run_set_source(&run, "game.lua", strlen("game.lua"), 12);
    set_field(1, "x", 5);
    step(10);
    press(SDLK_F3);
    draw();
    ck_assert_uint_eq(ui.lists.writes.count, 2);
    ck_assert_uint_eq(ui.lists.writes.items[1].at.line, 30);

    text_buffer text = {0};

    describe_write(&ui, &ui.lists.writes.items[1], &text);
    ck_assert_str_eq(text.items, "game.lua:12 wrote sprite 1 x ($2000020): 5");
    free(text.items);
}
END_TEST

static void expect_writer(size_t row, const char *expected)
{
    text_buffer text = {0};

    ck_assert_uint_gt(ui.writers.rows.count, row);
    describe_writer(&ui, &ui.writers.rows.items[row], &text);
    ck_assert_str_eq(text.items, expected);
    free(text.items);
}

START_TEST(a_selected_sprite_names_the_last_writer_of_each_field)
{
    step(240);
    run_set_source(&run, "game.lua", strlen("game.lua"), 12);
    set_field(1, "x", 15);
    set_field(1, "y", 25);
    step(200 * 240);
    machine_set_source(run.machine, (struct event_source){.has_pc = true, .pc = 0x4013});
    set_field(1, "x", 16);
    set_field(0, "y", 21);
    step(240);
    ui_select(&ui, (struct pick){1, 0, 0});
    draw();
    expect_writer(0, "$4013, in frame 201 on line 0, wrote x");
    expect_writer(1, "game.lua:12, in frame 1 on line 0, wrote y");
    travel_to(&ui, line_start(100, 0));
    draw();
    expect_writer(0, "game.lua:12, in frame 1 on line 0, wrote x, y");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, the_past_looks_as_it_did, 0, 3);
    tcase_add_test(tests, keys_go_back_and_then_on_into_the_present);
    tcase_add_test(tests, backspace_rewinds_while_it_is_held);
    tcase_add_test(tests, shift_f6_finds_the_last_new_pair);
    tcase_add_test(tests, the_timeline_and_the_strip_are_clicked);
    tcase_add_test(tests, a_drag_in_the_past_changes_nothing);
    tcase_add_test(tests, f5_breaks_when_the_selected_sprite_changes);
    tcase_add_test(tests, a_selected_sprite_names_the_last_writer_of_each_field);
    tcase_add_test(tests, writes_are_listed_with_their_lines_and_sources);
}
