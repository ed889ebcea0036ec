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

/** A name from a model's header, without its prefix. */
typedef struct spritechip_symbol {
    const char *name;
    uint32_t value;
    uint32_t bytes; /**< the most that lie at this address; 0 if it is an offset or a bit */
} spritechip_symbol;

typedef enum spritechip_field_kind {
    SPRITECHIP_FIELD_NUMBER = 0,
    SPRITECHIP_FIELD_FLAG = 1,
    SPRITECHIP_FIELD_PATTERN = 2, /**< an offset in pattern memory */
    SPRITECHIP_FIELD_DEPTH = 3    /**< 0, or a power of two */
} spritechip_field_kind;

/** Something that every sprite of a model has, such as "x". */
typedef struct spritechip_field {
    const char *name;
    spritechip_field_kind kind;
    int64_t min, max;
    int64_t initial; /**< in a new sprite that does not say */
    int essential;   /**< worth showing even then */
    int64_t cleared; /**< in a sprite that is put out of the way */
    int64_t period;  /**< of a coordinate: the value that is back at 0 on the raster; or 0 */
} spritechip_field;

/** The addresses of one plane. A size is in its register's low 12 bits, where 0 is 4,096. */
typedef struct spritechip_plane {
    const char *name;
    uint32_t on, columns, rows, scroll_x, scroll_y; /**< registers */
    uint32_t cells;
} spritechip_plane;

/** Tile maps whose cells and custom tiles are like the SC-140's. */
typedef struct spritechip_tile_map {
    const spritechip_plane *planes; /**< the first is the one that collides */
    uint32_t pitch;                 /**< the bytes from one row of cells to the next */
    uint32_t tile_base, tile_format, font;
} spritechip_tile_map;

enum {
    SPRITECHIP_CAN_RESIZE = 0x01,      /**< it takes the sizes in spritechip_options */
    SPRITECHIP_CAN_SET_PALETTE = 0x02, /**< SPRITECHIP_REG_PALETTE is writable */
    SPRITECHIP_CAN_PAINT = 0x04        /**< spritechip_paint() works */
};

/** In static storage. Later releases may add members at the end. */
typedef struct spritechip_description {
    spritechip_model model;
    const char *name, *title; /**< such as "vic2" and "VIC-II" */
    uint32_t abilities;       /**< SPRITECHIP_CAN_* */
    uint32_t lines;           /**< in a frame, unless it is resized */
    /** The part of the raster that a screen shows; all of it if the width is 0. */
    uint32_t visible_x, visible_y, visible_width, visible_height;
    const spritechip_symbol *symbols; /**< each list ends with a NULL name */
    const spritechip_field *fields;
    uint32_t irq_status;    /**< the byte that acknowledges interrupts */
    int irq_clears_on_read; /**< if 0, write the causes to it */
    uint32_t pattern_memory;
    const spritechip_tile_map *tile_map; /**< or NULL */
    const struct spritechip_hints *hints;
} spritechip_description;

typedef enum spritechip_sprite_state {
    SPRITECHIP_SPRITE_ON = 0,
    SPRITECHIP_SPRITE_OFF = 1,        /**< not enabled, or of an invalid size or format */
    SPRITECHIP_SPRITE_LIST_ENDED = 2, /**< at or after the attribute table's end mark */
    SPRITECHIP_SPRITE_BLANKED = 3     /**< on, but the display is not */
} spritechip_sprite_state;

enum {
    SPRITECHIP_SPRITE_BEHIND = 1, /**< the background's foreground covers it */
    SPRITECHIP_SPRITE_HIDDEN = 2, /**< it collides, and is not drawn */
    SPRITECHIP_SPRITE_GHOST = 4   /**< it is drawn, and never collides */
};

/** A sprite as its registers stand. */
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
    uint32_t width, height; /**< of an entry */
} spritechip_table;

typedef struct spritechip_table_pixel {
    uint32_t address; /**< of the entry, on the bus */
    int color;        /**< a palette entry, or -1 where it is clear */
} spritechip_table_pixel;

/** What to look at for each reason why a sprite may be missing; NULL where it cannot arise. */
typedef struct spritechip_hints {
    const char *off, *list_ended, *blanked, *outside, *line_limit, *empty, *hidden, *ghost;
    const char *behind, *border; /**< when the background covers it, and when the border does */
} spritechip_hints;

/** A sprite's picture. */
typedef struct spritechip_art {
    uint32_t width, height;
    const uint8_t *values; /**< a byte for each pixel, row by row; 0 is clear */
    /** 0xRRGGBB for each value; or NULL, or with SPRITECHIP_CAN_SET_PALETTE, they are stored as is.
     */
    const uint32_t *colors;
    uint32_t depth;        /**< the bits a pixel that it was made for; 0 for as few as will do */
    uint32_t colors_taken; /**< from the last art encoded for this chip; 0 at first */
} spritechip_art;

/** Offsets in pattern memory. */
typedef struct spritechip_range {
    uint32_t start, size;
} spritechip_range;

enum { SPRITECHIP_MIN_ART_BYTES = 64 };

/** Art in a model's own format, and where its registers let it go. */
typedef struct spritechip_encoded_art {
    const char *refusal; /**< the rule that it breaks; or NULL, and then the rest is valid */
    uint32_t size, depth;
    spritechip_range area, tables[2]; /**< it goes in the area, clear of those tables */
    uint32_t alignment;               /**< from the area's start */
    uint32_t unit;                    /**< the "pattern" field counts these from there */
    uint32_t colors_taken;
    struct spritechip_setting {
        const char *field; /**< or NULL */
        int64_t value;
    } settings[2]; /**< what else a sprite needs in order to show it */
} spritechip_encoded_art;

/** Gets one write, valid until it returns. It may pass it on to spritechip_write(). */
typedef void spritechip_write_callback(void *context, uint32_t address, const void *data,
                                       size_t size);

/** Returns NULL past the last model. */
SPRITECHIP_API const spritechip_description *spritechip_describe(spritechip_model model);

/** Returns the names of <spritechip/registers.h>, which every model has. */
SPRITECHIP_API const spritechip_symbol *spritechip_monitor_symbols(void);

/* From here on, `sprite` must exist, and `field` must be in the list of the chip's model. */

SPRITECHIP_API spritechip_sprite spritechip_describe_sprite(const spritechip *chip,
                                                            uint32_t sprite);

/** Returns the palette entry at a place in the sprite's box, or -1 if it is clear or outside. */
SPRITECHIP_API int spritechip_sprite_pixel(const spritechip *chip, uint32_t sprite, uint32_t x,
                                           uint32_t y);

SPRITECHIP_API int64_t spritechip_get_field(const spritechip *chip, uint32_t sprite,
                                            const spritechip_field *field);

/** Gives the writes that set a field to `value` and leave all else as it is. */
SPRITECHIP_API void spritechip_list_field_writes(const spritechip *chip, uint32_t sprite,
                                                 const spritechip_field *field, int64_t value,
                                                 spritechip_write_callback *write, void *context);

/**
 * Gives the writes that set up a new chip's registers and memory as this one's stand, but for
 * what the sprites' fields can set. Each starts at or inside a symbol's bytes.
 */
SPRITECHIP_API void spritechip_list_setup_writes(const spritechip *chip,
                                                 spritechip_write_callback *write, void *context);

/**
 * Encodes art into `data`, which has a byte for each pixel and at least SPRITECHIP_MIN_ART_BYTES.
 * If colours are given, each becomes the model's nearest, and `write` gets the writes that put
 * them in colour registers which are neither set nor taken.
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
