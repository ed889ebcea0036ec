/* The log does not give the byte that crossed the bus, so it is worked out from the instruction. */
#ifndef VICE_INSTRUCTIONS_H
#define VICE_INSTRUCTIONS_H

#include "vice/log.h"

struct partial_byte {
    uint8_t value; /* its unknown bits are 0 */
    uint8_t known;
};

/* Whether the instruction reads its address, and writes it twice: the old byte and then the new. */
bool modifies_memory(const struct log_entry *entry);

/* `old` is what a read of the address would have given. */
struct partial_byte stored_byte(const struct log_entry *entry, uint8_t old);
struct partial_byte loaded_byte(const struct log_entry *entry);

#endif
