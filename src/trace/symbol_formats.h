/* Reads the labels from each assembler's symbol file. */
#ifndef TRACE_SYMBOL_FORMATS_H
#define TRACE_SYMBOL_FORMATS_H

#include <stdint.h>

#include "util/memory.h"
#include "util/text_file.h"

struct label {
    const char *name; /* points into the file's text */
    uint16_t address, bank;
    bool may_be_constant; /* the format lists constants and labels alike */
};

struct label_list {
    ARRAY(struct label) labels;
    bool is_atari_2600;  /* the file defines WSYNC */
    bool is_z80_equates; /* it is in the format that the Z80 assemblers share */
};

/*
 * Cuts the file's text into names. It leaves out what the format shows to be a constant, a variable
 * or a name that a tool made up. `list` starts zeroed, and the caller frees its labels.
 */
bool read_labels(struct text_file *file, struct label_list *list, struct fault *fault);

#endif
