/*
 * The monitor: the beam, the latches and the palette, at the same addresses on every model.
 * It lies above 64 KiB, clear of anything that a real chip decodes. Registers are 32 bits wide,
 * little-endian and read-only unless marked. docs/sc140.md is the datasheet.
 */
#ifndef SPRITECHIP_REGISTERS_H
#define SPRITECHIP_REGISTERS_H

/* Each header has a single enum, because C++20 deprecates arithmetic between different enums. */
enum {
    SPRITECHIP_REG_MODEL = 0x10000, /**< a spritechip_model */
    SPRITECHIP_REG_REVISION = 0x10004,
    SPRITECHIP_REG_WIDTH = 0x10008,
    SPRITECHIP_REG_HEIGHT = 0x1000C,
    SPRITECHIP_REG_SPRITE_COUNT = 0x10010,
    SPRITECHIP_REG_VRAM_SIZE = 0x10014,
    SPRITECHIP_REG_FRAME_RATE = 0x10018, /**< frames in 1,000 seconds */

    SPRITECHIP_REG_BEAM_LINE = 0x10020,   /**< the line about to be drawn */
    SPRITECHIP_REG_IRQ_PENDING = 0x10024, /**< SPRITECHIP_IRQ_*: raised and enabled */
    SPRITECHIP_REG_BEAM_FRAME = 0x10028,  /**< 64 bits */

    SPRITECHIP_REG_CAPTURE = 0x10030,    /**< writable; SPRITECHIP_CAPTURE_*, sampled at line 0 */
    SPRITECHIP_REG_CAPTURING = 0x10034,  /**< CAPTURE as last sampled */
    SPRITECHIP_REG_PAIRS_LOST = 0x10038, /**< 1 if the pair store overflowed in this frame */
    SPRITECHIP_REG_CONTACT_COUNT = 0x1003C, /**< all ones while PAIRS_LOST */
    SPRITECHIP_REG_PAIR_COUNT = 0x10040,    /**< 64 bits; all ones while PAIRS_LOST */

    SPRITECHIP_REG_PEN_X = 0x10050,       /**< writable, signed */
    SPRITECHIP_REG_PEN_Y = 0x10054,       /**< writable, signed */
    SPRITECHIP_REG_PEN_ARM = 0x10058,     /**< write 1 to arm; reads 1 until the beam passes */
    SPRITECHIP_REG_PEN_LATCHED = 0x1005C, /**< 1 once the beam has passed */
    SPRITECHIP_REG_PEN_HIT_X = 0x10060,
    SPRITECHIP_REG_PEN_HIT_Y = 0x10064,
    SPRITECHIP_REG_PEN_SPRITE = 0x10068, /**< or SPRITECHIP_NO_SPRITE */

    SPRITECHIP_REG_EXPLAIN = 0x10070,    /**< writable; SPRITECHIP_EXPLAIN_*, sampled at line 0 */
    SPRITECHIP_REG_EXPLAINING = 0x10074, /**< EXPLAIN as last sampled */
    SPRITECHIP_REG_APPEARANCE_COUNT = 0x10078,   /**< all ones if there were too many */
    SPRITECHIP_REG_DROPPED_COUNT = 0x1007C,      /**< appearances that the line limit dropped */
    SPRITECHIP_REG_TILE_CONTACT_COUNT = 0x10080, /**< all ones if there were too many */

    SPRITECHIP_REG_BEAM_CLOCK = 0x10090,  /**< within the line; 0 unless the model can stop there */
    SPRITECHIP_REG_FRAME_LINES = 0x10094, /**< how many the last whole frame had */

    SPRITECHIP_REG_PALETTE = 0x11000, /**< 256 entries of 0x00RRGGBB; writable on the SC-140 */

    /* A bit per sprite: sprite n is bit n % 8 of byte n / 8. */
    SPRITECHIP_REG_LINE_HITS = 0x100000,
    SPRITECHIP_REG_HITS = 0x120000,            /**< reading a byte clears it */
    SPRITECHIP_REG_BACKGROUND_HITS = 0x140000, /**< reading a byte clears it */

    SPRITECHIP_REG_CONTACTS = 0x8000000, /**< CONTACT_COUNT records */

    /* Offsets in a contact record. */
    SPRITECHIP_CONTACT_A = 0,
    SPRITECHIP_CONTACT_B = 4,
    SPRITECHIP_CONTACT_X = 8,
    SPRITECHIP_CONTACT_Y = 12,
    SPRITECHIP_CONTACT_PIXELS = 16, /**< 64 bits */
    SPRITECHIP_CONTACT_SIZE = 32,

    SPRITECHIP_CAPTURE_LINE = 0x01,
    SPRITECHIP_CAPTURE_HITS = 0x02,
    SPRITECHIP_CAPTURE_BACKGROUND = 0x04,
    SPRITECHIP_CAPTURE_PAIR_COUNT = 0x08,
    SPRITECHIP_CAPTURE_CONTACTS = 0x10,
    SPRITECHIP_CAPTURE_PEN = 0x20,
    SPRITECHIP_CAPTURE_ALL = 0x3F,

    SPRITECHIP_EXPLAIN_APPEARANCES = 0x01,
    SPRITECHIP_EXPLAIN_TILES = 0x02,
    SPRITECHIP_EXPLAIN_ALL = 0x03,

    /* Interrupt causes. The low four lie as in the VIC-II's $D019. */
    SPRITECHIP_IRQ_RASTER = 0x01,
    SPRITECHIP_IRQ_BACKGROUND = 0x02,
    SPRITECHIP_IRQ_HIT = 0x04,
    SPRITECHIP_IRQ_PEN = 0x08,
    SPRITECHIP_IRQ_FRAME = 0x10
};

#define SPRITECHIP_NO_SPRITE 0xFFFFFFFFu

#endif
