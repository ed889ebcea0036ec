#include "support/chips.h"

#include <check.h>
#include <stdio.h>

#include <spritechip/describe.h>

static spritechip *power_on_with(spritechip_options options)
{
    spritechip *chip;

    options.size = sizeof options;
    ck_assert_int_eq(spritechip_create(&options, &chip), SPRITECHIP_OK);
    return chip;
}

spritechip *power_on(uint32_t width, uint32_t height, uint32_t sprites)
{
    return power_on_with(
        (spritechip_options){.width = width, .height = height, .sprites = sprites});
}

spritechip *power_on_model(spritechip_model model)
{
    return power_on_with((spritechip_options){.model = model});
}

int count_models(void)
{
    int count = 0;

    while (spritechip_describe((spritechip_model)count))
        count++;
    return count;
}

uint32_t sprite_field(uint32_t number, uint32_t field)
{
    return SC140_SPRITES + number * SC140_SPRITE_SIZE + field;
}

void put_solid(spritechip *chip, uint32_t number, int32_t x, int32_t y, uint32_t w, uint32_t h)
{
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_X), (uint32_t)x, 4);
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_Y), (uint32_t)y, 4);
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_W), w, 2);
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_H), h, 2);
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_COLOR), 1 + number % 15, 1);
    set_flags(chip, number, SC140_ON);
}

void set_flags(spritechip *chip, uint32_t number, uint32_t flags)
{
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_FLAGS), flags, 1);
}

void set_pattern(spritechip *chip, uint32_t number, uint32_t offset)
{
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_FORMAT), 1, 1);
    spritechip_poke(chip, sprite_field(number, SC140_SPRITE_PATTERN), offset, 4);
}

void run_lines(spritechip *chip, uint32_t lines)
{
    uint32_t drawn;

    ck_assert_int_eq(spritechip_run(chip, lines, &drawn), SPRITECHIP_OK);
    ck_assert_uint_eq(drawn, lines);
}

void run_frame(spritechip *chip)
{
    run_lines(chip, (uint32_t)spritechip_peek(chip, SPRITECHIP_REG_HEIGHT, 4));
}

const char *contacts_text(const spritechip *chip)
{
    static char text[1024];
    const spritechip_contact *c;
    size_t count, used = 0;

    ck_assert_int_eq(spritechip_contacts(chip, &c, &count), SPRITECHIP_OK);
    text[0] = '\0';
    for (size_t i = 0; i < count && used < sizeof text; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%u %u at %u,%u: %llu",
                                 i ? "; " : "", c[i].a, c[i].b, c[i].x, c[i].y,
                                 (unsigned long long)c[i].pixels);
    return text;
}
