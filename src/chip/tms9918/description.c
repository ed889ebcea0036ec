#include <spritechip/tms9918.h>

#include "runner/face.h"
#include "runner/scene.h"

enum { END_OF_LIST = 0xD0, FIRST_SLIDING_Y = 0xE0, MAGNIFY = 0x01, LARGE = 0x02 };

// clang-format off
#define NAME(name) {#name, TMS9918_##name}

static const struct named_register registers[] = {
    NAME(DATA), NAME(CONTROL), NAME(STATUS), NAME(VRAM), NAME(REGISTERS),
    NAME(STATUS_FRAME), NAME(STATUS_FIFTH), NAME(STATUS_COINCIDENCE), NAME(STATUS_NUMBER),
    {0},
};

enum { X, Y, COLOR, PATTERN, EARLY_CLOCK };

static const struct field fields[] = {
    {"x",           FIELD_NUMBER, 0, 255, 1, 0xFF, 0, true},
    {"y",           FIELD_NUMBER, 0, 255, 0, 0xFF, 0, true},
    {"color",       FIELD_NUMBER, 0, 15,  3, 0x0F, 1, true},
    {"pattern",     FIELD_NUMBER, 0, 255, 2, 0xFF, 0, true},
    {"early_clock", FIELD_FLAG,   0, 1,   3, 0x80, 0, false},
    {0},
};
// clang-format on

static uint32_t r(const spritechip *chip, uint32_t number)
{
    return inspect8(chip, TMS9918_REGISTERS + number);
}

static struct place locate(const spritechip *chip, uint32_t sprite, const struct field *field)
{
    return (struct place){.address = TMS9918_VRAM + (r(chip, 5) & 0x7F) * 0x80 + sprite * 4 +
                                     field->offset,
                          .mask = field->mask};
}

static uint32_t get(const spritechip *chip, uint32_t sprite, int field)
{
    return (uint32_t)face_get(&tms9918_face, chip, sprite, &fields[field]);
}

static struct look look(const spritechip *chip, uint32_t sprite)
{
    const int64_t y = get(chip, sprite, Y), side = (r(chip, 1) & LARGE ? 16 : 8)
                                                   << (r(chip, 1) & MAGNIFY);
    struct look look = {true,
                        {(int64_t)get(chip, sprite, X) - (get(chip, sprite, EARLY_CLOCK) ? 32 : 0),
                         y + 1 - (y >= FIRST_SLIDING_Y ? 256 : 0), side, side}};

    for (uint32_t earlier = 0; earlier <= sprite; earlier++)
        look.on &= get(chip, earlier, Y) != END_OF_LIST;
    return look;
}

static int pixel(const spritechip *chip, uint32_t sprite, uint32_t x, uint32_t y)
{
    const uint32_t name = get(chip, sprite, PATTERN) & (r(chip, 1) & LARGE ? 0xFC : 0xFF);

    x >>= r(chip, 1) & MAGNIFY;
    y >>= r(chip, 1) & MAGNIFY;

    const uint32_t byte =
        inspect8(chip, TMS9918_VRAM + (r(chip, 6) & 7) * 0x800 + name * 8 + x / 8 * 16 + y);

    return byte << x % 8 & 0x80 ? (int)get(chip, sprite, COLOR) : -1;
}

static void acknowledge(spritechip *chip, uint32_t causes)
{
    (void)causes;
    spritechip_peek(chip, TMS9918_STATUS, 1);
}

static void describe_status(const spritechip *chip, char *text, size_t size)
{
    const uint32_t status = inspect8(chip, TMS9918_STATUS);

    snprintf(text, size, "F=%d 5S=%d C=%d number=%u", !!(status & TMS9918_STATUS_FRAME),
             !!(status & TMS9918_STATUS_FIFTH), !!(status & TMS9918_STATUS_COINCIDENCE),
             status & TMS9918_STATUS_NUMBER);
}

static void save(const spritechip *chip, FILE *file)
{
    scene_memory(chip, file, "reg.REGISTERS", TMS9918_REGISTERS, 8);
    scene_memory(chip, file, "reg.VRAM", TMS9918_VRAM, 0x4000);
    for (uint32_t sprite = 0; sprite < 32 && look(chip, sprite).on; sprite++)
        scene_sprite(&tms9918_face, chip, file, sprite);
}

const struct face tms9918_face = {
    .name = "tms9918",
    .title = "TMS9918A",
    .model = SPRITECHIP_TMS9918,
    .visible = {0, 0, 256, 192},
    .registers = registers,
    .fields = fields,
    .locate = locate,
    .look = look,
    .pixel = pixel,
    .acknowledge = acknowledge,
    .describe_status = describe_status,
    .save = save,
};
