#include "chip/cells.h"
#include "chip/vic2/state.h"

enum {
    FIRST_BAD_LINE = 48,
    LAST_BAD_LINE = 247,
    FIRST_COLUMN = 24,
    IDLE_ADDRESS = 0x3FFF,
    ECM_ADDRESS_MASK = 0x39FF, /* ECM holds address lines 9 and 10 low */
    MULTICOLOR_CELL = 0x08,
};

static bool has(uint8_t control, int bit)
{
    return control & bit;
}

/* Both are tests for equality. A program that dodges the bottom one keeps the border open. */
static void check_border(struct vic2 *vic)
{
    const uint8_t control = VIC_REG(vic, CONTROL_1);

    if (vic->line == (has(control, RSEL) ? 251 : 247))
        vic->graphics.vertical_border = true;
    if (vic->line == (has(control, RSEL) ? 51 : 55) && has(control, DEN))
        vic->graphics.vertical_border = false;
}

static uint32_t cell_number(const struct graphics *graphics, uint32_t column)
{
    return (graphics->base + column) % COLOR_RAM_BYTES;
}

/* Codes and colours are read only on a bad line, so pokes to them wait for the next one. */
static void check_bad_line(struct vic2 *vic)
{
    struct graphics *graphics = &vic->graphics;
    const uint8_t control = VIC_REG(vic, CONTROL_1);

    if (vic->line == 0)
        graphics->base = 0;
    if (vic->line == FIRST_BAD_LINE)
        graphics->enabled_at_48 = has(control, DEN);
    if (!graphics->enabled_at_48 || vic->line < FIRST_BAD_LINE || vic->line > LAST_BAD_LINE ||
        (vic->line & YSCROLL) != (control & YSCROLL))
        return;
    graphics->showing = true;
    graphics->row = 0;
    for (uint32_t column = 0; column < TEXT_COLUMNS; column++) {
        const uint32_t cell = cell_number(graphics, column);

        graphics->cells[column] =
            (struct cell){vic->ram[screen_base(vic) + cell], vic->color_ram[cell]};
    }
}

static struct cell cell_at(const struct graphics *graphics, uint32_t column)
{
    return graphics->showing ? graphics->cells[column] : (struct cell){0, 0};
}

static inline uint8_t byte_at(const struct vic2 *vic, uint32_t column)
{
    const struct graphics *graphics = &vic->graphics;
    const uint32_t memory = VIC_REG(vic, MEMORY);
    uint32_t address = IDLE_ADDRESS;

    if (graphics->showing && has(VIC_REG(vic, CONTROL_1), BMM))
        address = (memory & 0x08) * 0x400 + cell_number(graphics, column) * 8 + graphics->row;
    else if (graphics->showing)
        address = (memory & 0x0E) * 0x400 + graphics->cells[column].code * 8U + graphics->row;
    return vic->ram[has(VIC_REG(vic, CONTROL_1), ECM) ? address & ECM_ADDRESS_MASK : address];
}

/* Whether the cell's byte is four wide pixels. In text, each cell's colour decides. */
static bool in_pairs(const struct vic2 *vic, struct cell cell)
{
    return has(VIC_REG(vic, CONTROL_2), MCM) &&
           (has(VIC_REG(vic, CONTROL_1), BMM) || cell.color & MULTICOLOR_CELL);
}

/* Each pair's high bit, over both of its pixels. */
static uint8_t widen(uint8_t byte)
{
    return (uint8_t)((byte >> 1 & 0x55) * 3);
}

/* The colours of bits 0 and 1, or of the four pairs. */
struct inks {
    uint8_t of[4];
};

static inline struct inks inks_of(const struct vic2 *vic, struct cell cell)
{
    const bool bitmap = has(VIC_REG(vic, CONTROL_1), BMM),
               multicolor = has(VIC_REG(vic, CONTROL_2), MCM);
    const uint8_t paper = VIC_COLOR(vic, BACKGROUND_COLOR, 0), high = cell.code >> 4,
                  low = cell.code & 0x0F;

    /* The invalid modes are black, but their foreground still hides and collides. */
    if (has(VIC_REG(vic, CONTROL_1), ECM) && (bitmap || multicolor))
        return (struct inks){{0}};
    if (has(VIC_REG(vic, CONTROL_1), ECM))
        return (struct inks){{VIC_COLOR(vic, BACKGROUND_COLOR, cell.code >> 6), cell.color}};
    if (bitmap)
        return multicolor ? (struct inks){{paper, high, low, cell.color}}
                          : (struct inks){{low, high}};
    if (in_pairs(vic, cell))
        return (struct inks){{paper, VIC_COLOR(vic, BACKGROUND_COLOR, 1),
                              VIC_COLOR(vic, BACKGROUND_COLOR, 2), cell.color & 0x07}};
    return (struct inks){{paper, cell.color}};
}

