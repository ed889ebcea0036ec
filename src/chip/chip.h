/*
 * A chip is a model on the raster engine.
 *
 *     chip.c     power-on and options      monitor.c  the registers that all models share
 *     bus.c      reads and writes          beam.c     running, views and the pair latches
 *     describe.c what tools may ask        saved_state.c  saving and loading
 *     targets.c  what a write reaches
 */
#ifndef CHIP_CHIP_H
#define CHIP_CHIP_H

#include "chip/model.h"
#include "raster/raster.h"

enum { PALETTE_ENTRIES = 256 };

struct spritechip {
    const struct model *model;
    void *state; /* the model's */
    struct geometry geometry;
    uint64_t frame;
    int32_t line; /* the next to be drawn */
    /*
     * For a model that is accurate to the line, the clocks since that line's start. It is negative
     * once the line before has passed its cut-off.
     */
    int32_t clock;
    uint32_t frame_lines; /* of the last whole frame */
    uint32_t palette[PALETTE_ENTRIES];
    struct raster raster;
    const volatile int *stop; /* never NULL */
};

/* Returns NULL if there is no such model. */
INTERNAL const struct model *find_model(spritechip_model number);

/* Gives the chip a new `state`, at power-on. It must be freed even if this fails. */
INTERNAL bool model_state_init(spritechip *chip);
INTERNAL void model_state_free(spritechip *chip);

static inline bool model_can(const struct model *model, uint32_t ability)
{
    return model->description->abilities & ability;
}

static inline const uint32_t *palette_of(const spritechip *chip)
{
    return chip->model->own_palette ? chip->model->own_palette(chip->state) : chip->palette;
}

/*
 * Copies a caller's struct, whose first member is its own size. `first_size` is its size in the
 * first release. Returns false if it is smaller than that, or sets a field that this library lacks.
 */
INTERNAL bool read_sized_struct(void *copy, size_t copy_size, size_t first_size,
                                const void *original);

#endif
