/* Saved states: all that follows a load is what the saved chip would have given. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <spritechip/describe.h>

#include "library/noise.h"
#include "support/chips.h"
#include "support/random.h"
#include "support/suite.h"

enum { SEEDS = 60, W = 150, H = 120 };

struct state {
    uint8_t *bytes;
    size_t size;
};

static struct state save(const spritechip *chip)
{
    struct state state;

    ck_assert_int_eq(spritechip_save(chip, NULL, 0, &state.size), SPRITECHIP_OK);
    state.bytes = malloc(state.size);
    ck_assert_int_eq(spritechip_save(chip, state.bytes, state.size, &state.size), SPRITECHIP_OK);
    return state;
}

static void assert_same_state(const spritechip *chip, struct state wanted)
{
    const struct state got = save(chip);

    ck_assert(got.size == wanted.size && !memcmp(got.bytes, wanted.bytes, got.size));
    free(got.bytes);
}

/* Returns a hash of every read, pixel and contact on the way. */
static uint64_t make_traffic(spritechip *chip, uint64_t seed, int accesses)
{
    static uint32_t rgb[W * H], owners[W * H];
    const spritechip_view view = {sizeof view, 0, 0, W, H, .rgb = rgb, .sprites = owners};
    uint64_t hash = 0;

    memset(rgb, 0, sizeof rgb);
    memset(owners, 0, sizeof owners);
    spritechip_set_view(chip, 0, &view);
    while (accesses--) {
        uint8_t noise[NOISE_BYTES_PER_ACCESS];

        for (size_t i = 0; i < sizeof noise; i++)
            noise[i] = (uint8_t)random_bits(&seed);
        if (access_bus(chip, noise, &hash))
            ck_abort_msg("the chip broke a promise");
        if (noise[0] % 32)
            continue;
        for (uint32_t at = 0; at < 0x400; at += 8)
            hash = hash * 31 + spritechip_peek(chip, SPRITECHIP_REG_CONTACTS + at, 8);
        for (uint32_t at = SPRITECHIP_REG_MODEL; at <= SPRITECHIP_REG_FRAME_LINES; at += 4)
            hash = hash * 31 + spritechip_peek(chip, at, 4);
        for (size_t i = 0; i < (size_t)W * H; i += 7)
            hash = hash * 31 + rgb[i] + owners[i];
    }
    return hash;
}

START_TEST(all_that_follows_a_load_is_equal)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        spritechip *saved = power_on_for_noise((spritechip_model)_i);
        spritechip *loaded = power_on_for_noise((spritechip_model)_i);

        spritechip_poke(saved, SPRITECHIP_REG_EXPLAIN, seed % 3 ? SPRITECHIP_EXPLAIN_ALL : 0, 1);
        make_traffic(saved, seed, 3000 + (int)seed * 50);
        make_traffic(loaded, ~seed, seed % 2 ? 500 : 0);

        struct state state = save(saved);

        ck_assert_int_eq(spritechip_load(loaded, state.bytes, state.size), SPRITECHIP_OK);
        assert_same_state(loaded, state);
        free(state.bytes);
        ck_assert_uint_eq(make_traffic(loaded, seed + 1000, 600),
                          make_traffic(saved, seed + 1000, 600));
        state = save(saved);
        assert_same_state(loaded, state);
        free(state.bytes);
        spritechip_destroy(saved);
        spritechip_destroy(loaded);
    }
}
END_TEST

START_TEST(a_bad_state_leaves_the_chip_as_it_was)
{
    spritechip *chip = power_on_for_noise((spritechip_model)_i), *other = power_on(9, 9, 9);

    make_traffic(chip, 1, 300);

    const struct state state = save(chip);
    size_t size;

    ck_assert_int_eq(spritechip_load(other, state.bytes, state.size), SPRITECHIP_ERROR_MODEL);
    make_traffic(chip, 2, 300);

    const struct state later = save(chip);

    for (size_t at = 0; at < state.size; at += 1 + at / 50) {
        ck_assert_int_eq(spritechip_load(chip, state.bytes, at), SPRITECHIP_ERROR_STATE);
        state.bytes[at] ^= 1 << at % 8;
        ck_assert_int_eq(spritechip_load(chip, state.bytes, state.size), SPRITECHIP_ERROR_STATE);
        state.bytes[at] ^= 1 << at % 8;
    }
    assert_same_state(chip, later);
    ck_assert_int_eq(spritechip_save(chip, later.bytes, later.size - 1, &size),
                     SPRITECHIP_ERROR_ARGUMENT);
    ck_assert_uint_eq(size, later.size);
    free(state.bytes);
    free(later.bytes);
    spritechip_destroy(chip);
    spritechip_destroy(other);
}
END_TEST

