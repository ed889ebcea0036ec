/*
 * Finds the bits of a collision read that a line-accurate model cannot know. The model takes the
 * read before a whole line or after it, so it may give a collision on that line to the wrong read.
 */
#ifndef VICE_COLLISIONS_H
#define VICE_COLLISIONS_H

#include <stdint.h>

#include "vice/c64.h"

struct collisions {
    uint64_t line;               /* the beam's, counted from frame 0 */
    uint8_t lines_left[SPRITES]; /* of each sprite, with the beam's line */
    uint8_t met_in_gap; /* since the last read: sprites that met where the real chip fetches */
    /* For each of the two registers, the bits that its next read may get on one side only. */
    struct leftovers {
        uint8_t only_in_vice, only_in_model;
    } leftovers[2];
};

/* Moves the beam to `cycle`. Call it before `registers` change. */
void follow_sprites(struct collisions *collisions, const uint8_t *registers, uint64_t cycle);

/* The mask for a read of register `number` that gave `value`. */
uint8_t collision_mask(struct collisions *collisions, const uint8_t *registers, uint32_t number,
                       uint8_t value, uint64_t cycle);

#endif
