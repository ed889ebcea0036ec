/* Seeded random numbers that are the same on every machine. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

static inline uint32_t random_bits(uint64_t *rng)
{
    *rng = *rng * 6364136223846793005U + 1442695040888963407U;

    const uint64_t mixed = (*rng ^ *rng >> 29) * 0xBF58476D1CE4E5B9U;

    return (uint32_t)(mixed >> 32);
}

/* From `low` to `high`, both included. */
static inline int random_between(uint64_t *rng, int low, int high)
{
    return low + (int)(random_bits(rng) % (uint32_t)(high - low + 1));
}

static inline bool one_in(uint64_t *rng, uint32_t n)
{
    return random_bits(rng) % n == 0;
}

#endif
