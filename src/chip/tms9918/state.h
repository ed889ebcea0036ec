/*
 * The TMS9918A.
 *
 *     tms9918.c  the ports and the status     background.c  the four modes
 *     sprites.c  which four of 32 are on a line
 */
#ifndef CHIP_TMS9918_STATE_H
#define CHIP_TMS9918_STATE_H

#include <spritechip/tms9918.h>

#include "chip/model.h"
#include "raster/blend.h"

enum {
    LINE_PIXELS = 256,
    PICTURE_LINES = 192,
    FRAME_LINES = 262,
    VRAM_BYTES = 0x4000,
    SPRITE_ENTRIES = 32,
};

enum tms9918_register {
    R_MODE,
    R_CONTROL,
    R_NAMES,
    R_COLORS,
    R_PATTERNS,
    R_ATTRIBUTES,
    R_SPRITE_PATTERNS,
    R_INKS,
    REGISTER_COUNT
};

/* Bits of R0 and of R1. */
enum { GRAPHICS_2 = 0x02 };
enum {
    MAGNIFY = 0x01,
    LARGE = 0x02,
    MULTICOLOR = 0x08,
    TEXT = 0x10,
    INTERRUPTS = 0x20,
    DISPLAY = 0x40
};

/* A sprite's pattern, gathered row by row from its quarters, and its mask. */
struct sprite_shape {
    uint8_t stored[32], rows[32];
    struct mask mask;
    uint64_t mask_words[2 * 32];
};

struct tms9918 {
    uint8_t vram[VRAM_BYTES];
    uint8_t registers[REGISTER_COUNT];
    uint8_t status, read_ahead;
    uint16_t address;
    bool second_byte;

    /* How the scan of the band's lines ended. */
    bool scanned, found_fifth;
    uint8_t last_scanned;

    eight_pixels shown[16]; /* by colour, in this band */
    struct sprite_shape shapes[SPRITE_ENTRIES];
    struct sprite sprites[SPRITE_ENTRIES];
    uint32_t present[SPRITE_ENTRIES];
};

struct background tms9918_background(struct tms9918 *vdp);

/* Sets the band's sprites, and shortens it to lines whose scans all end alike. */
void tms9918_scan_sprites(struct tms9918 *vdp, struct band *band);

#endif
