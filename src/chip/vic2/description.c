#include <stdio.h>
#include <string.h>

#include "chip/vic2/state.h"

// clang-format off
#define VIC(name, bytes) {#name, VIC2_##name, bytes}

static const spritechip_symbol vic2_symbols[] = {
    VIC(RAM, RAM_BYTES), VIC(COLOR_RAM, COLOR_RAM_BYTES), VIC(RASTER_COMPARE, 2),
    VIC(SPRITE_X, 16), VIC(SPRITE_Y, 1), VIC(SPRITE_X_HIGH, 1), VIC(CONTROL_1, 1), VIC(RASTER, 1),
    VIC(LIGHT_PEN_X, 1), VIC(LIGHT_PEN_Y, 1), VIC(SPRITE_ENABLE, 1), VIC(CONTROL_2, 1),
    VIC(SPRITE_EXPAND_Y, 1), VIC(MEMORY, 1), VIC(IRQ_STATUS, 1), VIC(IRQ_ENABLE, 1),
    VIC(SPRITE_BEHIND, 1), VIC(SPRITE_MULTICOLOR, 1), VIC(SPRITE_EXPAND_X, 1),
    VIC(SPRITE_COLLISION, 1), VIC(BACKGROUND_COLLISION, 1), VIC(BORDER_COLOR, 1),
    VIC(BACKGROUND_COLOR, 4), VIC(SHARED_COLOR, 2), VIC(SPRITE_COLOR, SPRITE_UNITS),
    {0},
};

