/*
 * Each clock does this, in order: delayed writes take effect; the playfield is sampled; HMOVE gives
 * its extra steps; and outside the blank the objects show and step. Clocks between two writes are
 * alike, so they are run together.
 */
#include "chip/tia/state.h"

enum { MOVE_PERIOD = 4 };

bool tia_init(void *state, const struct geometry *geometry)
{
    struct tia *tia = state;

    (void)geometry;
    for (enum tia_object object = P0; object < MOVING_OBJECTS; object++)
        tia->objects[object] = (struct moving_object){0, AGE_IDLE, BEFORE_SHAPE};
    tia_start_picture(tia);
    return true;
}

int32_t tia_clock(const void *state)
{
    return ((const struct tia *)state)->clock;
}

/*
 * An object takes from 0 to 15 extra steps, where 8 makes up for the bar. One whose motion was
 * rewritten so that it missed its count goes on moving, as the count then stays at 0.
 */
static void give_extra_steps(struct tia *tia)
{
    const int32_t count = tia->move_count % MOVE_COUNTS;
    const bool in_blank = tia->clock < blank_end(tia);
    unsigned lit = 0;

    for (unsigned rest = tia->moving; rest; rest &= rest - 1) {
        const enum tia_object object = (enum tia_object)first_bit(rest);
        const int32_t steps = tia->registers[TIA_HMP0 + object] >> 4 ^ 8;

        if (steps == count)
            tia->moving &= (uint8_t) ~(1U << object);
        else if (in_blank)
            lit |= (unsigned)tia_step_in_blank(tia, object, next_pixel(tia) - (steps - count))
                   << object;
    }
    tia->move_count = (uint8_t)(tia->move_count + (tia->move_count < MOVE_COUNTS));
    if (lit)
        tia_latch_in_blank(tia, lit | (unsigned)(tia->clock >= BLANK_CLOCKS && tia->playfield_bit)
                                          << PF);
}

/* Under the bar the objects do not step, but the playfield is still sampled. */
static void run_pixels(struct tia *tia, int32_t from, int32_t to)
{
    const int32_t first_step = max32(from, blank_end(tia) - BLANK_CLOCKS);
    unsigned lit = (unsigned)tia_run_playfield(tia, from, to) << PF;

    for (enum tia_object object = P0; object < MOVING_OBJECTS; object++)
        lit |= (unsigned)tia_run_object(tia, object, first_step, to) << object;
    if (lit & (lit - 1))
        tia_latch_pixels(tia, lit, from, to);
}

/* Runs the clocks up to `end`, over which no write takes effect. */
static void run_span(struct tia *tia, int32_t end)
{
    const int32_t start = tia->clock;

    for (int32_t clock = (start + MOVE_PERIOD - 1) & -MOVE_PERIOD; tia->moving && clock < end;
         clock += MOVE_PERIOD) {
        tia->clock = clock;
        if (clock >= BLANK_CLOCKS && clock < blank_end(tia))
            tia_run_playfield(tia, clock - BLANK_CLOCKS, clock - BLANK_CLOCKS + 1);
        give_extra_steps(tia);
    }
    tia->clock = end;
    if (end > BLANK_CLOCKS)
        run_pixels(tia, max32(start, BLANK_CLOCKS) - BLANK_CLOCKS, end - BLANK_CLOCKS);
}

void tia_run_to(void *state, int32_t clock)
{
    struct tia *tia = state;

    while (tia->clock < clock) {
        run_span(tia, tia->delayed_count ? min32(clock, tia->delayed[0].clock) : clock);
        if (tia->clock < TIA_CLOCKS)
            tia_apply_due_writes(tia);
    }
}

bool tia_finish(void *state, const struct band *band, const struct band_report *report)
{
    struct tia *tia = state;

    (void)report;
    tia->line = band->ends_frame ? 0 : band->bottom % TIA_MAX_LINES;
    tia->frame += !tia->line;
    tia->clock = 0;
    tia->has_bar = tia->ends_frame = false;
    for (uint32_t i = 0; i < tia->delayed_count; i++)
        tia->delayed[i].clock = (uint8_t)max32(tia->delayed[i].clock - TIA_CLOCKS, 0);
    tia_start_picture(tia);
    tia_apply_due_writes(tia);
    return false;
}
