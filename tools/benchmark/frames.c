/* frames: frames a second through the public API, with drawing and every latch on. */
#include <stdio.h>

#include <spritechip/sc140.h>
#include <spritechip/spritechip.h>
#include <spritechip/tms9918.h>
#include <spritechip/vic2.h>

#include "clock.h"
#include "support/random.h"

enum { ROUNDS = 5, MAX_PIXELS = 1920 * 1080 };

struct scene {
    const char *name;
    spritechip_options options;
    uint32_t top, width, height; /* of the picture */
    void (*set_up)(spritechip *chip, const struct scene *scene);
    void (*frame)(spritechip *chip, const struct scene *scene, uint32_t number);
};

static uint64_t rng = 1;

static void fill(spritechip *chip, uint32_t address, uint32_t size)
{
    while (size--)
        spritechip_poke(chip, address++, random_bits(&rng), 1);
}

static void scatter(spritechip *chip, const struct scene *scene, uint32_t sprite)
{
    const uint64_t x = random_bits(&rng) % (scene->width - 16),
                   y = random_bits(&rng) % (scene->height - 16);

    spritechip_poke(chip, SC140_SPRITES + sprite * SC140_SPRITE_SIZE, x | y << 32, 8);
}

/* 16 x 16 at four bits a pixel, in sixteen shapes. */
static void set_up_sc140(spritechip *chip, const struct scene *scene)
{
    fill(chip, SC140_VRAM, 16 * 128);
    for (uint32_t s = 0; s < scene->options.sprites; s++) {
        const uint32_t record = SC140_SPRITES + s * SC140_SPRITE_SIZE;

        scatter(chip, scene, s);
        spritechip_poke(chip, record + SC140_SPRITE_W,
                        16 | 16 << 16 | (uint64_t)(s % 16 * 128) << 32, 8);
        spritechip_poke(chip, record + SC140_SPRITE_FLAGS, SC140_ON | 4 << 8 | 1 << 16, 3);
    }
}

static void move_all(spritechip *chip, const struct scene *scene, uint32_t number)
{
    (void)number;
    for (uint32_t s = 0; s < scene->options.sprites; s++)
        scatter(chip, scene, s);
    spritechip_run(chip, scene->height, NULL);
}

static void poke_every_line(spritechip *chip, const struct scene *scene, uint32_t number)
{
    for (uint32_t line = 0; line < scene->height; line++) {
        scatter(chip, scene, (number * scene->height + line) % scene->options.sprites);
        spritechip_run(chip, 1, NULL);
    }
}

/* Graphics II, and 32 sprites of 16 x 16 in eight staggered rows of four, which overlap. */
static void set_up_tms9918(spritechip *chip, const struct scene *scene)
{
    (void)scene;
    fill(chip, TMS9918_VRAM, 0x4000);
    spritechip_poke(chip, TMS9918_REGISTERS, 0x04073603FF06C202, 8);
    for (uint32_t s = 0; s < 32; s++)
        spritechip_poke(
            chip, TMS9918_VRAM + 0x1B00 + s * 4,
            (s / 4 * 23 + s % 4 * 2) | (s % 4 * 7 + s * 5) << 8 | s << 18 | (1 + s % 15) << 24, 4);
}

static void tms9918_frame(spritechip *chip, const struct scene *scene, uint32_t number)
{
    (void)scene;
    spritechip_poke(chip, TMS9918_VRAM + 0x1B01, number % 32, 1);
    spritechip_run(chip, 262, NULL);
    spritechip_peek(chip, TMS9918_STATUS, 1);
}

/* Text, and eight sprites on a diagonal, which overlap. Every other one is multicolour. */
static void set_up_vic2(spritechip *chip, const struct scene *scene)
{
    (void)scene;
    fill(chip, VIC2_RAM, 0x4000);
    fill(chip, VIC2_COLOR_RAM, 0x400);
    for (uint32_t s = 0; s < 8; s++)
        spritechip_poke(chip, VIC2_SPRITE_X + s * 2, (60 + s * 16) * 0x101, 2);
    spritechip_poke(chip, VIC2_CONTROL_1, 0x1B, 1);
    spritechip_poke(chip, VIC2_SPRITE_ENABLE, 0x140008FF, 4);
    spritechip_poke(chip, VIC2_SPRITE_MULTICOLOR, 0x55, 1);
}

static void vic2_frame(spritechip *chip, const struct scene *scene, uint32_t number)
{
    (void)scene;
    spritechip_poke(chip, VIC2_SPRITE_X, 60 + number % 32, 1);
    spritechip_run(chip, 312, NULL);
    spritechip_peek(chip, VIC2_SPRITE_COLLISION, 2);
}

static double frames_a_second(const struct scene *scene, spritechip_view view)
{
    spritechip_options options = scene->options;
    double rates[ROUNDS];
    spritechip *chip;

    options.size = sizeof options;
    view.size = sizeof view;
    view.y = scene->top;
    view.width = scene->width;
    view.height = scene->height;
    if (spritechip_create(&options, &chip) || spritechip_set_view(chip, 0, &view))
        abort();
    scene->set_up(chip, scene);
    for (int round = 0; round < ROUNDS; round++) {
        const double start = seconds();
        uint32_t frames = 0;

        while (seconds() - start < 0.2)
            scene->frame(chip, scene, frames++);
        rates[round] = frames / (seconds() - start);
    }
    if (spritechip_peek(chip, SPRITECHIP_REG_PAIR_COUNT, 8) == 0)
        abort();
    spritechip_destroy(chip);
    return median(rates, ROUNDS);
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {
        {"sc140, 64 moving sprites", {.sprites = 64}, 0, 256, 256, set_up_sc140, move_all},
        {"sc140, 64 sprites, a poke on every line",
         {.sprites = 64},
         0,
         256,
         256,
         set_up_sc140,
         poke_every_line},
        {"sc140, 10,000 moving on 1920x1080",
         {.width = 1920, .height = 1080, .sprites = 10000},
         0,
         1920,
         1080,
         set_up_sc140,
         move_all},
        {"sc140, 10,000, a poke on every line",
         {.width = 1920, .height = 1080, .sprites = 10000},
         0,
         1920,
         1080,
         set_up_sc140,
         poke_every_line},
        {"tms9918, Graphics II, 32 sprites",
         {.model = SPRITECHIP_TMS9918},
         0,
         256,
         192,
         set_up_tms9918,
         tms9918_frame},
        {"vic2, text, 8 sprites",
         {.model = SPRITECHIP_VIC2},
         16,
         368,
         284,
         set_up_vic2,
         vic2_frame},
    };
    static uint32_t rgb[MAX_PIXELS];
    static uint8_t indexes[MAX_PIXELS];

    printf("%-42s %8s %8s\n", "frames a second", "indexes", "RGB");
    for (long i = 0; i < (long)(sizeof scenes / sizeof *scenes); i++) {
        if (argc > 1 && atol(argv[1]) != i)
            continue;
        printf("%-42s %8.0f", scenes[i].name,
               frames_a_second(&scenes[i], (spritechip_view){.indexes = indexes}));
        printf(" %8.0f\n", frames_a_second(&scenes[i], (spritechip_view){.rgb = rgb}));
    }
    return 0;
}
