/*
 * What a tool needs in order to work with any model: its register names, and its sprites as named
 * fields, boxes and pixels. Nothing here changes a chip. Where a change is wanted, these functions
 * give the writes that make it, so that the caller sees all that crosses the bus.
 */
#ifndef SPRITECHIP_DESCRIBE_H
#define SPRITECHIP_DESCRIBE_H

#include <spritechip/spritechip.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A constant from a model's header. Its name is given without the model's prefix. */
typedef struct spritechip_symbol {
    const char *name;
    uint32_t value;
    uint32_t bytes; /**< the most bytes at this address; 0 if `value` is an offset or a bit */
} spritechip_symbol;

typedef enum spritechip_field_kind {
    SPRITECHIP_FIELD_NUMBER = 0,
    SPRITECHIP_FIELD_FLAG = 1,
    /** An offset in pattern memory. A model with such a field also has "w", "h" and "format". */
    SPRITECHIP_FIELD_PATTERN = 2,
    SPRITECHIP_FIELD_DEPTH = 3 /**< bits per pixel: a power of two, or 0 for a solid box */
} spritechip_field_kind;

/** Something that every sprite of a model has, such as "x". */
typedef struct spritechip_field {
    const char *name;
    spritechip_field_kind kind;
    int64_t min, max;
    int64_t initial; /**< the value in a new sprite, if none is given */
    int essential;   /**< whether to show the field even when it has its initial value */
    int64_t cleared; /**< the value in a sprite that has been removed from the picture */
    int64_t period;  /**< the value at which a coordinate wraps to 0; 0 if it never wraps */
} spritechip_field;

/**
 * The bus addresses of one plane. The `columns` and `rows` registers hold a count in their low 12
 * bits, where 0 means 4,096.
 */
typedef struct spritechip_plane {
    const char *name;
    uint32_t on, columns, rows, scroll_x, scroll_y; /**< registers */
    uint32_t cells;                                 /**< the address of the top left cell */
} spritechip_plane;

/**
 * Planes in the SC-140's own layout of cells and custom tiles, which <spritechip/sc140.h> gives. A
 * model whose background has any other layout has no spritechip_tile_map.
 */
typedef struct spritechip_tile_map {
    const spritechip_plane *planes;        /**< the first is the one that collides */
    uint32_t pitch;                        /**< the bytes from one row of cells to the next */
    uint32_t tile_base, tile_format, font; /**< the addresses of two registers, and of the font */
} spritechip_tile_map;

enum {
    SPRITECHIP_CAN_RESIZE = 0x01,       /**< it takes the sizes in spritechip_options */
    SPRITECHIP_CAN_SET_PALETTE = 0x02,  /**< SPRITECHIP_REG_PALETTE is writable */
    SPRITECHIP_CAN_PAINT = 0x04,        /**< spritechip_paint() works */
    SPRITECHIP_CAN_STOP_IN_LINE = 0x08, /**< it takes each access at its clock */
    SPRITECHIP_CAN_END_FRAME = 0x10,    /**< the program may end a frame before its last line */
    /** Its sprites have no Y, and change shape from line to line: see spritechip_rows(). */
    SPRITECHIP_CAN_LIST_ROWS = 0x20
};

/**
 * The facts about one model. It is in static storage. Later releases may add members at the end.
 */
typedef struct spritechip_description {
    spritechip_model model;
    const char *name, *title; /**< such as "vic2" and "VIC-II" */
    uint32_t abilities;       /**< SPRITECHIP_CAN_* */
    uint32_t lines;           /**< the most lines in a frame, unless the chip is resized */
    /** The part of the raster that a screen shows; all of it if the width is 0. */
    uint32_t visible_x, visible_y, visible_width, visible_height;
    const spritechip_symbol *symbols; /**< this list and the next end with a NULL name */
    const spritechip_field *fields;
    uint32_t irq_status;     /**< the address of the byte that acknowledges interrupts */
    int irq_clears_on_read;  /**< 1 if reading it acknowledges; 0 if the causes are written to it */
    uint32_t pattern_memory; /**< the address of the memory that holds sprites' art */
    const spritechip_tile_map *tile_map; /**< or NULL */
    const struct spritechip_hints *hints;

    /* The members from here on were added after release 1.1. */

    /** Whether the chip can draw a border in front of its sprites. */
    int has_border;
    /**
     * Whether sprites' art shares pattern memory with the chip's tables and background. If so, the
     * registers confine art to one area, and any byte that is not 0 should be taken to be in use.
     */
    int shares_pattern_memory;
    /**
     * While the byte at `address` has all of `bits` set, the first `width` pixels of each line are
     * blanked, and sprites do not collide there. The width is 0 if the model has no such column.
     */
    struct spritechip_blank_column {
        uint32_t address, bits, width;
    } blank_column;
    /** The pixel clocks in a line, or 0 if the model has no time within a line. */
    uint32_t clocks;
    /** An access up to this clock of a line still affects that line. A later one does not. */
    uint32_t cut_off;
    uint32_t first_pixel_clock;      /**< the clock that shows pixel 0, if it can stop in a line */
    int has_wide_pixels;             /**< whether a screen shows a pixel twice as wide as tall */
    const char *const *sprite_names; /**< one for each sprite, such as "P0"; or NULL */
    /**
     * NULL, or a set for each sprite, in which bit n stands for `fields[n]`. These are the fields
     * that it takes from a register of another sprite or of the background.
     */
    const uint32_t *borrowed_fields;
} spritechip_description;

