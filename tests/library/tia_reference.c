#include "library/tia_reference.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
enum {
    VSYNC, VBLANK, WSYNC, RSYNC, NUSIZ0, NUSIZ1, COLUP0, COLUP1, COLUPF, COLUBK, CTRLPF, REFP0,
    REFP1, PF0, PF1, PF2, RESP0, RESP1, RESM0, RESM1, RESBL,
    GRP0 = 0x1B, GRP1, ENAM0, ENAM1, ENABL, HMP0, HMP1, HMM0, HMM1, HMBL, VDELP0, VDELP1, VDELBL,
    RESMP0, RESMP1, HMOVE, HMCLR, CXCLR,
    /* These are no registers. They are the part of a write to NUSIZ that comes later. */
    PLAYER_SIZE0 = 0x40, PLAYER_SIZE1
};

static const int delays[64] = {
    [VBLANK] = 1, [REFP0] = 1, [REFP1] = 1, [PF0] = 2, [PF1] = 2, [PF2] = 2,
    [GRP0] = 1, [GRP1] = 1, [ENAM0] = 1, [ENAM1] = 1, [ENABL] = 1,
    [HMP0] = 2, [HMP1] = 2, [HMM0] = 2, [HMM1] = 2, [HMBL] = 2, [HMOVE] = 6, [HMCLR] = 2,
};
// clang-format on

enum { IDLE = -1, NO_BIT = -1, LONG_BLANK_CLOCKS = 76, PLAYER_SIZE_DELAY = 2 };
enum { MIRROR = 1, SCORE = 2, PRIORITY = 4 };

static void clear_pixels(struct tia_reference *tia)
{
    for (int x = 0; x < LINE_PIXELS; x++)
        tia->pixels[x] = (struct reference_pixel){.front = NOTHING};
}

void tia_reference_power_on(struct tia_reference *tia)
{
    memset(tia, 0, sizeof *tia);
    for (int o = 0; o < MOVING_OBJECTS; o++)
        tia->objects[o] = (struct reference_object){.age = IDLE, .bit = NO_BIT};
    clear_pixels(tia);
}

static bool in_blank(const struct tia_reference *tia)
{
    return tia->clock < (tia->has_long_blank ? LONG_BLANK_CLOCKS : BLANK_CLOCKS);
}

static int scale_of(const struct tia_reference *tia, int player)
{
    return tia->player_sizes[player] == 5 ? 2 : tia->player_sizes[player] == 7 ? 4 : 1;
}

static bool is_locked(const struct tia_reference *tia, int o)
{
    return (o == M0 || o == M1) && tia->registers[RESMP0 + o - M0] & 2;
}

static bool starts(const struct tia_reference *tia, int o)
{
    const int n = tia->objects[o].counter;
    const int copies = o == BL ? 0 : tia->registers[NUSIZ0 + o % 2] & 7;

    if (is_locked(tia, o))
        return false;
    return n == 0 || (n == 16 && (copies == 1 || copies == 3)) ||
           (n == 32 && (copies == 2 || copies == 3 || copies == 6)) ||
           (n == 64 && (copies == 4 || copies == 6));
}

static void step_bit(struct reference_object *player, int scale)
{
    if (player->age == (scale == 1 ? 5 : 6))
        player->bit = 0;
    else if (player->age >= 6 && (player->age - 6) % scale == 0)
        player->bit++;
    if (player->bit == 8) {
        player->age = IDLE;
        player->bit = NO_BIT;
    }
}

static void step(struct tia_reference *tia, int o)
{
    struct reference_object *object = &tia->objects[o];

    if (starts(tia, o)) {
        object->age = 0;
        object->bit = NO_BIT;
    } else if (object->age != IDLE) {
        object->age++;
        if (o <= P1)
            step_bit(object, scale_of(tia, o));
    }
    object->counter = (object->counter + 1) % LINE_PIXELS;
}

static bool is_lit(const struct tia_reference *tia, int o, bool heeds_delay)
{
    const uint8_t *r = tia->registers;

    if (o == PF)
        return tia->playfield_is_lit;

    const int age = tia->objects[o].age, bit = tia->objects[o].bit;

    if (o <= P1) {
        const int shape = heeds_delay && r[VDELP0 + o] & 1 ? tia->old_shapes[o] : r[GRP0 + o];

        return bit != NO_BIT && shape >> (r[REFP0 + o] & 8 ? bit : 7 - bit) & 1;
    }

    const int enable = o == BL && heeds_delay && r[VDELBL] & 1 ? tia->old_ball : r[ENAM0 + o - M0];
    const int width = 1 << (r[o == BL ? CTRLPF : NUSIZ0 + o - M0] >> 4 & 3);

    return enable & 2 && !is_locked(tia, o) && age >= 4 && age < 4 + width;
}

