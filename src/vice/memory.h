/*
 * Follows the C64's memory, and writes to the trace whatever changes for the video chip: its
 * registers, colour RAM, and the 16 KiB bank that it sees.
 */
#ifndef VICE_MEMORY_H
#define VICE_MEMORY_H

#include "vice/log.h"
#include "vice/writer.h"

struct memory {
    struct writer *writer;
    const uint8_t *character_rom;
    uint8_t ram[RAM_BYTES];
    uint8_t cpu_port; /* its pins */
    uint8_t cia_1[PORT_REGISTERS], cia_2[PORT_REGISTERS];
    /* What the trace's chip holds. */
    uint8_t bank[BANK_BYTES], colors[COLOR_BYTES], registers[CHIP_PERIOD];
};

/* The levels that a port puts on its pins. A pin that is an input is pulled high. */
static inline uint8_t port_pins(uint8_t data, uint8_t direction)
{
    return (uint8_t)(data | ~direction);
}

/* Whether the CPU now reaches a chip at this address, and not RAM or ROM. */
bool reaches_io(const struct memory *memory, uint16_t address);

/* False if the log does not tell all of a byte that the picture depends on. */
bool follow_store(struct memory *memory, const struct log_entry *entry);

/* Catches up with what no store showed. False if the picture uses a late zero page or stack byte.
 */
bool follow_dump(struct memory *memory, const struct peeks *peeks);

#endif