typedef enum spritechip_sprite_state {
    SPRITECHIP_SPRITE_ON = 0,
    SPRITECHIP_SPRITE_OFF = 1,        /**< not enabled, or of an invalid size or format */
    SPRITECHIP_SPRITE_LIST_ENDED = 2, /**< at or after the attribute table's end mark */
    SPRITECHIP_SPRITE_BLANKED = 3     /**< enabled, but the display is switched off */
} spritechip_sprite_state;

enum {
    SPRITECHIP_SPRITE_BEHIND = 1, /**< it is drawn behind the solid pixels of the background */
    SPRITECHIP_SPRITE_HIDDEN = 2, /**< it collides, and is not drawn */
    SPRITECHIP_SPRITE_GHOST = 4   /**< it is drawn, and never collides */
};

/** A sprite, as its registers describe it now. */
typedef struct spritechip_sprite {
    spritechip_sprite_state state;
    int32_t x, y; /**< its box on the raster, after expansion */
    uint32_t width, height;
    uint32_t flags;          /**< SPRITECHIP_SPRITE_* */
    uint32_t layers, ignore; /**< a pair is skipped if one's layers meet the other's ignore */
} spritechip_sprite;

/** Part of a chip's memory as a grid of pictures: patterns, tiles or a map. */
typedef struct spritechip_table {
    const char *name; /**< NULL past the last table */
    uint32_t entries, columns;
    uint32_t width, height; /**< the size of one entry, in pixels */
} spritechip_table;

typedef struct spritechip_table_pixel {
    uint32_t address; /**< the entry's address on the bus */
    int color;        /**< a palette entry, or -1 where it is clear */
} spritechip_table_pixel;

/**
 * Advice for the user: a sentence for each reason why a sprite may be missing. It is NULL if that
 * reason cannot arise on the model.
 */
typedef struct spritechip_hints {
    const char *off, *list_ended, *blanked, *outside, *line_limit, *empty, *hidden, *ghost;
    const char *behind, *border; /**< for a sprite under the background, and under the border */

    /* The members from here on were added after release 1.1. */

    const char *no_size, *invalid; /**< for a size of 0, and for an invalid size or format */
    const char *delayed, *locked;  /**< for rows that were withheld in those ways */
    const char *in_front; /**< for a sprite under others; NULL if lower numbers are in front */
    const char *cleared;  /**< for a pair latch that was cleared before it was read */
} spritechip_hints;

/** A sprite's picture. */
typedef struct spritechip_art {
    uint32_t width, height;
    const uint8_t *values; /**< a byte for each pixel, row by row; 0 is clear */
    /**
     * The colour of each value, as 0xRRGGBB. If this is NULL, or the model has
     * SPRITECHIP_CAN_SET_PALETTE, the values are stored unchanged.
     */
    const uint32_t *colors;
    uint32_t depth;        /**< the bits per pixel that it was drawn for; 0 for as few as will do */
    uint32_t colors_taken; /**< copy it from the last art encoded for this chip; 0 at first */
} spritechip_art;

/** A range of offsets in pattern memory. */
typedef struct spritechip_range {
    uint32_t start, size;
} spritechip_range;

enum { SPRITECHIP_MIN_ART_BYTES = 64 };

/** The result of encoding art: its size, and where the chip's registers allow it to be stored. */
typedef struct spritechip_encoded_art {
    const char *refusal; /**< why the chip cannot show the art; if NULL, the rest is valid */
    uint32_t size, depth;
    spritechip_range area, tables[2]; /**< store it inside `area`, outside `tables` */
    uint32_t alignment;    /**< its distance from the start of `area` must be a multiple of this */
    uint32_t unit;         /**< the "pattern" field is that distance divided by this */
    uint32_t colors_taken; /**< a bit for each colour register that art is now using */
    struct spritechip_setting {
        const char *field; /**< or NULL */
        int64_t value;
    } settings[2]; /**< other fields that a sprite must have in order to show the art */
} spritechip_encoded_art;

