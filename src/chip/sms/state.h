/*
 * The Master System's 315-5124: a TMS9918A with a fourth mode, colour RAM and a line interrupt.
 * With mode 4 off, the picture and the sprites are that chip's own code.
 *
 *     sms.c      the bus, the counters and the flags    background.c   mode 4's tiles
 *     sprites.c  which eight of 64 are on a line        description.c  names and sprite fields
 *     tables.c   memory as pictures, for viewers        art.c          pictures as sprites
 *     targets.c  what a write reaches
 */
#ifndef CHIP_SMS_STATE_H
#define CHIP_SMS_STATE_H

#include <spritechip/sms.h>

#include "chip/tms9918/state.h"

enum {
    SMS_SPRITES = 64,
    SMS_COLORS = 64,
    CRAM_BYTES = 32,
    SPRITE_PALETTE = 16,
    TILE_BYTES = 32,
    SPRITE_TILE_BYTES = 256 * TILE_BYTES,
    SPRITE_TABLE_BYTES = 256,
    NAME_ROWS = 28,
    NAME_TABLE_BYTES = NAME_ROWS * 64,
    /* Sprites are also tested against each other from this line on, where nothing is seen. */
    FIRST_UNSEEN_LINE = 249,
};

enum sms_register { R_SCROLL_X = VDP_REGISTERS, R_SCROLL_Y, R_RELOAD, SMS_REGISTER_COUNT };

/* Bits of R0. Those of R1 are the TMS9918A's. */
enum {
    MODE_4 = 0x04,
    SHIFT_SPRITES = 0x08,
    LINE_INTERRUPTS = 0x10,
    BLANK_LEFT = 0x20,
    LOCK_TOP = 0x40,
    LOCK_RIGHT = 0x80,
};

/* Bits of an entry in the name table. */
enum {
    NAME_TILE = 0x1FF,
    NAME_FLIP_X = 0x200,
    NAME_FLIP_Y = 0x400,
    NAME_PALETTE = 0x800,
    NAME_PRIORITY = 0x1000,
};

/* A sprite's cached shape: its tiles as stored in VRAM, its pixels at a byte each, and its mask. */
struct sms_shape {
    uint8_t stored[2 * TILE_BYTES], pixels[8 * 16];
    int32_t blanked; /* how many of its columns the blanked left edge cuts off */
    struct mask mask;
    uint64_t mask_words[MASK_WORDS(16, 32) + 16 * 32 / 8 + 2];
};

struct sms {
    struct tms9918 vdp;
    uint8_t later_registers[SMS_REGISTER_COUNT - VDP_REGISTERS];
    uint8_t cram[CRAM_BYTES];
    uint8_t code;     /* an enum port_code */
    uint8_t scroll_y; /* R9 as it was at line 0 */
    uint8_t counter;
    bool line_pending;
    int32_t line;

    uint32_t palettes[2][256]; /* [0] is for the TMS9918A's modes, and [1] holds CRAM's colours */

    /*
     * These are worked out when the beam next moves after a write. `lines` is indexed by the V
     * counter, not by the raster line.
     */
    bool decoded;
    uint32_t listed;
    struct line_table lines;
    struct line_scan scan; /* of the band */
    struct sms_shape shapes[SMS_SPRITES];
    struct sprite sprites[SMS_SPRITES];
    uint32_t present[SMS_SPRITES];
};

#define SMS_REG(sms, name) ((sms)->later_registers[R_##name - VDP_REGISTERS])

static inline bool has_mode(const struct sms *sms, unsigned bit)
{
    return sms->vdp.registers[R_MODE] & bit;
}

static inline bool has_control(const struct sms *sms, unsigned bit)
{
    return sms->vdp.registers[R_CONTROL] & bit;
}

static inline uint32_t name_table(const struct sms *sms)
{
    return (sms->vdp.registers[R_NAMES] & 0x0EU) * 0x400;
}

/* The sprite table holds 64 Y bytes and then, from offset 128, an X and a tile for each sprite. */
static inline uint32_t sprite_table(const struct sms *sms)
{
    return (sms->vdp.registers[R_ATTRIBUTES] & 0x7EU) * 0x80;
}

static inline uint32_t sprite_x_offset(const struct sms *sms, uint32_t number)
{
    return sprite_table(sms) + 128 + number * 2;
}

static inline uint32_t sprite_tiles(const struct sms *sms)
{
    return sms->vdp.registers[R_SPRITE_PATTERNS] & 4 ? SPRITE_TILE_BYTES : 0;
}

static inline uint32_t sms_rgb(uint32_t color)
{
    return ((color & 3) << 16 | (color >> 2 & 3) << 8 | (color >> 4 & 3)) * 85;
}

/* The V counter has eight bits, so it goes back by six during the blanking. */
static inline int32_t v_counter(int32_t line)
{
    return line > 0xDA ? line - 6 : line;
}

/* A row of a tile is four bytes, and byte k has bit k of each pixel's value. */
static inline eight_pixels planar_row(const uint8_t *row, bool flipped)
{
    const eight_pixels *spread = flipped ? spread_from_low : spread_from_high;

    return (eight_pixels){(spread[row[0]].bytes & 1) | (spread[row[1]].bytes & 2) |
                          (spread[row[2]].bytes & 4) | (spread[row[3]].bytes & 8)};
}

/* The palette entries of line `y`, from 0 to 7, of the tile that a name table entry shows. */
INTERNAL eight_pixels sms_entry_row(const struct sms *sms, uint32_t entry, uint32_t y);
INTERNAL struct background sms_background(const struct sms *sms);

/* Sets `scan` and the band's sprites. The band is shortened to lines that scan the same way. */
INTERNAL void sms_scan_sprites(struct sms *sms, struct band *band);

/* description.c lists these in the model. */
INTERNAL bool sms_init(void *state, const struct geometry *geometry);
INTERNAL void sms_archive(void *state, struct archive *archive, int32_t line);
INTERNAL size_t sms_write(void *state, uint32_t address, const uint8_t *data, size_t size);
INTERNAL size_t sms_inspect(const void *state, uint32_t address, uint8_t *data, size_t size);
INTERNAL void sms_after_read(void *state, uint32_t address);
INTERNAL spritechip_status sms_fetch(void *state, struct band *band);
INTERNAL void sms_list_appearances(const void *state, const struct band *band,
                                   struct appearance_log *log);
INTERNAL bool sms_finish(void *state, const struct band *band, const struct band_report *report);
INTERNAL uint32_t sms_pending(const void *state);
INTERNAL void sms_decode_sprite(const void *state, uint32_t number, struct decoded_sprite *decoded);
INTERNAL spritechip_table sms_table(const void *state, uint32_t table, uint32_t sprite);
INTERNAL spritechip_table_pixel sms_table_pixel(const void *state, struct table_place place);
INTERNAL spritechip_encoded_art sms_encode_art(const void *state,
                                               const struct art_request *request);
INTERNAL spritechip_target sms_find_target(const void *state, uint32_t address, uint8_t value);
INTERNAL void sms_rename_address(const void *state, uint32_t address,
                                 spritechip_address_name *name);

#endif
