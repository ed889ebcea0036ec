/* The registers of <spritechip/registers.h>, a byte at a time. */
#ifndef CHIP_MONITOR_H
#define CHIP_MONITOR_H

#include "chip/chip.h"

INTERNAL bool monitor_decodes(uint32_t address);
INTERNAL void monitor_write(spritechip *chip, uint32_t address, uint8_t value);
INTERNAL uint8_t monitor_inspect(const spritechip *chip, uint32_t address);
INTERNAL void monitor_after_read(spritechip *chip, uint32_t address);

#endif
