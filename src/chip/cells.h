/* For the real chips, whose backgrounds are whole lines of two-colour cells. */
#ifndef CHIP_CELLS_H
#define CHIP_CELLS_H

#include <string.h>

#include "raster/band.h"

/* Paints eight pixels at once: `ink` where a bit is set, from the highest, and `paper` elsewhere.
 */
static inline void paint_cell(uint8_t *pixels, uint8_t bits, uint8_t ink, uint8_t paper)
{
    static const uint8_t own_bits[8] = {0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01};
    const uint64_t each = 0x0101010101010101;
    uint64_t cell;

    memcpy(&cell, own_bits, sizeof cell);
    /* Each byte keeps its own bit, and the addition carries any that is set to the byte's top. */
    cell = ((cell & bits * each) + 0x7F * each) >> 7 & each;
    cell = paper * each ^ cell * (uint8_t)(ink ^ paper);
    memcpy(pixels, &cell, sizeof cell);
}

static inline void sample_line(const uint8_t *line, const struct columns *columns, uint8_t *colors)
{
    if (columns->step == 1)
        memcpy(colors, line + columns->x, (size_t)columns->count);
    else
        for (int32_t i = 0; i < columns->count; i++)
            colors[i] = line[columns->x + i * columns->step];
}

#endif
