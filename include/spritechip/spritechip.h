/*
 * libspritechip: a sprite chip that latches every collision on every line.
 *
 *     write, read --> bus --> model --> raster engine --> views (pixels)
 *                      ^                     |
 *                      +------ latches <-----+
 *
 * Pokes change registers, spritechip_run() moves the beam, and peeks read the latches.
 * Addresses are in <spritechip/registers.h> (every model) and in one header per model.
 */
#ifndef SPRITECHIP_SPRITECHIP_H
#define SPRITECHIP_SPRITECHIP_H

#include <stddef.h>
#include <stdint.h>

#include <spritechip/registers.h>

#if defined __GNUC__ && !defined _WIN32
#define SPRITECHIP_API __attribute__((visibility("default")))
#else
#define SPRITECHIP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** One chip. Instances share no state, so each may run on its own thread. */
typedef struct spritechip spritechip;

typedef enum spritechip_status {
    SPRITECHIP_OK = 0,
    SPRITECHIP_ERROR_ARGUMENT = 1,  /**< An argument is not valid. */
    SPRITECHIP_ERROR_LIMIT = 2,     /**< One of the SPRITECHIP_MAX_* limits was passed. */
    SPRITECHIP_ERROR_MEMORY = 3,    /**< An allocation failed. */
    SPRITECHIP_ERROR_MODEL = 4,     /**< This model cannot do that. */
    SPRITECHIP_ERROR_LATCH_OFF = 5, /**< That latch was off in this frame. */
    SPRITECHIP_ERROR_STOPPED = 6,   /**< The stop flag was raised. */
    SPRITECHIP_ERROR_STATE = 7 /**< The bytes are not a saved state, or are cut short or damaged. */
} spritechip_status;

typedef enum spritechip_model {
    SPRITECHIP_SC140 = 0,
    SPRITECHIP_VIC2 = 1,
    SPRITECHIP_TMS9918 = 2,
    SPRITECHIP_SMS = 3,
    SPRITECHIP_TIA = 4
} spritechip_model;

enum {
    SPRITECHIP_MAX_SIDE = 1 << 20,        /**< Raster width and height. */
    SPRITECHIP_MAX_SPRITES = 1 << 20,     /**< Sprites on one chip. */
    SPRITECHIP_MAX_VRAM = 1 << 28,        /**< Bytes of pattern memory. */
    SPRITECHIP_MAX_SPRITE_SIDE = 1 << 12, /**< A sprite's width and height, before expansion. */
    SPRITECHIP_MAX_PAIRS = 1 << 22,       /**< Records in one latch in one frame. */
    SPRITECHIP_MAX_MASK_BYTES = 1 << 29,  /**< Collision masks of the patterns in use at once. */
    SPRITECHIP_MAX_VIEWS = 4              /**< Views attached at once. */
};

/**
 * Power-on options. Zero means the default. The real chips have fixed sizes, so for them `width`,
 * `height`, `sprites` and `vram` must be zero.
 */
typedef struct spritechip_options {
    size_t size; /**< sizeof(spritechip_options) */
    spritechip_model model;
    uint32_t width, height; /**< default 256 each */
    uint32_t sprites;       /**< default 64 */
    uint32_t vram;          /**< default 1 MiB */
    /** The most threads that a run may use: default 1, at most 64. No result depends on it. */
    uint32_t threads;
} spritechip_options;

/**
 * A picture of part of the raster, in the caller's memory. Picture pixel (i, j) shows raster pixel
 * (x + i * step, y + j * step), which must exist. Each plane is NULL or holds width * height
 * elements, row after row.
 */
typedef struct spritechip_view {
    size_t size; /**< sizeof(spritechip_view) */
    uint32_t x, y, width, height;
    uint32_t step;       /**< 0 means 1 */
    uint32_t *rgb;       /**< 0x00RRGGBB, by the palette as each line was drawn */
    uint8_t *indexes;    /**< the palette entry */
    uint32_t *sprites;   /**< the sprite that shows, or SPRITECHIP_NO_SPRITE */
    uint8_t *collisions; /**< 1 where two sprites collide, else 0 */
    uint8_t *tile_hits;  /**< 1 where a sprite meets a solid pixel of the map, else 0 */
} spritechip_view;

/** Where two sprites met in a frame. */
typedef struct spritechip_contact {
    uint32_t a, b;     /**< a < b */
    uint32_t x, y;     /**< the first shared pixel: topmost, then leftmost */
    uint64_t pixels;   /**< how many they shared */
    uint64_t reserved; /**< 0 */
} spritechip_contact;

