/*
 * The TIA. It has no memory and counts no lines: the program rewrites it as the beam goes by.
 *
 *     clock   0                68    76                                              228
 *             | horizontal blank | bar |                  pixels 8 to 159                |
 *
 * The model runs from write to write, and gathers one line. The engine then takes that line as a
 * band, whose sprites are each as wide as the raster.
 *
 *     registers.c   writes, and their delays       collisions.c    the fifteen latches
 *     clocks.c      the line's time, and HMOVE     picture.c       the line, as a band
 *     objects.c     players, missiles and ball     description.c   names and sprite fields
 *     saving.c      saved states
 */
#ifndef CHIP_TIA_STATE_H
#define CHIP_TIA_STATE_H

#include <spritechip/tia.h>

#include "chip/model.h"

enum {
    TIA_WIDTH = 160,
    TIA_CLOCKS = 228,
    TIA_MAX_LINES = 512,
    BLANK_CLOCKS = 68,
    BAR_PIXELS = 8,
    PLAYFIELD_BITS = 40,
    PAIR_LATCHES = 15,
};

/* The chip answers at this many addresses, within which its registers repeat. */
enum { DECODED_BYTES = 0x80, WRITE_PERIOD = 0x40, READ_PERIOD = 0x10 };

/* The five that move are the sprites. */
enum tia_object { P0, P1, M0, M1, BL, MOVING_OBJECTS, PF = MOVING_OBJECTS, TIA_OBJECTS };

/* Places in `registers` after the chip's own. A player takes its new size later than its copies. */
enum {
    OLD_GRP0 = TIA_OLD_GRP0 - TIA_REGISTERS,
    OLD_GRP1,
    OLD_ENABL,
    BACK_DOOR_REGISTERS,
    PLAYER_SIZE0 = BACK_DOOR_REGISTERS,
    PLAYER_SIZE1,
    TIA_REGISTER_COUNT
};

/* Bits of registers. SWITCH_BIT is that of VSYNC, VBLANK, ENAM, ENABL and RESMP. */
enum { DELAY_BIT = 0x01, SWITCH_BIT = 0x02, REFLECT_BIT = 0x08 };
enum { MIRROR_BIT = 0x01, SCORE_BIT = 0x02, PRIORITY_BIT = 0x04 };

/* A bit for each pixel of a line. The last word stays 0, so that 64 bits can be read from any X. */
enum { LINE_WORDS = 3 };
typedef struct {
    uint64_t words[LINE_WORDS + 1];
} line_bits;

enum { PLAYER_FIRST_AGE = 5, MAX_AGE = 40, AGE_IDLE = UINT8_MAX };
enum { SHAPE_BITS = 8, BEFORE_SHAPE = UINT8_MAX };
enum { MOVE_COUNTS = 16, HMOVE_DELAY = 6 }; /* no write takes longer than HMOVE's */

/* An object has no X. Its counter goes round once a line, and starts it at certain values. */
struct moving_object {
    uint8_t counter; /* 0 to 159 */
    uint8_t age;     /* steps since it started, or AGE_IDLE */
    uint8_t bit;     /* of a player's shape, from the left; or BEFORE_SHAPE */
};

struct delayed_write {
    uint8_t clock; /* at which it takes effect; 228 and up are on the next line */
    uint8_t number, value;
};

enum { MAX_DELAYED_WRITES = 64, MAX_LINE_ROWS = 48 };

/* What the beam has left on this line so far. The last four are filled in ahead of it. */
struct tia_line {
    line_bits lit[TIA_OBJECTS];
    spritechip_row rows[MAX_LINE_ROWS];
    uint32_t row_count;
    line_bits unblanked, scored, prioritised;
    uint8_t colors[4][TIA_WIDTH + 8]; /* palette entries, in the order of the colour registers */
};

/* Where a latch was set. In the horizontal blank, `clock` is before the line's first pixel. */
struct latch_origin {
    uint64_t frame;
    uint16_t line;
    uint8_t clock;
    bool in_blank;
};

struct tia {
    uint8_t registers[TIA_REGISTER_COUNT];
    struct delayed_write delayed[MAX_DELAYED_WRITES]; /* the next to take effect is first */
    uint32_t delayed_count;

    uint64_t frame;
    int32_t line, clock;
    bool has_bar, ends_frame; /* of this line */

    struct moving_object objects[MOVING_OBJECTS];
    uint8_t moving;     /* a bit for each object that HMOVE is still moving */
    uint8_t move_count; /* stops at MOVE_COUNTS */
    bool is_mirrored;   /* the playfield's right half, as decided at pixel 79 */
    bool playfield_bit; /* as last sampled */

    uint16_t latches; /* bit 2n is $80 of collision register n, and bit 2n + 1 is $40 */
    struct latch_origin origins[PAIR_LATCHES + 1];

