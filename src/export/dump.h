/* Writes latches to standard output, a record a line, and never half a record. */
#ifndef EXPORT_DUMP_H
#define EXPORT_DUMP_H

#include "objects/sighting.h"
#include "run/run.h"

enum dump_kind {
    DUMP_LINES,
    DUMP_PEN,
    DUMP_PAIRS,
    DUMP_SPRITES,
    DUMP_TILES,
    DUMP_OBJECTS,
    DUMP_TOUCHES,
    DUMP_WRITES,
    DUMP_KINDS
};

/* The latch that each kind of dump needs: a SPRITECHIP_CAPTURE_* or SPRITECHIP_EXPLAIN_* bit. */
extern const struct dump_source {
    const char *name;
    uint32_t capture, explain;
} dump_sources[DUMP_KINDS];

/* A number as text, in a size that is copied in one move. */
struct numeral {
    char digits[7];
    uint8_t length;
};

struct dump {
    const struct machine *machine;
    bool json;
    bool of_cases;   /* or else of frames */
    uint64_t number; /* of the case or frame */
    text_buffer pending;
    ARRAY(struct numeral) numerals; /* the numbers from 0 up to the largest written so far */
    int error;                      /* the errno of a failed write */
};

void dump_line(struct dump *dump, uint32_t line, const uint32_t *sprites, size_t count);
void dump_pair(struct dump *dump, const spritechip_contact *contact);
void dump_appearance(struct dump *dump, const spritechip_appearance *appearance);
void dump_tile_contact(struct dump *dump, const spritechip_tile_contact *contact);
void dump_sighting(struct dump *dump, const struct sighting *sighting);
void dump_touch(struct dump *dump, const struct touch *touch);
/* Dumps a record for each thing that a write reached. */
void dump_write(struct dump *dump, const struct run *run, const struct event *event);
void dump_pen(struct dump *dump, uint64_t number, uint32_t x, uint32_t y, uint32_t sprite);

/* Writes what is pending. False if this or an earlier write failed. */
bool dump_flush(struct dump *dump, struct fault *fault);

void dump_free(struct dump *dump);

#endif
