/* Each model's description, against what its chip draws. */
#include <unistd.h>

#include <spritechip/sms.h>
#include <spritechip/tia.h>
#include <spritechip/tms9918.h>
#include <spritechip/vic2.h>

#include "export/scene.h"
#include "machine/names.h"
#include "script/script.h"
#include "support/chips.h"
#include "support/random.h"
#include "support/suite.h"

static struct run run;

static void set_up(void)
{
    run_init(&run, &(struct run_options){.machine = {.planes = PLANE_SPRITES}});
}

static void tear_down(void)
{
    run_free(&run);
}

static void fill_at_random(uint64_t *rng, uint32_t address, uint32_t size)
{
    while (size--)
        spritechip_poke(run.machine->chip, address++, random_bits(rng), 1);
}

static void start_random_chip(uint64_t *rng, spritechip_model model)
{
    ck_assert_int_eq(machine_power_on(run.machine, &(spritechip_options){sizeof(spritechip_options),
                                                                         .model = model}),
                     SPRITECHIP_OK);
    if (model == SPRITECHIP_VIC2) {
        fill_at_random(rng, VIC2_RAM, 0x4000);
        fill_at_random(rng, VIC2_COLOR_RAM, 0x400);
        fill_at_random(rng, VIC2_SPRITE_X, 0x2F);
        spritechip_poke(run.machine->chip, VIC2_CONTROL_1, 0x1B | (random_bits(rng) & 0xA0), 1);
    } else if (model == SPRITECHIP_SMS) {
        fill_at_random(rng, SMS_VRAM, 0x400B);
        fill_at_random(rng, SMS_CRAM, 32);
        spritechip_poke(run.machine->chip, SMS_REGISTERS, 0x0E4004 | (random_bits(rng) & 0x03C8),
                        3);
        spritechip_poke(run.machine->chip, SMS_REGISTERS + 5, 0x7E, 1);
        /* No tile has priority, so that sprites are in plain sight. */
        for (uint32_t at = SMS_VRAM + 0x3801; at < SMS_VRAM + 0x3F00; at += 2)
            spritechip_poke(run.machine->chip, at, random_bits(rng) & 0x0F, 1);
    } else if (model == SPRITECHIP_TMS9918) {
        fill_at_random(rng, TMS9918_VRAM, 0x4008);
        spritechip_poke(run.machine->chip, TMS9918_REGISTERS + 1, 0x40 | (random_bits(rng) & 3), 1);
    } else if (model == SPRITECHIP_TIA) {
        fill_at_random(rng, TIA_REGISTERS + TIA_NUSIZ0,
                       TIA_OLD_ENABL + 1 - TIA_REGISTERS - TIA_NUSIZ0);
        for (uint32_t s = 0; s < 5; s++)
            spritechip_poke(run.machine->chip, TIA_PLACES + s, random_bits(rng) % 160, 1);
    } else {
        fill_at_random(rng, SC140_VRAM, 5000);
        fill_at_random(rng, SC140_MAP, 9000);
        fill_at_random(rng, SPRITECHIP_REG_PALETTE, 1024);
        spritechip_poke(run.machine->chip, SC140_MAP_ON, 1, 1);
        for (uint32_t s = 0; s < 64; s++) {
            put_solid(run.machine->chip, s, random_between(rng, -9, 250),
                      random_between(rng, -9, 250), random_bits(rng) % 30, s ? 9 : 5000);
            spritechip_poke(run.machine->chip, sprite_field(s, SC140_SPRITE_PATTERN),
                            random_bits(rng) % 4000, 4);
            fill_at_random(rng, sprite_field(s, SC140_SPRITE_FLAGS), 5);
            spritechip_poke(run.machine->chip, sprite_field(s, SC140_SPRITE_FORMAT),
                            random_bits(rng) % 9, 1);
        }
    }
}

/* The second frame, since a VIC-II's sprites run on from one frame into the next. */
static uint64_t hash_of_second_frame(void)
{
    uint64_t hash = 0;

    ck_assert(run_wait(&run, 0, false) && run_wait(&run, 0, false));
    for (uint32_t i = 0; i < run.machine->width * run.machine->height; i++)
        hash =
            hash * 31 + run.machine->screen.last_frame[i] + run.machine->screen.view.collisions[i];
    return hash;
}

