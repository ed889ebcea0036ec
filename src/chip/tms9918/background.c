#include "chip/cells.h"
#include "chip/tms9918/state.h"

enum { CELLS = 32, TEXT_CELLS = 40, TEXT_CELL_PIXELS = 6, TEXT_LEFT = 6 };

struct line {
    const uint8_t *vram, *registers;
    uint32_t y;
    const uint8_t *names, *patterns;
    const eight_pixels *shown;
    uint8_t *pixels;
};

/* A colour byte has the ink in its high nibble and the paper in its low one. */
static inline void paint_colored(const struct line *line, size_t x, uint8_t bits, size_t colors)
{
    paint_cell(line->pixels + x, bits, line->shown[colors >> 4], line->shown[colors & 0x0F]);
}

static void paint_graphics_1(struct line line)
{
    const uint8_t *colors = line.vram + (size_t)line.registers[R_COLORS] * 0x40;

    for (uint32_t cell = 0; cell < CELLS; cell++) {
        const uint32_t name = line.names[line.y / 8 * CELLS + cell];

        paint_colored(&line, cell * 8, line.patterns[name * 8 + line.y % 8], colors[name / 8]);
    }
}

/* Each third of the screen has its own tables, but the low bits of R3 and R4 mask the address. */
static void paint_graphics_2(struct line line)
{
    const uint32_t r3 = line.registers[R_COLORS], r4 = line.registers[R_PATTERNS];
    const uint32_t color_mask = (r3 & 0x7F) * 8 + 7,
                   pattern_mask = (r4 & 3) * 256 + (r3 & 0x1F) * 8 + 7;
    const size_t third = line.y / 64 * 256;
    const uint8_t *colors = line.vram + (r3 & 0x80) * 0x40 + (third & color_mask) * 8 + line.y % 8;
    const uint8_t *patterns =
        line.vram + (r4 & 4) * 0x800 + (third & pattern_mask) * 8 + line.y % 8;
    const uint8_t *names = line.names + line.y / 8 * CELLS;

#pragma GCC unroll 8
    for (size_t cell = 0; cell < CELLS; cell++) {
        const size_t name = names[cell];

        paint_colored(&line, cell * 8, patterns[(name & pattern_mask) * 8],
                      colors[(name & color_mask) * 8]);
    }
}

static void paint_multicolor(struct line line)
{
    for (uint32_t cell = 0; cell < CELLS; cell++)
        paint_colored(&line, cell * 8, 0xF0,
                      line.patterns[line.names[line.y / 8 * CELLS + cell] * 8U + line.y / 4 % 8]);
}

/* Each cell is painted eight wide, and the next covers the two pixels too many. */
static void paint_text(struct line line)
{
    memset(line.pixels, line.shown[0].bytes[0], VDP_WIDTH);
    for (uint32_t cell = 0; cell < TEXT_CELLS; cell++) {
        const uint32_t name = line.names[line.y / 8 * TEXT_CELLS + cell];

        paint_colored(&line, TEXT_LEFT + cell * TEXT_CELL_PIXELS,
                      line.patterns[name * 8 + line.y % 8] & 0xFC, line.registers[R_INKS]);
    }
}

static void tms9918_paint(const void *context, int32_t y, const struct columns *columns,
                          uint8_t *colors)
{
    const struct tms9918 *vdp = context;
    const uint8_t *registers = vdp->registers;
    uint8_t whole[VDP_WIDTH];
    const struct line line = {
        .vram = vdp->vram,
        .registers = registers,
        .y = (uint32_t)y,
        .names = vdp->vram + (size_t)(registers[R_NAMES] & 0x0F) * 0x400,
        .patterns = vdp->vram + (size_t)(registers[R_PATTERNS] & 7) * 0x800,
        .shown = vdp->shown,
        .pixels = columns->count == VDP_WIDTH ? colors : whole,
    };

    if (y >= PICTURE_LINES || !(registers[R_CONTROL] & DISPLAY))
        memset(line.pixels, line.shown[0].bytes[0], VDP_WIDTH);
    else if (registers[R_CONTROL] & TEXT)
        paint_text(line);
    else if (registers[R_CONTROL] & MULTICOLOR)
        paint_multicolor(line);
    else if (registers[R_MODE] & GRAPHICS_2)
        paint_graphics_2(line);
    else
        paint_graphics_1(line);
    if (line.pixels == whole)
        sample_line(whole, columns, colors);
}

/* Colour 0 is transparent and shows the backdrop. */
struct background tms9918_background(struct tms9918 *vdp)
{
    for (uint8_t color = 0; color < 16; color++)
        vdp->shown[color] = eight_of(color ? color : vdp->registers[R_INKS] & 0x0F);
    return (struct background){vdp, tms9918_paint, NULL};
}