/** Consecutive lines on which a sprite kept the same box, and was dropped on all or on none. */
typedef struct spritechip_appearance {
    uint32_t sprite;
    uint32_t first, last; /**< only lines on which the chip evaluates sprites count */
    int32_t x, y;         /**< the box on the raster, after expansion */
    uint32_t width, height;
    uint32_t dropped; /**< 1 if the line limit left it out */
} spritechip_appearance;

/** Why the pixels of a row were neither drawn nor put in a contact. */
enum {
    SPRITECHIP_ROW_BLANKED = 1,   /**< the picture was switched off */
    SPRITECHIP_ROW_UNDER_BAR = 2, /**< they were under the bar that moving the sprites leaves */
    SPRITECHIP_ROW_DELAYED = 3,   /**< a vertical delay showed an older shape, which lacks them */
    SPRITECHIP_ROW_LOCKED = 4     /**< the sprite was locked to another */
};

/** One line of one copy of a sprite, on a model whose sprites change shape from line to line. */
typedef struct spritechip_row {
    uint32_t sprite, line;
    int32_t x;
    uint32_t width;
    uint32_t color;      /**< the palette entry of its first pixel */
    uint32_t withheld;   /**< SPRITECHIP_ROW_*, or 0 if it was drawn */
    uint32_t appearance; /**< if it was drawn, the index of the appearance that it is part of */
    uint32_t reserved;   /**< 0 */
    uint64_t pixels;     /**< bit 0 is the pixel at `x` */
} spritechip_row;

/** Where a sprite met one cell of the map in a frame. */
typedef struct spritechip_tile_contact {
    uint32_t sprite;
    uint32_t column, row; /**< in the map, after scrolling and wrapping */
    uint32_t x, y;        /**< the first shared pixel: topmost, then leftmost */
    uint32_t reserved;    /**< 0 */
    uint64_t pixels;      /**< how many they shared */
} spritechip_tile_contact;

/**
 * Receives the sprites that collide on one line, in ascending order. The array is valid until the
 * callback returns. The callback must not use the chip.
 */
typedef void spritechip_line_callback(void *context, uint32_t line, const uint32_t *sprites,
                                      size_t count);

/** Returns the library's version, such as "1.0.0". */
SPRITECHIP_API const char *spritechip_version(void);

/** Returns a short phrase for `status`, in static storage. */
SPRITECHIP_API const char *spritechip_status_text(spritechip_status status);

/** Powers on a chip; NULL `options` gives a default SC-140. On failure `*chip` is NULL. */
SPRITECHIP_API spritechip_status spritechip_create(const spritechip_options *options,
                                                   spritechip **chip);

/** Frees a chip. Does nothing if `chip` is NULL. */
SPRITECHIP_API void spritechip_destroy(spritechip *chip);

/** Writes bytes to consecutive addresses. Unmapped addresses ignore them; addresses never wrap. */
SPRITECHIP_API void spritechip_write(spritechip *chip, uint32_t address, const void *data,
                                     size_t size);

/** Writes every byte to the one address, as to a port. */
SPRITECHIP_API void spritechip_send(spritechip *chip, uint32_t address, const void *data,
                                    size_t size);

/** Reads bytes as a processor would: some latches clear. Unmapped addresses read 0. */
SPRITECHIP_API void spritechip_read(spritechip *chip, uint32_t address, void *data, size_t size);

/** Reads bytes with no side effect. */
SPRITECHIP_API void spritechip_inspect(const spritechip *chip, uint32_t address, void *data,
                                       size_t size);

/**
 * Draws `lines` lines, going on into later frames, and stops early after a line that raises an
 * enabled interrupt, or with which the program ends a frame. Ask for as many lines at once as you
 * can: a long run is far cheaper than many short ones. `drawn` may be NULL.
 *
 * @return SPRITECHIP_ERROR_MEMORY, or SPRITECHIP_ERROR_LIMIT past SPRITECHIP_MAX_MASK_BYTES.
 *         The beam then rests after the `*drawn` lines it finished, and the run may be retried.
 */
SPRITECHIP_API spritechip_status spritechip_run(spritechip *chip, uint32_t lines, uint32_t *drawn);

/**
 * Moves the beam by pixel clocks, as spritechip_run() does by lines. A model that is accurate to
 * the line draws all of it as the beam passes its cut-off: see <spritechip/describe.h>. A later
 * spritechip_run() leaves the beam at clock 0. `passed` may be NULL.
 *
 * @return SPRITECHIP_ERROR_MODEL on the SC-140, which has no clocks, or as spritechip_run().
 */
SPRITECHIP_API spritechip_status spritechip_run_clocks(spritechip *chip, uint32_t clocks,
                                                       uint32_t *passed);

