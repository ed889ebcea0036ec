/* The sprite records. A poked record is decoded once, when the beam next moves. */
#ifndef CHIP_SC140_SPRITES_H
#define CHIP_SC140_SPRITES_H

#include <spritechip/sc140.h>

#include "chip/model.h"
#include "chip/sc140/vram.h"
#include "raster/hit_set.h"

enum { RECORD_BYTES = SC140_SPRITE_IGNORE + 1 }; /* the rest is reserved and not kept */

struct sprite_table {
    struct geometry geometry;
    uint8_t (*records)[RECORD_BYTES];
    /* A sprite that is left out has no height; one beside the raster has no width. */
    struct sprite *decoded;
    struct hit_set poked;
    uint32_t used; /* no sprite from this one on was ever poked */

    /* When there are more masks than this, it is time to drop those that no sprite uses. */
    uint32_t mask_count_ceiling;
    size_t mask_bytes_ceiling;
};

bool sprite_table_init(struct sprite_table *table, const struct geometry *geometry);
void sprite_table_free(struct sprite_table *table);

/* `offset` and all `size` bytes are within the table. */
void sprite_table_write(struct sprite_table *table, uint32_t offset, const uint8_t *data,
                        size_t size);
uint8_t sprite_table_read(const struct sprite_table *table, uint32_t offset);

/* Brings `decoded` and its masks up to date. The caller empties `poked` once it has seen it. */
spritechip_status sprite_table_decode(struct sprite_table *table, struct vram *vram);

#endif
