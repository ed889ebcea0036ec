/* The released C surface. Add to it freely; a line that has to change or go is a broken promise. */
#include <spritechip/describe.h>
#include <spritechip/sc140.h>
#include <spritechip/sms.h>
#include <spritechip/spritechip.h>
#include <spritechip/tia.h>
#include <spritechip/tms9918.h>
#include <spritechip/vic2.h>

#include "support/suite.h"

#define HAS_TYPE(name, ...) _Static_assert(_Generic(name, __VA_ARGS__ : 1, default : 0), #name)

// clang-format off
HAS_TYPE(spritechip_version,     const char *(*)(void));
HAS_TYPE(spritechip_status_text, const char *(*)(spritechip_status));
HAS_TYPE(spritechip_create,      spritechip_status (*)(const spritechip_options *, spritechip **));
HAS_TYPE(spritechip_destroy,     void (*)(spritechip *));
HAS_TYPE(spritechip_write,       void (*)(spritechip *, uint32_t, const void *, size_t));
HAS_TYPE(spritechip_read,        void (*)(spritechip *, uint32_t, void *, size_t));
HAS_TYPE(spritechip_inspect,     void (*)(const spritechip *, uint32_t, void *, size_t));
HAS_TYPE(spritechip_poke,        void (*)(spritechip *, uint32_t, uint64_t, size_t));
HAS_TYPE(spritechip_peek,        uint64_t (*)(spritechip *, uint32_t, size_t));
HAS_TYPE(spritechip_run,         spritechip_status (*)(spritechip *, uint32_t, uint32_t *));
HAS_TYPE(spritechip_run_clocks,  spritechip_status (*)(spritechip *, uint32_t, uint32_t *));
HAS_TYPE(spritechip_on_line,     void (*)(spritechip *, void (*)(void *, uint32_t, const uint32_t *, size_t), void *));
HAS_TYPE(spritechip_set_view,    spritechip_status (*)(spritechip *, unsigned, const spritechip_view *));
HAS_TYPE(spritechip_paint,       spritechip_status (*)(spritechip *, const spritechip_view *));
HAS_TYPE(spritechip_pair_count,  spritechip_status (*)(const spritechip *, uint64_t *));
HAS_TYPE(spritechip_contacts,    spritechip_status (*)(const spritechip *, const spritechip_contact **, size_t *));
HAS_TYPE(spritechip_send,        void (*)(spritechip *, uint32_t, const void *, size_t));
HAS_TYPE(spritechip_save,        spritechip_status (*)(const spritechip *, void *, size_t, size_t *));
HAS_TYPE(spritechip_load,        spritechip_status (*)(spritechip *, const void *, size_t));
HAS_TYPE(spritechip_set_stop_flag, void (*)(spritechip *, const volatile int *));
HAS_TYPE(spritechip_appearances, spritechip_status (*)(const spritechip *, const spritechip_appearance **, size_t *));
HAS_TYPE(spritechip_tile_contacts, spritechip_status (*)(const spritechip *, size_t, spritechip_tile_contact *, size_t, size_t *));
HAS_TYPE(spritechip_rows,        spritechip_status (*)(const spritechip *, const spritechip_row **, size_t *));
HAS_TYPE(spritechip_describe_pair_latch, spritechip_pair_latch (*)(const spritechip *, uint32_t));
HAS_TYPE(spritechip_find_target, spritechip_target (*)(const spritechip *, uint32_t, uint8_t));
HAS_TYPE(spritechip_name_address, spritechip_address_name (*)(const spritechip *, uint32_t));
HAS_TYPE(spritechip_sprite_shape, void (*)(const spritechip *, uint32_t, uint32_t, uint32_t, uint8_t *));
// clang-format on

/* The structs as first released. A program built then passes just these bytes. */
struct first_options {
    size_t size;
    spritechip_model model;
    uint32_t width, height, sprites, vram, threads;
};

struct first_view {
    size_t size;
    uint32_t x, y, width, height, step;
    void *rgb, *indexes, *sprites, *collisions;
};

struct first_contact {
    uint32_t a, b, x, y;
    uint64_t pixels, reserved;
};

