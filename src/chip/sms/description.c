#include <stdio.h>

#include "chip/sms/state.h"

// clang-format off
#define SMS(name, bytes) {#name, SMS_##name, bytes}

static const spritechip_symbol sms_symbols[] = {
    SMS(DATA, 1), SMS(CONTROL, 1), SMS(STATUS, 1), SMS(V_COUNTER, 1),
    SMS(VRAM, VRAM_BYTES), SMS(REGISTERS, SMS_REGISTER_COUNT), SMS(CRAM, CRAM_BYTES),
    SMS(STATUS_FRAME, 0), SMS(STATUS_OVERFLOW, 0), SMS(STATUS_COLLISION, 0),
    {0},
};

/* A sprite cannot be switched off, so it is cleared by moving it below the picture, to Y = 192. */
static const spritechip_field sms_fields[] = {
    /* name     kind                     min  max  initial essential cleared        period */
    {"x",       SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,             256},
    {"y",       SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     PICTURE_LINES, 256},
    {"pattern", SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,             0},
    {0},
};
// clang-format on

static struct field_bits sms_locate_field(const void *state, uint32_t number, size_t field)
{
    const struct sms *sms = state;
    const uint32_t x = sprite_x_offset(sms, number), entry = entry_offset(&sms->vdp, number);
    /* Both lists are in the order of sms_fields. */
    const uint32_t mode_4[] = {x, sprite_table(sms) + number, x + 1};
    const uint32_t tms9918[] = {entry + ENTRY_X, entry + ENTRY_Y, entry + ENTRY_NAME};
    const uint32_t *offsets = !has_mode(sms, MODE_4) && number < SPRITE_ENTRIES ? tms9918 : mode_4;

    return (struct field_bits){SMS_VRAM + offsets[field], .mask = 0xFF};
}

static const uint32_t *sms_palette(const void *state)
{
    const struct sms *sms = state;

    return sms->palettes[has_mode(sms, MODE_4)];
}

static void sms_format_status(const void *state, char *text, size_t size)
{
    const struct sms *sms = state;
    const uint8_t status = sms->vdp.status;

    snprintf(text, size, "F=%d 9S=%d C=%d count=%d", !!(status & SMS_STATUS_FRAME),
             !!(status & SMS_STATUS_OVERFLOW), !!(status & SMS_STATUS_COLLISION), sms->counter);
}

static void sms_list_setup(const void *state, spritechip_write_callback *write, void *context)
{
    const struct sms *sms = state;

    for (uint32_t address = SMS_REGISTERS; address < SMS_REGISTERS + SMS_REGISTER_COUNT;
         address++) {
        uint8_t value;

        sms_inspect(sms, address, &value, 1);
        write(context, address, &value, 1);
    }
    write(context, SMS_CRAM, sms->cram, sizeof sms->cram);
    write(context, SMS_VRAM, sms->vdp.vram, sizeof sms->vdp.vram);
}

const struct model *sms_model(void)
{
    static const spritechip_hints hints = {
        .list_ended = "A Y of 208 ($D0) ends the sprite table; park a sprite at 192 instead.",
        .blanked = "R1 needs the display bit ($40) set.",
        .outside = "Look at its Y and X in the table that R5 names, and at the shift ($08) in R0.",
        .line_limit = "Move one of them, or rotate the table so that the loss flickers.",
        .empty = "Look at its tile number, and at $04 in R6, which adds 256 to it.",
        .hidden = "With mode 4 ($04 in R0) off, a sprite of colour 0 is transparent.",
        .behind = "Look at the priority bit ($1000) of those entries in the name table.",
        .border = "The left column is blanked by $20 in R0.",
    };
    static const spritechip_description description = {
        .model = SPRITECHIP_SMS,
        .name = "sms",
        .title = "Master System",
        .lines = VDP_LINES,
        .visible_width = VDP_WIDTH,
        .visible_height = PICTURE_LINES,
        .symbols = sms_symbols,
        .fields = sms_fields,
        .irq_status = SMS_STATUS,
        .irq_clears_on_read = true,
        .pattern_memory = SMS_VRAM,
        .hints = &hints,
        .has_border = true,
        .blank_column = {SMS_REGISTERS, MODE_4 | BLANK_LEFT, 8},
        .shares_pattern_memory = true,
        .clocks = VDP_CLOCKS,
        .cut_off = 0,
    };
    static const struct model model = {
        .description = &description,
        .geometry = {VDP_WIDTH, VDP_LINES, SMS_SPRITES, VRAM_BYTES},
        .frame_rate = 59923,
        .own_palette = sms_palette,
        .state_bytes = sizeof(struct sms),
        .init = sms_init,
        .archive = sms_archive,
        .write = sms_write,
        .inspect = sms_inspect,
        .after_read = sms_after_read,
        .fetch = sms_fetch,
        .list_appearances = sms_list_appearances,
        .finish = sms_finish,
        .pending = sms_pending,
        .locate_field = sms_locate_field,
        .decode_sprite = sms_decode_sprite,
        .find_target = sms_find_target,
        .rename_address = sms_rename_address,
        .table = sms_table,
        .table_pixel = sms_table_pixel,
        .format_status = sms_format_status,
        .list_setup = sms_list_setup,
        .encode_art = sms_encode_art,
    };

    return &model;
}