static void reset_object(struct tia_reference *tia, int o)
{
    struct reference_object *object = &tia->objects[o];

    object->counter = !in_blank(tia) ? 1 : tia->clock == LONG_BLANK_CLOCKS - 1 ? 2 : 3;
    if (o == BL || (object->age != IDLE && object->age < 4))
        object->age = object->counter - 1;
}

static void release_missile(struct tia_reference *tia, int player)
{
    const int scale = scale_of(tia, player), behind = scale == 1 ? 5 : scale == 2 ? 8 : 12;

    tia->objects[M0 + player].counter =
        (tia->objects[player].counter + LINE_PIXELS - behind) % LINE_PIXELS;
}

static void start_moving(struct tia_reference *tia)
{
    tia->has_long_blank |= tia->clock >= 1 && tia->clock < BLANK_CLOCKS;
    tia->motion_count = 0;
    for (int o = 0; o < MOVING_OBJECTS; o++)
        tia->objects[o].is_moving = true;
}

static void take_effect(struct tia_reference *tia, int address, int value)
{
    uint8_t *r = tia->registers;

    if (address >= PLAYER_SIZE0) {
        tia->player_sizes[address - PLAYER_SIZE0] = value & 7;
        return;
    }
    if (address == VSYNC && value & ~r[VSYNC] & 2) {
        tia->is_last_line = true;
    } else if (address == RSYNC && tia->clock < 225) {
        tia->clock = 225; /* the beam never goes back */
    } else if (address >= RESP0 && address <= RESBL) {
        reset_object(tia, address - RESP0);
    } else if (address == GRP0) {
        tia->old_shapes[P1] = r[GRP1];
    } else if (address == GRP1) {
        tia->old_shapes[P0] = r[GRP0];
        tia->old_ball = r[ENABL];
    } else if ((address == RESMP0 || address == RESMP1) && r[address] & ~value & 2) {
        release_missile(tia, address - RESMP0);
    } else if (address == HMOVE) {
        start_moving(tia);
    } else if (address == HMCLR) {
        memset(r + HMP0, 0, MOVING_OBJECTS);
    } else if (address == CXCLR) {
        memset(tia->latches, 0, sizeof tia->latches);
    }
    r[address] = (uint8_t)value;
}

/* Writes that are due at the same clock take effect in the order in which they were made. */
static void take_due_writes(struct tia_reference *tia)
{
    int kept = 0;

    for (int i = 0; i < tia->waiting_count; i++) {
        if (tia->waiting[i].clocks_left)
            tia->waiting[kept++] = tia->waiting[i];
        else
            take_effect(tia, tia->waiting[i].address, tia->waiting[i].value);
    }
    tia->waiting_count = kept;
}

static void add_waiting_write(struct tia_reference *tia, int address, int value, int delay)
{
    if (tia->waiting_count == MOST_WAITING_WRITES)
        abort();
    tia->waiting[tia->waiting_count].address = address;
    tia->waiting[tia->waiting_count].value = value;
    tia->waiting[tia->waiting_count++].clocks_left = delay;
}

void tia_reference_write(struct tia_reference *tia, int address, int value)
{
    address %= 0x40;
    add_waiting_write(tia, address, value, delays[address]);
    if (address == NUSIZ0 || address == NUSIZ1)
        add_waiting_write(tia, PLAYER_SIZE0 + address - NUSIZ0, value, PLAYER_SIZE_DELAY);
    take_due_writes(tia);
}

int tia_reference_read(const struct tia_reference *tia, int address)
{
    /* The pair in bit 7, and the pair in bit 6. An object never meets itself. */
    static const int pairs[8][4] = {{P1, M0, P0, M0}, {P0, M1, P1, M1}, {P0, PF, P0, BL},
                                    {P1, PF, P1, BL}, {M0, PF, M0, BL}, {M1, PF, M1, BL},
                                    {BL, PF, BL, BL}, {P0, P1, M0, M1}};

    if (address % 16 >= 8)
        return 0;

    const int *pair = pairs[address % 16];

    return tia->latches[pair[0]][pair[1]].is_set << 7 | tia->latches[pair[2]][pair[3]].is_set << 6;
}

static void sample_playfield(struct tia_reference *tia, int x)
{
    const uint8_t *r = tia->registers;
    const int bit = x < 80 ? x / 4 : tia->is_mirrored ? 39 - x / 4 : x / 4 - 20;

    if (x == 79)
        tia->is_mirrored = r[CTRLPF] & MIRROR;
    if (x % 4)
        return;
    if (bit < 4)
        tia->playfield_is_lit = r[PF0] >> (4 + bit) & 1;
    else if (bit < 12)
        tia->playfield_is_lit = r[PF1] >> (11 - bit) & 1;
    else
        tia->playfield_is_lit = r[PF2] >> (bit - 12) & 1;
}

