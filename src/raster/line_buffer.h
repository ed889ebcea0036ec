/*
 * Finds one line's collisions as the old chips did: every sprite is shifted into a buffer that
 * remembers which pixels were hit once and which twice. Its cost follows the sprites, not the
 * pairs.
 */
#ifndef RASTER_LINE_BUFFER_H
#define RASTER_LINE_BUFFER_H

#include "raster/band.h"

/* 64 columns, as filled by the sprites of one kind. */
struct line_cell {
    uint64_t once, twice;
    uint32_t next; /* another kind's cell for the same columns, or 0 */
    uint16_t kind;
    uint64_t stamp; /* a first cell is empty unless this is the buffer's stamp */
};

struct line_buffer {
    struct line_cell *cells; /* the first cell of every 64 columns, then the chained ones */
    uint32_t first_cells, used, capacity;
    uint64_t stamp;
    bool doubled; /* some pixel was filled twice, or kinds were mixed */
};

INTERNAL bool line_buffer_init(struct line_buffer *buffer, int32_t width);
INTERNAL void line_buffer_free(struct line_buffer *buffer);

/* Fills the buffer with line `y` of the listed sprites. False if memory runs out. */
INTERNAL bool line_buffer_fill(struct line_buffer *buffer, const struct sprite *sprites,
                               struct sprite_list list, int32_t y, const struct columns *columns);

/* Lists which of the sprites just filled in collide. */
INTERNAL void line_buffer_hits(const struct line_buffer *buffer, const struct sprite *sprites,
                               struct sprite_list list, int32_t y, const struct columns *columns,
                               struct sprite_list *hits);

/* Samples `base` to `base + 63`: set where sprites collide. */
INTERNAL uint64_t line_buffer_collisions(const struct line_buffer *buffer, int32_t base);

#endif
