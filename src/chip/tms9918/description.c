#include <stdio.h>

#include "chip/tms9918/state.h"

/* A sprite cannot be switched off, so it is cleared by moving it to this Y, below the picture. */
enum { BELOW = PICTURE_LINES };

// clang-format off
#define TMS(name, bytes) {#name, TMS9918_##name, bytes}

static const spritechip_symbol tms9918_symbols[] = {
    TMS(DATA, 1), TMS(CONTROL, 1), TMS(STATUS, 1), TMS(VRAM, VRAM_BYTES),
    TMS(REGISTERS, VDP_REGISTERS),
    TMS(STATUS_FRAME, 0), TMS(STATUS_FIFTH, 0), TMS(STATUS_COINCIDENCE, 0), TMS(STATUS_NUMBER, 0),
    {0},
};

static const spritechip_field tms9918_fields[] = {
    /* name         kind                     min  max  initial essential cleared period */
    {"x",           SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,      256},
    {"y",           SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     BELOW,  256},
    {"color",       SPRITECHIP_FIELD_NUMBER, 0,   15,  1,      true,     0,      0},
    {"pattern",     SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,      0},
    {"early_clock", SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {0},
};
// clang-format on

static const uint32_t tms9918_palette[MODEL_COLORS] = {
    0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
    0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF,
};

static struct field_bits tms9918_locate_field(const void *state, uint32_t number, size_t field)
{
    const uint32_t entry = TMS9918_VRAM + entry_offset(state, number);
    /* In the order of tms9918_fields. */
    const struct field_bits bits[] = {
        {entry + ENTRY_X, .mask = 0xFF},          {entry + ENTRY_Y, .mask = 0xFF},
        {entry + ENTRY_TAG, .mask = 0x0F},        {entry + ENTRY_NAME, .mask = 0xFF},
        {entry + ENTRY_TAG, .mask = EARLY_CLOCK},
    };

    return bits[field];
}

static void tms9918_format_status(const void *state, char *text, size_t size)
{
    const uint8_t status = ((const struct tms9918 *)state)->status;

    snprintf(text, size, "F=%d 5S=%d C=%d number=%d", !!(status & TMS9918_STATUS_FRAME),
             !!(status & TMS9918_STATUS_FIFTH), !!(status & TMS9918_STATUS_COINCIDENCE),
             status & TMS9918_STATUS_NUMBER);
}

static void tms9918_list_setup(const void *state, spritechip_write_callback *write, void *context)
{
    const struct tms9918 *vdp = state;

    write(context, TMS9918_REGISTERS, vdp->registers, sizeof vdp->registers);
    write(context, TMS9918_VRAM, vdp->vram, sizeof vdp->vram);
}

const struct model *tms9918_model(void)
{
    static const spritechip_hints hints = {
        .list_ended = "A Y of 208 ($D0) ends the attribute table; park a sprite at 192 instead.",
        .blanked = "R1 needs the display bit ($40) set and the text bit ($10) clear.",
        .outside = "Look at its Y, its X and its early clock bit, in the table that R5 names.",
        .line_limit = "Move one of them, or rotate the table so that the loss flickers.",
        .empty = "Look at its pattern number, and at the table that R6 names.",
        .hidden = "Colour 0 is transparent; give it another.",
    };
    static const spritechip_description description = {
        .model = SPRITECHIP_TMS9918,
        .name = "tms9918",
        .title = "TMS9918A",
        .lines = VDP_LINES,
        .visible_width = VDP_WIDTH,
        .visible_height = PICTURE_LINES,
        .symbols = tms9918_symbols,
        .fields = tms9918_fields,
        .irq_status = TMS9918_STATUS,
        .irq_clears_on_read = true,
        .pattern_memory = TMS9918_VRAM,
        .hints = &hints,
        .shares_pattern_memory = true,
        .clocks = VDP_CLOCKS,
        .cut_off = 0,
    };
    static const struct model model = {
        .description = &description,
        .geometry = {VDP_WIDTH, VDP_LINES, SPRITE_ENTRIES, VRAM_BYTES},
        .frame_rate = 59923,
        .palette = tms9918_palette,
        .state_bytes = sizeof(struct tms9918),
        .init = tms9918_init,
        .archive = tms9918_archive,
        .write = tms9918_write,
        .inspect = tms9918_inspect,
        .after_read = tms9918_after_read,
        .fetch = tms9918_fetch,
        .list_appearances = tms9918_list_appearances,
        .finish = tms9918_finish,
        .pending = tms9918_pending,
        .locate_field = tms9918_locate_field,
        .decode_sprite = tms9918_decode_sprite,
        .find_target = tms9918_find_target,
        .rename_address = tms9918_rename_address,
        .table = tms9918_table,
        .table_pixel = tms9918_table_pixel,
        .format_status = tms9918_format_status,
        .list_setup = tms9918_list_setup,
        .encode_art = tms9918_encode_art,
    };

    return &model;
}