/* Each is larger than a block of cells, and is looked at across one's edge. */
static void fill_planes(uint64_t *rng)
{
    const spritechip_tile_map *map = run.machine->model->tile_map;

    for (const spritechip_plane *plane = map ? map->planes : NULL; plane && plane->name; plane++) {
        machine_poke(run.machine, plane->on, 1, 1);
        machine_poke(run.machine, plane->columns, 300, 4);
        machine_poke(run.machine, plane->rows, 0, 4);
        machine_poke(run.machine, plane->scroll_x, 2000, 4);
        machine_poke(run.machine, plane->scroll_y, 1990, 4);
        for (int i = 0; i < 200; i++)
            machine_poke(run.machine,
                         plane->cells + (uint32_t)random_between(rng, 248, 280) * map->pitch +
                             (uint32_t)random_between(rng, 250, 280) * 4,
                         random_bits(rng) & 0x060F007F, 4);
    }
}

START_TEST(a_viewer_shows_each_plane_as_the_chip_draws_it)
{
    uint64_t rng = 1;

    ck_assert_int_eq(machine_power_on(run.machine, NULL), SPRITECHIP_OK);
    fill_planes(&rng);

    const spritechip_plane *planes = run.machine->model->tile_map->planes;
    const spritechip_table table =
        spritechip_describe_table(run.machine->chip, 2 + (uint32_t)_i, 0);
    int solid = 0;

    ck_assert_str_eq(table.name, _i ? planes[_i].name : "map");
    for (int other = 0; other < 3; other++)
        machine_poke(run.machine, planes[other].on, other == _i, 1);
    hash_of_second_frame();
    for (uint32_t i = 0; i < 256 * 256; i++) {
        const uint32_t x = 2000 + i % 256, y = 1990 + i / 256;
        const int color = spritechip_read_table(run.machine->chip, _i ? 3 : 2, 0,
                                                y / 8 * table.columns + x / 8, x % 8, y % 8)
                              .color;

        if (run.machine->screen.view.indexes[i] != (color < 0 ? 0 : color))
            ck_abort_msg("it differs at %u,%u", x, y);
        solid += color > 0;
    }
    ck_assert_int_gt(solid, 500);
}
END_TEST

START_TEST(a_saved_scene_draws_the_same_frame)
{
    char path[] = "/tmp/spritechip-scene-XXXXXX";
    uint64_t rng = (uint64_t)_i;
    struct fault fault;

    start_random_chip(&rng, (spritechip_model)(_i % count_models()));
    if (_i >= 2 * count_models())
        fill_planes(&rng);
    close(mkstemp(path));
    ck_assert_pstr_eq(scene_save(&run.history, run.machine, path), NULL);

    const uint64_t wanted = hash_of_second_frame();
    struct script *script = script_create(&run, &(struct script_options){.path = path});

    ck_assert_msg(script_run_file(script, &fault) == SCRIPT_DONE, "%s", fault.text);
    ck_assert_uint_eq(hash_of_second_frame(), wanted);
    script_destroy(script, &fault);
    remove(path);
}
END_TEST

/* The picture and the contacts of the frame that has just ended. */
static uint64_t hash_of_last_frame(void)
{
    const spritechip_contact *contacts;
    uint64_t hash = run.machine->frame_lines;
    size_t count;

    for (uint32_t i = 0; i < run.machine->width * run.machine->frame_lines; i++)
        hash = hash * 31 + run.machine->screen.last_frame[i];
    ck_assert_int_eq(spritechip_contacts(run.machine->chip, &contacts, &count), SPRITECHIP_OK);
    ck_assert_uint_gt(count, 0);
    for (size_t i = 0; i < count; i++)
        hash = ((hash * 31 + contacts[i].x) * 31 + contacts[i].y) * 31 + contacts[i].pixels;
    return hash;
}

/* Writes any value to any register but VSYNC and VBLANK, or its mirror, at any clock. */
static void race_the_beam(uint64_t *rng, uint32_t lines)
{
    for (uint32_t line = 0; line < lines; line++) {
        const bool is_blank = line < 3 || line >= lines - 3;

        machine_poke(run.machine, TIA_VSYNC, line == lines - 1 ? 2 : 0, 1);
        machine_poke(run.machine, TIA_VBLANK, is_blank ? 2 : 0, 1);
        for (uint32_t clock = 9; !is_blank && clock < 228; clock += 9 + random_bits(rng) % 60) {
            machine_move_to_clock(run.machine, clock);
            machine_poke(run.machine,
                         (uint32_t)random_between(rng, TIA_NUSIZ0, TIA_CXCLR) +
                             (random_bits(rng) & 0x40),
                         random_bits(rng), 1);
        }
        /* This ends an HMOVE that missed its count, which no register could bring back. */
        if (line == lines - 3)
            machine_poke(run.machine, TIA_HMOVE, 0, 1);
        ck_assert(run_wait(&run, NEXT_LINE, false));
    }
}

