/*
 * A chip is a model on the raster engine.
 *
 *     chip.c     power-on and options      monitor.c  the registers that all models share
 *     bus.c      reads and writes          beam.c     running, views and the pair latches
 */
#ifndef CHIP_CHIP_H
#define CHIP_CHIP_H

#include "chip/model.h"
#include "raster/raster.h"

enum { PALETTE_ENTRIES = 256 };

struct spritechip {
    spritechip_model model_number;
    const struct model *model;
    void *state; /* the model's */
    struct geometry geometry;
    uint64_t frame;
    int32_t line;
    uint32_t palette[PALETTE_ENTRIES];
    struct raster raster;
};

/* Copies a caller's struct that starts with its size. False if this library cannot honour it. */
bool read_sized_struct(void *ours, size_t our_size, const void *theirs);

#endif
