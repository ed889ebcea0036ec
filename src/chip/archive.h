/*
 * A saved state is written and read by the same code: each unit passes its fields to these calls,
 * which either store them or fill them in. After a failure they do nothing, and loaded fields stay
 * within their bounds.
 */
#ifndef CHIP_ARCHIVE_H
#define CHIP_ARCHIVE_H

#include <spritechip/spritechip.h>

#include "raster/bits.h"

enum { MEMORY_PAGE = 256 };

struct archive {
    bool loading;
    uint8_t *output; /* NULL when only measuring */
    const uint8_t *input;
    size_t capacity, size;
    spritechip_status status;
};

/* Marks the state as damaged unless `holds` is true. Returns whether all is well so far. */
INTERNAL bool archive_check(struct archive *archive, bool holds);

INTERNAL void archive_bytes(struct archive *archive, uint8_t *bytes, size_t size);
INTERNAL void archive_bool(struct archive *archive, bool *value);
INTERNAL void archive_u8(struct archive *archive, uint8_t *value, uint8_t max);
INTERNAL void archive_u16(struct archive *archive, uint16_t *value, uint16_t max);
INTERNAL void archive_u32(struct archive *archive, uint32_t *value, uint32_t max);
INTERNAL void archive_i32(struct archive *archive, int32_t *value, int32_t min, int32_t max);
INTERNAL void archive_u64(struct archive *archive, uint64_t *value);

/* All of a row but its line and its appearance. */
INTERNAL void archive_row(struct archive *archive, spritechip_row *row, uint32_t sprites,
                          int32_t width);

/*
 * Saves or loads memory, leaving out pages of zeros. Before a load the memory must be zero.
 * `written` may be NULL. Otherwise it flags the pages that may hold something, and the rest are not
 * examined.
 */
INTERNAL void archive_memory(struct archive *archive, uint8_t *bytes, size_t size,
                             uint8_t *written);

/*
 * Starts an optional section, which is saved only if it is `in_use`. Returns whether the section is
 * there. A new feature goes in such a section, so that older states still load.
 */
INTERNAL bool archive_section(struct archive *archive, uint32_t tag, bool in_use);

#endif