START_TEST(a_saved_scene_repeats_a_frame_that_raced_the_beam)
{
    char path[] = "/tmp/spritechip-scene-XXXXXX";
    uint64_t rng = (uint64_t)_i;
    struct fault fault;

    run_free(&run);
    run_init(&run,
             &(struct run_options){.machine = {.planes = PLANE_SPRITES}, .history = HISTORY_SHORT});
    machine_power_on(run.machine,
                     &(spritechip_options){sizeof(spritechip_options), .model = SPRITECHIP_TIA});
    race_the_beam(&rng, 40);
    race_the_beam(&rng, 100 + (uint32_t)_i);

    const uint64_t wanted = hash_of_last_frame();

    ck_assert(run_wait(&run, 5, false));
    close(mkstemp(path));
    ck_assert_pstr_eq(scene_save(&run.history, run.machine, path), NULL);

    /* The scene never ends, so stop it after its first frame, or its second or third. */
    const uint64_t frames = 1 + (uint64_t)_i % 3;

    run.options.limited = true;
    run.options.frames = run.frames_drawn + frames;

    struct script *script = script_create(&run, &(struct script_options){.path = path});

    script_run_file(script, &fault);
    ck_assert_msg(fault.status == STATUS_FINE, "%s", fault.text);
    ck_assert_uint_eq(run.machine->frame, frames);
    ck_assert_uint_eq(hash_of_last_frame(), wanted);
    script_destroy(script, &fault);
    remove(path);
}
END_TEST

/* Puts every sprite in plain sight, but for the others, so that none is left without a check. */
static void show_only(uint64_t *rng, uint32_t shown)
{
    const spritechip_field *on = find_field(run.machine->model, "on");
    const char *const hiding[] = {"hidden", "behind"};

    for (uint32_t s = 0; s < run.machine->sprites; s++) {
        machine_set_field(run.machine, s, find_field(run.machine->model, "y"),
                          s == shown ? random_between(rng, 60, 140) : 200);
        if (on)
            machine_set_field(run.machine, s, on, s == shown);
    }
    machine_set_field(run.machine, shown, find_field(run.machine->model, "x"),
                      random_between(rng, 60, 180));
    if (find_field(run.machine->model, "color"))
        machine_set_field(run.machine, shown, find_field(run.machine->model, "color"),
                          random_between(rng, 1, 15));
    for (int i = 0; i < COUNT(hiding); i++)
        if (find_field(run.machine->model, hiding[i]))
            machine_set_field(run.machine, shown, find_field(run.machine->model, hiding[i]), 0);
}

static const spritechip_model models_with_y[] = {SPRITECHIP_SC140, SPRITECHIP_VIC2,
                                                 SPRITECHIP_TMS9918, SPRITECHIP_SMS};

/* Both ways: every described pixel is drawn, and no other pixel of the raster is the sprite's. */
START_TEST(a_sprite_is_described_as_the_chip_draws_it)
{
    uint64_t rng = (uint64_t)_i;
    int compared = 0;

    start_random_chip(&rng, models_with_y[_i % COUNT(models_with_y)]);
    for (uint32_t s = 0; s < 8; s++) {
        show_only(&rng, s);
        hash_of_second_frame();

        const struct area box = inspect_box(run.machine->chip, s);

        for (uint32_t i = 0; i < run.machine->width * run.machine->height; i++) {
            const uint32_t x = i % run.machine->width, y = i / run.machine->width;
            const int described =
                sprite_is_on(run.machine->chip, s)
                    ? spritechip_sprite_pixel(run.machine->chip, s, (uint32_t)(x - box.x),
                                              (uint32_t)(y - box.y))
                    : -1;

            if (described != (run.machine->screen.view.sprites[i] == s
                                  ? run.machine->screen.view.indexes[i]
                                  : -1))
                ck_abort_msg("sprite %u differs at %u,%u", s, x, y);
            compared += described >= 0;
        }
    }
    ck_assert_int_gt(compared, 40);
}
END_TEST

