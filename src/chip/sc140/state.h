/*
 * The SC-140.
 *
 *     sc140.c        addresses, registers, interrupts    description.c  names and sprite fields
 *     sprites.c      the sprite records                  evaluator.c    which are on these lines
 *     vram.c         patterns and their masks            tiles.c        the background, with font.c
 *     tables.c       memory as pictures, for viewers
 */
#ifndef CHIP_SC140_STATE_H
#define CHIP_SC140_STATE_H

#include "chip/sc140/evaluator.h"
#include "chip/sc140/tiles.h"

enum { REGISTER_BYTES = SC140_TILE_FORMAT + 4 };

struct sc140 {
    uint32_t registers[REGISTER_BYTES / 4];
    struct sprite_table sprites;
    struct evaluator evaluator;
    struct vram vram;
    struct tiles tiles;
};

#define REG(chip, name) ((chip)->registers[SC140_##name / 4])

/* The background as the registers stand. */
INTERNAL struct tiles sc140_decode_tiles(const struct sc140 *chip);

INTERNAL spritechip_table sc140_table(const void *state, uint32_t table, uint32_t sprite);
INTERNAL spritechip_table_pixel sc140_table_pixel(const void *state, struct table_place place);

/* What the bus and the beam use. description.c lists them in the model. */
INTERNAL void *sc140_create(const struct geometry *geometry);
INTERNAL void sc140_destroy(void *state);
INTERNAL void sc140_archive(void *state, struct archive *archive, int32_t line);
INTERNAL size_t sc140_write(void *state, uint32_t address, const uint8_t *data, size_t size);
INTERNAL size_t sc140_inspect(const void *state, uint32_t address, uint8_t *data, size_t size);
INTERNAL spritechip_status sc140_fetch(void *state, struct band *band);
INTERNAL void sc140_list_appearances(const void *state, const struct band *band,
                                     struct appearance_log *log);
INTERNAL bool sc140_finish(void *state, const struct band *band, const struct band_report *report);
INTERNAL uint32_t sc140_pending(const void *state);

#endif
