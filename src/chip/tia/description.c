#include <stdio.h>

#include "chip/tia/state.h"

// clang-format off
#define TIA(name, bytes) {#name, TIA_##name, bytes}

static const spritechip_symbol tia_symbols[] = {
    TIA(VSYNC, 1), TIA(VBLANK, 1), TIA(WSYNC, 1), TIA(RSYNC, 1), TIA(NUSIZ0, 1), TIA(NUSIZ1, 1),
    TIA(COLUP0, 1), TIA(COLUP1, 1), TIA(COLUPF, 1), TIA(COLUBK, 1), TIA(CTRLPF, 1), TIA(REFP0, 1),
    TIA(REFP1, 1), TIA(PF0, 1), TIA(PF1, 1), TIA(PF2, 1), TIA(RESP0, 1), TIA(RESP1, 1),
    TIA(RESM0, 1), TIA(RESM1, 1), TIA(RESBL, 1), TIA(GRP0, 1), TIA(GRP1, 1), TIA(ENAM0, 1),
    TIA(ENAM1, 1), TIA(ENABL, 1), TIA(HMP0, 1), TIA(HMP1, 1), TIA(HMM0, 1), TIA(HMM1, 1),
    TIA(HMBL, 1), TIA(VDELP0, 1), TIA(VDELP1, 1), TIA(VDELBL, 1), TIA(RESMP0, 1), TIA(RESMP1, 1),
    TIA(HMOVE, 1), TIA(HMCLR, 1), TIA(CXCLR, 1),
    TIA(CXM0P, 1), TIA(CXM1P, 1), TIA(CXP0FB, 1), TIA(CXP1FB, 1), TIA(CXM0FB, 1), TIA(CXM1FB, 1),
    TIA(CXBLPF, 1), TIA(CXPPMM, 1),
    TIA(REGISTERS, OLD_GRP0), TIA(OLD_GRP0, 1), TIA(OLD_GRP1, 1), TIA(OLD_ENABL, 1),
    TIA(PLACES, MOVING_OBJECTS),
    TIA(CXM0P_P1, 0), TIA(CXM0P_P0, 0), TIA(CXM1P_P0, 0), TIA(CXM1P_P1, 0), TIA(CXP0FB_PF, 0),
    TIA(CXP0FB_BL, 0), TIA(CXP1FB_PF, 0), TIA(CXP1FB_BL, 0), TIA(CXM0FB_PF, 0), TIA(CXM0FB_BL, 0),
    TIA(CXM1FB_PF, 0), TIA(CXM1FB_BL, 0), TIA(CXBLPF_PF, 0), TIA(CXPPMM_P0_P1, 0),
    TIA(CXPPMM_M0_M1, 0),
    {0},
};

static const char *const tia_sprite_names[] = {"P0", "P1", "M0", "M1", "BL"};

