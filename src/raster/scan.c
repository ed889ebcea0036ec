#include "raster/scan.h"

#include <stdlib.h>

bool scan_init(struct scan *scan, uint32_t sprites)
{
    scan->near.numbers = malloc(sprites * sizeof(uint32_t));
    scan->on_line.numbers = malloc(sprites * sizeof(uint32_t));
    return scan->near.numbers && scan->on_line.numbers;
}

void scan_free(struct scan *scan)
{
    free(scan->near.numbers);
    free(scan->on_line.numbers);
}

void keep_spanning(const struct sprite *sprites, struct sprite_list from, int32_t top,
                   int32_t bottom, struct sprite_list *to)
{
    uint32_t *numbers = to->numbers;
    uint32_t count = 0;

    for (uint32_t i = 0; i < from.count; i++) {
        const uint32_t number = from.numbers[i];

        numbers[count] = number;
        count += sprite_spans(&sprites[number], top, bottom);
    }
    to->count = count;
}

static bool all_span_all(const struct band *band)
{
    for (uint32_t i = 0; band->bottom - band->top > 1 && i < band->present.count; i++) {
        const struct box box = sprite_box(&band->sprites[band->present.numbers[i]]);

        if (box.top > band->top || box.bottom < band->bottom)
            return false;
    }
    return true;
}

/* A longer lookahead refills the near list less often but makes it longer: the root balances them.
 */
void scan_start(struct scan *scan, const struct band *band, int32_t step)
{
    scan->band = band;
    scan->unchanging = all_span_all(band);
    scan->lookahead = rough_root((int64_t)(band->bottom - band->top) * step);
    scan->near_end = band->top;
}

struct sprite_list scan_line(struct scan *scan, int32_t y)
{
    const struct band *band = scan->band;

    if (scan->unchanging)
        return band->present;
    if (y >= scan->near_end) {
        scan->near_end = y + scan->lookahead;
        keep_spanning(band->sprites, band->present, y, scan->near_end, &scan->near);
    }
    keep_spanning(band->sprites, scan->near, y, y + 1, &scan->on_line);
    return scan->on_line;
}
