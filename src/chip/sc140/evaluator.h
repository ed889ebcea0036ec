/*
 * Sprite evaluation: which sprites take part in a band. A roster of those on the next few lines
 * lasts from band to band, so a poke on every line does not cost a look at every sprite.
 */
#ifndef CHIP_SC140_EVALUATOR_H
#define CHIP_SC140_EVALUATOR_H

#include "chip/sc140/sprites.h"

struct evaluator {
    struct sprite_list roster; /* at least all the sprites on lines [top, bottom) */
    int32_t top, bottom;
    struct sprite_list present;
    bool overflowed; /* the line limit dropped a sprite from the last band */
};

bool evaluator_init(struct evaluator *evaluator, uint32_t sprites);
void evaluator_free(struct evaluator *evaluator);

/* Sets the band's sprites, and empties `table->poked`. A `line_limit` may shorten the band. */
void evaluate(struct evaluator *evaluator, struct sprite_table *table, uint32_t line_limit,
              struct band *band);

#endif
