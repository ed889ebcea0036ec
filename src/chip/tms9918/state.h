/*
 * The TMS9918A.
 *
 *     tms9918.c  the bus and the status          background.c   the four modes
 *     sprites.c  which four of 32 are on a line    description.c  names and sprite fields
 *     ports.c    what a byte at a port does        art.c          pictures as sprites
 *     targets.c  what a write reaches
 */
#ifndef CHIP_TMS9918_STATE_H
#define CHIP_TMS9918_STATE_H

#include <spritechip/tms9918.h>

#include "chip/line_limit.h"
#include "chip/model.h"
#include "raster/paint/blend.h"

enum {
    VDP_WIDTH = 256,
    PICTURE_LINES = 192,
    VDP_LINES = 262,
    VDP_CLOCKS = 342,
    VRAM_BYTES = 0x4000,
    SPRITE_ENTRIES = 32,
    SPRITE_PATTERN_BYTES = 0x800,
};

enum tms9918_register {
    R_MODE,
    R_CONTROL,
    R_NAMES,
    R_COLORS,
    R_PATTERNS,
    R_ATTRIBUTES,
    R_SPRITE_PATTERNS,
    R_INKS,
    VDP_REGISTERS
};

/* Bits of R0 and of R1. */
enum { GRAPHICS_2 = 0x02 };
enum {
    MAGNIFY = 0x01,
    LARGE = 0x02,
    MULTICOLOR = 0x08,
    TEXT = 0x10,
    INTERRUPTS = 0x20,
    DISPLAY = 0x40
};

/*
 * The top two bits of the second byte sent to the control port. On the TMS9918A, CODE_COLOR also
 * writes a register. CODE_INCOMPLETE means that only the first byte has come.
 */
enum port_code { CODE_READ, CODE_WRITE, CODE_REGISTER, CODE_COLOR, CODE_INCOMPLETE };

/* The bytes of a sprite's entry in the attribute table, and a bit of its tag. */
enum { ENTRY_Y, ENTRY_X, ENTRY_NAME, ENTRY_TAG, ENTRY_BYTES };
enum { EARLY_CLOCK = 0x80 };

/* Values of a sprite's Y. */
enum { END_OF_LIST = 0xD0, FIRST_SLIDING_Y = 0xE0 };

/* A sprite's cached shape: its pattern as stored in VRAM, the same in rows, and its mask. */
struct sprite_shape {
    uint8_t stored[32], rows[32];
    struct mask mask;
    uint64_t mask_words[MASK_WORDS(32, 32)];
};

struct tms9918 {
    uint8_t vram[VRAM_BYTES];
    uint8_t registers[VDP_REGISTERS];
    uint8_t status, read_ahead;
    uint16_t address;
    bool second_byte;

    /* How the scan of the band's lines ended. */
    bool scanned, found_fifth;
    uint8_t last_scanned;

    /* Worked out from the registers and tables, when the beam moves after they were written. */
    bool decoded;
    eight_pixels shown[16]; /* for each colour, eight pixels of what it shows as */
    uint32_t listed;        /* entries before the end mark */
    struct line_table lines;
    struct sprite_shape shapes[SPRITE_ENTRIES];
    struct sprite sprites[SPRITE_ENTRIES]; /* each gets its mask when it is first kept */
    uint32_t present[SPRITE_ENTRIES];
};

static inline bool shows_sprites(const struct tms9918 *vdp)
{
    return (vdp->registers[R_CONTROL] & (DISPLAY | TEXT)) == DISPLAY;
}

/* Where a sprite's entry is in VRAM. */
static inline uint32_t entry_offset(const struct tms9918 *vdp, uint32_t number)
{
    return (vdp->registers[R_ATTRIBUTES] & 0x7FU) * 0x80 + number * ENTRY_BYTES;
}

static inline uint32_t sprite_patterns_offset(const struct tms9918 *vdp)
{
    return (vdp->registers[R_SPRITE_PATTERNS] & 7U) * SPRITE_PATTERN_BYTES;
}

/*
 * The chip subtracts Y from the line in eight bits, and a sprite starts on the line after its Y.
 * So Y = $FF starts on line 0, and Y = $E0 to $FE slide in from the top.
 */
static inline int32_t first_line(uint8_t y)
{
    return y + 1 - (y >= FIRST_SLIDING_Y ? 256 : 0);
}

/*
 * These two advance the ports' state for a byte written to the data or the control port. They store
 * nothing: the caller does. tms9918_take_data() returns the VRAM address for its byte.
 */
INTERNAL uint16_t tms9918_take_data(struct tms9918 *vdp, uint8_t value);
INTERNAL enum port_code tms9918_take_control(struct tms9918 *vdp, uint8_t value);
INTERNAL void tms9918_store_vram(struct tms9918 *vdp, uint32_t offset, uint8_t value);
INTERNAL void tms9918_store_register(struct tms9918 *vdp, uint32_t number, uint8_t value);

/* Puts what the band's scan found in the status. */
INTERNAL void tms9918_report_scan(struct tms9918 *vdp);

INTERNAL struct background tms9918_background(const struct tms9918 *vdp);
INTERNAL spritechip_table tms9918_table(const void *state, uint32_t table, uint32_t sprite);
INTERNAL spritechip_table_pixel tms9918_table_pixel(const void *state, struct table_place place);

/* Sets the band's sprites. The band is shortened to lines that scan the same way. */
INTERNAL void tms9918_scan_sprites(struct tms9918 *vdp, struct band *band);
INTERNAL void tms9918_list_appearances(const void *state, const struct band *band,
                                       struct appearance_log *log);
INTERNAL void tms9918_decode_sprite(const void *state, uint32_t number,
                                    struct decoded_sprite *decoded);

INTERNAL spritechip_encoded_art tms9918_encode_art(const void *state,
                                                   const struct art_request *request);

/* What the bus and the beam use. description.c lists them in the model. */
INTERNAL bool tms9918_init(void *state, const struct geometry *geometry);
INTERNAL void tms9918_archive(void *state, struct archive *archive, int32_t line);
INTERNAL size_t tms9918_write(void *state, uint32_t address, const uint8_t *data, size_t size);
INTERNAL size_t tms9918_inspect(const void *state, uint32_t address, uint8_t *data, size_t size);
INTERNAL void tms9918_after_read(void *state, uint32_t address);
INTERNAL spritechip_status tms9918_fetch(void *state, struct band *band);
INTERNAL bool tms9918_finish(void *state, const struct band *band,
                             const struct band_report *report);
INTERNAL uint32_t tms9918_pending(const void *state);
INTERNAL spritechip_target tms9918_find_target(const void *state, uint32_t address, uint8_t value);
INTERNAL void tms9918_rename_address(const void *state, uint32_t address,
                                     spritechip_address_name *name);

#endif
