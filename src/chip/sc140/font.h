/* The built-in font: printable ASCII, five pixels wide, and a solid block at 127. */
#ifndef CHIP_SC140_FONT_H
#define CHIP_SC140_FONT_H

#include "raster/bits.h"

enum { FONT_TILES = 128 };

/* Eight rows of a byte each. */
INTERNAL const uint8_t *font_glyph(uint32_t character);

#endif
