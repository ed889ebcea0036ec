/* The one door to the bus: every write, and every read that may have a side effect. */
#ifndef MACHINE_BUS_H
#define MACHINE_BUS_H

#include "machine/machine.h"

void machine_write(struct machine *machine, uint32_t address, const void *data, size_t size);

/* `size` is 1 to 8 bytes, little-endian. */
void machine_poke(struct machine *machine, uint32_t address, uint64_t value, size_t size);
uint64_t machine_peek(struct machine *machine, uint32_t address, size_t size);

void machine_set_field(struct machine *machine, uint32_t sprite, const spritechip_field *field,
                       int64_t value);
void machine_arm_pen(struct machine *machine, int64_t x, int64_t y);

/* Clears pending interrupts as a program's handler would. */
void machine_acknowledge(struct machine *machine, uint32_t causes);

#endif
