#include <string.h>

#include "chip/bytes.h"
#include "chip/chip.h"

// clang-format off
#define REGISTER(name, bytes) {#name, SPRITECHIP_REG_##name, bytes}
#define CONSTANT(name)        {#name, SPRITECHIP_##name, 0}

static const spritechip_symbol monitor_symbols[] = {
    REGISTER(MODEL, 4), REGISTER(REVISION, 4), REGISTER(WIDTH, 4), REGISTER(HEIGHT, 4),
    REGISTER(SPRITE_COUNT, 4), REGISTER(VRAM_SIZE, 4), REGISTER(FRAME_RATE, 4),
    REGISTER(BEAM_LINE, 4), REGISTER(IRQ_PENDING, 4), REGISTER(BEAM_FRAME, 8),
    REGISTER(CAPTURE, 4), REGISTER(CAPTURING, 4), REGISTER(PAIRS_LOST, 4),
    REGISTER(CONTACT_COUNT, 4), REGISTER(PAIR_COUNT, 8),
    REGISTER(PEN_X, 4), REGISTER(PEN_Y, 4), REGISTER(PEN_ARM, 4), REGISTER(PEN_LATCHED, 4),
    REGISTER(PEN_HIT_X, 4), REGISTER(PEN_HIT_Y, 4), REGISTER(PEN_SPRITE, 4),
    REGISTER(EXPLAIN, 4), REGISTER(EXPLAINING, 4), REGISTER(APPEARANCE_COUNT, 4),
    REGISTER(DROPPED_COUNT, 4), REGISTER(TILE_CONTACT_COUNT, 4),
    REGISTER(BEAM_CLOCK, 4), REGISTER(FRAME_LINES, 4),
    REGISTER(PALETTE, PALETTE_ENTRIES * 4),
    REGISTER(LINE_HITS, SPRITECHIP_MAX_SPRITES / 8), REGISTER(HITS, SPRITECHIP_MAX_SPRITES / 8),
    REGISTER(BACKGROUND_HITS, SPRITECHIP_MAX_SPRITES / 8),
    REGISTER(CONTACTS, SPRITECHIP_MAX_PAIRS * SPRITECHIP_CONTACT_SIZE),
    CONSTANT(CONTACT_A), CONSTANT(CONTACT_B), CONSTANT(CONTACT_X), CONSTANT(CONTACT_Y),
    CONSTANT(CONTACT_PIXELS), CONSTANT(CONTACT_SIZE),
    CONSTANT(CAPTURE_LINE), CONSTANT(CAPTURE_HITS), CONSTANT(CAPTURE_BACKGROUND),
    CONSTANT(CAPTURE_PAIR_COUNT), CONSTANT(CAPTURE_CONTACTS), CONSTANT(CAPTURE_PEN),
    CONSTANT(CAPTURE_ALL), CONSTANT(EXPLAIN_APPEARANCES), CONSTANT(EXPLAIN_TILES),
    CONSTANT(EXPLAIN_ALL),
    CONSTANT(IRQ_RASTER), CONSTANT(IRQ_BACKGROUND), CONSTANT(IRQ_HIT), CONSTANT(IRQ_PEN),
    CONSTANT(IRQ_FRAME), CONSTANT(NO_SPRITE),
    {0},
};
// clang-format on

const spritechip_description *spritechip_describe(spritechip_model model)
{
    return find_model(model) ? find_model(model)->description : NULL;
}

const spritechip_symbol *spritechip_monitor_symbols(void)
{
    return monitor_symbols;
}

spritechip_pair_latch spritechip_describe_pair_latch(const spritechip *chip, uint32_t index)
{
    return chip->model->pair_latch ? chip->model->pair_latch(chip->state, index)
                                   : (spritechip_pair_latch){0};
}

spritechip_sprite spritechip_describe_sprite(const spritechip *chip, uint32_t sprite)
{
    struct decoded_sprite decoded;

    chip->model->decode_sprite(chip->state, sprite, &decoded);
    return (spritechip_sprite){.state = decoded.state,
                               .x = decoded.sprite.x,
                               .y = decoded.sprite.y,
                               .width = decoded.sprite.w,
                               .height = decoded.sprite.h,
                               .flags = decoded.sprite.flags &
                                        (SPRITE_BEHIND | SPRITE_HIDDEN | SPRITE_GHOST),
                               .layers = decoded.sprite.layers,
                               .ignore = decoded.sprite.ignore};
}

int spritechip_sprite_pixel(const spritechip *chip, uint32_t sprite, uint32_t x, uint32_t y)
{
    struct decoded_sprite decoded;

    chip->model->decode_sprite(chip->state, sprite, &decoded);
    if (x >= decoded.sprite.w || y >= decoded.sprite.h)
        return -1;
    return decoded.pattern.depth ? decoded_pixel(&decoded, x, y) : decoded.sprite.color;
}

