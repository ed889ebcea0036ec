/* How the units of a chip decode addresses and keep little-endian registers. */
#ifndef CHIP_BYTES_H
#define CHIP_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool within(uint32_t address, uint32_t base, size_t size)
{
    return address >= base && address - base < size;
}

/* How many of `size` bytes from `offset` fit in a memory of `limit` bytes. */
static inline size_t bytes_that_fit(uint32_t offset, size_t size, size_t limit)
{
    return size < limit - offset ? size : limit - offset;
}

static inline uint16_t load16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t load32(const uint8_t *bytes)
{
    return load16(bytes) | (uint32_t)load16(bytes + 2) << 16;
}

static inline void store32(uint8_t *bytes, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(word >> i * 8);
}

/* The byte that `address` selects in a 32-bit register. */
static inline uint8_t byte_of(uint32_t word, uint32_t address)
{
    return (uint8_t)(word >> address % 4 * 8);
}

static inline uint32_t with_byte(uint32_t word, uint32_t address, uint8_t byte)
{
    const uint32_t shift = address % 4 * 8;

    return (word & ~(0xFFU << shift)) | (uint32_t)byte << shift;
}

#endif
