/* The window's buttons, menus and scroll bars, and whether its text can be read. */
#include <math.h>

#include "program/window_fixture.h"
#include "window/controls/menu.h"

/* Width and height in points, and density. The first is a phone. */
static const double screens[][3] = {{390, 500, 3},   {1024, 768, 1},   {1366, 625, 1},
                                    {2560, 1440, 1}, {800, 540, 1.25}, {1366, 625, 0.8},
                                    {480, 300, 1},   {844, 330, 3}};

static void use_screen(int n)
{
    const double *screen = screens[n];

    ui_resize(&ui, llround(screen[0] * screen[2]), llround(screen[1] * screen[2]), screen[2]);
    toolbar_update(&ui);
}

static void point_at(Uint32 type, Uint8 button, struct area area)
{
    const struct point middle = {area.x + area.w / 2, area.y + area.h / 2};

    point(type, button, llround((double)middle.x / ui.layout.density),
          llround((double)middle.y / ui.layout.density));
}

static void click(struct area area)
{
    point_at(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, area);
    point_at(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, area);
    pass(0);
}

/* The button that has this label or key, or an empty area. */
static struct area find_button(const char *name)
{
    for (size_t i = 0; i < ui.toolbar.buttons.count; i++) {
        const struct ui_command *command = ui.toolbar.buttons.items[i].command;

        if (!strcmp(command->label, name) ||
            (command->key_name && !strcmp(command->key_name, name)))
            return ui.toolbar.buttons.items[i].area;
    }
    return (struct area){0};
}

static void choose(const char *label)
{
    struct open_menu menu;
    int64_t item = 0;

    menu_describe(&ui, &menu);
    while (item < menu.count && strcmp(menu.items[item].label, label) != 0)
        item++;
    ck_assert_msg(item < menu.count, "the menu has no %s", label);
    click(menu_row(&menu, item));
}

/* A compact toolbar keeps some of its buttons in the More menu. */
static void click_button(const char *name)
{
    if (area_is_empty(find_button(name))) {
        click(find_button("More"));
        choose(name);
    } else {
        click(find_button(name));
    }
}

static void add_rom(void)
{
    *EXTEND(ui.roms, 1) = (struct rom){"bounce", "toys", "roms/bounce.lua"};
    ui_arrange(&ui);
    toolbar_update(&ui);
}

START_TEST(buttons_alone_break_on_a_hit_and_go_back)
{
    use_screen(_i);
    click_button("Break on hit");
    pass(0.1);
    ck_assert(ui_paused(&ui) && ui.shown->line == 25);
    click_button("F8");
    click_button("F7");
    ck_assert(ui.shown->frame == 1 && ui.shown->line == 1);
    click_button("Last hit");
    ck_assert(ui_in_past(&ui) && ui.shown->line == 25);
    click_button("Shift+F7");
    ck_assert_uint_eq(ui.shown->line, 24);
    click_button("Present");
    click_button("Slower");
    click_button("Pause");
    ck_assert(!ui_in_past(&ui) && !ui_paused(&ui) && ui.pacer.speed == -1);
}
END_TEST

START_TEST(menus_open_viewers_and_roms)
{
    use_screen(_i);
    add_rom();
    click_button("View");
    choose("palette");
    ck_assert_str_eq(viewer_table(&ui).name, "palette");
    ck_assert(ui.viewer.number && !ui.toolbar.open_menu);
    click_button("ROMs");
    choose("bounce");
    ck_assert_int_eq(ui.request, REQUEST_OPEN);
    ck_assert_str_eq(ui.dropped_path, "roms/bounce.lua");
}
END_TEST

START_TEST(case_buttons_come_with_a_judge_input)
{
    ck_assert(area_is_empty(find_button("PgDn")));
    ui.content = (struct content){.case_number = 1, .cases = 2};
    ui_arrange(&ui);
    toolbar_update(&ui);
    click_button("PgUp");
    ck_assert_int_eq(ui.request, REQUEST_NONE);
    click_button("PgDn");
    ck_assert(ui.request == REQUEST_CASE && ui.content.case_number == 2);
}
END_TEST

START_TEST(an_ended_trace_starts_again_from_its_first_frame)
{
    pass(0.1);
    press(SDLK_SPACE);
    ui.content.trace_ended = true;
    click(replay_offer(&ui));
    ck_assert_int_eq(ui.request, REQUEST_RELOAD);
    ui_start_content(&ui, "game.trace", true);
    ck_assert(ui.playback.mode == PLAYBACK_RUNNING && area_is_empty(replay_offer(&ui)));
}
END_TEST

START_TEST(no_two_commands_share_a_key)
{
    for (const struct ui_command *command = commands; command < commands + command_count; command++)
        for (size_t i = 0; i < LENGTH(command->shortcuts) && command->shortcuts[i].key; i++)
            ck_assert_ptr_eq(
                command_for_key(command->shortcuts[i].key, command->shortcuts[i].modifier),
                command);
}
END_TEST

START_TEST(text_and_buttons_are_big_enough)
{
    const double density = screens[_i][2], least = density == 3 ? 44 : 22;

    use_screen(_i);
    add_rom();
    ck_assert((double)(GLYPH_H * ui.layout.unit) >= 14 * density);
    ck_assert((double)ui.layout.timeline.h >= 22 * density);
    for (size_t i = 0; i < ui.toolbar.buttons.count; i++) {
        const struct area area = ui.toolbar.buttons.items[i].area;

        ck_assert((double)min64(area.w, area.h) >= least * density);
        ck_assert(areas_equal(area_intersect(area, ui.layout.toolbar), area));
    }
}
END_TEST

