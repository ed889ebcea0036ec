/* The interface of a model. The bus reaches its registers, and the beam asks it for bands. */
#ifndef CHIP_MODEL_H
#define CHIP_MODEL_H

#include <spritechip/describe.h>

#include "chip/archive.h"
#include "chip/art.h"
#include "raster/appearance_log.h"

enum { MODEL_COLORS = 16 };

struct geometry {
    uint32_t width, height, sprites, vram;
};

/* A sprite as its registers stand. `pattern` may point into `rows`. */
struct decoded_sprite {
    spritechip_sprite_state state;
    struct sprite sprite;   /* with no mask */
    struct pattern pattern; /* of depth 0 if the sprite is solid */
    uint8_t rows[128];
};

/* The palette entry of a pixel of a sprite that is not solid, or -1 where it is clear. */
static inline int decoded_pixel(const struct decoded_sprite *decoded, uint32_t x, uint32_t y)
{
    const struct pattern *pattern = &decoded->pattern;
    const uint32_t start = pattern_row(pattern, (int32_t)y) * pattern_pitch(pattern);
    const uint8_t value = pattern_value(pattern, start, (int32_t)x);

    return value ? sprite_color(&decoded->sprite, value) : -1;
}

/*
 * Where a sprite's field is stored: in the bits `mask` of the little-endian word at `address`. If
 * `high_mask` is not 0, it and `high_address` locate a ninth bit, as for the VIC-II's X.
 */
struct field_bits {
    uint32_t address, mask;
    uint32_t high_address, high_mask;
};

static inline uint32_t bytes_in_mask(uint32_t mask)
{
    return (uint32_t)(32 - __builtin_clz(mask) + 7) / 8;
}

#define SET_NAME(name, ...) snprintf((name)->text, sizeof(name)->text, __VA_ARGS__)

/* The arguments of spritechip_read_table(). */
struct table_place {
    uint32_t table, sprite, entry, x, y;
};

struct model {
    const spritechip_description *description;
    struct geometry geometry; /* the fixed sizes, or the defaults if the model can be resized */
    uint32_t frame_rate;      /* frames in 1,000 seconds */
    const uint32_t *palette;  /* MODEL_COLORS entries at power-on; later ones are black */
    /*
     * Returns all 256 palette entries as they stand. NULL unless the chip has its own colour RAM.
     */
    const uint32_t *(*own_palette)(const void *state);

    size_t state_bytes;
    /* Puts a zeroed state in its power-on condition. Returns false if memory runs out. */
    bool (*init)(void *state, const struct geometry *geometry);
    /* Frees what the state points to, even after init() failed. NULL if there is nothing. */
    void (*release)(void *state);

    /* Saves the state, or loads it into one just created. The beam is at `line`. */
    void (*archive)(void *state, struct archive *archive, int32_t line);

    /* Each handles at least one of the bytes, and more if it can. It returns how many. */
    size_t (*write)(void *state, uint32_t address, const uint8_t *data, size_t size);
    size_t (*inspect)(const void *state, uint32_t address, uint8_t *data, size_t size);
    /* The side effect of reading the byte just inspected. NULL if reads have none. */
    void (*after_read)(void *state, uint32_t address);

    /*
     * NULL unless the model takes each access at its clock. run_to() moves on within the line, and
     * fetch() runs the rest of it.
     */
    int32_t (*clock)(const void *state);
    void (*run_to)(void *state, int32_t clock);

    /* Fills in the band. It may shorten it, to end at the first line that would be different. */
    spritechip_status (*fetch)(void *state, struct band *band);
    /* Logs every sprite evaluated for the band, even if it was dropped or is beside the raster. */
    void (*list_appearances)(const void *state, const struct band *band,
                             struct appearance_log *log);
    /* Takes what the engine found. True if the band's last line raised an enabled interrupt. */
    bool (*finish)(void *state, const struct band *band, const struct band_report *report);
    /* The SPRITECHIP_IRQ_* causes that hold the interrupt line. */
    uint32_t (*pending)(const void *state);

    /* These serve <spritechip/describe.h>. `field` is an index into the description's fields. */
    struct field_bits (*locate_field)(const void *state, uint32_t number, size_t field);
    void (*decode_sprite)(const void *state, uint32_t number, struct decoded_sprite *decoded);
    /* NULL if every byte is stored at the address that it is written to. */
    spritechip_target (*find_target)(const void *state, uint32_t address, uint8_t value);
    /* May improve on the name that the symbols give to an address that is no sprite's field. */
    void (*rename_address)(const void *state, uint32_t address, spritechip_address_name *name);
    bool prefers_register_names; /* rename_address() is asked about sprites' fields too */
    spritechip_pair_latch (*pair_latch)(const void *state, uint32_t index); /* may be NULL */
    spritechip_table (*table)(const void *state, uint32_t table, uint32_t sprite);
    spritechip_table_pixel (*table_pixel)(const void *state, struct table_place place);
    void (*format_status)(const void *state, char *text, size_t size);
    void (*list_setup)(const void *state, spritechip_write_callback *write, void *context);
    spritechip_encoded_art (*encode_art)(const void *state, const struct art_request *request);
};

/* Every model, in the order of spritechip_model. Each folder defines its own NAME_model(). */
#define MODELS(X) X(sc140) X(vic2) X(tms9918) X(sms) X(tia)

#define DECLARE_MODEL(name) INTERNAL const struct model *name##_model(void);
MODELS(DECLARE_MODEL)

#endif