static void latch_collisions(struct tia_reference *tia, int lit)
{
    for (int a = 0; a < OBJECTS; a++) {
        for (int b = a + 1; lit >> a & 1 && b < OBJECTS; b++) {
            struct reference_latch *latch = &tia->latches[a][b];

            if (!(lit >> b & 1))
                continue;
            if (!latch->is_set)
                *latch = (struct reference_latch){true, in_blank(tia), tia->frame, tia->line,
                                                  .clock = tia->clock};
            latch->met_in_blank |= in_blank(tia);
            latch->met_in_picture |= !in_blank(tia);
        }
    }
}

static void give_extra_steps(struct tia_reference *tia)
{
    const int count = tia->motion_count > 15 ? 0 : tia->motion_count++;
    int lit = tia->clock >= BLANK_CLOCKS && tia->playfield_is_lit ? 1 << PF : 0;

    for (int o = 0; o < MOVING_OBJECTS; o++) {
        if ((tia->registers[HMP0 + o] >> 4 ^ 8) == count)
            tia->objects[o].is_moving = false;
        if (tia->objects[o].is_moving && in_blank(tia)) {
            lit |= is_lit(tia, o, true) << o;
            step(tia, o);
        }
    }
    if (!(tia->registers[VBLANK] & 2))
        latch_collisions(tia, lit);
}

/* Where a sprite and the playfield have the same rank, it is the sprite that is said to show. */
static void color_pixel(struct tia_reference *tia, int x)
{
    static const int plain[] = {P0, M0, P1, M1, BL, PF}, priority[] = {BL, PF, P0, M0, P1, M1},
                     score_left[] = {P0, M0, PF, P1, M1, BL},
                     score_right[] = {P0, M0, P1, M1, PF, BL};
    const int mode = tia->registers[CTRLPF] & (SCORE | PRIORITY);
    const int *order = mode & PRIORITY ? priority
                       : !mode         ? plain
                       : x < 80        ? score_left
                                       : score_right;
    struct reference_pixel *pixel = &tia->pixels[x];
    int color = COLUBK;

    for (int i = 0; i < OBJECTS && pixel->front == NOTHING; i++)
        if (pixel->lit >> order[i] & 1)
            pixel->front = (uint8_t)order[i];
    if (pixel->front == PF && mode == SCORE)
        color = x < 80 ? COLUP0 : COLUP1;
    else if (pixel->front != NOTHING)
        color = pixel->front >= BL ? COLUPF : COLUP0 + pixel->front % 2;
    pixel->color = tia->registers[color] / 2;
}

static void show_pixel(struct tia_reference *tia, int x)
{
    int lit = 0, lit_without_delay = 0;

    for (int o = 0; o < OBJECTS; o++) {
        lit |= is_lit(tia, o, true) << o;
        lit_without_delay |= is_lit(tia, o, false) << o;
    }
    for (int o = 0; o < MOVING_OBJECTS; o++)
        step(tia, o);
    if (tia->registers[VBLANK] & 2) {
        tia->pixels[x] = (struct reference_pixel){.front = NOTHING, .blanked = (uint8_t)lit};
        return;
    }
    tia->pixels[x] = (struct reference_pixel){
        .front = NOTHING, .lit = (uint8_t)lit, .delayed = (uint8_t)(lit_without_delay & ~lit)};
    latch_collisions(tia, lit);
    color_pixel(tia, x);
}

static void end_line(struct tia_reference *tia)
{
    for (int x = 0; x < LONG_BLANK_CLOCKS - BLANK_CLOCKS; x++)
        tia->pixels[x].is_under_bar = tia->has_long_blank;
    memcpy(tia->last_line, tia->pixels, sizeof tia->pixels);
    clear_pixels(tia);
    if (++tia->line == MOST_LINES || tia->is_last_line) {
        tia->line = 0;
        tia->frame++;
    }
    tia->clock = 0;
    tia->has_long_blank = tia->is_last_line = false;
}

bool tia_reference_run_clock(struct tia_reference *tia)
{
    const int x = tia->clock - BLANK_CLOCKS;

    take_due_writes(tia);
    if (x >= 0)
        sample_playfield(tia, x);
    if (tia->clock % 4 == 0)
        give_extra_steps(tia);
    if (!in_blank(tia))
        show_pixel(tia, x);
    for (int i = 0; i < tia->waiting_count; i++)
        tia->waiting[i].clocks_left--;
    if (++tia->clock < LINE_CLOCKS)
        return false;
    end_line(tia);
    return true;
}