START_TEST(sprites_that_are_off_or_parked_fold_into_one_row)
{
    put_square(2, 400, 50, 8, 8);
    pass(0.02);
    draw();
    ck_assert_int_eq(list_of(&ui, TAB_SPRITES).count, 2 + 1);
    ck_assert_uint_eq(ui.lists.folded, 62);

    const int64_t height = ui.layout.sprites.h;

    click(list_row(&ui, list_of(&ui, TAB_SPRITES), 2));
    draw();
    ck_assert_int_eq(list_of(&ui, TAB_SPRITES).count, 64 + 1);
    click(list_row(&ui, list_of(&ui, TAB_SPRITES), 3));
    ck_assert_uint_eq(ui.selection.first.sprite, 2);
    ck_assert_int_ge(ui.layout.sprites.h, height);
}
END_TEST

START_TEST(a_long_list_borrows_rows_and_its_thumb_is_dragged)
{
    use_screen(1);

    const int64_t height = ui.layout.sprites.h;

    for (uint32_t s = 2; s < 64; s++)
        put_square(s, (int32_t)s * 5, 100, 2, 2);
    pass(0.02);
    draw();
    ck_assert_int_gt(ui.layout.sprites.h, height);
    point_at(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT,
             scroll_bar_of(&ui, list_of(&ui, TAB_SPRITES)).thumb);
    ck_assert_int_eq(list_of(&ui, TAB_SPRITES).first, 0);
    point_at(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, ui.layout.status);
    ck_assert_int_eq(list_of(&ui, TAB_SPRITES).end, 64);
}
END_TEST

/* Relative luminance and contrast are as WCAG 2 defines them. */
static double luminance(uint32_t rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;

    for (int i = 0; i < 3; i++) {
        const double value = (rgb >> 8 * i & 0xFF) / 255.0;

        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(uint32_t a, uint32_t b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

/* Draws the window with a blank font and with the real one. Each pixel that differs gives an ink
 * and the ground that it is on. */
static void assert_legible(struct area area)
{
    int64_t inked = 0;

    memset(canvas.font, 0, sizeof canvas.font);
    draw();

    const struct picture grounds = canvas.picture;

    canvas.picture.pixels = NULL;
    read_font(canvas.font);
    draw();
    for (int64_t y = area.y; y < area.y + area.h; y += canvas.unit) {
        for (int64_t x = area.x; x < area.x + area.w; x += canvas.unit) {
            const uint32_t ink = ink_at(x, y), ground = picture_row(&grounds, (uint32_t)y)[x];

            if (ink != ground && contrast(ink, ground) < 4.5)
                ck_abort_msg("%06X on %06X has a contrast of %.2f", ink, ground,
                             contrast(ink, ground));
            inked += ink != ground;
        }
    }
    ck_assert_int_gt(inked, 100);
    free(grounds.pixels);
}

START_TEST(all_text_has_contrast)
{
    use_screen(_i);
    add_rom();
    ui.show_details = true;
    ui_arrange(&ui);
    toolbar_update(&ui);
    put_square(2, 100, 22, 8, 8);
    machine_poke(run.machine, SC140_LINE_LIMIT, 2, 4);
    pass(0.05);
    assert_legible(ui.layout.whole);
    press(SDLK_SPACE);
    ui.content.trace_ended = ui.content.numbered = true;
    click(list_row(&ui, list_of(&ui, TAB_CONTACTS), 0));
    ui_select(&ui, (struct pick){2, 22, 0});
    ui.selection.second = (struct pick){0, 22, 0};
    point_at(0, 0, find_button("Last hit"));
    assert_legible(ui.layout.whole);
    travel_to(&ui, line_start(0, 0));
    for (enum tab tab = TAB_SPRITES; tab < TABS; tab++) {
        ui_show_tab(&ui, TAB_SPRITES);
        ui_show_tab(&ui, tab);
        assert_legible(ui.layout.whole);
    }
    ui_show_error(&ui, "a mistake");
    press(SDLK_BACKQUOTE);
    for (enum menu open = MENU_ROMS; open <= MENU_MORE; open++) {
        struct open_menu menu;

        ui.toolbar.open_menu = open;
        menu_describe(&ui, &menu);
        point_at(0, 0, menu_row(&menu, 0));
        assert_legible(ui.layout.whole);
    }
    press(SDLK_ESCAPE);
    press(SDLK_F1);
    assert_legible(list_of(&ui, HELP_LIST).area);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, buttons_alone_break_on_a_hit_and_go_back, 0, COUNT(screens));
    tcase_add_loop_test(tests, menus_open_viewers_and_roms, 0, COUNT(screens));
    tcase_add_test(tests, case_buttons_come_with_a_judge_input);
    tcase_add_test(tests, an_ended_trace_starts_again_from_its_first_frame);
    tcase_add_test(tests, no_two_commands_share_a_key);
    tcase_add_loop_test(tests, text_and_buttons_are_big_enough, 0, COUNT(screens));
    tcase_add_test(tests, sprites_that_are_off_or_parked_fold_into_one_row);
    tcase_add_test(tests, a_long_list_borrows_rows_and_its_thumb_is_dragged);
    tcase_add_loop_test(tests, all_text_has_contrast, 0, 3);
}
