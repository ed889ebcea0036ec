#include <stdio.h>

#include "chip/bytes.h"
#include "chip/sc140/state.h"

// clang-format off
#define SC(name, bytes) {#name, SC140_##name, bytes}

static const spritechip_symbol sc140_symbols[] = {
    SC(IRQ_STATUS, 4), SC(IRQ_ENABLE, 4), SC(IRQ_LINE, 4), SC(LINE_LIMIT, 4), SC(LINE_OVERFLOW, 4),
    SC(BACKDROP, 4), SC(MAP_ON, 4), SC(MAP_COLUMNS, 4), SC(MAP_ROWS, 4), SC(SCROLL_X, 4),
    SC(SCROLL_Y, 4), SC(TILE_BASE, 4), SC(TILE_FORMAT, 4),
    SC(PLAYFIELD_COLUMNS, 4), SC(PLAYFIELD_ROWS, 4),
    SC(SCENERY_ON, 4), SC(SCENERY_COLUMNS, 4), SC(SCENERY_ROWS, 4), SC(SCENERY_SCROLL_X, 4),
    SC(SCENERY_SCROLL_Y, 4),
    SC(OVERLAY_ON, 4), SC(OVERLAY_COLUMNS, 4), SC(OVERLAY_ROWS, 4), SC(OVERLAY_SCROLL_X, 4),
    SC(OVERLAY_SCROLL_Y, 4),
    SC(FONT, FONT_TILES * 8), SC(MAP, MAP_BYTES),
    SC(SPRITES, SPRITECHIP_MAX_SPRITES * SC140_SPRITE_SIZE), SC(VRAM, SPRITECHIP_MAX_VRAM),
    SC(PLAYFIELD_MAP, PLANE_BYTES), SC(SCENERY_MAP, PLANE_BYTES), SC(OVERLAY_MAP, PLANE_BYTES),
    SC(SPRITE_X, 0), SC(SPRITE_Y, 0), SC(SPRITE_W, 0), SC(SPRITE_H, 0), SC(SPRITE_PATTERN, 0),
    SC(SPRITE_FLAGS, 0), SC(SPRITE_FORMAT, 0), SC(SPRITE_COLOR, 0), SC(SPRITE_LAYERS, 0),
    SC(SPRITE_IGNORE, 0), SC(SPRITE_SIZE, 0),
    SC(ON, 0), SC(FLIP_X, 0), SC(FLIP_Y, 0), SC(EXPAND_X, 0), SC(EXPAND_Y, 0), SC(BEHIND, 0),
    SC(HIDDEN, 0), SC(GHOST, 0),
    SC(CELL_TILE, 0), SC(CELL_COLOR, 0), SC(CELL_FLAGS, 0), SC(CELL_SIZE, 0), SC(MAP_PITCH, 0),
    SC(PLANE_PITCH, 0), SC(CUSTOM, 0),
    {0},
};

/*    name        kind     min        max         initial essential  offset   mask */
#define SC140_FIELDS(F) \
    F("x",        NUMBER,  INT32_MIN, INT32_MAX,  0,      true,      X,       UINT32_MAX)     \
    F("y",        NUMBER,  INT32_MIN, INT32_MAX,  0,      true,      Y,       UINT32_MAX)     \
    F("w",        NUMBER,  0,         MAX_SIDE,   0,      true,      W,       0xFFFF)         \
    F("h",        NUMBER,  0,         MAX_SIDE,   0,      true,      H,       0xFFFF)         \
    F("color",    NUMBER,  0,         255,        1,      false,     COLOR,   0xFF)           \
    F("format",   DEPTH,   0,         8,          0,      true,      FORMAT,  0xFF)           \
    F("pattern",  PATTERN, 0,         UINT32_MAX, 0,      false,     PATTERN, UINT32_MAX)     \
    F("layers",   NUMBER,  0,         255,        0,      false,     LAYERS,  0xFF)           \
    F("ignore",   NUMBER,  0,         255,        0,      false,     IGNORE,  0xFF)           \
    F("on",       FLAG,    0,         1,          1,      false,     FLAGS,   SC140_ON)       \
    F("flip_x",   FLAG,    0,         1,          0,      false,     FLAGS,   SC140_FLIP_X)   \
    F("flip_y",   FLAG,    0,         1,          0,      false,     FLAGS,   SC140_FLIP_Y)   \
    F("expand_x", FLAG,    0,         1,          0,      false,     FLAGS,   SC140_EXPAND_X) \
    F("expand_y", FLAG,    0,         1,          0,      false,     FLAGS,   SC140_EXPAND_Y) \
    F("behind",   FLAG,    0,         1,          0,      false,     FLAGS,   SC140_BEHIND)   \
    F("hidden",   FLAG,    0,         1,          0,      false,     FLAGS,   SC140_HIDDEN)   \
    F("ghost",    FLAG,    0,         1,          0,      false,     FLAGS,   SC140_GHOST)

