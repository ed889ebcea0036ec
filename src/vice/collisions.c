#include "vice/collisions.h"

#include <stdbool.h>

enum { SPRITE_WIDTH = 24, SPRITE_HEIGHT = 21 };

/* The model takes an access before its line up to this clock: see the VIC-II's description. */
enum { CUT_OFF = 120 };

/*
 * X = 0 is drawn at about this clock. Its collisions show in the registers a little later, and
 * those of the few pixels after a read are lost, so the beam's place is given a margin.
 */
enum { CLOCK_OF_X_0 = 112, MARGIN = 16 };

/* The real chip fetches the sprites' rows here, and the model leaves no gap for that. */
enum { GAP_START_X = 355, GAP_END_X = 479 };

/* The sprites whose boxes cover a clock of the beam's line. */
static uint8_t sprites_at(const struct collisions *collisions, const uint8_t *registers, int clock)
{
    uint8_t sprites = 0;

    for (int sprite = 0; sprite < SPRITES; sprite++) {
        const int x_high = registers[SPRITE_X_HIGH] >> sprite & 1;
        const int x = x_high << 8 | registers[SPRITE_X + sprite * 2];
        const int width = SPRITE_WIDTH << (registers[SPRITE_EXPAND_X] >> sprite & 1);

        if (collisions->lines_left[sprite] &&
            (clock - CLOCK_OF_X_0 - x + 2 * LINE_CLOCKS) % LINE_CLOCKS < width)
            sprites |= (uint8_t)(1 << sprite);
    }
    return sprites;
}

/* The sprites that may collide from one clock of the beam's line up to another. */
static uint8_t may_collide(const struct collisions *collisions, const uint8_t *registers,
                           uint32_t number, int from, int to)
{
    uint8_t found = 0;

    for (int clock = from; clock < to; clock++) {
        const uint8_t sprites = sprites_at(collisions, registers, clock);
        const bool are_several = sprites & (sprites - 1);

        if (number == BACKGROUND_COLLISION || are_several)
            found |= sprites;
    }
    return found;
}

/* A sprite starts on the line after the one that equals its Y. */
static void end_line(struct collisions *collisions, const uint8_t *registers)
{
    for (int sprite = 0; sprite < SPRITES; sprite++) {
        uint8_t *left = &collisions->lines_left[sprite];

        if (*left)
            --*left;
        if (!*left && registers[SPRITE_ENABLE] >> sprite & 1 &&
            registers[SPRITE_Y + sprite * 2] == (uint8_t)(collisions->line % LINES))
            *left = (uint8_t)(SPRITE_HEIGHT << (registers[SPRITE_EXPAND_Y] >> sprite & 1));
    }
    collisions->line++;
}

/* The sprites that may collide in the gap of the beam's line. */
static uint8_t meeting_in_gap(const struct collisions *collisions, const uint8_t *registers)
{
    return registers[SPRITE_X_HIGH]
               ? may_collide(collisions, registers, SPRITE_COLLISION, CLOCK_OF_X_0 + GAP_START_X,
                             CLOCK_OF_X_0 + GAP_END_X)
               : 0;
}

void follow_sprites(struct collisions *collisions, const uint8_t *registers, uint64_t cycle)
{
    while (collisions->line < cycle / LINE_CYCLES) {
        collisions->met_in_gap |= meeting_in_gap(collisions, registers);
        end_line(collisions, registers);
    }
}

uint8_t collision_mask(struct collisions *collisions, const uint8_t *registers, uint32_t number,
                       uint8_t value, uint64_t cycle)
{
    struct leftovers *leftovers = &collisions->leftovers[number - SPRITE_COLLISION];
    const int clock = (int)(cycle % LINE_CYCLES) * CYCLE_CLOCKS;
    uint8_t unknown = (leftovers->only_in_vice & value) | (leftovers->only_in_model & ~value);

    if (number == SPRITE_COLLISION) {
        unknown |= collisions->met_in_gap | meeting_in_gap(collisions, registers);
        collisions->met_in_gap = 0;
    }
    *leftovers = (struct leftovers){0};
    if (clock <= CUT_OFF) {
        /* VICE has drawn the start of the line, and the model none of it. */
        leftovers->only_in_model = may_collide(collisions, registers, number, 0, clock + MARGIN);
        unknown |= leftovers->only_in_model & value;
    } else {
        /* The model has drawn all of the line, and VICE has yet to draw its end. */
        leftovers->only_in_vice =
            may_collide(collisions, registers, number, clock - MARGIN, LINE_CLOCKS);
        unknown |= leftovers->only_in_vice & ~value;
    }
    return (uint8_t)~unknown;
}
