/* Faults that other emulators and collision libraries have shipped, each with the right value. */
#include "support/chips.h"
#include "support/suite.h"

enum { W = 320, H = 240 };

static spritechip *chip;

static void set_up(void)
{
    chip = power_on(W, H, 64);
}

static void tear_down(void)
{
    spritechip_destroy(chip);
}

static void put_base_pair(void)
{
    put_solid(chip, 0, 10, 20, 8, 8);
    put_solid(chip, 1, 14, 24, 8, 8);
}

static const char *frame_contacts(void)
{
    run_frame(chip);
    return contacts_text(chip);
}

static void note_line(void *lines, uint32_t line, const uint32_t *sprites, size_t count)
{
    (void)sprites;
    ((size_t *)lines)[line] = count;
}

START_TEST(pixels_outside_the_raster_do_not_collide)
{
    put_solid(chip, 0, -4, 20, 8, 8);
    put_solid(chip, 1, -6, 20, 8, 8);
    ck_assert_str_eq(frame_contacts(), "0 1 at 0,20: 16");
}
END_TEST

START_TEST(coordinates_do_not_wrap)
{
    const int32_t places[][2] = {{316, 20},       {INT32_MAX, 20},    {INT32_MAX - 3, 20},
                                 {INT32_MIN, 20}, {0, INT32_MAX},     {0, INT32_MIN},
                                 {0, H - 4},      {0, INT32_MAX - 3}, {65536, 20}};

    put_solid(chip, 1, 0, 20, 4, 9);
    put_solid(chip, 2, 0, 0, 4, 9);
    for (int i = 0; i < COUNT(places); i++) {
        put_solid(chip, 0, places[i][0], places[i][1], 8, 8);
        ck_assert_str_eq(frame_contacts(), "");
    }
}
END_TEST

START_TEST(unused_sprites_latch_nothing)
{
    ck_assert_str_eq(frame_contacts(), "");
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_HITS, 8), 0);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_BACKGROUND_HITS, 8), 0);
}
END_TEST

START_TEST(a_sprite_that_is_off_does_not_collide_but_a_covered_one_does)
{
    put_base_pair();
    set_flags(chip, 1, 0);
    ck_assert_str_eq(frame_contacts(), "");
    put_solid(chip, 1, 10, 20, 8, 8);
    put_solid(chip, 2, 14, 24, 8, 8);
    put_solid(chip, 0, 14, 24, 8, 8);
    ck_assert_str_eq(frame_contacts(), "0 1 at 14,24: 16; 0 2 at 14,24: 64; 1 2 at 14,24: 16");
}
END_TEST

START_TEST(the_reported_line_is_the_drawn_one)
{
    static uint8_t picture[H][W];
    const spritechip_view view = {sizeof view, .width = W, .height = H, .indexes = picture[0]};
    const int line = _i * (H - 1);
    size_t lines[H] = {0};

    put_solid(chip, 0, 5, line, 1, 1);
    put_solid(chip, 1, 5, line, 1, 1);
    spritechip_on_line(chip, note_line, lines);
    ck_assert_int_eq(spritechip_set_view(chip, 0, &view), SPRITECHIP_OK);
    run_frame(chip);
    for (int y = 0; y < H; y++) {
        ck_assert_uint_eq(lines[y], y == line ? 2 : 0);
        ck_assert_uint_eq(picture[y][5], y == line);
    }
}
END_TEST

START_TEST(a_poke_shows_from_the_line_where_the_beam_rests)
{
    size_t lines[H] = {0};

    put_base_pair();
    spritechip_on_line(chip, note_line, lines);
    run_lines(chip, 26);
    set_flags(chip, 1, 0);
    run_lines(chip, H - 26);
    ck_assert_str_eq(contacts_text(chip), "0 1 at 14,24: 8");
    for (int y = 0; y < H; y++)
        ck_assert_uint_eq(lines[y], y == 24 || y == 25 ? 2 : 0);
}
END_TEST

START_TEST(hits_stay_until_read)
{
    put_base_pair();
    run_frame(chip);
    put_solid(chip, 1, 100, 100, 8, 8);
    ck_assert_str_eq(frame_contacts(), "");
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_HITS, 1), 3);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_HITS, 1), 0);
}
END_TEST

START_TEST(contacts_name_the_pairs_that_hits_cannot)
{
    const int32_t x[][4] = {{0, 0, 9, 9}, {0, 9, 0, 9}, {0, 0, 0, 9}};
    const char *wanted[] = {"0 1 at 0,0: 1; 2 3 at 9,0: 1", "0 2 at 0,0: 1; 1 3 at 9,0: 1",
                            "0 1 at 0,0: 1; 0 2 at 0,0: 1; 1 2 at 0,0: 1"};

    for (uint32_t s = 0; s < 4; s++)
        put_solid(chip, s, x[_i][s], 0, 1, 1);
    ck_assert_str_eq(frame_contacts(), wanted[_i]);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_HITS, 1), _i < 2 ? 15 : 7);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_PAIR_COUNT, 8), _i < 2 ? 2 : 3);
}
END_TEST

START_TEST(the_first_contact_does_not_depend_on_the_word_size)
{
    spritechip_poke(chip, SC140_VRAM + 70 / 8, 0x80 >> 70 % 8, 1);
    spritechip_poke(chip, SC140_VRAM + 10, 0x80 >> 3, 1);
    for (uint32_t s = 0; s < 2; s++) {
        put_solid(chip, s, 0, 0, 80, 2);
        set_pattern(chip, s, 0);
    }
    ck_assert_str_eq(frame_contacts(), "0 1 at 70,0: 2");
}
END_TEST

START_TEST(an_empty_rectangle_does_not_collide)
{
    put_solid(chip, (uint32_t)_i, 0, 0, 10, 10);
    put_solid(chip, (uint32_t)!_i, 1, 1, 0, 0);
    ck_assert_str_eq(frame_contacts(), "");
}
END_TEST

START_TEST(a_flip_does_not_move_the_box)
{
    spritechip_poke(chip, SC140_VRAM, 0x80, 1);
    put_solid(chip, 0, 10, 20, 5, 1);
    set_pattern(chip, 0, 0);
    set_flags(chip, 0, SC140_ON | SC140_FLIP_X);
    put_solid(chip, 1, 14, 20, 1, 1);
    put_solid(chip, 2, 10, 20, 1, 1);
    ck_assert_str_eq(frame_contacts(), "0 1 at 14,20: 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, pixels_outside_the_raster_do_not_collide);
    tcase_add_test(tests, coordinates_do_not_wrap);
    tcase_add_test(tests, unused_sprites_latch_nothing);
    tcase_add_test(tests, a_sprite_that_is_off_does_not_collide_but_a_covered_one_does);
    tcase_add_loop_test(tests, the_reported_line_is_the_drawn_one, 0, 2);
    tcase_add_test(tests, a_poke_shows_from_the_line_where_the_beam_rests);
    tcase_add_test(tests, hits_stay_until_read);
    tcase_add_loop_test(tests, contacts_name_the_pairs_that_hits_cannot, 0, 3);
    tcase_add_test(tests, the_first_contact_does_not_depend_on_the_word_size);
    tcase_add_loop_test(tests, an_empty_rectangle_does_not_collide, 0, 2);
    tcase_add_test(tests, a_flip_does_not_move_the_box);
}
