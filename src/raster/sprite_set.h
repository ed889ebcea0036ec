/* A set of sprites, as a latch's bits and as a list, so that emptying it costs what it holds. */
#ifndef RASTER_SPRITE_SET_H
#define RASTER_SPRITE_SET_H

#include <stdlib.h>

#include "raster/band.h"

struct sprite_set {
    uint8_t *bits;
    struct sprite_list list; /* in order of arrival */
};

static inline bool sprite_set_init(struct sprite_set *set, uint32_t sprites)
{
    set->bits = calloc((sprites + 7) / 8, 1);
    set->list.numbers = malloc((sprites + 1) * sizeof *set->list.numbers);
    return set->bits && set->list.numbers;
}

static inline void sprite_set_free(struct sprite_set *set)
{
    free(set->bits);
    free(set->list.numbers);
}

/* With no branch, which would often be mispredicted. The list has a place to spare for that. */
static inline void sprite_set_add(struct sprite_set *set, uint32_t number)
{
    const struct sprite_set was = *set;

    set->list.count = was.list.count + !bit_is_set(was.bits, number);
    was.list.numbers[was.list.count] = number;
    bit_set(was.bits, number);
}

/* Makes the list of a set that has only its bits so far. */
static inline void sprite_set_list_bits(struct sprite_set *set, uint32_t sprites)
{
    for (uint32_t byte = 0; byte < (sprites + 7) / 8; byte++)
        for (uint32_t bits = set->bits[byte]; bits; bits &= bits - 1)
            set->list.numbers[set->list.count++] = byte * 8 + (uint32_t)first_bit(bits);
}

static inline void sprite_set_clear(struct sprite_set *set)
{
    const struct sprite_set was = *set;

    for (uint32_t i = 0; i < was.list.count; i++)
        was.bits[was.list.numbers[i] / 8] = 0;
    set->list.count = 0;
}

#endif
