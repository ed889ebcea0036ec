/*
 * Reads the monitor's log, with the dumps that lie in it. An entry is two lines, and then whatever
 * its checkpoint's commands print:
 *
 *     #5 (Trace store 0001)    1/$001,   5/$05
 *     .C:fda5  86 01       STX $01        - A:00 X:27 Y:00 SP:fd ..-..I..         68
 *     Executing: m 0 1
 *     >C:0000  00 17                                                ..
 */
#ifndef VICE_LOG_H
#define VICE_LOG_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "vice/c64.h"
#include "vice/monitor.h"

enum { FLAG_CARRY = 0x01, FLAG_ZERO = 0x02, FLAG_OVERFLOW = 0x40, FLAG_NEGATIVE = 0x80 };

/* The time and the registers are those after the instruction. */
struct log_entry {
    enum checkpoint checkpoint;
    uint16_t address, pc;
    uint32_t line, cycle;
    uint64_t clock; /* cycles since the last reset */
    char mnemonic[4];
    bool is_indexed;
    uint8_t a, x, y, flags;
};

/* What the checkpoints' commands last showed of the machine. */
struct peeks {
    uint8_t character_rom[CHARACTER_ROM_BYTES];
    uint8_t ram[RAM_BYTES];
    uint8_t colors[COLOR_BYTES];
    uint8_t cpu_port[2], chip[CHIP_REGISTERS], cia_1[2], cia_2[3];
};

/*
 * Both are false at the end of the log. Lines that belong to no entry of ours are skipped, but the
 * search for an entry also fails once it has skipped `most_lines`.
 */
bool read_log_start(FILE *log, struct peeks *peeks);
bool read_log_entry(FILE *log, uint64_t most_lines, struct log_entry *entry, struct peeks *peeks);

#endif
