/* The contracts of <spritechip/spritechip.h>, and the chip at its limits. */
#include <string.h>

#include "support/chips.h"
#include "support/suite.h"

START_TEST(no_options_give_the_default_chip)
{
    spritechip *chip;

    ck_assert_int_eq(spritechip_create(NULL, &chip), SPRITECHIP_OK);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_WIDTH, 4), 256);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_HEIGHT, 4), 256);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_SPRITE_COUNT, 4), 64);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_VRAM_SIZE, 4), 1 << 20);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_REVISION, 4), 1);
    spritechip_destroy(chip);
    spritechip_destroy(NULL);
}
END_TEST

START_TEST(bad_options_are_refused)
{
    const size_t size = sizeof(spritechip_options);
    const struct {
        spritechip_options options;
        spritechip_status status;
    } cases[] = {
        {{.size = 0}, SPRITECHIP_ERROR_ARGUMENT},
        {{size, .model = (spritechip_model)count_models()}, SPRITECHIP_ERROR_ARGUMENT},
        {{size, .width = SPRITECHIP_MAX_SIDE + 1}, SPRITECHIP_ERROR_LIMIT},
        {{size, .height = SPRITECHIP_MAX_SIDE + 1}, SPRITECHIP_ERROR_LIMIT},
        {{size, .sprites = SPRITECHIP_MAX_SPRITES + 1}, SPRITECHIP_ERROR_LIMIT},
        {{size, .vram = SPRITECHIP_MAX_VRAM + 1}, SPRITECHIP_ERROR_LIMIT},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        spritechip *chip;

        ck_assert_int_eq(spritechip_create(&cases[i].options, &chip), cases[i].status);
        ck_assert_ptr_null(chip);
        ck_assert_str_ne(spritechip_status_text(cases[i].status), spritechip_status_text(0));
    }
}
END_TEST

START_TEST(a_newer_struct_works_until_it_uses_a_newer_field)
{
    struct {
        spritechip_options known;
        uint64_t newer;
    } options = {.known.size = sizeof options};
    spritechip *chip;

    ck_assert_int_eq(spritechip_create(&options.known, &chip), SPRITECHIP_OK);
    spritechip_destroy(chip);
    options.newer = 1;
    ck_assert_int_eq(spritechip_create(&options.known, &chip), SPRITECHIP_ERROR_ARGUMENT);
}
END_TEST

START_TEST(unmapped_and_reserved_bits_read_zero)
{
    const uint32_t addresses[] = {0x40,
                                  SC140_LINE_OVERFLOW,
                                  SC140_VRAM + (1 << 20),
                                  SPRITECHIP_REG_HITS,
                                  SPRITECHIP_REG_CONTACTS,
                                  sprite_field(0, 24),
                                  sprite_field(64, 0),
                                  0xFFFFFFFC};
    spritechip *chip = power_on(0, 0, 0);

    for (int i = 0; i < COUNT(addresses); i++) {
        spritechip_poke(chip, addresses[i], UINT64_MAX, 8);
        ck_assert_uint_eq(spritechip_peek(chip, addresses[i], 8), 0);
    }
    spritechip_poke(chip, 0xFFFFFFFF, UINT64_MAX, 8);
    ck_assert_uint_eq(spritechip_peek(chip, SC140_IRQ_ENABLE, 4), 0);
    spritechip_poke(chip, SC140_IRQ_ENABLE, UINT32_MAX, 4);
    ck_assert_uint_eq(spritechip_peek(chip, SC140_IRQ_ENABLE, 4), 0x1F);
    spritechip_poke(chip, SPRITECHIP_REG_PALETTE, UINT32_MAX, 4);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_PALETTE, 4), 0xFFFFFF);
    spritechip_destroy(chip);
}
END_TEST

START_TEST(a_block_write_crosses_records)
{
    spritechip *chip = power_on(0, 0, 3);
    uint8_t ones[128], back[128];

    memset(ones, 1, sizeof ones);
    spritechip_write(chip, SC140_SPRITES + 5, ones, sizeof ones);
    spritechip_inspect(chip, SC140_SPRITES, back, sizeof back);
    for (int i = 0; i < COUNT(back); i++)
        ck_assert_uint_eq(back[i], i >= 5 && i < 96 && i % 32 <= SC140_SPRITE_IGNORE);
    spritechip_destroy(chip);
}
END_TEST