/* A missile has its player's colour, and the ball has the playfield's. */
static const spritechip_field tia_fields[] = {
    /* name     kind                     min  max  initial essential cleared period */
    {"x",       SPRITECHIP_FIELD_NUMBER, 0,   159, 0,      true,     0,      TIA_WIDTH},
    {"shape",   SPRITECHIP_FIELD_NUMBER, 0,   255, 0,      true,     0,      0},
    {"color",   SPRITECHIP_FIELD_NUMBER, 0,   127, 7,      false,    0,      0},
    {"size",    SPRITECHIP_FIELD_NUMBER, 0,   7,   0,      false,    0,      0},
    {"motion",  SPRITECHIP_FIELD_NUMBER, 0,   15,  0,      false,    0,      0},
    {"reflect", SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {"delay",   SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {"locked",  SPRITECHIP_FIELD_FLAG,   0,   1,   0,      false,    0,      0},
    {0},
};

/* A row for each hue, and a column for each brightness. docs/tia.md has the formula. */
static const uint32_t *tia_palette(const void *state)
{
    static const uint32_t palette[256] = {
        0x000000, 0x212121, 0x424242, 0x636363, 0x858585, 0xA6A6A6, 0xC7C7C7, 0xE8E8E8,
        0x402F00, 0x5A4900, 0x736200, 0x8D7C17, 0xA69530, 0xC0AF4A, 0xD9C863, 0xF3E27D,
        0x551F00, 0x6F3900, 0x885219, 0xA26C33, 0xBB854C, 0xD59F66, 0xEEB87F, 0xFFD299,
        0x611110, 0x7B2A29, 0x944443, 0xAE5D5C, 0xC77776, 0xE1908F, 0xFAAAA9, 0xFFC3C2,
        0x62083E, 0x7B2158, 0x953B71, 0xAE548B, 0xC86EA4, 0xE187BE, 0xFBA1D7, 0xFFBAF1,
        0x570569, 0x701F82, 0x8A389C, 0xA352B5, 0xBD6BCF, 0xD685E8, 0xF09EFF, 0xFFB8FF,
        0x420A86, 0x5C239F, 0x753DB9, 0x8F56D2, 0xA870EC, 0xC289FF, 0xDBA3FF, 0xF5BCFF,
        0x291590, 0x422EAA, 0x5C48C3, 0x7561DD, 0x8F7BF6, 0xA894FF, 0xC2AEFF, 0xDBC7FF,
        0x0F2486, 0x293D9F, 0x4257B9, 0x5C70D2, 0x758AEC, 0x8FA3FF, 0xA8BDFF, 0xC2D6FF,
        0x003469, 0x144D82, 0x2E679C, 0x4780B5, 0x619ACF, 0x7AB3E8, 0x94CDFF, 0xADE6FF,
        0x00423E, 0x095B58, 0x237571, 0x3C8E8B, 0x56A8A4, 0x6FC1BE, 0x89DBD7, 0xA2F4F1,
        0x004A10, 0x0A6429, 0x237D43, 0x3D975C, 0x56B076, 0x70CA8F, 0x89E3A9, 0xA3FDC2,
        0x004C00, 0x166600, 0x2F7F19, 0x499933, 0x62B24C, 0x7CCC66, 0x95E57F, 0xAFFF99,
        0x114700, 0x2B6100, 0x447A00, 0x5E9417, 0x77AD30, 0x91C74A, 0xAAE063, 0xC4FA7D,
        0x2B3C00, 0x445500, 0x5E6F00, 0x77880E, 0x91A227, 0xAABB41, 0xC4D55A, 0xDDEE74,
        0x442D00, 0x5E4600, 0x776000, 0x91791A, 0xAA9333, 0xC4AC4D, 0xDDC666, 0xF7DF80,
    };

    (void)state;
    return palette;
}
// clang-format on

static struct field_bits tia_locate_field(const void *state, uint32_t number, size_t field)
{
    /* A field that an object lacks is at a strobe, which reads 0 and ignores what is written. */
    enum { NOWHERE = TIA_WSYNC, PLACE = TIA_PLACES - TIA_REGISTERS };
    const uint32_t side = number % 2;
    /* Each list is in the order of tia_fields. */
    const struct field_bits player[] = {
        {PLACE + number, .mask = 0xFF},         {TIA_GRP0 + side, .mask = 0xFF},
        {TIA_COLUP0 + side, .mask = 0xFE},      {TIA_NUSIZ0 + side, .mask = 0x07},
        {TIA_HMP0 + side, .mask = 0xF0},        {TIA_REFP0 + side, .mask = REFLECT_BIT},
        {TIA_VDELP0 + side, .mask = DELAY_BIT}, {NOWHERE, .mask = 1},
    };
    const struct field_bits missile[] = {
        {PLACE + number, .mask = 0xFF},
        {TIA_ENAM0 + side, .mask = SWITCH_BIT},
        {TIA_COLUP0 + side, .mask = 0xFE},
        {TIA_NUSIZ0 + side, .mask = 0x30},
        {TIA_HMM0 + side, .mask = 0xF0},
        {NOWHERE, .mask = 1},
        {NOWHERE, .mask = 1},
        {TIA_RESMP0 + side, .mask = SWITCH_BIT},
    };
    const struct field_bits ball[] = {
        {PLACE + number, .mask = 0xFF},  {TIA_ENABL, .mask = SWITCH_BIT},
        {TIA_COLUPF, .mask = 0xFE},      {TIA_CTRLPF, .mask = 0x30},
        {TIA_HMBL, .mask = 0xF0},        {NOWHERE, .mask = 1},
        {TIA_VDELBL, .mask = DELAY_BIT}, {NOWHERE, .mask = 1},
    };
    const struct field_bits bits = (number <= P1 ? player : number <= M1 ? missile : ball)[field];

    (void)state;
    return (struct field_bits){TIA_REGISTERS + bits.address, .mask = bits.mask};
}

/* Its programmers know the registers by name, so only a place is called a sprite's field. */
static void tia_rename_address(const void *state, uint32_t address, spritechip_address_name *name)
{
    (void)state;
    if (address - TIA_PLACES < MOVING_OBJECTS)
        SET_NAME(name, "%s x", tia_sprite_names[address - TIA_PLACES]);
    for (const spritechip_symbol *symbol = tia_symbols; symbol->name; symbol++) {
        if (symbol->bytes == 1 && address == TIA_REGISTERS + symbol->value) {
            SET_NAME(name, "%s", symbol->name);
            return;
        }
    }
}

static void tia_format_status(const void *state, char *text, size_t size)
{
    const struct tia *tia = state;

    snprintf(text, size, "%d of 15 pairs set", __builtin_popcount(tia->latches));
}

static void tia_list_setup(const void *state, spritechip_write_callback *write, void *context)
{
    const struct tia *tia = state;

    write(context, TIA_REGISTERS, tia->registers, BACK_DOOR_REGISTERS);
}

static uint32_t tia_pending(const void *state)
{
    (void)state;
    return 0;
}

static spritechip_table tia_table(const void *state, uint32_t table, uint32_t sprite)
{
    (void)state;
    (void)table;
    (void)sprite;
    return (spritechip_table){0};
}

static spritechip_encoded_art tia_encode_art(const void *state, const struct art_request *request)
{
    (void)state;
    (void)request;
    return (spritechip_encoded_art){
        .refusal = "it has no memory for art; write each row to GRP0 or GRP1 on its line"};
}

const struct model *tia_model(void)
{
    enum { COLOR_FIELD = 1 << 2 };
    static const uint32_t borrowed_fields[] = {0, 0, COLOR_FIELD, COLOR_FIELD, COLOR_FIELD};
    static const spritechip_hints hints = {
        .off = "Set $02 in ENAM0, ENAM1 or ENABL on the lines that it should be on.",
        .blanked = "VBLANK ($02) blacks the picture and stops collisions.",
        .empty = "Write each row of its shape to GRP0 or GRP1 before the beam reaches it.",
        .behind = "Look at the priority bit ($04) and the score bit ($02) of CTRLPF.",
        .border = "An HMOVE in the horizontal blank blacks the first 8 pixels of its line.",
        .delayed = "With VDEL set, GRP0 shows only after a write to GRP1, GRP1 after one to GRP0, "
                   "and ENABL after one to GRP1.",
        .locked = "Clear $02 in RESMP0 or RESMP1.",
        .in_front = "From the front, the order is P0, M0, P1, M1, BL. CTRLPF can bring BL forward.",
        .cleared = "Read the collision registers before the write to CXCLR.",
    };
    static const spritechip_description description = {
        .model = SPRITECHIP_TIA,
        .name = "tia",
        .title = "TIA",
        .abilities =
            SPRITECHIP_CAN_STOP_IN_LINE | SPRITECHIP_CAN_END_FRAME | SPRITECHIP_CAN_LIST_ROWS,
        .lines = TIA_MAX_LINES,
        .visible_width = TIA_WIDTH,
        .visible_height = 262,
        .symbols = tia_symbols,
        .fields = tia_fields,
        .hints = &hints,
        .clocks = TIA_CLOCKS,
        .cut_off = TIA_CLOCKS - 1,
        .first_pixel_clock = BLANK_CLOCKS,
        .has_wide_pixels = true,
        .sprite_names = tia_sprite_names,
        .borrowed_fields = borrowed_fields,
    };
    static const struct model model = {
        .description = &description,
        .geometry = {TIA_WIDTH, TIA_MAX_LINES, MOVING_OBJECTS, 0},
        .frame_rate = 59923,
        .own_palette = tia_palette,
        .state_bytes = sizeof(struct tia),
        .init = tia_init,
        .archive = tia_archive,
        .write = tia_write,
        .inspect = tia_inspect,
        .clock = tia_clock,
        .run_to = tia_run_to,
        .fetch = tia_fetch,
        .list_appearances = tia_list_appearances,
        .finish = tia_finish,
        .pending = tia_pending,
        .locate_field = tia_locate_field,
        .decode_sprite = tia_decode_sprite,
        .find_target = tia_find_target,
        .rename_address = tia_rename_address,
        .prefers_register_names = true,
        .pair_latch = tia_pair_latch,
        .table = tia_table,
        .format_status = tia_format_status,
        .list_setup = tia_list_setup,
        .encode_art = tia_encode_art,
    };

    return &model;
}