static void paint_pairs(uint8_t *pixels, uint8_t byte, struct inks inks)
{
    for (int shift = 6; shift >= 0; shift -= 2, pixels += 2)
        pixels[0] = pixels[1] = inks.of[byte >> shift & 3];
}

static int32_t window_left(const struct vic2 *vic)
{
    return has(VIC_REG(vic, CONTROL_2), CSEL) ? FIRST_COLUMN : 31;
}

static int32_t window_right(const struct vic2 *vic)
{
    return has(VIC_REG(vic, CONTROL_2), CSEL) ? 344 : 335;
}

static void vic2_paint(const void *context, int32_t y, const struct columns *columns,
                       uint8_t *colors)
{
    const struct vic2 *vic = context;
    const uint8_t border = VIC_COLOR(vic, BORDER_COLOR, 0);
    uint8_t line[VIC_WIDTH], *pixels = line + FIRST_COLUMN + (VIC_REG(vic, CONTROL_2) & XSCROLL);

    (void)y;
    if (vic->graphics.vertical_border) {
        memset(colors, border, (size_t)columns->count);
        return;
    }
    memset(line + FIRST_COLUMN, inks_of(vic, vic->graphics.last_cell).of[0], XSCROLL);
    for (uint32_t column = 0; column < TEXT_COLUMNS; column++, pixels += 8) {
        const struct cell cell = cell_at(&vic->graphics, column);
        const struct inks inks = inks_of(vic, cell);

        if (in_pairs(vic, cell))
            paint_pairs(pixels, byte_at(vic, column), inks);
        else
            paint_cell(pixels, byte_at(vic, column), eight_of(inks.of[1]), eight_of(inks.of[0]));
    }
    memset(line, border, (size_t)window_left(vic));
    memset(line + window_right(vic), border, (size_t)(VIC_WIDTH - window_right(vic)));
    sample_line(line, columns, colors);
}

/* Foreground is a set bit, or a pair whose high bit is set. The side borders do not remove it. */
static uint64_t vic2_foreground(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    const struct vic2 *vic = context;
    const int32_t start = FIRST_COLUMN + (VIC_REG(vic, CONTROL_2) & XSCROLL) - x;
    uint64_t solid = 0;

    (void)y;
    for (int32_t column = max32(first_bit(pixels) - start, 0) / 8, at = start + column * 8;
         column < TEXT_COLUMNS && at < 64 && pixels >> max32(at, 0); column++, at += 8) {
        const uint8_t byte = byte_at(vic, (uint32_t)column);
        const uint64_t bits = mirror_bytes(
            in_pairs(vic, cell_at(&vic->graphics, (uint32_t)column)) ? widen(byte) : byte);

        solid |= at < 0 ? bits >> -at : bits << at;
    }
    return solid & pixels;
}

void vic2_graphics_start_line(struct vic2 *vic, struct band *band)
{
    check_border(vic);
    check_bad_line(vic);

    const bool open = !vic->graphics.vertical_border;

    band->background = (struct background){vic, vic2_paint, open ? vic2_foreground : NULL};
    band->open_left = window_left(vic);
    band->open_right = open ? window_right(vic) : 0;
}

void vic2_graphics_end_line(struct vic2 *vic)
{
    struct graphics *graphics = &vic->graphics;

    if (!graphics->vertical_border)
        graphics->last_cell = cell_at(graphics, TEXT_COLUMNS - 1);
    if (graphics->row == 7) {
        if (graphics->showing)
            graphics->base = (uint16_t)cell_number(graphics, TEXT_COLUMNS);
        graphics->showing = false;
    }
    if (graphics->showing)
        graphics->row++;
}