/** One of the chip's own collision bits, on a model that has a bit for each pair. */
typedef struct spritechip_pair_latch {
    const char *name;       /**< such as "M0-P1"; NULL past the last */
    uint32_t a, b;          /**< sprites, a < b; `b` is SPRITECHIP_NO_SPRITE for the background */
    uint32_t address, mask; /**< where a program reads it */
    uint32_t clear_address; /**< a write here clears it */
    /** The bits that the chip ignores in `address` and in `clear_address`, so that they repeat. */
    uint32_t mirror_bits, clear_mirror_bits;
    int is_set;
    /* The rest say where it was set, and are 0 while it is clear. */
    int in_blank; /**< in the horizontal blank, where there is no pixel and so no contact */
    uint32_t line, clock;
    uint64_t frame;
} spritechip_pair_latch;

/** Where a byte that is written ends up. */
typedef struct spritechip_target {
    /** The address that reaches the same place directly, or SPRITECHIP_NO_TARGET. */
    uint32_t address;
    uint32_t value; /**< what is stored there; a port may take part of it from an earlier byte */
} spritechip_target;

/** The byte is only the start of a port's command. */
#define SPRITECHIP_NO_TARGET 0xFFFFFFFFu

/** What is stored at an address. */
typedef struct spritechip_address_name {
    char text[48]; /**< such as "sprite 17 x", "R1" or "pattern 4" */
    uint32_t size; /**< how many bytes from the address on are one number: 1 to 4 */
    int is_signed;
} spritechip_address_name;

/** Receives one write, and may pass it to spritechip_write(). `data` is valid until it returns. */
typedef void spritechip_write_callback(void *context, uint32_t address, const void *data,
                                       size_t size);

/** Returns NULL past the last model. */
SPRITECHIP_API const spritechip_description *spritechip_describe(spritechip_model model);

/** Returns the names of <spritechip/registers.h>, which every model has. */
SPRITECHIP_API const spritechip_symbol *spritechip_monitor_symbols(void);

/** Says where a byte would end up, through ports and mirrors, if it were written now. */
SPRITECHIP_API spritechip_target spritechip_find_target(const spritechip *chip, uint32_t address,
                                                        uint8_t value);

/** Names an address by the tables that the chip's registers now point at. */
SPRITECHIP_API spritechip_address_name spritechip_name_address(const spritechip *chip,
                                                               uint32_t address);

/** Latches are numbered from 0. Most models have none. */
SPRITECHIP_API spritechip_pair_latch spritechip_describe_pair_latch(const spritechip *chip,
                                                                    uint32_t index);

/* From here on, `sprite` must exist, and `field` must be in the list of the chip's model. */

SPRITECHIP_API spritechip_sprite spritechip_describe_sprite(const spritechip *chip,
                                                            uint32_t sprite);

/** Returns the palette entry at a place in the sprite's box, or -1 if it is clear or outside. */
SPRITECHIP_API int spritechip_sprite_pixel(const spritechip *chip, uint32_t sprite, uint32_t x,
                                           uint32_t y);

/**
 * Writes a byte for each of the `width` x `height` pixels from the top left of the sprite's box,
 * row by row: 1 where it is solid, and 0 where it is clear or outside.
 */
SPRITECHIP_API void spritechip_sprite_shape(const spritechip *chip, uint32_t sprite, uint32_t width,
                                            uint32_t height, uint8_t *solid);

SPRITECHIP_API int64_t spritechip_get_field(const spritechip *chip, uint32_t sprite,
                                            const spritechip_field *field);

/** Gives the writes that set a field to `value` and leave all else as it is. */
SPRITECHIP_API void spritechip_list_field_writes(const spritechip *chip, uint32_t sprite,
                                                 const spritechip_field *field, int64_t value,
                                                 spritechip_write_callback *write, void *context);

/**
 * Gives the writes that copy this chip's registers and memory to a new chip. Whatever the sprites'
 * fields can set may be left out. Each write starts within the bytes of a symbol.
 */
SPRITECHIP_API void spritechip_list_setup_writes(const spritechip *chip,
                                                 spritechip_write_callback *write, void *context);

/**
 * Encodes art into `data`, which must have a byte for each pixel and at least
 * SPRITECHIP_MIN_ART_BYTES. If the art has colours, each becomes the model's nearest. `write` then
 * receives the writes that put them in free colour registers: those that are 0 and not in
 * `colors_taken`.
 */
SPRITECHIP_API spritechip_encoded_art spritechip_encode_art(const spritechip *chip,
                                                            const spritechip_art *art, void *data,
                                                            spritechip_write_callback *write,
                                                            void *context);

/** Tables are numbered from 0. Patterns are shown in the size and colours of `sprite`. */
SPRITECHIP_API spritechip_table spritechip_describe_table(const spritechip *chip, uint32_t table,
                                                          uint32_t sprite);

/** The entry and the pixel must be in the table, as it is described now. */
SPRITECHIP_API spritechip_table_pixel spritechip_read_table(const spritechip *chip, uint32_t table,
                                                            uint32_t sprite, uint32_t entry,
                                                            uint32_t x, uint32_t y);

/** Writes the model's own status registers as about twenty characters, as snprintf() would. */
SPRITECHIP_API void spritechip_format_status(const spritechip *chip, char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
