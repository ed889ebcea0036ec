/* Setting an observation up from a frame's appearances. observe.c fills in the rest. */
#include "explain/observation.h"

void line_set_add(line_set *set, uint32_t first, uint32_t last)
{
    if (set->count && set->items[set->count - 1].last + 1 >= first)
        set->items[set->count - 1].last = last;
    else
        *EXTEND(*set, 1) = (struct line_range){first, last};
}

bool line_set_has(const line_set *set, uint32_t line)
{
    size_t low = 0, high = set->count;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (set->items[middle].last < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low < set->count && set->items[low].first <= line;
}

static void add_appearance(struct observed_sprite *sprite, const spritechip_appearance *appearance)
{
    const struct area box = appearance_box(appearance);
    struct showing *previous =
        sprite->showings.count ? &sprite->showings.items[sprite->showings.count - 1] : NULL;

    if (appearance->dropped)
        line_set_add(&sprite->dropped, appearance->first, appearance->last);
    if (previous && areas_equal(previous->box, box) &&
        previous->lines.last + 1 == appearance->first)
        previous->lines.last = appearance->last;
    else
        *EXTEND(sprite->showings, 1) =
            (struct showing){.box = box, .lines = {appearance->first, appearance->last}};
}

/* The sprites are `first` and those after it, but for the last, which is `last`. */
static void start(struct observation *observation, const spritechip *chip, uint32_t first,
                  uint32_t last)
{
    const size_t final = observation->count - 1;
    struct observed_sprite *sprites = check_alloc(calloc(observation->count, sizeof *sprites));
    const spritechip_appearance *all;
    size_t count;

    observation->sprites = sprites;
    observation->picture = observation->subject->visible;
    /* A frame that the program ends may have outgrown the one before it. */
    if (machine_can(observation->subject, SPRITECHIP_CAN_END_FRAME))
        observation->picture.h = max64(observation->picture.h, observation->subject->line);
    for (size_t i = 0; i <= final; i++) {
        sprites[i].number = i == final ? last : first + (uint32_t)i;
        sprites[i].last = spritechip_describe_sprite(observation->subject->chip, sprites[i].number);
    }
    spritechip_appearances(chip, &all, &count);
    for (size_t i = 0; i < count; i++) {
        *EXTEND(observation->appearances, 1) = all[i];
        if (all[i].sprite == last)
            add_appearance(&sprites[final], &all[i]);
        else if (all[i].sprite >= first && all[i].sprite - first < final)
            add_appearance(&sprites[all[i].sprite - first], &all[i]);
    }
}

void observation_start_pair(struct observation *observation, const struct machine *subject,
                            const spritechip *chip, uint32_t a, uint32_t b)
{
    *observation = (struct observation){.subject = subject, .count = 2, .is_pair = true};
    start(observation, chip, a, b);
}

void observation_start(struct observation *observation, const struct machine *subject,
                       const spritechip *chip, uint32_t first, uint32_t count)
{
    *observation = (struct observation){.subject = subject, .count = count};
    start(observation, chip, first, first + count - 1);
}

void observation_free(struct observation *observation)
{
    for (size_t i = 0; i < observation->count; i++) {
        struct observed_sprite *sprite = &observation->sprites[i];

        for (size_t k = 0; k < sprite->showings.count; k++)
            free(sprite->showings.items[k].shape);
        free(sprite->showings.items);
        for (size_t k = 0; k < OBSTACLES; k++)
            free(sprite->withheld[k].lines.items);
        free(sprite->rows.items);
        free(sprite->on_background.lines.items);
        free(sprite->dropped.items);
        free(sprite->shown_lines.items);
    }
    for (size_t i = 0; i < OBSTACLES; i++)
        free(observation->overlaps[i].lines.items);
    free(observation->sprites);
    free(observation->appearances.items);
}