START_TEST(a_view_must_lie_inside_the_raster)
{
    spritechip *chip = power_on(10, 10, 1);
    const size_t size = sizeof(spritechip_view);
    const spritechip_view good = {size, 1, 1, 3, 3, .step = 4};
    const spritechip_view bad[] = {{size, 2, 1, 3, 3, .step = 4},
                                   {size, 0, 0, 1, 11, .step = 1},
                                   {size, 0, 0, 0, 1, .step = 1},
                                   {size, 0, 0, 1, 1, .step = UINT32_MAX},
                                   {0, 0, 0, 1, 1, .step = 1}};

    ck_assert_int_eq(spritechip_set_view(chip, 0, &good), SPRITECHIP_OK);
    ck_assert_int_eq(spritechip_set_view(chip, SPRITECHIP_MAX_VIEWS, &good),
                     SPRITECHIP_ERROR_ARGUMENT);
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert_int_eq(spritechip_set_view(chip, 0, &bad[i]), SPRITECHIP_ERROR_ARGUMENT);
        ck_assert_int_eq(spritechip_paint(chip, &bad[i]), SPRITECHIP_ERROR_ARGUMENT);
    }
    spritechip_destroy(chip);
}
END_TEST

START_TEST(the_largest_raster_works_in_its_far_corner)
{
    const int32_t side = SPRITECHIP_MAX_SIDE;
    spritechip *chip = power_on((uint32_t)side, (uint32_t)side, SPRITECHIP_MAX_SPRITES);

    put_solid(chip, 0, side - 8192, side - 8192, 4096, 4096);
    set_flags(chip, 0, SC140_ON | SC140_EXPAND_X | SC140_EXPAND_Y);
    put_solid(chip, SPRITECHIP_MAX_SPRITES - 1, side - 2, side - 3, 9, 9);
    run_frame(chip);
    ck_assert_str_eq(contacts_text(chip), "0 1048575 at 1048574,1048573: 6");
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_LINE_HITS + 0x1FFFF, 1), 0x80);
    spritechip_destroy(chip);
}
END_TEST

/* 2,897 stacked sprites make 4,194,856 pairs, and 2,896 make 4,191,960. */
START_TEST(past_the_pair_store_there_is_an_error_and_no_short_answer)
{
    enum { STACKED = 2897 };
    spritechip *chip = power_on(4, 20, STACKED + 1);
    const spritechip_contact *contacts;
    uint64_t pairs;
    size_t count;

    for (uint32_t s = 0; s < STACKED; s++)
        put_solid(chip, s, 0, 0, 1, 1);
    run_frame(chip);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_PAIRS_LOST, 4), 1);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_PAIR_COUNT, 8), UINT64_MAX);
    ck_assert_int_eq(spritechip_pair_count(chip, &pairs), SPRITECHIP_ERROR_LIMIT);
    ck_assert_int_eq(spritechip_contacts(chip, &contacts, &count), SPRITECHIP_ERROR_LIMIT);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_HITS + STACKED / 8 - 1, 2), 0x1FF);

    spritechip_poke(chip, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_PAIR_COUNT, 1);
    run_frame(chip);
    ck_assert_int_eq(spritechip_pair_count(chip, &pairs), SPRITECHIP_OK);
    ck_assert_uint_eq(pairs, 4194856);
    ck_assert_int_eq(spritechip_contacts(chip, &contacts, &count), SPRITECHIP_ERROR_LATCH_OFF);

    /* Neither a line limit that is not reached nor a pen that is not armed cuts the frame. */
    spritechip_poke(chip, SC140_LINE_LIMIT, STACKED, 4);
    spritechip_poke(chip, SC140_IRQ_ENABLE, SPRITECHIP_IRQ_PEN, 4);
    put_solid(chip, STACKED, 0, -9, 1, 1);
    run_frame(chip);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_PAIR_COUNT, 8), 4194856);

    set_flags(chip, 0, 0);
    run_lines(chip, 1);
    ck_assert_int_eq(spritechip_pair_count(chip, &pairs), SPRITECHIP_OK);
    ck_assert_uint_eq(pairs, 4191960);
    spritechip_destroy(chip);
}
END_TEST

START_TEST(a_long_animation_outlives_the_mask_cache)
{
    spritechip *chip = power_on(16, 2, 3);

    for (uint32_t at = 0; at < 4000; at++)
        spritechip_poke(chip, SC140_VRAM + at, 0x80 >> at % 8, 1);
    put_solid(chip, 0, 0, 0, 8, 1);
    put_solid(chip, 1, 0, 0, 8, 1);
    set_pattern(chip, 1, 3);
    for (uint32_t at = 0; at < 4000; at++) {
        set_pattern(chip, 0, at);
        run_frame(chip);
        ck_assert_str_eq(contacts_text(chip), at % 8 == 3 ? "0 1 at 3,0: 1" : "");
    }
    spritechip_destroy(chip);
}
END_TEST

