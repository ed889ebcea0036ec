#include "chip/sc140/evaluator.h"

#include <string.h>

#include "raster/scan.h"

/* With more pokes than this, calling the roll again is cheaper than inserting each. */
enum { FEW_POKES = 64 };

bool evaluator_init(struct evaluator *evaluator, uint32_t sprites)
{
    evaluator->roster.numbers = malloc(sprites * sizeof(uint32_t));
    evaluator->present.numbers = malloc(sprites * sizeof(uint32_t));
    return evaluator->roster.numbers && evaluator->present.numbers;
}

void evaluator_free(struct evaluator *evaluator)
{
    free(evaluator->roster.numbers);
    free(evaluator->present.numbers);
}

static void call_roll(struct evaluator *evaluator, const struct sprite_table *table, int32_t top,
                      int32_t bottom)
{
    uint32_t *numbers = evaluator->roster.numbers;
    uint32_t count = 0;

    for (uint32_t number = 0, all = table->used; number < all; number++) {
        numbers[count] = number;
        count += sprite_spans(&table->decoded[number], top, bottom);
    }
    evaluator->roster.count = count;
    evaluator->top = top;
    evaluator->bottom = bottom;
}

static void enrol(struct sprite_list *roster, uint32_t number)
{
    uint32_t low = 0, high = roster->count;

    while (low < high) {
        const uint32_t middle = (low + high) / 2;

        if (roster->numbers[middle] == number)
            return;
        if (roster->numbers[middle] < number)
            low = middle + 1;
        else
            high = middle;
    }
    memmove(roster->numbers + low + 1, roster->numbers + low,
            (roster->count++ - low) * sizeof number);
    roster->numbers[low] = number;
}

static void update_roster(struct evaluator *evaluator, struct sprite_table *table,
                          const struct band *band, int32_t reach)
{
    const struct sprite_list poked = table->poked.list;
    const bool covers = evaluator->top <= band->top && band->bottom <= evaluator->bottom;
    const bool snug = evaluator->bottom - evaluator->top <= band->bottom - band->top + 2 * reach;

    if (!covers || !snug || poked.count > FEW_POKES)
        call_roll(evaluator, table, band->top, band->bottom + reach);
    else
        for (uint32_t i = 0; i < poked.count; i++)
            if (sprite_spans(&table->decoded[poked.numbers[i]], evaluator->top, evaluator->bottom))
                enrol(&evaluator->roster, poked.numbers[i]);
    hit_set_clear(&table->poked);
}

/* The limit picks the same sprites until one starts or ends, so the band stops there. */
static void apply_line_limit(struct evaluator *evaluator, uint32_t limit, struct band *band)
{
    struct sprite_list *present = &evaluator->present;

    for (uint32_t i = 0; i < present->count; i++) {
        const struct sprite *sprite = &band->sprites[present->numbers[i]];

        band->bottom =
            min32(band->bottom, sprite->y > band->top ? sprite->y : sprite->y + sprite->h);
    }
    keep_spanning(band->sprites, *present, band->top, band->bottom, present);
    evaluator->overflowed = present->count > limit;
    if (evaluator->overflowed)
        present->count = limit;
}

static struct sprite_list without_widthless(const struct sprite *sprites, struct sprite_list list)
{
    uint32_t kept = 0;

    for (uint32_t i = 0; i < list.count; i++) {
        list.numbers[kept] = list.numbers[i];
        kept += sprites[list.numbers[i]].w != 0;
    }
    return (struct sprite_list){list.numbers, kept};
}

void evaluate(struct evaluator *evaluator, struct sprite_table *table, uint32_t line_limit,
              struct band *band)
{
    const uint32_t limit = line_limit ? line_limit : UINT32_MAX;
    const int32_t reach = rough_root(table->geometry.height);
    struct sprite_list *present = &evaluator->present;

    band->sprites = table->decoded;
    evaluator->overflowed = false;
    /* A frame is left whole if it can be. Once the limit has cut it, short bands keep the roster
     * short. */
    if (limit < table->used && band->top > 0)
        band->bottom = min32(band->bottom, band->top + reach);
    update_roster(evaluator, table, band, reach);
    keep_spanning(table->decoded, evaluator->roster, band->top, band->bottom, present);
    if (present->count > limit)
        apply_line_limit(evaluator, limit, band);

    /* A sprite beside the raster has used up its place on the line, and has no more to do. */
    band->present = without_widthless(table->decoded, *present);
}
