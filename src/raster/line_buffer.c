#include "raster/line_buffer.h"

#include <stdlib.h>

#include "raster/sample.h"

bool line_buffer_init(struct line_buffer *buffer, int32_t width)
{
    buffer->first_cells = buffer->capacity = (uint32_t)(width + 63) / 64;
    buffer->cells = calloc(buffer->capacity, sizeof *buffer->cells);
    return buffer->cells;
}

void line_buffer_free(struct line_buffer *buffer)
{
    free(buffer->cells);
}

static struct line_cell *chain_cell(struct line_buffer *buffer, uint32_t last, uint16_t kind)
{
    if (buffer->used == buffer->capacity) {
        struct line_cell *cells = realloc(buffer->cells, sizeof *cells * buffer->capacity * 2);

        if (!cells)
            return NULL;
        buffer->cells = cells;
        buffer->capacity *= 2;
    }
    buffer->cells[last].next = buffer->used;
    buffer->cells[buffer->used] = (struct line_cell){.kind = kind};
    return &buffer->cells[buffer->used++];
}

static struct line_cell *cell_for(struct line_buffer *buffer, int32_t base, uint16_t kind)
{
    uint32_t at = (uint32_t)base / 64;

    if (buffer->cells[at].stamp != buffer->stamp)
        buffer->cells[at] = (struct line_cell){.kind = kind, .stamp = buffer->stamp};
    for (; buffer->cells[at].kind != kind; at = buffer->cells[at].next)
        if (!buffer->cells[at].next)
            return chain_cell(buffer, at, kind);
    return &buffer->cells[at];
}

bool line_buffer_fill(struct line_buffer *buffer, const struct sprite *sprites,
                      struct sprite_list list, int32_t y, const struct columns *columns)
{
    const struct columns line = *columns;
    uint64_t twice = 0;

    buffer->stamp++;
    buffer->used = buffer->first_cells;
    for (uint32_t i = 0; i < list.count; i++) {
        const struct sprite sprite = sprites[list.numbers[i]];
        const struct samples inside = colliding_samples(&sprite, &line);

        for (int32_t base = inside.first & ~63; base < inside.end; base += 64) {
            const uint64_t bits = sample_sprite(&sprite, y, &line, inside, base);
            struct line_cell *cell = cell_for(buffer, base, sprite_kind(&sprite));

            if (!cell)
                return false;
            twice |= cell->twice |= cell->once & bits;
            cell->once |= bits;
        }
    }
    buffer->doubled = twice || buffer->used > buffer->first_cells;
    return true;
}

static const struct line_cell *next_cell(const struct line_buffer *buffer,
                                         const struct line_cell *cell)
{
    return cell->next ? &buffer->cells[cell->next] : NULL;
}

/* Where a pixel of `kind` that is in the buffer has met another sprite's. */
static uint64_t colliding_pixels(const struct line_buffer *buffer, int32_t base, uint16_t kind)
{
    uint64_t bits = 0;

    for (const struct line_cell *cell = &buffer->cells[base / 64]; cell;
         cell = next_cell(buffer, cell))
        if (kinds_collide(cell->kind, kind))
            bits |= cell->kind == kind ? cell->twice : cell->once;
    return bits;
}

void line_buffer_hits(const struct line_buffer *buffer, const struct sprite *sprites,
                      struct sprite_list list, int32_t y, const struct columns *columns,
                      struct sprite_list *hits)
{
    hits->count = 0;
    for (uint32_t i = 0; buffer->doubled && i < list.count; i++) {
        const struct sprite *sprite = &sprites[list.numbers[i]];
        const struct samples inside = colliding_samples(sprite, columns);

        for (int32_t base = inside.first & ~63; base < inside.end; base += 64) {
            const uint64_t bits = colliding_pixels(buffer, base, sprite_kind(sprite));

            if (bits && bits & sample_sprite(sprite, y, columns, inside, base)) {
                hits->numbers[hits->count++] = list.numbers[i];
                break;
            }
        }
    }
}

uint64_t line_buffer_collisions(const struct line_buffer *buffer, int32_t base)
{
    const struct line_cell *cell = &buffer->cells[base / 64];
    uint64_t bits = 0;

    if (cell->stamp != buffer->stamp)
        return 0;
    for (; cell; cell = next_cell(buffer, cell))
        bits |= cell->once & colliding_pixels(buffer, base, cell->kind);
    return bits;
}
