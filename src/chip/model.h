/* What a model is to the bus and the beam: its registers, and the bands that they describe. */
#ifndef CHIP_MODEL_H
#define CHIP_MODEL_H

#include <spritechip/spritechip.h>

#include "raster/band.h"

struct geometry {
    uint32_t width, height, sprites, vram;
};

struct model {
    struct geometry geometry; /* the default if `custom` */
    uint32_t frame_rate;      /* frames in 1,000 seconds */
    const uint32_t *colors;   /* the first 16 palette entries */
    /* Sized at power-on, with a palette in RAM, and with lines that can be fetched in any order. */
    bool custom;

    /* Returns the power-on state, or NULL if memory runs out. */
    void *(*create)(const struct geometry *geometry);
    void (*destroy)(void *state);

    /* Each takes as many of the bytes as suits it, at least one, and returns how many. */
    size_t (*write)(void *state, uint32_t address, const uint8_t *data, size_t size);
    size_t (*inspect)(const void *state, uint32_t address, uint8_t *data, size_t size);
    /* The side effect of reading the byte just inspected. NULL if reads have none. */
    void (*after_read)(void *state, uint32_t address);

    /* Fills in the band from `top`, and raises `bottom` to where its contents change. */
    spritechip_status (*fetch)(void *state, struct band *band);
    /* Takes what the engine found. True if the band's last line raised an enabled interrupt. */
    bool (*finish)(void *state, const struct band *band, const struct band_report *report);
    /* The SPRITECHIP_IRQ_* causes that hold the interrupt line. */
    uint32_t (*pending)(const void *state);
};

extern const struct model sc140_model, vic2_model, tms9918_model;

#endif
