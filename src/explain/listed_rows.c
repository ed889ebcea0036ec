#include "explain/listed_rows.h"

static bool row_has(const spritechip_row *row, int64_t x)
{
    return x >= row->x && x - row->x < 64 && row->pixels >> (x - row->x) & 1;
}

static enum obstacle obstacle_of(const spritechip_row *row)
{
    static const enum obstacle obstacles[] = {
        [SPRITECHIP_ROW_BLANKED] = BY_BLANKING,
        [SPRITECHIP_ROW_UNDER_BAR] = BY_BAR,
        [SPRITECHIP_ROW_DELAYED] = BY_DELAY,
        [SPRITECHIP_ROW_LOCKED] = BY_LOCK,
    };

    return row->withheld ? obstacles[row->withheld] : NO_OBSTACLE;
}

const spritechip_row *listed_row_from(const struct observed_sprite *sprite, uint32_t line)
{
    size_t low = 0, high = sprite->rows.count;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (sprite->rows.items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low < sprite->rows.count ? &sprite->rows.items[low] : NULL;
}

/* Walks the sprite's rows on a line. Start with NULL. */
static const spritechip_row *next_on_line(const struct observed_sprite *sprite, uint32_t line,
                                          const spritechip_row *row)
{
    row = row ? row + 1 : listed_row_from(sprite, line);
    return row && row < sprite->rows.items + sprite->rows.count && row->line == line ? row : NULL;
}

struct area listed_span(const struct observed_sprite *sprite, uint32_t line)
{
    struct area span = {0};

    for (const spritechip_row *row = NULL; (row = next_on_line(sprite, line, row));)
        span = area_union(span, (struct area){row->x, line, row->width, 1});
    return span;
}

struct sprite_pixel listed_pixel(const struct observed_sprite *sprite, int64_t x, uint32_t line)
{
    struct sprite_pixel pixel = {0};

    for (const spritechip_row *row = NULL; (row = next_on_line(sprite, line, row));)
        if (row_has(row, x) && !is_drawn(pixel))
            pixel = (struct sprite_pixel){true, obstacle_of(row)};
    return pixel;
}

struct copy find_copy(const struct observed_sprite *sprite, int64_t x, uint32_t line)
{
    struct copy copy = {0};

    for (const spritechip_row *row = NULL; (row = next_on_line(sprite, line, row));) {
        if (row->withheld || row->x < 0)
            continue;
        copy.count++;
        if (row_has(row, x))
            copy.number = copy.count;
    }
    return copy;
}

static void assemble_shape(const struct observed_sprite *sprite, struct showing *showing)
{
    const struct area box = showing->box;
    uint8_t *solid = showing->shape = check_alloc(malloc((size_t)(box.w * box.h)));

    for (int64_t y = box.y; y < box.y + box.h; y++)
        for (int64_t x = box.x; x < box.x + box.w; x++)
            *solid++ = is_drawn(listed_pixel(sprite, x, (uint32_t)y));
}

static void take_rows_of(struct observed_sprite *sprite, const spritechip *chip)
{
    const spritechip_row *rows;
    size_t count;

    spritechip_rows(chip, &rows, &count);
    for (size_t i = 0; i < count; i++)
        if (rows[i].sprite == sprite->number)
            *EXTEND(sprite->rows, 1) = rows[i];
    for (size_t i = 0; sprite->rows.count && i < sprite->showings.count; i++) {
        struct showing *showing = &sprite->showings.items[i];

        showing->sprite =
            (spritechip_sprite){.x = (int32_t)showing->box.x, .y = (int32_t)showing->box.y};
        if (i < MAX_SHAPES)
            assemble_shape(sprite, showing);
    }
}

void take_listed_rows(struct observation *observation, const spritechip *chip)
{
    for (size_t i = 0; i < observation->count; i++)
        take_rows_of(&observation->sprites[i], chip);
}
