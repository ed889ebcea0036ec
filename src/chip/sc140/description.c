#include <spritechip/sc140.h>

#include "runner/face.h"
#include "runner/scene.h"

// clang-format off
#define NAME(name) {#name, SC140_##name}

static const struct named_register registers[] = {
    NAME(IRQ_STATUS), NAME(IRQ_ENABLE), NAME(IRQ_LINE), NAME(LINE_LIMIT), NAME(LINE_OVERFLOW),
    NAME(BACKDROP), NAME(MAP_ON), NAME(MAP_COLUMNS), NAME(MAP_ROWS), NAME(SCROLL_X), NAME(SCROLL_Y),
    NAME(TILE_BASE), NAME(TILE_FORMAT), NAME(FONT), NAME(MAP), NAME(SPRITES), NAME(VRAM),
    NAME(SPRITE_X), NAME(SPRITE_Y), NAME(SPRITE_W), NAME(SPRITE_H), NAME(SPRITE_PATTERN),
    NAME(SPRITE_FLAGS), NAME(SPRITE_FORMAT), NAME(SPRITE_COLOR), NAME(SPRITE_LAYERS),
    NAME(SPRITE_IGNORE), NAME(SPRITE_SIZE),
    NAME(ON), NAME(FLIP_X), NAME(FLIP_Y), NAME(EXPAND_X), NAME(EXPAND_Y), NAME(BEHIND), NAME(HIDDEN),
    NAME(GHOST),
    NAME(CELL_TILE), NAME(CELL_COLOR), NAME(CELL_FLAGS), NAME(CELL_SIZE), NAME(MAP_PITCH),
    NAME(CUSTOM),
    {0},
};

enum { MAX_SIDE = SPRITECHIP_MAX_SPRITE_SIDE };

#define FLAG(name, bit, initial) {name, FIELD_FLAG, 0, 1, SC140_SPRITE_FLAGS, bit, initial, false}

static const struct field fields[] = {
    {"x",       FIELD_NUMBER,  INT32_MIN, INT32_MAX,  SC140_SPRITE_X,       UINT32_MAX, 0, true},
    {"y",       FIELD_NUMBER,  INT32_MIN, INT32_MAX,  SC140_SPRITE_Y,       UINT32_MAX, 0, true},
    {"w",       FIELD_NUMBER,  0,         MAX_SIDE,   SC140_SPRITE_W,       0xFFFF,     0, true},
    {"h",       FIELD_NUMBER,  0,         MAX_SIDE,   SC140_SPRITE_H,       0xFFFF,     0, true},
    {"color",   FIELD_NUMBER,  0,         255,        SC140_SPRITE_COLOR,   0xFF,       1, false},
    {"format",  FIELD_NUMBER,  0,         8,          SC140_SPRITE_FORMAT,  0xFF,       0, true},
    {"pattern", FIELD_PATTERN, 0,         UINT32_MAX, SC140_SPRITE_PATTERN, UINT32_MAX, 0, false},
    {"layers",  FIELD_NUMBER,  0,         255,        SC140_SPRITE_LAYERS,  0xFF,       0, false},
    {"ignore",  FIELD_NUMBER,  0,         255,        SC140_SPRITE_IGNORE,  0xFF,       0, false},
    FLAG("on", SC140_ON, 1),
    FLAG("flip_x", SC140_FLIP_X, 0),
    FLAG("flip_y", SC140_FLIP_Y, 0),
    FLAG("expand_x", SC140_EXPAND_X, 0),
    FLAG("expand_y", SC140_EXPAND_Y, 0),
    FLAG("behind", SC140_BEHIND, 0),
    FLAG("hidden", SC140_HIDDEN, 0),
    FLAG("ghost", SC140_GHOST, 0),
    {0},
};
// clang-format on

static uint32_t record_of(uint32_t sprite)
{
    return SC140_SPRITES + sprite * SC140_SPRITE_SIZE;
}

static struct place locate(const spritechip *chip, uint32_t sprite, const struct field *field)
{
    (void)chip;
    return (struct place){.address = record_of(sprite) + field->offset, .mask = field->mask};
}

static struct look look(const spritechip *chip, uint32_t sprite)
{
    const uint32_t record = record_of(sprite), flags = inspect8(chip, record + SC140_SPRITE_FLAGS);