#define AS_PUBLIC_FIELD(name, kind, min, max, initial, essential, offset, mask) \
    {name, SPRITECHIP_FIELD_##kind, min, max, initial, essential, 0, 0},
#define AS_FIELD_BITS(name, kind, min, max, initial, essential, offset, mask) \
    {SC140_SPRITE_##offset, mask, 0, 0},

enum { MAX_SIDE = SPRITECHIP_MAX_SPRITE_SIDE };

static const spritechip_field sc140_fields[] = {SC140_FIELDS(AS_PUBLIC_FIELD) {0}};
static const struct field_bits bits_in_record[] = {SC140_FIELDS(AS_FIELD_BITS)};
// clang-format on

static const uint32_t sc140_palette[MODEL_COLORS] = {
    0x10141F, 0xF2F0E5, 0xE5484D, 0x4CC9C0, 0xA56BD6, 0x5CB85C, 0x3E6FD9, 0xD4A72C,
    0xF08A3C, 0x8A5A3C, 0xF59CB0, 0x39404F, 0x737B8C, 0xB4E68C, 0x8FBCFF, 0xB9BFCC,
};

static const spritechip_plane plane_addresses[PLANES + 1] = {
    [PLAYFIELD] = {"playfield", SC140_MAP_ON, SC140_PLAYFIELD_COLUMNS, SC140_PLAYFIELD_ROWS,
                   SC140_SCROLL_X, SC140_SCROLL_Y, SC140_PLAYFIELD_MAP},
    [SCENERY] = {"scenery", SC140_SCENERY_ON, SC140_SCENERY_COLUMNS, SC140_SCENERY_ROWS,
                 SC140_SCENERY_SCROLL_X, SC140_SCENERY_SCROLL_Y, SC140_SCENERY_MAP},
    [OVERLAY] = {"overlay", SC140_OVERLAY_ON, SC140_OVERLAY_COLUMNS, SC140_OVERLAY_ROWS,
                 SC140_OVERLAY_SCROLL_X, SC140_OVERLAY_SCROLL_Y, SC140_OVERLAY_MAP},
};

const spritechip_plane *sc140_planes(void)
{
    return plane_addresses;
}

static struct field_bits sc140_locate_field(const void *state, uint32_t number, size_t field)
{
    struct field_bits bits = bits_in_record[field];

    (void)state;
    bits.address += SC140_SPRITES + number * SC140_SPRITE_SIZE;
    return bits;
}

static void sc140_rename_address(const void *state, uint32_t address, spritechip_address_name *name)
{
    (void)state;
    if (address < SC140_FONT)
        name->size = 4 - address % 4;
    for (const spritechip_plane *plane = plane_addresses; plane->name; plane++) {
        const uint32_t cell = (address - plane->cells) / SC140_CELL_SIZE;

        if (cell < PLANE_SIDE * PLANE_SIDE && address % SC140_CELL_SIZE == 0) {
            SET_NAME(name, "%s %u,%u", plane->name, cell % PLANE_SIDE, cell / PLANE_SIDE);
            name->size = SC140_CELL_SIZE;
        }
    }
}

static void sc140_decode_sprite(const void *state, uint32_t number, struct decoded_sprite *decoded)
{
    const struct sc140 *chip = state;

    sprite_table_describe(&chip->sprites, &chip->vram, number, decoded);
}

static void sc140_format_status(const void *state, char *text, size_t size)
{
    const struct sc140 *chip = state;

    snprintf(text, size, "IRQ_STATUS=$%02X%s", REG(chip, IRQ_STATUS),
             REG(chip, LINE_OVERFLOW) ? " overflow" : "");
}

/* Whether the size and format in a sprite's record are values that the named fields accept. */
static bool fields_can_set(const uint8_t *record)
{
    const uint8_t depth = record[SC140_SPRITE_FORMAT];

    return load16(record + SC140_SPRITE_W) <= MAX_SIDE &&
           load16(record + SC140_SPRITE_H) <= MAX_SIDE && depth <= 8 && !(depth & (depth - 1));
}

static void sc140_list_setup(const void *state, spritechip_write_callback *write, void *context)
{
    const struct sc140 *chip = state;

    for (const spritechip_symbol *symbol = sc140_symbols; symbol->value < REGISTER_BYTES;
         symbol++) {
        const uint32_t address = symbol->value, value = chip->registers[address / 4];
        uint8_t bytes[4];

        store32(bytes, value);
        /* The planes' registers are left out while they hold what the others imply. */
        if (address < SC140_PLAYFIELD_COLUMNS ? sc140_writable_bits(address) != 0
                                              : value != planes_implied_value(chip, address))
            write(context, address, bytes, sizeof bytes);
    }
    write(context, SC140_MAP, chip->maps[PLAYFIELD].blocks[0], MAP_BYTES);
    for (int plane = 0; plane < PLANES; plane++)
        map_list_writes(&chip->maps[plane], plane == PLAYFIELD, sc140_planes()[plane].cells, write,
                        context);
    write(context, SC140_VRAM, chip->vram.bytes, chip->vram.size);
    for (uint32_t number = 0; number < chip->sprites.used; number++)
        if (!fields_can_set(chip->sprites.records[number]))
            write(context, SC140_SPRITES + number * SC140_SPRITE_SIZE,
                  chip->sprites.records[number], RECORD_BYTES);
}

const struct model *sc140_model(void)
{
    static const spritechip_tile_map tile_map = {plane_addresses, SC140_PLANE_PITCH,
                                                 SC140_TILE_BASE, SC140_TILE_FORMAT, SC140_FONT};
    static const spritechip_hints hints = {
        .off = "Set on = true, which is ON in SPRITE_FLAGS.",
        .no_size = "Give it w and h, or a pattern.",
        .invalid = "It needs a w and h of 1 to 4096, and a format of 0, 1, 2, 4 or 8.",
        .outside = "Look at SPRITE_X and SPRITE_Y.",
        .line_limit = "Raise LINE_LIMIT, or give it a lower number.",
        .empty = "Look at SPRITE_PATTERN and SPRITE_FORMAT, and at what VRAM holds there.",
        .hidden = "Clear HIDDEN in SPRITE_FLAGS.",
        .ghost = "Clear GHOST in SPRITE_FLAGS.",
        .behind =
            "Look at BEHIND in SPRITE_FLAGS, of this sprite and of lower ones, and at the overlay.",
    };
    static const spritechip_description description = {
        .model = SPRITECHIP_SC140,
        .name = "sc140",
        .title = "SC-140",
        .abilities = SPRITECHIP_CAN_RESIZE | SPRITECHIP_CAN_SET_PALETTE | SPRITECHIP_CAN_PAINT,
        .lines = 256,
        .symbols = sc140_symbols,
        .fields = sc140_fields,
        .irq_status = SC140_IRQ_STATUS,
        .pattern_memory = SC140_VRAM,
        .tile_map = &tile_map,
        .hints = &hints,
    };
    static const struct model model = {
        .description = &description,
        .geometry = {.width = 256, .height = 256, .sprites = 64, .vram = 1 << 20},
        .frame_rate = 60000,
        .palette = sc140_palette,
        .state_bytes = sizeof(struct sc140),
        .init = sc140_init,
        .release = sc140_release,
        .archive = sc140_archive,
        .write = sc140_write,
        .inspect = sc140_inspect,
        .fetch = sc140_fetch,
        .list_appearances = sc140_list_appearances,
        .finish = sc140_finish,
        .pending = sc140_pending,
        .locate_field = sc140_locate_field,
        .decode_sprite = sc140_decode_sprite,
        .rename_address = sc140_rename_address,
        .table = sc140_table,
        .table_pixel = sc140_table_pixel,
        .format_status = sc140_format_status,
        .list_setup = sc140_list_setup,
        .encode_art = sc140_encode_art,
    };

    return &model;
}
