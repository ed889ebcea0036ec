/* Writes the trace. Lines are kept until a flush, so the file only ever has whole ones. */
#ifndef VICE_WRITER_H
#define VICE_WRITER_H

#include <stdint.h>

#include "util/text.h"

enum { NO_INSTRUCTION = -1 };

struct writer {
    FILE *file;
    text_buffer lines;
    /* The next events happen at this time, and come from this instruction. */
    uint64_t cycle;
    int32_t pc;
};

/* `notes` is NULL, or whole lines of comments. */
void write_heading(struct writer *writer, const char *notes);
void write_new_chip(struct writer *writer);
void write_bytes(struct writer *writer, uint32_t address, const uint8_t *bytes, size_t size);
void write_read(struct writer *writer, uint32_t address, uint8_t value, uint8_t mask);
void write_input(struct writer *writer, uint8_t held);
void write_end(struct writer *writer, uint64_t frame);

/* Sets errno if it fails. */
bool flush_writer(struct writer *writer);

#endif