/* Leaves one of the TIA's sprites lit, in a single copy and with no playfield in front of it. */
static void light_only(uint64_t *rng, uint32_t shown)
{
    static const uint8_t single_sizes[] = {0, 5, 7};
    struct machine *machine = run.machine;

    machine_poke(machine, TIA_REGISTERS + TIA_PF0, 0, 3);
    machine_poke(machine, TIA_REGISTERS + TIA_GRP0, 0, 5);
    machine_poke(machine, TIA_OLD_GRP0, 0, 3);
    machine_poke(machine, TIA_REGISTERS + TIA_VDELP0, 0, 5);
    machine_poke(machine, TIA_REGISTERS + TIA_NUSIZ0 + shown % 2,
                 (random_bits(rng) & 0x30) | single_sizes[random_bits(rng) % 3], 1);
    machine_poke(machine, TIA_REGISTERS + TIA_GRP0 + shown, random_bits(rng) | 2, 1);
    machine_set_field(machine, shown, find_field(machine->model, "x"), random_between(rng, 0, 120));
}

/* Its description is the one row that the registers hold, and every line repeats that. */
START_TEST(a_tia_sprite_is_described_as_each_line_draws_it)
{
    const uint32_t s = (uint32_t)_i % 5;
    uint64_t rng = (uint64_t)_i;
    int compared = 0;

    start_random_chip(&rng, SPRITECHIP_TIA);
    light_only(&rng, s);
    hash_of_second_frame();

    const struct area box = inspect_box(run.machine->chip, s);
    const spritechip_view *view = &run.machine->screen.view;

    for (uint32_t i = 0; i < run.machine->width * run.machine->height; i++) {
        const uint32_t x = i % run.machine->width;
        const int described =
            spritechip_sprite_pixel(run.machine->chip, s, (uint32_t)(x - box.x), 0);

        if (described != (view->sprites[i] == s ? view->indexes[i] : -1))
            ck_abort_msg("sprite %u differs at %u,%u", s, x, i / run.machine->width);
        compared += described >= 0;
    }
    ck_assert_int_gt(compared, 0);
}
END_TEST

/* One chip is written through its ports, and the other directly at the targets that those gave. */
START_TEST(a_target_is_where_the_byte_went)
{
    enum { BACK_DOOR_BYTES = 0x4200 };
    const spritechip_options options = {sizeof options,
                                        .model = _i ? SPRITECHIP_SMS : SPRITECHIP_TMS9918};
    static uint8_t through_ports[BACK_DOOR_BYTES], directly[BACK_DOOR_BYTES];
    uint64_t rng = 7;
    spritechip *ported, *direct;

    spritechip_create(&options, &ported);
    spritechip_create(&options, &direct);
    for (int i = 0; i < 20000; i++) {
        const uint32_t port = random_bits(&rng) % 3 == 0;
        const uint8_t value = (uint8_t)random_bits(&rng);
        const spritechip_target target = spritechip_find_target(ported, port, value);

        spritechip_write(ported, port, &value, 1);
        if (target.address >= SMS_VRAM)
            spritechip_poke(direct, target.address, target.value, 1);
    }
    spritechip_inspect(ported, SMS_VRAM, through_ports, BACK_DOOR_BYTES);
    spritechip_inspect(direct, SMS_VRAM, directly, BACK_DOOR_BYTES);
    ck_assert_mem_eq(through_ports, directly, BACK_DOOR_BYTES);
    spritechip_destroy(ported);
    spritechip_destroy(direct);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_target_is_where_the_byte_went, 0, 2);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_saved_scene_draws_the_same_frame, 0, 4 * count_models());
    tcase_add_loop_test(tests, a_saved_scene_repeats_a_frame_that_raced_the_beam, 0, 24);
    tcase_add_loop_test(tests, a_viewer_shows_each_plane_as_the_chip_draws_it, 0, 3);
    tcase_add_loop_test(tests, a_sprite_is_described_as_the_chip_draws_it, 0,
                        3 * COUNT(models_with_y));
    tcase_add_loop_test(tests, a_tia_sprite_is_described_as_each_line_draws_it, 0, 40);
}