START_TEST(too_many_large_masks_stop_the_run_until_some_go)
{
    spritechip *chip = power_on(8, 8, 300);
    uint32_t drawn;

    for (uint32_t s = 0; s < 300; s++) {
        put_solid(chip, s, 0, 0, 4096, 4096);
        set_pattern(chip, s, (1 << 20) - s);
    }
    ck_assert_int_eq(spritechip_run(chip, 8, &drawn), SPRITECHIP_ERROR_LIMIT);
    ck_assert_uint_eq(drawn, 0);
    for (uint32_t s = 0; s < 298; s++)
        set_flags(chip, s, 0);
    run_frame(chip);
    spritechip_destroy(chip);
}
END_TEST

static void raise_flag(void *flag, uint32_t line, const uint32_t *sprites, size_t count)
{
    (void)sprites;
    (void)count;
    *(volatile int *)flag = line == 25;
}

START_TEST(a_stopped_run_gives_no_short_answer_and_may_be_retried)
{
    spritechip *chip = power_on(0, 0, 0);
    volatile int flag = 0;
    uint32_t drawn;
    uint64_t pairs;

    put_solid(chip, 0, 10, 20, 8, 8);
    put_solid(chip, 1, 14, 24, 8, 8);
    spritechip_set_stop_flag(chip, &flag);
    spritechip_on_line(chip, raise_flag, (void *)&flag);
    ck_assert_int_eq(spritechip_run(chip, 256, &drawn), SPRITECHIP_ERROR_STOPPED);
    ck_assert_uint_eq(drawn, 0);
    spritechip_set_stop_flag(chip, NULL);
    run_frame(chip);
    ck_assert_int_eq(spritechip_pair_count(chip, &pairs), SPRITECHIP_OK);
    ck_assert_str_eq(contacts_text(chip), "0 1 at 14,24: 16");
    spritechip_destroy(chip);
}
END_TEST

START_TEST(a_line_is_drawn_as_the_beam_passes_its_cut_off)
{
    const spritechip_options options = {sizeof options, .model = SPRITECHIP_VIC2};
    static uint8_t state[1 << 12];
    spritechip *chip, *copy;
    uint32_t passed;
    size_t size;

    spritechip_create(&options, &chip);
    spritechip_create(&options, &copy);
    ck_assert_int_eq(spritechip_run_clocks(chip, 2 * 504 + 120, &passed), SPRITECHIP_OK);
    ck_assert_uint_eq(passed, 2 * 504 + 120);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_BEAM_LINE, 4), 2);

    ck_assert_int_eq(spritechip_save(chip, state, sizeof state, &size), SPRITECHIP_OK);
    ck_assert_int_eq(spritechip_load(copy, state, size), SPRITECHIP_OK);
    spritechip_run_clocks(copy, 1, NULL);
    ck_assert_uint_eq(spritechip_peek(copy, SPRITECHIP_REG_BEAM_LINE, 4), 3);

    /* The raster interrupt of line 10 is raised as line 9 ends. */
    spritechip_poke(chip, 0xD012, 10, 1);
    spritechip_poke(chip, 0xD019, SPRITECHIP_IRQ_RASTER, 1);
    spritechip_poke(chip, 0xD01A, SPRITECHIP_IRQ_RASTER, 1);
    spritechip_run_clocks(chip, 100 * 504, &passed);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_BEAM_LINE, 4), 10);
    ck_assert_uint_eq(passed, 7 * 504 + 1);
    spritechip_destroy(chip);
    spritechip_destroy(copy);

    spritechip_create(NULL, &chip);
    ck_assert_int_eq(spritechip_run_clocks(chip, 1, NULL), SPRITECHIP_ERROR_MODEL);
    spritechip_destroy(chip);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_line_is_drawn_as_the_beam_passes_its_cut_off);
    tcase_add_test(tests, a_stopped_run_gives_no_short_answer_and_may_be_retried);
    tcase_add_test(tests, no_options_give_the_default_chip);
    tcase_add_test(tests, bad_options_are_refused);
    tcase_add_test(tests, a_newer_struct_works_until_it_uses_a_newer_field);
    tcase_add_test(tests, unmapped_and_reserved_bits_read_zero);
    tcase_add_test(tests, a_block_write_crosses_records);
    tcase_add_test(tests, a_view_must_lie_inside_the_raster);
    tcase_add_test(tests, the_largest_raster_works_in_its_far_corner);
    tcase_add_test(tests, past_the_pair_store_there_is_an_error_and_no_short_answer);
    tcase_add_test(tests, a_long_animation_outlives_the_mask_cache);
    tcase_add_test(tests, too_many_large_masks_stop_the_run_until_some_go);
}
