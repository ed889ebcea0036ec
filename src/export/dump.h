/* Writes latches to standard output, a record a line, and never half a record. */
#ifndef EXPORT_DUMP_H
#define EXPORT_DUMP_H

#include <spritechip/spritechip.h>

#include "util/text.h"

enum dump_kind { DUMP_NOTHING, DUMP_LINES, DUMP_PAIRS, DUMP_PEN };

/* The SPRITECHIP_CAPTURE_* bit that a dump is made from. */
static inline uint32_t dumped_latch(enum dump_kind kind)
{
    static const uint32_t latches[] = {0, SPRITECHIP_CAPTURE_LINE, SPRITECHIP_CAPTURE_CONTACTS,
                                       SPRITECHIP_CAPTURE_PEN};

    return latches[kind];
}

struct dump {
    bool json;
    const char *unit;           /* "frame" or "case" */
    uint64_t number;            /* of that unit */
    int64_t origin_x, origin_y; /* what the user calls the raster's corner */
    text_buffer pending;
    int error; /* the errno of a failed write */
};

void dump_line(struct dump *dump, uint32_t line, const uint32_t *sprites, size_t count);
void dump_pair(struct dump *dump, const spritechip_contact *contact);
void dump_pen(struct dump *dump, uint64_t number, uint32_t x, uint32_t y, uint32_t sprite);

/* Writes what is pending. False if this or an earlier write failed. */
bool dump_flush(struct dump *dump, struct fault *fault);

#endif