void spritechip_sprite_shape(const spritechip *chip, uint32_t sprite, uint32_t width,
                             uint32_t height, uint8_t *solid)
{
    struct decoded_sprite decoded;

    chip->model->decode_sprite(chip->state, sprite, &decoded);
    memset(solid, 0, (size_t)width * height);

    const struct pattern pattern = decoded.pattern;
    const int32_t columns = width < decoded.sprite.w ? (int32_t)width : decoded.sprite.w;

    for (int32_t y = 0; y < decoded.sprite.h && (uint32_t)y < height; y++, solid += width) {
        const uint32_t start =
            pattern.depth ? pattern_row(&pattern, y) * pattern_pitch(&pattern) : 0;

        for (int32_t x = 0; x < columns; x++)
            solid[x] = !pattern.depth || pattern_value(&pattern, start, x);
    }
}

static struct field_bits locate_field(const spritechip *chip, uint32_t sprite,
                                      const spritechip_field *field)
{
    return chip->model->locate_field(chip->state, sprite,
                                     (size_t)(field - chip->model->description->fields));
}

static uint32_t inspect_word(const spritechip *chip, uint32_t address, uint32_t mask)
{
    uint8_t bytes[4] = {0};

    spritechip_inspect(chip, address, bytes, bytes_in_mask(mask));
    return load32(bytes);
}

static uint32_t get_bits(const spritechip *chip, uint32_t address, uint32_t mask)
{
    return (inspect_word(chip, address, mask) & mask) >> first_bit(mask);
}

int64_t spritechip_get_field(const spritechip *chip, uint32_t sprite, const spritechip_field *field)
{
    const struct field_bits bits = locate_field(chip, sprite, field);
    uint32_t value = get_bits(chip, bits.address, bits.mask);

    if (bits.high_mask)
        value += get_bits(chip, bits.high_address, bits.high_mask) << 8;
    return field->min < 0 ? (int32_t)value : (int64_t)value;
}

static void write_bits(const spritechip *chip, uint32_t address, uint32_t mask, uint32_t value,
                       spritechip_write_callback *write, void *context)
{
    const uint32_t others = mask == UINT32_MAX ? 0 : inspect_word(chip, address, mask) & ~mask;
    uint8_t bytes[4];

    store32(bytes, others | (value << first_bit(mask) & mask));
    write(context, address, bytes, bytes_in_mask(mask));
}

void spritechip_list_field_writes(const spritechip *chip, uint32_t sprite,
                                  const spritechip_field *field, int64_t value,
                                  spritechip_write_callback *write, void *context)
{
    const struct field_bits bits = locate_field(chip, sprite, field);

    write_bits(chip, bits.address, bits.mask, (uint32_t)value, write, context);
    if (bits.high_mask)
        write_bits(chip, bits.high_address, bits.high_mask, (uint32_t)value >> 8, write, context);
}

void spritechip_list_setup_writes(const spritechip *chip, spritechip_write_callback *write,
                                  void *context)
{
    const uint8_t capture = (uint8_t)chip->raster.latches.capture;
    const struct model *model = chip->model;

    write(context, SPRITECHIP_REG_CAPTURE, &capture, 1);
    for (uint32_t entry = 0; entry < PALETTE_ENTRIES; entry++) {
        uint8_t bytes[4];

        store32(bytes, chip->palette[entry]);
        if (model_can(model, SPRITECHIP_CAN_SET_PALETTE) &&
            (entry < MODEL_COLORS || chip->palette[entry]))
            write(context, SPRITECHIP_REG_PALETTE + entry * 4, bytes, sizeof bytes);
    }
    model->list_setup(chip->state, write, context);
}

spritechip_encoded_art spritechip_encode_art(const spritechip *chip, const spritechip_art *art,
                                             void *data, spritechip_write_callback *write,
                                             void *context)
{
    const struct art_request request = {art, memset(data, 0, SPRITECHIP_MIN_ART_BYTES), write,
                                        context};

    return chip->model->encode_art(chip->state, &request);
}

spritechip_table spritechip_describe_table(const spritechip *chip, uint32_t table, uint32_t sprite)
{
    return chip->model->table(chip->state, table, sprite);
}

spritechip_table_pixel spritechip_read_table(const spritechip *chip, uint32_t table,
                                             uint32_t sprite, uint32_t entry, uint32_t x,
                                             uint32_t y)
{
    return chip->model->table_pixel(chip->state, (struct table_place){table, sprite, entry, x, y});
}

void spritechip_format_status(const spritechip *chip, char *text, size_t size)
{
    chip->model->format_status(chip->state, text, size);
}