/**
 * Sets a flag to watch, or none if `flag` is NULL. While `*flag` is not 0, runs and paints soon
 * give up with SPRITECHIP_ERROR_STOPPED. A signal handler may set it. A run may then be retried,
 * but a frame that was stopped after its first line has lost its pair latches.
 */
SPRITECHIP_API void spritechip_set_stop_flag(spritechip *chip, const volatile int *flag);

/**
 * Makes later runs call `callback` for every line with a collision, in order, while the line latch
 * is on. A NULL `callback` ends the calls.
 */
SPRITECHIP_API void spritechip_on_line(spritechip *chip, spritechip_line_callback *callback,
                                       void *context);

/**
 * Makes later runs draw into `view`. `slot` is 0 to SPRITECHIP_MAX_VIEWS - 1, and a NULL `view`
 * empties it. The struct is copied, but its planes must live until the slot changes. Drawing
 * changes no latch.
 */
SPRITECHIP_API spritechip_status spritechip_set_view(spritechip *chip, unsigned slot,
                                                     const spritechip_view *view);

/**
 * Draws all of `view` now, from the registers as they stand, and leaves the beam and the latches
 * alone. It fails as spritechip_run() can. The real chips carry state from line to line, so they
 * give SPRITECHIP_ERROR_MODEL.
 */
SPRITECHIP_API spritechip_status spritechip_paint(spritechip *chip, const spritechip_view *view);

/**
 * Gets the pair count latch.
 *
 * @return SPRITECHIP_ERROR_LATCH_OFF if it was off, or SPRITECHIP_ERROR_LIMIT if pairs were lost.
 */
SPRITECHIP_API spritechip_status spritechip_pair_count(const spritechip *chip, uint64_t *count);

/**
 * Gets the contacts latch, ordered by y, x, a, b. It fails as spritechip_pair_count() does, with a
 * `*count` of 0. The chip owns the array, which is valid until the next run.
 */
SPRITECHIP_API spritechip_status spritechip_contacts(const spritechip *chip,
                                                     const spritechip_contact **contacts,
                                                     size_t *count);

/**
 * Gets the appearances latch, ordered by first line and then by sprite. Failures and the array's
 * lifetime are as for spritechip_contacts().
 */
SPRITECHIP_API spritechip_status spritechip_appearances(const spritechip *chip,
                                                        const spritechip_appearance **appearances,
                                                        size_t *count);

/**
 * Gets the rows that the appearances are made of, and those that were withheld, ordered by line and
 * then by sprite. There are none unless the model has SPRITECHIP_CAN_LIST_ROWS. Failures and the
 * array's lifetime are as for spritechip_appearances().
 */
SPRITECHIP_API spritechip_status spritechip_rows(const spritechip *chip,
                                                 const spritechip_row **rows, size_t *count);

/**
 * Gets how many tile contacts are latched, and copies up to `capacity` of them from number `first`
 * on. They are ordered by y, x and sprite. It fails as spritechip_contacts() does.
 */
SPRITECHIP_API spritechip_status spritechip_tile_contacts(const spritechip *chip, size_t first,
                                                          spritechip_tile_contact *contacts,
                                                          size_t capacity, size_t *count);

/**
 * Saves the chip's state in `data`, and sets `*size` to its length, even on failure. If `data` is
 * NULL, it only sets `*size`. The beam may be anywhere. Equal states give equal bytes on every
 * system, and memory that is zero takes almost no room.
 *
 * @return SPRITECHIP_ERROR_ARGUMENT if `capacity` is less than `*size`, or SPRITECHIP_ERROR_MEMORY.
 */
SPRITECHIP_API spritechip_status spritechip_save(const spritechip *chip, void *data,
                                                 size_t capacity, size_t *size);

/**
 * Makes the chip the one that was saved, with this frame's latches so far. Its views, callback,
 * stop flag and threads stay. On failure it is as it was.
 *
 * @return SPRITECHIP_ERROR_MODEL for a state of another model or other sizes,
 *         SPRITECHIP_ERROR_STATE, or SPRITECHIP_ERROR_MEMORY.
 */
SPRITECHIP_API spritechip_status spritechip_load(spritechip *chip, const void *data, size_t size);

/** Writes the low `size` bytes of `value` (1 to 8), little-endian. */
SPRITECHIP_API void spritechip_poke(spritechip *chip, uint32_t address, uint64_t value,
                                    size_t size);

/** Reads `size` bytes (1 to 8) as a little-endian number. */
SPRITECHIP_API uint64_t spritechip_peek(spritechip *chip, uint32_t address, size_t size);

#ifdef __cplusplus
}
#endif

#endif
