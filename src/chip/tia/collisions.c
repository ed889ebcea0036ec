/* The chip's own latches: one for each pair of its six objects. */
#include "chip/tia/state.h"

struct latched_pair {
    enum tia_object a, b;
    const char *name;
};

/* The bits of `latches`, two for each collision register. CXBLPF has only one. */
// clang-format off
enum {
    M0_P1, M0_P0, M1_P0, M1_P1, P0_PF, P0_BL, P1_PF, P1_BL,
    M0_PF, M0_BL, M1_PF, M1_BL, BL_PF, UNUSED_LATCH, P0_P1, M0_M1,
};
// clang-format on

#define PAIR(a, b) [a##_##b] = {a, b, #a "-" #b}

static const struct latched_pair latched_pairs[PAIR_LATCHES + 1] = {
    PAIR(M0, P1), PAIR(M0, P0), PAIR(M1, P0), PAIR(M1, P1), PAIR(P0, PF),
    PAIR(P0, BL), PAIR(P1, PF), PAIR(P1, BL), PAIR(M0, PF), PAIR(M0, BL),
    PAIR(M1, PF), PAIR(M1, BL), PAIR(BL, PF), PAIR(P0, P1), PAIR(M0, M1),
};

static const uint16_t latches_of[TIA_OBJECTS] = {
    [P0] = 1 << P0_P1 | 1 << M0_P0 | 1 << M1_P0 | 1 << P0_BL | 1 << P0_PF,
    [P1] = 1 << P0_P1 | 1 << M0_P1 | 1 << M1_P1 | 1 << P1_BL | 1 << P1_PF,
    [M0] = 1 << M0_P0 | 1 << M0_P1 | 1 << M0_M1 | 1 << M0_BL | 1 << M0_PF,
    [M1] = 1 << M1_P0 | 1 << M1_P1 | 1 << M0_M1 | 1 << M1_BL | 1 << M1_PF,
    [BL] = 1 << P0_BL | 1 << P1_BL | 1 << M0_BL | 1 << M1_BL | 1 << BL_PF,
    [PF] = 1 << P0_PF | 1 << P1_PF | 1 << M0_PF | 1 << M1_PF | 1 << BL_PF,
};

/* The latches that are still clear, of pairs that are both among `objects`. */
static unsigned latches_to_test(const struct tia *tia, unsigned objects)
{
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
