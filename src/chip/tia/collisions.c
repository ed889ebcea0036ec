/* The chip's own latches: one for each pair of its six objects. */
#include "chip/tia/state.h"

struct latched_pair {
    enum tia_object a, b;
    const char *name;
};

/* By bit of `latches`. CXBLPF has only one. */
static const struct latched_pair latched_pairs[PAIR_LATCHES + 1] = {
    {M0, P1, "M0-P1"}, {M0, P0, "M0-P0"}, {M1, P0, "M1-P0"}, {M1, P1, "M1-P1"},
    {P0, PF, "P0-PF"}, {P0, BL, "P0-BL"}, {P1, PF, "P1-PF"}, {P1, BL, "P1-BL"},
    {M0, PF, "M0-PF"}, {M0, BL, "M0-BL"}, {M1, PF, "M1-PF"}, {M1, BL, "M1-BL"},
    {BL, PF, "BL-PF"}, {P0, P0, NULL},    {P0, P1, "P0-P1"}, {M0, M1, "M0-M1"},
};

enum { UNUSED_LATCH = 13 };

/* The latches that are still clear, of pairs that are both among `objects`. */
static unsigned latches_to_test(const struct tia *tia, unsigned objects)
{
    /* For each object, a bit for each of the `latched_pairs` that it is in. */
    static const uint16_t latches_of[TIA_OBJECTS] = {0x4036, 0x40C9, 0x8303,
                                                     0x8C0C, 0x1AA0, 0x1550};
    unsigned once = 0, twice = 0;

    for (; objects; objects &= objects - 1) {
        twice |= once & latches_of[first_bit(objects)];
        once |= latches_of[first_bit(objects)];
    }
    return twice & ~tia->latches;
}

static void set_latch(struct tia *tia, int32_t bit, int32_t clock, bool in_blank)
{
    tia->latches |= (uint16_t)(1U << bit);
    tia->origins[bit] =
        (struct latch_origin){tia->frame, (uint16_t)tia->line, (uint8_t)clock, in_blank};
}

void tia_latch_pixels(struct tia *tia, unsigned objects, int32_t from, int32_t to)
{
    const line_bits *lit = tia->drawn.lit;

    for (unsigned rest = latches_to_test(tia, objects); rest; rest &= rest - 1) {
        const struct latched_pair pair = latched_pairs[first_bit(rest)];

        for (int32_t word = from / 64; word * 64 < to; word++) {
            const uint64_t shared =
                lit[pair.a].words[word] & lit[pair.b].words[word] & pixels_in_word(word, from, to);

            if (shared) {
                set_latch(tia, first_bit(rest), BLANK_CLOCKS + word * 64 + first_bit(shared),
                          false);
                break;
            }
        }
    }
}

void tia_latch_in_blank(struct tia *tia, unsigned objects)
{
    if (tia_has(tia, TIA_VBLANK, SWITCH_BIT))
        return;
    for (unsigned rest = latches_to_test(tia, objects); rest; rest &= rest - 1)
        set_latch(tia, first_bit(rest), tia->clock, true);
}

uint8_t tia_read_latches(const struct tia *tia, uint32_t number)
{
    const unsigned both = tia->latches >> 2 * number;

    return (uint8_t)((both & 1 ? 0x80 : 0) | (both & 2 ? 0x40 : 0));
}

spritechip_pair_latch tia_pair_latch(const void *state, uint32_t index)
{
    const struct tia *tia = state;
    const uint32_t bit = index + (index >= UNUSED_LATCH);

    if (index >= PAIR_LATCHES)
        return (spritechip_pair_latch){0};

    const struct latched_pair pair = latched_pairs[bit];
    const bool is_set = tia->latches >> bit & 1;
    const struct latch_origin origin = is_set ? tia->origins[bit] : (struct latch_origin){0};

    return (spritechip_pair_latch){
        .name = pair.name,
        .a = pair.a < pair.b ? pair.a : pair.b,
        .b = pair.b == PF      ? SPRITECHIP_NO_SPRITE
             : pair.a < pair.b ? pair.b
                               : pair.a,
        .address = bit / 2,
        .mask = bit % 2 ? 0x40 : 0x80,
        .clear_address = TIA_CXCLR,
        .mirror_bits = DECODED_BYTES - READ_PERIOD,
        .clear_mirror_bits = DECODED_BYTES - WRITE_PERIOD,
        .is_set = is_set,
        .in_blank = origin.in_blank,
        .frame = origin.frame,
        .line = origin.line,
        .clock = origin.clock,
    };
}
