#include "runner/face.h"

#include <string.h>

const struct face *const faces[] = {&sc140_face, &vic2_face, &tms9918_face, NULL};

// clang-format off
#define REGISTER(name) {#name, SPRITECHIP_REG_##name}
#define CONSTANT(name) {#name, SPRITECHIP_##name}

const struct named_register monitor_registers[] = {
    REGISTER(MODEL), REGISTER(REVISION), REGISTER(WIDTH), REGISTER(HEIGHT), REGISTER(SPRITE_COUNT),
    REGISTER(VRAM_SIZE), REGISTER(FRAME_RATE), REGISTER(BEAM_LINE), REGISTER(IRQ_PENDING),
    REGISTER(BEAM_FRAME), REGISTER(CAPTURE), REGISTER(CAPTURING), REGISTER(PAIRS_LOST),
    REGISTER(CONTACT_COUNT), REGISTER(PAIR_COUNT), REGISTER(PEN_X), REGISTER(PEN_Y),
    REGISTER(PEN_ARM), REGISTER(PEN_LATCHED), REGISTER(PEN_HIT_X), REGISTER(PEN_HIT_Y),
    REGISTER(PEN_SPRITE), REGISTER(PALETTE), REGISTER(LINE_HITS), REGISTER(HITS),
    REGISTER(BACKGROUND_HITS), REGISTER(CONTACTS),
    CONSTANT(CONTACT_A), CONSTANT(CONTACT_B), CONSTANT(CONTACT_X), CONSTANT(CONTACT_Y),
    CONSTANT(CONTACT_PIXELS), CONSTANT(CONTACT_SIZE),
    CONSTANT(CAPTURE_LINE), CONSTANT(CAPTURE_HITS), CONSTANT(CAPTURE_BACKGROUND),
    CONSTANT(CAPTURE_PAIR_COUNT), CONSTANT(CAPTURE_CONTACTS), CONSTANT(CAPTURE_PEN),
    CONSTANT(CAPTURE_ALL),
    CONSTANT(IRQ_RASTER), CONSTANT(IRQ_BACKGROUND), CONSTANT(IRQ_HIT), CONSTANT(IRQ_PEN),
    CONSTANT(IRQ_FRAME), CONSTANT(NO_SPRITE),
    {0},
};
// clang-format on

const struct field *face_field(const struct face *face, const char *name)
{
    for (const struct field *field = face->fields; field->name; field++)
        if (field->name[0] == name[0] && !strcmp(field->name, name))
            return field;
    return NULL;
}

static size_t bytes_under(uint32_t mask)
{
    return (size_t)(39 - __builtin_clz(mask)) / 8;
}

static uint32_t get_bits(const spritechip *chip, uint32_t address, uint32_t mask)
{
    return (inspect(chip, address, bytes_under(mask)) & mask) >> __builtin_ctz(mask);
}

static void set_bits(spritechip *chip, uint32_t address, uint32_t mask, uint32_t value)
{
    const uint32_t others =
        mask == UINT32_MAX ? 0 : inspect(chip, address, bytes_under(mask)) & ~mask;

    spritechip_poke(chip, address, others | (value << __builtin_ctz(mask) & mask),
                    bytes_under(mask));
}

int64_t face_get(const struct face *face, const spritechip *chip, uint32_t sprite,
                 const struct field *field)
{
    const struct place place = face->locate(chip, sprite, field);
    uint32_t value = get_bits(chip, place.address, place.mask);

    if (place.top_mask)
        value += get_bits(chip, place.top_address, place.top_mask) << 8;
    return field->min < 0 ? (int32_t)value : (int64_t)value;
}

void face_set(const struct face *face, spritechip *chip, uint32_t sprite, const struct field *field,
              int64_t value)
{
    const struct place place = face->locate(chip, sprite, field);

    set_bits(chip, place.address, place.mask, (uint32_t)value);
    if (place.top_mask)
        set_bits(chip, place.top_address, place.top_mask, (uint32_t)value >> 8);
}
