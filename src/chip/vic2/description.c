#include <spritechip/vic2.h>

#include "runner/face.h"
#include "runner/scene.h"

enum { LINE_PIXELS = 504, FIRST_WRAPPED_X = 480, POINTERS = 0x3F8 };

// clang-format off
#define NAME(name) {#name, VIC2_##name}

static const struct named_register registers[] = {
    NAME(RAM), NAME(COLOR_RAM), NAME(RASTER_COMPARE), NAME(SPRITE_X), NAME(SPRITE_Y),
    NAME(SPRITE_X_HIGH), NAME(CONTROL_1), NAME(RASTER), NAME(LIGHT_PEN_X), NAME(LIGHT_PEN_Y),
    NAME(SPRITE_ENABLE), NAME(CONTROL_2), NAME(SPRITE_EXPAND_Y), NAME(MEMORY), NAME(IRQ_STATUS),
    NAME(IRQ_ENABLE), NAME(SPRITE_BEHIND), NAME(SPRITE_MULTICOLOR), NAME(SPRITE_EXPAND_X),
    NAME(SPRITE_COLLISION), NAME(BACKGROUND_COLLISION), NAME(BORDER_COLOR), NAME(BACKGROUND_COLOR),
    NAME(SHARED_COLOR), NAME(SPRITE_COLOR),
    {0},
};

enum { X, Y, COLOR, POINTER, ON, MULTICOLOR, EXPAND_X, EXPAND_Y };

static const struct field fields[] = {
    {"x",          FIELD_NUMBER, 0, 511, VIC2_SPRITE_X,          0xFF, 0, true},
    {"y",          FIELD_NUMBER, 0, 255, VIC2_SPRITE_Y,          0xFF, 0, true},
    {"color",      FIELD_NUMBER, 0, 15,  VIC2_SPRITE_COLOR,      0x0F, 1, false},
    {"pattern",    FIELD_NUMBER, 0, 255, POINTERS,               0xFF, 0, true},
    {"on",         FIELD_FLAG,   0, 1,   VIC2_SPRITE_ENABLE,     1,    1, false},
    {"multicolor", FIELD_FLAG,   0, 1,   VIC2_SPRITE_MULTICOLOR, 1,    0, false},
    {"expand_x",   FIELD_FLAG,   0, 1,   VIC2_SPRITE_EXPAND_X,   1,    0, false},
    {"expand_y",   FIELD_FLAG,   0, 1,   VIC2_SPRITE_EXPAND_Y,   1,    0, false},
    {"behind",     FIELD_FLAG,   0, 1,   VIC2_SPRITE_BEHIND,     1,    0, false},
    {0},
};
// clang-format on

static struct place locate(const spritechip *chip, uint32_t sprite, const struct field *field)
{
    struct place place = {.address = field->offset + sprite, .mask = field->mask};

    if (field->kind == FIELD_FLAG)
        return (struct place){.address = field->offset, .mask = 1U << sprite};
    if (field == &fields[X])
        return (struct place){place.address + sprite, place.mask, VIC2_SPRITE_X_HIGH, 1U << sprite};
    if (field == &fields[Y])
        place.address += sprite;
    if (field == &fields[POINTER])
        place.address += (inspect8(chip, VIC2_MEMORY) >> 4) * 0x400;
    return place;
}

static uint32_t get(const spritechip *chip, uint32_t sprite, int field)
{
    return (uint32_t)face_get(&vic2_face, chip, sprite, &fields[field]);
}

static struct look look(const spritechip *chip, uint32_t sprite)
{
    const int64_t x = get(chip, sprite, X);

    return (struct look){
        .on = get(chip, sprite, ON),
        .box = {x >= FIRST_WRAPPED_X && x < LINE_PIXELS ? x - LINE_PIXELS : x,
                get(chip, sprite, Y) + 1, 24 << get(chip, sprite, EXPAND_X),
                21 << get(chip, sprite, EXPAND_Y)},
    };
}

static int pixel(const spritechip *chip, uint32_t sprite, uint32_t x, uint32_t y)
{
    const uint32_t inks[] = {0, VIC2_SHARED_COLOR, VIC2_SPRITE_COLOR + sprite,
                             VIC2_SHARED_COLOR + 1};

    x >>= get(chip, sprite, EXPAND_X);
    y >>= get(chip, sprite, EXPAND_Y);

    const uint32_t byte = inspect8(chip, get(chip, sprite, POINTER) * 64 + y * 3 + x / 8);
    const uint32_t pair =
        get(chip, sprite, MULTICOLOR) ? byte >> (6 - (x & 6)) & 3 : (byte >> (7 - x % 8) & 1) * 2;

    return pair ? (int)inspect8(chip, inks[pair]) & 0x0F : -1;
}

static void acknowledge(spritechip *chip, uint32_t causes)
{
    spritechip_poke(chip, VIC2_IRQ_STATUS, causes, 1);
}

static void describe_status(const spritechip *chip, char *text, size_t size)
{
    snprintf(text, size, "D019=%02X 1E=%02X 1F=%02X", inspect8(chip, VIC2_IRQ_STATUS),
             inspect8(chip, VIC2_SPRITE_COLLISION), inspect8(chip, VIC2_BACKGROUND_COLLISION));
}

static void save(const spritechip *chip, FILE *file)
{
    const uint32_t compare = inspect(chip, VIC2_RASTER_COMPARE, 2);

    /* Where a read gives the beam's line, a write sets the compare line. */
    fprintf(file, "poke(reg.CONTROL_1, 0x%02X)\npoke(reg.RASTER, 0x%02X)\n",
            (inspect8(chip, VIC2_CONTROL_1) & 0x7F) | (compare >> 8) << 7, compare & 0xFF);
    fprintf(file,
            "poke(reg.CONTROL_2, 0x%02X)\npoke(reg.MEMORY, 0x%02X)\npoke(reg.IRQ_ENABLE, 0x%02X)\n",
            inspect8(chip, VIC2_CONTROL_2), inspect8(chip, VIC2_MEMORY),
            inspect8(chip, VIC2_IRQ_ENABLE));
    scene_memory(chip, file, "reg.BORDER_COLOR", VIC2_BORDER_COLOR,
                 VIC2_SPRITE_COLOR - VIC2_BORDER_COLOR);
    scene_memory(chip, file, "reg.RAM", VIC2_RAM, 0x4000);
    scene_memory(chip, file, "reg.COLOR_RAM", VIC2_COLOR_RAM, 0x400);
    for (uint32_t sprite = 0; sprite < 8; sprite++)
        scene_sprite(&vic2_face, chip, file, sprite);
}

const struct face vic2_face = {
    .name = "vic2",
    .title = "VIC-II",
    .model = SPRITECHIP_VIC2,
    .visible = {0, 16, 368, 284},
    .registers = registers,
    .fields = fields,
    .locate = locate,
    .look = look,
    .pixel = pixel,
    .acknowledge = acknowledge,
    .describe_status = describe_status,
    .save = save,
};
