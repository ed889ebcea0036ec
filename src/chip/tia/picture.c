/* The playfield, the colours and the priorities of a line, and the band that is made of them. */
#include <string.h>

#include "chip/cells.h"
#include "chip/tia/state.h"

enum { HALF_WIDTH = TIA_WIDTH / 2, HALF_BITS = PLAYFIELD_BITS / 2, PIXELS_PER_BIT = 4 };

void tia_show_register(struct tia *tia, uint32_t number)
{
    struct tia_line *drawn = &tia->drawn;
    const int32_t x = next_pixel(tia);
    const uint8_t value = tia->registers[number];

    if (number == TIA_VBLANK) {
        set_pixels(&drawn->unblanked, x, TIA_WIDTH, !(value & SWITCH_BIT));
    } else if (number == TIA_CTRLPF) {
        set_pixels(&drawn->prioritised, x, TIA_WIDTH, value & PRIORITY_BIT);
        set_pixels(&drawn->scored, x, TIA_WIDTH, (value & (SCORE_BIT | PRIORITY_BIT)) == SCORE_BIT);
    } else if (number >= TIA_COLUP0 && number <= TIA_COLUBK) {
        memset(drawn->colors[number - TIA_COLUP0] + x, value / 2, (size_t)(TIA_WIDTH - x));
    }
}

static line_bits whole_line_if(bool condition)
{
    return condition ? (line_bits){{UINT64_MAX, UINT64_MAX, UINT32_MAX}} : (line_bits){{0}};
}

void tia_start_picture(struct tia *tia)
{
    struct tia_line *drawn = &tia->drawn;
    const uint8_t control = tia->registers[TIA_CTRLPF];

    memset(drawn->lit, 0, sizeof drawn->lit);
    drawn->row_count = 0;
    drawn->unblanked = whole_line_if(!tia_has(tia, TIA_VBLANK, SWITCH_BIT));
    drawn->prioritised = whole_line_if(control & PRIORITY_BIT);
    drawn->scored = whole_line_if((control & (SCORE_BIT | PRIORITY_BIT)) == SCORE_BIT);
    for (uint32_t i = 0; i <= TIA_COLUBK - TIA_COLUP0; i++)
        memset(drawn->colors[i], tia->registers[TIA_COLUP0 + i] / 2, TIA_WIDTH);
}

/* The line's 40 bits as the registers stand, with the leftmost in bit 0. */
static uint64_t playfield_bits(const struct tia *tia)
{
    const uint8_t *registers = tia->registers;
    const uint64_t left = (uint64_t)registers[TIA_PF0] >> 4 |
                          mirror_bytes(registers[TIA_PF1]) << 4 |
                          (uint64_t)registers[TIA_PF2] << 12;
    const uint64_t reversed = __builtin_bswap64(mirror_bytes(left)) >> (64 - HALF_BITS);

    return left | (tia->is_mirrored ? reversed : left) << HALF_BITS;
}

/* Makes four pixels of each of the low 16 bits. */
static uint64_t widen_bits(uint64_t bits)
{
    bits = (bits & 0xFF) | (bits & 0xFF00) << 24;
    bits = (bits | bits << 12) & 0x000F000F000F000F;
    bits = (bits | bits << 6) & 0x0303030303030303;
    bits = (bits | bits << 3) & 0x1111111111111111;
    return bits * 0xF;
}

/* A bit is sampled at its first pixel, and holds for all four. */
bool tia_run_playfield(struct tia *tia, int32_t from, int32_t to)
{
    uint64_t any = 0;

    if (from < HALF_WIDTH && to >= HALF_WIDTH)
        tia->is_mirrored = tia_has(tia, TIA_CTRLPF, MIRROR_BIT);

    uint64_t bits = playfield_bits(tia);

    if (from % PIXELS_PER_BIT) {
        const int32_t held = from / PIXELS_PER_BIT;

        bits = (bits & ~((uint64_t)1 << held)) | (uint64_t)tia->playfield_bit << held;
    }
    tia->playfield_bit = bits >> (to - 1) / PIXELS_PER_BIT & 1;
    for (int32_t word = from / 64; bits && word * 64 < to; word++) {
        const uint64_t pixels = widen_bits(bits >> word * 16) & pixels_in_word(word, from, to) &
                                tia->drawn.unblanked.words[word];

        tia->drawn.lit[PF].words[word] |= pixels;
        any |= pixels;
    }
    return any;
}

static uint64_t pixels_from(const line_bits *bits, int32_t x)
{
    return funnel_shift(bits->words[x / 64], bits->words[x / 64 + 1], x % 64);
}