struct first_row {
    uint32_t sprite, line, x, width, color, withheld, appearance, reserved;
    uint64_t pixels;
};

struct first_pair_latch {
    const char *name;
    uint32_t a, b, address, mask, clear_address, mirror_bits, clear_mirror_bits;
    int is_set, in_blank;
    uint32_t line, clock;
    uint64_t frame;
};

#define IN_PLACE(type, field)                                                                      \
    {                                                                                              \
        offsetof(spritechip_##type, field), offsetof(struct first_##type, field)                   \
    }

static const struct {
    unsigned long now, released;
} numbers[] = {
    {sizeof(spritechip_contact), sizeof(struct first_contact)},
    IN_PLACE(options, model),
    IN_PLACE(options, width),
    IN_PLACE(options, height),
    IN_PLACE(options, sprites),
    IN_PLACE(options, vram),
    IN_PLACE(options, threads),
    IN_PLACE(view, x),
    IN_PLACE(view, y),
    IN_PLACE(view, width),
    IN_PLACE(view, height),
    IN_PLACE(view, step),
    IN_PLACE(view, rgb),
    IN_PLACE(view, indexes),
    IN_PLACE(view, sprites),
    IN_PLACE(view, collisions),
    IN_PLACE(contact, a),
    IN_PLACE(contact, b),
    IN_PLACE(contact, x),
    IN_PLACE(contact, y),
    IN_PLACE(contact, pixels),
    {sizeof(spritechip_row), sizeof(struct first_row)},
    IN_PLACE(row, sprite),
    IN_PLACE(row, line),
    IN_PLACE(row, x),
    IN_PLACE(row, width),
    IN_PLACE(row, color),
    IN_PLACE(row, withheld),
    IN_PLACE(row, appearance),
    IN_PLACE(row, pixels),
    {sizeof(spritechip_pair_latch), sizeof(struct first_pair_latch)},
    IN_PLACE(pair_latch, name),
    IN_PLACE(pair_latch, a),
    IN_PLACE(pair_latch, b),
    IN_PLACE(pair_latch, address),
    IN_PLACE(pair_latch, mask),
    IN_PLACE(pair_latch, clear_address),
    IN_PLACE(pair_latch, mirror_bits),
    IN_PLACE(pair_latch, clear_mirror_bits),
    IN_PLACE(pair_latch, is_set),
    IN_PLACE(pair_latch, in_blank),
    IN_PLACE(pair_latch, line),
    IN_PLACE(pair_latch, clock),
    IN_PLACE(pair_latch, frame),
    {SPRITECHIP_OK, 0x0},
    {SPRITECHIP_ERROR_ARGUMENT, 0x1},
    {SPRITECHIP_ERROR_LIMIT, 0x2},
    {SPRITECHIP_ERROR_MEMORY, 0x3},
    {SPRITECHIP_ERROR_MODEL, 0x4},
    {SPRITECHIP_ERROR_LATCH_OFF, 0x5},
    {SPRITECHIP_ERROR_STOPPED, 0x6},
    {SPRITECHIP_ERROR_STATE, 0x7},
    {sizeof(spritechip_appearance), 32},
    {sizeof(spritechip_target), 8},
    {offsetof(spritechip_target, value), 4},
    {SPRITECHIP_NO_TARGET, 0xFFFFFFFF},
    {sizeof(spritechip_address_name), 56},
    {offsetof(spritechip_address_name, size), 48},
    {offsetof(spritechip_address_name, is_signed), 52},
    {sizeof(spritechip_tile_contact), 32},
    {SPRITECHIP_REG_EXPLAIN, 0x10070},
    {SPRITECHIP_REG_EXPLAINING, 0x10074},
    {SPRITECHIP_REG_APPEARANCE_COUNT, 0x10078},
    {SPRITECHIP_REG_DROPPED_COUNT, 0x1007C},
    {SPRITECHIP_REG_TILE_CONTACT_COUNT, 0x10080},
    {SPRITECHIP_EXPLAIN_APPEARANCES, 0x1},
    {SPRITECHIP_EXPLAIN_TILES, 0x2},
    {SPRITECHIP_SC140, 0x0},
    {SPRITECHIP_VIC2, 0x1},
    {SPRITECHIP_TMS9918, 0x2},
    {SPRITECHIP_MAX_SIDE, 0x100000},
    {SPRITECHIP_MAX_SPRITES, 0x100000},
    {SPRITECHIP_MAX_VRAM, 0x10000000},
    {SPRITECHIP_MAX_SPRITE_SIDE, 0x1000},
    {SPRITECHIP_MAX_PAIRS, 0x400000},
    {SPRITECHIP_MAX_MASK_BYTES, 0x20000000},
    {SPRITECHIP_MAX_VIEWS, 0x4},
    {SPRITECHIP_REG_MODEL, 0x10000},
    {SPRITECHIP_REG_REVISION, 0x10004},
    {SPRITECHIP_REG_WIDTH, 0x10008},
    {SPRITECHIP_REG_HEIGHT, 0x1000C},
    {SPRITECHIP_REG_SPRITE_COUNT, 0x10010},
    {SPRITECHIP_REG_VRAM_SIZE, 0x10014},
    {SPRITECHIP_REG_FRAME_RATE, 0x10018},
    {SPRITECHIP_REG_BEAM_LINE, 0x10020},
    {SPRITECHIP_REG_IRQ_PENDING, 0x10024},
    {SPRITECHIP_REG_BEAM_FRAME, 0x10028},
    {SPRITECHIP_REG_CAPTURE, 0x10030},
    {SPRITECHIP_REG_CAPTURING, 0x10034},
    {SPRITECHIP_REG_PAIRS_LOST, 0x10038},
    {SPRITECHIP_REG_CONTACT_COUNT, 0x1003C},
    {SPRITECHIP_REG_PAIR_COUNT, 0x10040},
    {SPRITECHIP_REG_PEN_X, 0x10050},
    {SPRITECHIP_REG_PEN_Y, 0x10054},
    {SPRITECHIP_REG_PEN_ARM, 0x10058},
    {SPRITECHIP_REG_PEN_LATCHED, 0x1005C},
    {SPRITECHIP_REG_PEN_HIT_X, 0x10060},
    {SPRITECHIP_REG_PEN_HIT_Y, 0x10064},
    {SPRITECHIP_REG_PEN_SPRITE, 0x10068},
    {SPRITECHIP_REG_PALETTE, 0x11000},
    {SPRITECHIP_REG_LINE_HITS, 0x100000},
    {SPRITECHIP_REG_HITS, 0x120000},
    {SPRITECHIP_REG_BACKGROUND_HITS, 0x140000},
    {SPRITECHIP_REG_CONTACTS, 0x8000000},
    {SPRITECHIP_CONTACT_A, 0x0},
    {SPRITECHIP_CONTACT_B, 0x4},
    {SPRITECHIP_CONTACT_X, 0x8},
    {SPRITECHIP_CONTACT_Y, 0xC},
    {SPRITECHIP_CONTACT_PIXELS, 0x10},
    {SPRITECHIP_CONTACT_SIZE, 0x20},
    {SPRITECHIP_CAPTURE_LINE, 0x1},
    {SPRITECHIP_CAPTURE_HITS, 0x2},
    {SPRITECHIP_CAPTURE_BACKGROUND, 0x4},
    {SPRITECHIP_CAPTURE_PAIR_COUNT, 0x8},
    {SPRITECHIP_CAPTURE_CONTACTS, 0x10},
    {SPRITECHIP_CAPTURE_PEN, 0x20},
    {SPRITECHIP_CAPTURE_ALL, 0x3F},
    {SPRITECHIP_IRQ_RASTER, 0x1},
    {SPRITECHIP_IRQ_BACKGROUND, 0x2},
    {SPRITECHIP_IRQ_HIT, 0x4},
    {SPRITECHIP_IRQ_PEN, 0x8},
    {SPRITECHIP_IRQ_FRAME, 0x10},
    {SC140_IRQ_STATUS, 0x0},
    {SC140_IRQ_ENABLE, 0x4},
    {SC140_IRQ_LINE, 0x8},
    {SC140_LINE_LIMIT, 0x10},
    {SC140_LINE_OVERFLOW, 0x14},
    {SC140_BACKDROP, 0x20},
    {SC140_MAP_ON, 0x24},
    {SC140_MAP_COLUMNS, 0x28},
    {SC140_MAP_ROWS, 0x2C},
    {SC140_SCROLL_X, 0x30},
    {SC140_SCROLL_Y, 0x34},
    {SC140_TILE_BASE, 0x38},
    {SC140_TILE_FORMAT, 0x3C},
    {SC140_FONT, 0x1000},
    {SC140_MAP, 0x200000},
    {SC140_SPRITES, 0x2000000},
    {SC140_VRAM, 0x10000000},
    {SC140_SPRITE_X, 0x0},
    {SC140_SPRITE_Y, 0x4},
    {SC140_SPRITE_W, 0x8},
    {SC140_SPRITE_H, 0xA},
    {SC140_SPRITE_PATTERN, 0xC},
    {SC140_SPRITE_FLAGS, 0x10},
    {SC140_SPRITE_FORMAT, 0x11},
    {SC140_SPRITE_COLOR, 0x12},
    {SC140_SPRITE_LAYERS, 0x13},
    {SC140_SPRITE_IGNORE, 0x14},
    {SC140_SPRITE_SIZE, 0x20},
    {SC140_ON, 0x1},
    {SC140_FLIP_X, 0x2},
    {SC140_FLIP_Y, 0x4},
    {SC140_EXPAND_X, 0x8},
    {SC140_EXPAND_Y, 0x10},
    {SC140_BEHIND, 0x20},
    {SC140_HIDDEN, 0x40},
    {SC140_GHOST, 0x80},
    {SC140_CELL_TILE, 0x0},
    {SC140_CELL_COLOR, 0x2},
    {SC140_CELL_FLAGS, 0x3},
    {SC140_CELL_SIZE, 0x4},
    {SC140_MAP_PITCH, 0x400},
    {SC140_CUSTOM, 0x1},
    {SC140_PLAYFIELD_COLUMNS, 0x100},
    {SC140_PLAYFIELD_ROWS, 0x104},
    {SC140_SCENERY_ON, 0x108},
    {SC140_SCENERY_COLUMNS, 0x10C},
    {SC140_SCENERY_ROWS, 0x110},
    {SC140_SCENERY_SCROLL_X, 0x114},
    {SC140_SCENERY_SCROLL_Y, 0x118},
    {SC140_OVERLAY_ON, 0x11C},
    {SC140_OVERLAY_COLUMNS, 0x120},
    {SC140_OVERLAY_ROWS, 0x124},
    {SC140_OVERLAY_SCROLL_X, 0x128},
    {SC140_OVERLAY_SCROLL_Y, 0x12C},
    {SC140_PLAYFIELD_MAP, 0x20000000},
    {SC140_SCENERY_MAP, 0x24000000},
    {SC140_OVERLAY_MAP, 0x28000000},
    {SC140_PLANE_PITCH, 0x4000},
    {SPRITECHIP_SMS, 3},
    {SMS_DATA, 0},
    {SMS_CONTROL, 1},
    {SMS_STATUS, 1},
    {SMS_V_COUNTER, 2},
    {SMS_VRAM, 0x200000},
    {SMS_REGISTERS, 0x204000},
    {SMS_CRAM, 0x204100},
    {SMS_STATUS_FRAME, 0x80},
    {SMS_STATUS_OVERFLOW, 0x40},
    {SMS_STATUS_COLLISION, 0x20},
    {VIC2_RAM, 0x0},
    {VIC2_SPRITE_X, 0xD000},
    {VIC2_SPRITE_Y, 0xD001},
    {VIC2_SPRITE_X_HIGH, 0xD010},
    {VIC2_CONTROL_1, 0xD011},
    {VIC2_RASTER, 0xD012},
    {VIC2_LIGHT_PEN_X, 0xD013},
    {VIC2_LIGHT_PEN_Y, 0xD014},
    {VIC2_SPRITE_ENABLE, 0xD015},
    {VIC2_CONTROL_2, 0xD016},
    {VIC2_SPRITE_EXPAND_Y, 0xD017},
    {VIC2_MEMORY, 0xD018},
    {VIC2_IRQ_STATUS, 0xD019},
    {VIC2_IRQ_ENABLE, 0xD01A},
    {VIC2_SPRITE_BEHIND, 0xD01B},
    {VIC2_SPRITE_MULTICOLOR, 0xD01C},
    {VIC2_SPRITE_EXPAND_X, 0xD01D},
    {VIC2_SPRITE_COLLISION, 0xD01E},
    {VIC2_BACKGROUND_COLLISION, 0xD01F},
    {VIC2_BORDER_COLOR, 0xD020},
    {VIC2_BACKGROUND_COLOR, 0xD021},
    {VIC2_SHARED_COLOR, 0xD025},
    {VIC2_SPRITE_COLOR, 0xD027},
    {VIC2_COLOR_RAM, 0xD800},
    {VIC2_RASTER_COMPARE, 0x200000},
    {TMS9918_DATA, 0x0},
    {TMS9918_CONTROL, 0x1},
    {TMS9918_STATUS, 0x1},
    {TMS9918_VRAM, 0x200000},
    {TMS9918_REGISTERS, 0x204000},
    {TMS9918_STATUS_FRAME, 0x80},
    {TMS9918_STATUS_FIFTH, 0x40},
    {TMS9918_STATUS_COINCIDENCE, 0x20},
    {TMS9918_STATUS_NUMBER, 0x1F},
    {SPRITECHIP_REG_BEAM_CLOCK, 0x10090},
    {SPRITECHIP_REG_FRAME_LINES, 0x10094},
    {SPRITECHIP_ROW_BLANKED, 1},
    {SPRITECHIP_ROW_UNDER_BAR, 2},
    {SPRITECHIP_ROW_DELAYED, 3},
    {SPRITECHIP_ROW_LOCKED, 4},
    {SPRITECHIP_CAN_STOP_IN_LINE, 0x08},
    {SPRITECHIP_CAN_END_FRAME, 0x10},
    {SPRITECHIP_CAN_LIST_ROWS, 0x20},
    {SPRITECHIP_TIA, 4},
    {TIA_VSYNC, 0x00},
    {TIA_VBLANK, 0x01},
    {TIA_WSYNC, 0x02},
    {TIA_RSYNC, 0x03},
    {TIA_NUSIZ0, 0x04},
    {TIA_NUSIZ1, 0x05},
    {TIA_COLUP0, 0x06},
    {TIA_COLUP1, 0x07},
    {TIA_COLUPF, 0x08},
    {TIA_COLUBK, 0x09},
    {TIA_CTRLPF, 0x0A},
    {TIA_REFP0, 0x0B},
    {TIA_REFP1, 0x0C},
    {TIA_PF0, 0x0D},
    {TIA_PF1, 0x0E},
    {TIA_PF2, 0x0F},
    {TIA_RESP0, 0x10},
    {TIA_RESP1, 0x11},
    {TIA_RESM0, 0x12},
    {TIA_RESM1, 0x13},
    {TIA_RESBL, 0x14},
    {TIA_GRP0, 0x1B},
    {TIA_GRP1, 0x1C},
    {TIA_ENAM0, 0x1D},
    {TIA_ENAM1, 0x1E},
    {TIA_ENABL, 0x1F},
    {TIA_HMP0, 0x20},
    {TIA_HMP1, 0x21},
    {TIA_HMM0, 0x22},
    {TIA_HMM1, 0x23},
    {TIA_HMBL, 0x24},
    {TIA_VDELP0, 0x25},
    {TIA_VDELP1, 0x26},
    {TIA_VDELBL, 0x27},
    {TIA_RESMP0, 0x28},
    {TIA_RESMP1, 0x29},
    {TIA_HMOVE, 0x2A},
    {TIA_HMCLR, 0x2B},
    {TIA_CXCLR, 0x2C},
    {TIA_CXM0P, 0x00},
    {TIA_CXM1P, 0x01},
    {TIA_CXP0FB, 0x02},
    {TIA_CXP1FB, 0x03},
    {TIA_CXM0FB, 0x04},
    {TIA_CXM1FB, 0x05},
    {TIA_CXBLPF, 0x06},
    {TIA_CXPPMM, 0x07},
    {TIA_REGISTERS, 0x200000},
    {TIA_OLD_GRP0, 0x20002D},
    {TIA_OLD_GRP1, 0x20002E},
    {TIA_OLD_ENABL, 0x20002F},
    {TIA_PLACES, 0x200100},
    {TIA_CXM0P_P1, 0x80},
    {TIA_CXM0P_P0, 0x40},
    {TIA_CXM1P_P0, 0x80},
    {TIA_CXM1P_P1, 0x40},
    {TIA_CXP0FB_PF, 0x80},
    {TIA_CXP0FB_BL, 0x40},
    {TIA_CXP1FB_PF, 0x80},
    {TIA_CXP1FB_BL, 0x40},
    {TIA_CXM0FB_PF, 0x80},
    {TIA_CXM0FB_BL, 0x40},
    {TIA_CXM1FB_PF, 0x80},
    {TIA_CXM1FB_BL, 0x40},
    {TIA_CXBLPF_PF, 0x80},
    {TIA_CXPPMM_P0_P1, 0x80},
    {TIA_CXPPMM_M0_M1, 0x40},
    {SPRITECHIP_NO_SPRITE, 0xFFFFFFFF},
};

START_TEST(no_number_has_moved)
{
    for (int i = 0; i < COUNT(numbers); i++)
        ck_assert_msg(numbers[i].now == numbers[i].released, "entry %d was 0x%lX", i,
                      numbers[i].released);
}
END_TEST

START_TEST(the_first_structs_are_still_taken)
{
    const spritechip_options options = {.size = sizeof(struct first_options)};
    const spritechip_view view = {.size = sizeof(struct first_view), .width = 1, .height = 1};
    spritechip *chip;

    ck_assert_int_eq(spritechip_create(&options, &chip), SPRITECHIP_OK);
    ck_assert_int_eq(spritechip_set_view(chip, 0, &view), SPRITECHIP_OK);
    spritechip_destroy(chip);
}
END_TEST

/* spritechip_description as release 1.1 had it. */
struct first_description {
    spritechip_model model;
    const char *name, *title;
    uint32_t abilities, lines, visible_x, visible_y, visible_width, visible_height;
    const void *symbols, *fields;
    uint32_t irq_status;
    int irq_clears_on_read;
    uint32_t pattern_memory;
    const void *tile_map, *hints;
};

/* The same, as release 1.2 had it. */
struct second_description {
    struct first_description first;
    int has_border, shares_pattern_memory;
    uint32_t blank_column[3], clocks, cut_off, first_pixel_clock;
    int has_wide_pixels;
    const void *sprite_names, *borrowed_fields;
};

#define STAYS(member)                                                                              \
    ck_assert_uint_eq(offsetof(spritechip_description, member),                                    \
                      offsetof(struct second_description, member))

START_TEST(a_description_grows_only_at_its_end)
{
    STAYS(shares_pattern_memory);
    STAYS(blank_column);
    STAYS(clocks);
    STAYS(cut_off);
    STAYS(first_pixel_clock);
    STAYS(has_wide_pixels);
    STAYS(sprite_names);
    STAYS(borrowed_fields);
    /* Release 1.1 had ten hints, and release 1.2 has sixteen. */
    ck_assert_uint_eq(offsetof(spritechip_hints, no_size), 10 * sizeof(char *));
    ck_assert_uint_eq(offsetof(spritechip_hints, cleared), 15 * sizeof(char *));
    ck_assert_uint_eq(offsetof(spritechip_description, hints),
                      offsetof(struct first_description, hints));
    ck_assert_uint_eq(offsetof(spritechip_description, has_border),
                      sizeof(struct first_description));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_number_has_moved);
    tcase_add_test(tests, the_first_structs_are_still_taken);
    tcase_add_test(tests, a_description_grows_only_at_its_end);
}