    struct tia_line drawn;

    /* The band that is made of `drawn`. */
    struct mask masks[MOVING_OBJECTS];
    uint64_t mask_words[MOVING_OBJECTS][MASK_WORDS(TIA_WIDTH, 1)];
    struct sprite sprites[MOVING_OBJECTS];
    uint32_t present[MOVING_OBJECTS];
};

static inline bool tia_has(const struct tia *tia, uint32_t number, unsigned bit)
{
    return tia->registers[number] & bit;
}

static inline int32_t blank_end(const struct tia *tia)
{
    return BLANK_CLOCKS + (tia->has_bar ? BAR_PIXELS : 0);
}

/* The next pixel that the objects will step on. */
static inline int32_t next_pixel(const struct tia *tia)
{
    return max32(tia->clock, blank_end(tia)) - BLANK_CLOCKS;
}

/* The part of pixels [from, to) that is in one word of a line. */
static inline uint64_t pixels_in_word(int32_t word, int32_t from, int32_t to)
{
    from -= word * 64;
    to -= word * 64;
    return from < to && from < 64 && to > 0 ? bit_range(from, to) : 0;
}

static inline void set_pixels(line_bits *bits, int32_t from, int32_t to, bool value)
{
    for (int32_t word = 0; word < LINE_WORDS; word++) {
        const uint64_t range = pixels_in_word(word, from, to);

        bits->words[word] = value ? bits->words[word] | range : bits->words[word] & ~range;
    }
}

/* The colour register that an object shows, counted from COLUP0. */
static inline uint32_t color_of(enum tia_object object)
{
    return object >= BL ? TIA_COLUPF - TIA_COLUP0 : object % 2;
}

/* registers.c */

INTERNAL size_t tia_write(void *state, uint32_t address, const uint8_t *data, size_t size);
INTERNAL size_t tia_inspect(const void *state, uint32_t address, uint8_t *data, size_t size);
INTERNAL spritechip_target tia_find_target(const void *state, uint32_t address, uint8_t value);
/* Carries out the delayed writes whose clock has come. */
INTERNAL void tia_apply_due_writes(struct tia *tia);

/* clocks.c */

INTERNAL bool tia_init(void *state, const struct geometry *geometry);
INTERNAL int32_t tia_clock(const void *state);
INTERNAL void tia_run_to(void *state, int32_t clock);
INTERNAL bool tia_finish(void *state, const struct band *band, const struct band_report *report);

/* objects.c */

/* Steps an object over pixels [from, to). Returns whether it lit any. */
INTERNAL bool tia_run_object(struct tia *tia, enum tia_object number, int32_t from, int32_t to);
/* Gives it one of HMOVE's extra steps, which stands for pixel `x`. Returns whether it was lit. */
INTERNAL bool tia_step_in_blank(struct tia *tia, enum tia_object number, int32_t x);
INTERNAL void tia_reset_object(struct tia *tia, enum tia_object number);
INTERNAL void tia_release_missile(struct tia *tia, enum tia_object missile);
INTERNAL void tia_note_locked_missiles(struct tia *tia);
/* The X of the object's first copy, once any HMOVE in this blank is over. */
INTERNAL int32_t tia_place(const struct tia *tia, enum tia_object number);
INTERNAL void tia_set_place(struct tia *tia, enum tia_object number, int32_t x);
INTERNAL void tia_decode_sprite(const void *state, uint32_t number, struct decoded_sprite *decoded);

/* collisions.c */

/* `objects` has a bit for each that was lit somewhere in pixels [from, to). */
INTERNAL void tia_latch_pixels(struct tia *tia, unsigned objects, int32_t from, int32_t to);
/* `objects` has a bit for each that is lit at this clock of the blank. */
INTERNAL void tia_latch_in_blank(struct tia *tia, unsigned objects);
INTERNAL uint8_t tia_read_latches(const struct tia *tia, uint32_t number);
INTERNAL spritechip_pair_latch tia_pair_latch(const void *state, uint32_t index);

/* picture.c */

/* Makes the rest of the line show what the colour, CTRLPF or VBLANK register now holds. */
INTERNAL void tia_show_register(struct tia *tia, uint32_t number);
INTERNAL void tia_start_picture(struct tia *tia);
/* Samples the playfield over pixels [from, to). Returns whether any of them is lit. */
INTERNAL bool tia_run_playfield(struct tia *tia, int32_t from, int32_t to);
INTERNAL spritechip_status tia_fetch(void *state, struct band *band);
INTERNAL void tia_list_appearances(const void *state, const struct band *band,
                                   struct appearance_log *log);

/* saving.c */

INTERNAL void tia_archive(void *state, struct archive *archive, int32_t line);

#endif