static eight_pixels eight_from(const line_bits *bits, int32_t x)
{
    return spread_from_low[bits->words[x / 64] >> x % 64 & 0xFF];
}

/* In score mode, each half of the playfield has the colour of that side's player. */
static void tia_paint(const void *context, int32_t y, const struct columns *columns,
                      uint8_t *colors)
{
    const struct tia_line *drawn = context;
    uint8_t line[TIA_WIDTH];

    (void)y;
    for (int32_t x = 0; x < TIA_WIDTH; x += 8) {
        blend_eight(line + x, eight_from(&drawn->scored, x),
                    load_eight(drawn->colors[color_of(x < HALF_WIDTH ? P0 : P1)] + x),
                    load_eight(drawn->colors[color_of(PF)] + x));
        blend_eight(line + x, eight_from(&drawn->lit[PF], x), load_eight(line + x),
                    load_eight(drawn->colors[TIA_COLUBK - TIA_COLUP0] + x));
        blend_eight(line + x, eight_from(&drawn->unblanked, x), load_eight(line + x), eight_of(0));
    }
    sample_line(line, columns, colors);
}

static uint64_t on_playfield(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    (void)y;
    return pixels & pixels_from(&((const struct tia_line *)context)->lit[PF], x);
}

static struct map_cell tia_cell_at(const void *context, int32_t y, int32_t x)
{
    (void)context;
    (void)y;
    return (struct map_cell){(uint32_t)x / PIXELS_PER_BIT, PIXELS_PER_BIT - x % PIXELS_PER_BIT};
}

static uint64_t without_priority(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    (void)y;
    return pixels & ~pixels_from(&((const struct tia_line *)context)->prioritised, x);
}

static uint64_t under_priority(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    return on_playfield(context, y, x, pixels) & ~without_priority(context, y, x, pixels);
}

static uint64_t under_score(const void *context, int32_t y, int32_t x, uint64_t pixels)
{
    return on_playfield(context, y, x, pixels) &
           pixels_from(&((const struct tia_line *)context)->scored, x);
}

/* The left half of a score has the rank of player 0. */
static uint64_t under_priority_or_left_score(const void *context, int32_t y, int32_t x,
                                             uint64_t pixels)
{
    return under_priority(context, y, x, pixels) |
           under_score(context, y, x, pixels & pixels_in_word(0, 0, HALF_WIDTH - x));
}

static const struct paint_pass tia_passes[] = {
    {BL, without_priority},
    {P0, under_priority},
    {M0, under_priority},
    {P1, under_priority_or_left_score},
    {M1, under_priority_or_left_score},
    {BL, under_score},
};

/* False if the object was dark. Each of its pixels has the colour that the register had there. */
static bool make_sprite(struct tia *tia, enum tia_object object, int32_t y)
{
    const uint64_t *lit = tia->drawn.lit[object].words;
    uint8_t *colors = tia->drawn.colors[color_of(object)];

    if (!(lit[0] | lit[1] | lit[2]))
        return false;

    const struct pattern pattern = {colors, TIA_WIDTH, .w = TIA_WIDTH, .h = 1, .depth = 8};

    mask_from_row(&tia->masks[object], &pattern, lit, tia->mask_words[object]);
    tia->masks[object].values = colors;
    tia->sprites[object] =
        (struct sprite){&tia->masks[object], .y = y, .w = TIA_WIDTH, .h = 1, .color = 1};
    return true;
}

spritechip_status tia_fetch(void *state, struct band *band)
{
    struct tia *tia = state;
    const uint64_t *playfield = tia->drawn.lit[PF].words;

    tia_run_to(tia, TIA_CLOCKS);
    tia_note_locked_missiles(tia);

    pixel_test *const solid = playfield[0] | playfield[1] | playfield[2] ? on_playfield : NULL;

    band->bottom = band->top + 1;
    band->ends_frame = tia->ends_frame;
    band->background = (struct background){&tia->drawn, tia_paint, solid, solid, tia_cell_at, NULL};
    band->passes = tia_passes;
    band->pass_count = sizeof tia_passes / sizeof *tia_passes;
    band->sprites = tia->sprites;
    band->present = (struct sprite_list){tia->present, 0};
    for (enum tia_object object = P0; object < MOVING_OBJECTS; object++)
        if (make_sprite(tia, object, band->top))
            tia->present[band->present.count++] = object;
    return SPRITECHIP_OK;
}

void tia_list_appearances(const void *state, const struct band *band, struct appearance_log *log)
{
    const struct tia_line *drawn = &((const struct tia *)state)->drawn;

    for (uint32_t i = 0; i < drawn->row_count; i++)
        appearance_log_row(log, drawn->rows[i], (uint32_t)band->top);
}
