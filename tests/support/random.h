/* Seeded random numbers that are the same on every machine. */
#ifndef SUPPORT_DICE_H
#define SUPPORT_DICE_H

#include <stdbool.h>
#include <stdint.h>

static inline uint32_t roll(uint64_t *dice)
{
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;

    const uint64_t mixed = (*dice ^ *dice >> 29) * 0xBF58476D1CE4E5B9U;

    return (uint32_t)(mixed >> 32);
}

/* From `low` to `high`, both included. */
static inline int roll_between(uint64_t *dice, int low, int high)
{
    return low + (int)(roll(dice) % (uint32_t)(high - low + 1));
}

static inline bool one_in(uint64_t *dice, uint32_t n)
{
    return roll(dice) % n == 0;
}

#endif