START_TEST(equal_states_give_equal_bytes_however_they_were_reached)
{
    const uint32_t capture = _i ? SPRITECHIP_CAPTURE_PAIR_COUNT : SPRITECHIP_CAPTURE_ALL;
    spritechip *whole = power_on(0, 0, 0), *cut = power_on(0, 0, 0);

    spritechip_poke(cut, SC140_VRAM + 5000, 1, 1);
    spritechip_poke(cut, SC140_VRAM + 5000, 0, 1);
    spritechip_poke(cut, sprite_field(60, SC140_SPRITE_X), 0, 4);
    for (int i = 0; i < 40; i++) {
        spritechip_poke(i % 2 ? cut : whole, SPRITECHIP_REG_CAPTURE, capture, 1);
        put_solid(i % 2 ? cut : whole, (uint32_t)i / 2, 100 - i / 2 * 4, i / 2 * 7 % 30, 20, 20);
    }
    for (uint32_t stage = 0; stage < 2; stage++) {
        const uint32_t lines = stage ? 256 * 2 - 40 : 40;

        run_lines(whole, lines);
        for (uint32_t line = 0; line < lines; line++)
            run_lines(cut, 1);

        const struct state state = save(whole);

        assert_same_state(cut, state);
        free(state.bytes);
    }
    spritechip_destroy(whole);
    spritechip_destroy(cut);
}
END_TEST

START_TEST(memory_that_was_never_written_takes_no_room)
{
    const spritechip_options options = {sizeof options, .sprites = SPRITECHIP_MAX_SPRITES,
                                        .vram = SPRITECHIP_MAX_VRAM};
    spritechip *chip;
    size_t size;

    ck_assert_int_eq(spritechip_create(&options, &chip), SPRITECHIP_OK);
    spritechip_send(chip, SC140_VRAM + SPRITECHIP_MAX_VRAM - 1, "abc", 3);
    ck_assert_uint_eq(spritechip_peek(chip, SC140_VRAM + SPRITECHIP_MAX_VRAM - 2, 2), 'c' << 8);
    put_solid(chip, SPRITECHIP_MAX_SPRITES - 1, 1, 1, 1, 1);
    spritechip_poke(chip, SC140_OVERLAY_MAP + 4096 * SC140_PLANE_PITCH - 4, 'x', 4);
    ck_assert_int_eq(spritechip_save(chip, NULL, 0, &size), SPRITECHIP_OK);
    ck_assert_uint_lt(size,
                      2000 + 256 + 100); /* a page of the overlay, and the planes' registers */
    spritechip_destroy(chip);
}
END_TEST

/* Each was saved in mid-frame, with sprites 0 and 1 touching. Add to them; never replace one. */
static const struct {
    const char *file;
    spritechip_model model;
    uint32_t line, rest;
    const char *so_far, *in_the_end;
} kept[] = {
    {"sc140-1.state", SPRITECHIP_SC140, 26, 230, "0 1 at 14,24: 8", "0 1 at 14,24: 16"},
    {"sc140-planes-1.state", SPRITECHIP_SC140, 26, 230, "0 1 at 14,24: 8", "0 1 at 14,24: 16"},
    {"vic2-1.state", SPRITECHIP_VIC2, 115, 197, "0 1 at 110,111: 56", "0 1 at 110,111: 154"},
    {"sms-1.state", SPRITECHIP_SMS, 56, 206, "0 1 at 54,54: 8", "0 1 at 54,54: 16"},
    {"tms9918-1.state", SPRITECHIP_TMS9918, 56, 206, "0 1 at 54,54: 8", "0 1 at 54,54: 16"},
    /* This one is at clock 122, between the line's second and third shared pixels. */
    {"tia-1.state", SPRITECHIP_TIA, 2, 3, "0 1 at 52,0: 8", "0 1 at 52,0: 20"},
};

START_TEST(kept_states_still_load)
{
    static uint8_t bytes[1 << 16];
    char path[1024];
    spritechip *chip = power_on_model(kept[_i].model);

    snprintf(path, sizeof path, "%s/%s", getenv("FORMATS"), kept[_i].file);

    FILE *file = fopen(path, "rb");

    ck_assert_ptr_nonnull(file);
    ck_assert_int_eq(spritechip_load(chip, bytes, fread(bytes, 1, sizeof bytes, file)),
                     SPRITECHIP_OK);
    fclose(file);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_BEAM_LINE, 4), kept[_i].line);
    ck_assert_uint_eq(spritechip_peek(chip, SPRITECHIP_REG_BEAM_CLOCK, 4),
                      kept[_i].model == SPRITECHIP_TIA ? 122 : 0);
    ck_assert_str_eq(contacts_text(chip), kept[_i].so_far);
    if (kept[_i].model == SPRITECHIP_SC140) {
        const bool has_planes = strstr(kept[_i].file, "planes");

        ck_assert_uint_eq(spritechip_peek(chip, SC140_PLAYFIELD_COLUMNS, 4),
                          has_planes ? 1000 : 32);
        ck_assert_uint_eq(spritechip_peek(chip, SC140_SCENERY_MAP + 0x123454, 1),
                          has_planes ? 'S' : 0);
    }
    run_lines(chip, kept[_i].rest);
    ck_assert_str_eq(contacts_text(chip), kept[_i].in_the_end);
    spritechip_destroy(chip);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, all_that_follows_a_load_is_equal, 0, count_models());
    tcase_add_loop_test(tests, a_bad_state_leaves_the_chip_as_it_was, 0, count_models());
    tcase_add_loop_test(tests, equal_states_give_equal_bytes_however_they_were_reached, 0, 2);
    tcase_add_test(tests, memory_that_was_never_written_takes_no_room);
    tcase_add_loop_test(tests, kept_states_still_load, 0, COUNT(kept));
}