    return (struct look){
        .on = flags & SC140_ON,
        .box = {(int32_t)inspect32(chip, record + SC140_SPRITE_X),
                (int32_t)inspect32(chip, record + SC140_SPRITE_Y),
                inspect(chip, record + SC140_SPRITE_W, 2) << !!(flags & SC140_EXPAND_X),
                inspect(chip, record + SC140_SPRITE_H, 2) << !!(flags & SC140_EXPAND_Y)},
    };
}

static int pixel(const spritechip *chip, uint32_t sprite, uint32_t x, uint32_t y)
{
    const uint32_t record = record_of(sprite), flags = inspect8(chip, record + SC140_SPRITE_FLAGS);
    const uint32_t w = inspect(chip, record + SC140_SPRITE_W, 2);
    const uint32_t h = inspect(chip, record + SC140_SPRITE_H, 2);
    const uint32_t depth = inspect8(chip, record + SC140_SPRITE_FORMAT);
    uint32_t value = !depth;

    x >>= !!(flags & SC140_EXPAND_X);
    y >>= !!(flags & SC140_EXPAND_Y);

    const uint32_t bit = (flags & SC140_FLIP_X ? w - 1 - x : x) * depth;
    const uint64_t offset =
        inspect32(chip, record + SC140_SPRITE_PATTERN) + bit / 8 +
        (uint64_t)(flags & SC140_FLIP_Y ? h - 1 - y : y) * ((w * depth + 7) / 8);

    if (depth && depth <= 8 && offset < SPRITECHIP_MAX_VRAM)
        value = (inspect8(chip, SC140_VRAM + (uint32_t)offset) << bit % 8 & 0xFF) >> (8 - depth);
    return value ? (uint8_t)(inspect8(chip, record + SC140_SPRITE_COLOR) + value - 1) : -1;
}

static void acknowledge(spritechip *chip, uint32_t causes)
{
    spritechip_poke(chip, SC140_IRQ_STATUS, causes, 1);
}

static void describe_status(const spritechip *chip, char *text, size_t size)
{
    snprintf(text, size, "IRQ_STATUS=$%02X%s", inspect8(chip, SC140_IRQ_STATUS),
             inspect8(chip, SC140_LINE_OVERFLOW) ? " overflow" : "");
}

static void save(const spritechip *chip, FILE *file)
{
    for (const struct named_register *r = registers; r->value <= SC140_TILE_FORMAT; r++)
        if (r->value != SC140_IRQ_STATUS && r->value != SC140_LINE_OVERFLOW)
            fprintf(file, "poke32(reg.%s, %d)\n", r->name, (int32_t)inspect32(chip, r->value));
    fputc('\n', file);
    for (uint32_t entry = 0; entry < 256; entry++)
        if (entry < 16 || inspect_color(chip, entry))
            fprintf(file, "poke32(reg.PALETTE + 4 * %u, 0x%06X)\n", entry,
                    inspect_color(chip, entry));
    scene_memory(chip, file, "reg.MAP", SC140_MAP, 256 * SC140_MAP_PITCH);
    scene_memory(chip, file, "reg.VRAM", SC140_VRAM, inspect32(chip, SPRITECHIP_REG_VRAM_SIZE));
    fputc('\n', file);
    for (uint32_t s = 0, count = inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT); s < count; s++) {
        const uint32_t depth = inspect8(chip, record_of(s) + SC140_SPRITE_FORMAT);

        /* sprite[i] refuses what the chip would leave out, so such a record goes in as bytes. */
        if (depth & (depth - 1) || !scene_sprite(&sc140_face, chip, file, s)) {
            char base[48];

            snprintf(base, sizeof base, "reg.SPRITES + %u", s * SC140_SPRITE_SIZE);
            scene_memory(chip, file, base, record_of(s), SC140_SPRITE_SIZE);
        }
    }
}

const struct face sc140_face = {
    .name = "sc140",
    .title = "SC-140",
    .model = SPRITECHIP_SC140,
    .registers = registers,
    .fields = fields,
    .locate = locate,
    .look = look,
    .pixel = pixel,
    .acknowledge = acknowledge,
    .describe_status = describe_status,
    .save = save,
};
