/* What the front ends know of each model, against what its chip draws. */
#include <unistd.h>

#include <spritechip/tms9918.h>
#include <spritechip/vic2.h>

#include "runner/scene.h"
#include "script/script.h"
#include "support/dice.h"
#include "support/rig.h"
#include "support/suite.h"

static struct runner runner;

static void set_up(void)
{
    runner_open(&runner, &(struct runner_options){.planes = PLANE_INSIGHT});
}

static void tear_down(void)
{
    runner_close(&runner, STATUS_FINE);
}

static void fill_at_random(uint64_t *dice, uint32_t address, uint32_t size)
{
    while (size--)
        spritechip_poke(runner.chip, address++, roll(dice), 1);
}

static void start_random_chip(uint64_t *dice, spritechip_model model)
{
    ck_assert_int_eq(
        runner_power_on(&runner, &(spritechip_options){sizeof(spritechip_options), .model = model}),
        SPRITECHIP_OK);
    if (model == SPRITECHIP_VIC2) {
        fill_at_random(dice, VIC2_RAM, 0x4000);
        fill_at_random(dice, VIC2_COLOR_RAM, 0x400);
        fill_at_random(dice, VIC2_SPRITE_X, 0x2F);
        spritechip_poke(runner.chip, VIC2_CONTROL_1, 0x1B | (roll(dice) & 0xA0), 1);
    } else if (model == SPRITECHIP_TMS9918) {
        fill_at_random(dice, TMS9918_VRAM, 0x4008);
        spritechip_poke(runner.chip, TMS9918_REGISTERS + 1, 0x40 | (roll(dice) & 3), 1);
    } else {
        fill_at_random(dice, SC140_VRAM, 5000);
        fill_at_random(dice, SC140_MAP, 9000);
        fill_at_random(dice, SPRITECHIP_REG_PALETTE, 1024);
        spritechip_poke(runner.chip, SC140_MAP_ON, 1, 1);
        for (uint32_t s = 0; s < 64; s++) {
            put_solid(runner.chip, s, roll_between(dice, -9, 250), roll_between(dice, -9, 250),
                      roll(dice) % 30, s ? 9 : 5000);
            spritechip_poke(runner.chip, sprite_field(s, SC140_SPRITE_PATTERN), roll(dice) % 4000,
                            4);
            fill_at_random(dice, sprite_field(s, SC140_SPRITE_FLAGS), 5);
            spritechip_poke(runner.chip, sprite_field(s, SC140_SPRITE_FORMAT), roll(dice) % 9, 1);
        }
    }
}

/* The second frame, since a VIC-II's sprites run on from one frame into the next. */
static uint64_t hash_of_second_frame(void)
{
    uint64_t hash = 0;

    ck_assert(runner_wait(&runner, 0, false) && runner_wait(&runner, 0, false));
    for (uint32_t i = 0; i < runner.width * runner.height; i++)
        hash = hash * 31 + runner.screen.last_frame[i] + runner.screen.view.collisions[i];
    return hash;
}

START_TEST(a_saved_scene_draws_the_same_frame)
{
    char path[] = "/tmp/spritechip-scene-XXXXXX";
    uint64_t dice = (uint64_t)_i;
    struct fault fault;

    start_random_chip(&dice, (spritechip_model)(_i % 3));
    close(mkstemp(path));
    ck_assert_pstr_eq(scene_save(runner.face, runner.chip, path), NULL);

    const uint64_t wanted = hash_of_second_frame();
    struct script *script = script_create(&runner, &(struct script_options){.path = path});

    ck_assert_msg(script_run_file(script, &fault) == SCRIPT_DONE, "%s", fault.text);
    ck_assert_uint_eq(hash_of_second_frame(), wanted);
    script_destroy(script, &fault);
    remove(path);
}
END_TEST

START_TEST(the_panel_sees_a_sprite_as_the_chip_draws_it)
{
    uint64_t dice = (uint64_t)_i;
    int compared = 0;

    start_random_chip(&dice, (spritechip_model)(_i % 3));
    hash_of_second_frame();
    for (uint32_t i = 0; i < runner.width * runner.height; i++) {
        const uint32_t s = runner.screen.view.sprites[i], x = i % runner.width,
                       y = i / runner.width;
        const struct look look =
            s == SPRITECHIP_NO_SPRITE ? (struct look){0} : runner.face->look(runner.chip, s);

        if (!area_holds(look.box, x, y))
            continue;
        if (!look.on ||
            runner.face->pixel(runner.chip, s, (uint32_t)(x - look.box.x),
                               (uint32_t)(y - look.box.y)) != runner.screen.view.indexes[i])
            ck_abort_msg("sprite %u differs at %u,%u", s, x, y);
        compared++;
    }
    ck_assert_int_gt(compared, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_saved_scene_draws_the_same_frame, 0, 12);
    tcase_add_loop_test(tests, the_panel_sees_a_sprite_as_the_chip_draws_it, 0, 9);
}