static const spritechip_field vic2_fields[] = {
    /* name        kind                     min  max  initial essential cleared period */
    {"x",          SPRITECHIP_FIELD_NUMBER, 0,   511, 0,      true,     0,      VIC_WIDTH},
    {"y",          SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,      256},
    {"color",      SPRITECHIP_FIELD_NUMBER, 0,   15,  1,      false,    0,      0},
    {"pattern",    SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,      0},
    {"on",         SPRITECHIP_FIELD_FLAG,   0,   1,   1,      false,    0,      0},
    {"multicolor", SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {"expand_x",   SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {"expand_y",   SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {"behind",     SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {0},
};
// clang-format on

static const uint32_t vic2_palette[MODEL_COLORS] = {
    0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D, 0x2E2C9B, 0xEDF171,
    0x8E5029, 0x553800, 0xC46C71, 0x4A4A4A, 0x7B7B7B, 0xA9FF9F, 0x706DEB, 0xB2B2B2,
};

static struct field_bits vic2_locate_field(const void *state, uint32_t number, size_t field)
{
    const uint32_t sprite_bit = 1U << number;
    /* In the order of vic2_fields. */
    const struct field_bits bits[] = {
        {VIC2_SPRITE_X + number * 2, 0xFF, VIC2_SPRITE_X_HIGH, sprite_bit},
        {VIC2_SPRITE_Y + number * 2, .mask = 0xFF},
        {VIC2_SPRITE_COLOR + number, .mask = 0x0F},
        {screen_base(state) + POINTERS + number, .mask = 0xFF},
        {VIC2_SPRITE_ENABLE, .mask = sprite_bit},
        {VIC2_SPRITE_MULTICOLOR, .mask = sprite_bit},
        {VIC2_SPRITE_EXPAND_X, .mask = sprite_bit},
        {VIC2_SPRITE_EXPAND_Y, .mask = sprite_bit},
        {VIC2_SPRITE_BEHIND, .mask = sprite_bit},
    };

    return bits[field];
}

/* Any block of RAM may be a pattern, but it is called so only while a sprite points at it. */
static void vic2_rename_address(const void *state, uint32_t address, spritechip_address_name *name)
{
    enum { SCREEN_CELLS = TEXT_COLUMNS * 25, PATTERN_BYTES = 64 };
    const struct vic2 *vic = state;
    const uint32_t cell = address - screen_base(vic), color = address - VIC2_COLOR_RAM;
    const uint8_t *pointers = vic->ram + screen_base(vic) + POINTERS;

    if (cell < SCREEN_CELLS)
        SET_NAME(name, "cell %u,%u", cell % TEXT_COLUMNS, cell / TEXT_COLUMNS);
    else if (color < SCREEN_CELLS)
        SET_NAME(name, "cell %u,%u color", color % TEXT_COLUMNS, color / TEXT_COLUMNS);
    else if (address < RAM_BYTES && memchr(pointers, (int)(address / PATTERN_BYTES), SPRITE_UNITS))
        SET_NAME(name, "pattern %u", address / PATTERN_BYTES);
}

static void vic2_format_status(const void *state, char *text, size_t size)
{
    const struct vic2 *vic = state;
    uint8_t status;

    vic2_inspect(vic, VIC2_IRQ_STATUS, &status, 1);
    snprintf(text, size, "D019=%02X 1E=%02X 1F=%02X", status, VIC_REG(vic, SPRITE_COLLISION),
             VIC_REG(vic, BACKGROUND_COLLISION));
}

static void vic2_list_setup(const void *state, spritechip_write_callback *write, void *context)
{
    static const uint32_t controls[] = {VIC2_CONTROL_1, VIC2_RASTER, VIC2_CONTROL_2, VIC2_MEMORY,
                                        VIC2_IRQ_ENABLE};
    const struct vic2 *vic = state;

    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++)
        write(context, controls[i], &vic->registers[controls[i] - VIC2_SPRITE_X], 1);
    write(context, VIC2_BORDER_COLOR, &VIC_REG(vic, BORDER_COLOR),
          VIC2_SPRITE_COLOR - VIC2_BORDER_COLOR);
    write(context, VIC2_RAM, vic->ram, sizeof vic->ram);
    write(context, VIC2_COLOR_RAM, vic->color_ram, sizeof vic->color_ram);
}

const struct model *vic2_model(void)
{
    static const spritechip_hints hints = {
        .off = "Set its bit in SPRITE_ENABLE ($D015).",
        .blanked = "Set DEN ($10) in CONTROL_1 ($D011).",
        .outside =
            "Look at SPRITE_X, SPRITE_Y and SPRITE_X_HIGH ($D010); the window starts at 24,51.",
        .empty = "Look at its pointer, at $3F8 past the screen that MEMORY ($D018) names, and at "
                 "that block.",
        .behind = "Look at SPRITE_BEHIND ($D01B), for this sprite and for lower ones.",
        .border = "The window starts at X = 24, Y = 50.",
    };
    static const spritechip_description description = {
        .model = SPRITECHIP_VIC2,
        .name = "vic2",
        .title = "VIC-II",
        .lines = VIC_LINES,
        .visible_y = 16,
        .visible_width = 368,
        .visible_height = 284,
        .symbols = vic2_symbols,
        .fields = vic2_fields,
        .irq_status = VIC2_IRQ_STATUS,
        .pattern_memory = VIC2_RAM,
        .hints = &hints,
        .has_border = true,
        .shares_pattern_memory = true,
        .clocks = VIC_WIDTH,
        .cut_off = 15 * 8, /* the end of cycle 15, just before the first character is shown */
    };
    static const struct model model = {
        .description = &description,
        .geometry = {VIC_WIDTH, VIC_LINES, SPRITE_UNITS, RAM_BYTES},
        .frame_rate = 50125,
        .palette = vic2_palette,
        .state_bytes = sizeof(struct vic2),
        .init = vic2_init,
        .archive = vic2_archive,
        .write = vic2_write,
        .inspect = vic2_inspect,
        .after_read = vic2_after_read,
        .fetch = vic2_fetch,
        .list_appearances = vic2_list_appearances,
        .finish = vic2_finish,
        .pending = vic2_pending,
        .locate_field = vic2_locate_field,
        .decode_sprite = vic2_decode_sprite,
        .find_target = vic2_find_target,
        .rename_address = vic2_rename_address,
        .table = vic2_table,
        .table_pixel = vic2_table_pixel,
        .format_status = vic2_format_status,
        .list_setup = vic2_list_setup,
        .encode_art = vic2_encode_art,
    };

    return &model;
}
