#include "raster/paint/compositor.h"

#include <stdlib.h>
#include <string.h>

#include "raster/paint/blend.h"
#include "raster/sample.h"

enum { FEW_TO_PAINT = 256 };

/* One line of a view. */
struct target_line {
    int32_t y;
    struct columns columns;
    uint8_t *colors;
    uint32_t *owners;
    uint64_t *covered;
};

bool compositor_init(struct compositor *compositor, int32_t width, uint32_t sprites)
{
    compositor->few_sprites = FEW_TO_PAINT;
    compositor->colors = calloc((size_t)width + sizeof(eight_pixels), 1);
    /* The 64 samples from any one on may reach into a further word. */
    compositor->covered = calloc((size_t)(width + 63) / 64 + 1, sizeof(uint64_t));
    compositor->in_view.numbers = malloc(sprites * sizeof(uint32_t));
    return compositor->in_view.numbers && compositor->colors && compositor->covered &&
           scan_init(&compositor->scan, sprites) && line_buffer_init(&compositor->buffer, width);
}

void compositor_free(struct compositor *compositor)
{
    free(compositor->colors);
    free(compositor->in_view.numbers);
    free(compositor->covered);
    scan_free(&compositor->scan);
    line_buffer_free(&compositor->buffer);
}

/* Returns those of `bits` that pass one of the background's tests. Bit 0 is sample `base`. */
static uint64_t test_samples(const struct background *background, pixel_test *test,
                             const struct target_line *line, int32_t base, uint64_t bits)
{
    const struct columns *columns = &line->columns;
    uint64_t passed = 0;

    if (columns->step == 1)
        return test(background->context, line->y, columns->x + base, bits);
    for (; bits; bits &= bits - 1) {
        const int32_t bit = first_bit(bits);

        passed |= test(background->context, line->y, columns->x + (base + bit) * columns->step, 1)
                  << bit;
    }
    return passed;
}

static void draw_pixels_singly(const struct target_line *line, const struct sprite *sprite,
                               int32_t base, uint64_t bits)
{
    const struct pattern pattern = sprite->mask->pattern;
    const uint32_t start = pattern_row(&pattern, line->y - sprite->y) * pattern_pitch(&pattern);

    for (; bits; bits &= bits - 1) {
        const int32_t at = base + first_bit(bits);
        const int32_t x = line->columns.x + at * line->columns.step - sprite->x;

        line->colors[at] = sprite_color(sprite, pattern_value(&pattern, start, x));
    }
}

static inline void draw_pixels(const struct target_line *line, const struct sprite *sprite,
                               int32_t base, uint64_t bits)
{
    const struct mask *mask = sprite->mask;
    const bool one_color = !mask || mask->pattern.depth == 1;

    if (!one_color && (!mask->values || line->columns.step > 1 || sprite->flags & SPRITE_INKS)) {
        draw_pixels_singly(line, sprite, base, bits);
        return;
    }
    const eight_pixels color = eight_of(sprite->color);
    const int32_t start =
        one_color ? 0 : (line->y - sprite->y) * mask->w + line->columns.x - sprite->x;

    while (bits) {
        const int32_t bit = first_bit(bits), at = base + bit;
        const eight_pixels inks = one_color ? color
                                            : add_to_eight(load_eight(mask->values + (start + at)),
                                                           (uint8_t)(sprite->color - 1));

        blend_eight(line->colors + at, spread_from_low[bits >> bit & 0xFF], inks,
                    load_eight(line->colors + at));
        bits &= ~((uint64_t)0xFF << bit);
    }
}

/* Marks `bits` as covered, and returns those that were still free. Bit 0 is sample `base`. */
static inline uint64_t claim_samples(uint64_t *covered, int32_t base, uint64_t bits)
{
    uint64_t *words = covered + (base >> 6);
    const int32_t shift = base & 63;
    const uint64_t before = funnel_shift(words[0], words[1], shift);

    words[0] |= bits << shift;
    words[1] |= bits >> 1 >> (63 - shift);
    return bits & ~before;
}

/*
 * The top sprite claims a pixel before its priority is looked at, as on the VIC-II and the NES.
 * So one that is behind the foreground also hides the sprites beneath it there.
 */
static inline void paint_sprite(const struct band *band, const struct target_line *line,
                                uint32_t number, pixel_test *left_out)
{
    const struct sprite *sprite = &band->sprites[number];
    const struct box box = solid_box(sprite);
    const struct samples inside = samples_between(&line->columns, max32(box.left, band->open_left),
                                                  min32(box.right, band->open_right));

    for (int32_t base = inside.first; base < inside.end; base += 64) {
        uint64_t bits = sample_sprite(sprite, line->y, &line->columns, inside, base);

        if (left_out && bits)
            bits &= ~test_samples(&band->background, left_out, line, base, bits);
        bits = claim_samples(line->covered, base, bits);
        if (!bits)
            continue;
        if (sprite->flags & SPRITE_BEHIND && band->background.foreground)
            bits &= ~test_samples(&band->background, band->background.foreground, line, base, bits);
        if (bits && band->background.overlay)
            bits &= ~test_samples(&band->background, band->background.overlay, line, base, bits);
        draw_pixels(line, sprite, base, bits);
        for (; line->owners && bits; bits &= bits - 1)
            line->owners[base + first_bit(bits)] = number;
    }
}

static void paint_passes(const struct band *band, const struct target_line *line,
                         struct sprite_list list)
{
    for (const struct paint_pass *pass = band->passes; pass < band->passes + band->pass_count;
         pass++)
        for (uint32_t i = 0; i < list.count; i++)
            if (list.numbers[i] == pass->sprite)
                paint_sprite(band, line, pass->sprite, pass->left_out);
}

static void paint_line(const struct band *band, const struct target_line *line,
                       struct sprite_list list)
{
    const size_t width = (size_t)line->columns.count;

    band->background.paint(band->background.context, line->y, &line->columns, line->colors);
    if (line->owners)
        memset(line->owners, 0xFF, width * sizeof *line->owners);
    if (list.count)
        memset(line->covered, 0, (width + 63) / 64 * sizeof *line->covered);
    if (band->passes) {
        paint_passes(band, line, list);
        return;
    }
    for (uint32_t i = 0; i < list.count; i++)
        if (!(band->sprites[list.numbers[i]].flags & SPRITE_HIDDEN))
            paint_sprite(band, line, list.numbers[i], NULL);
}

static bool mark_collisions(struct line_buffer *buffer, const struct band *band,
                            const struct target_line *line, struct sprite_list list, uint8_t *marks)
{
    memset(marks, 0, (size_t)line->columns.count);
    if (list.count < 2)
        return true;
    if (!line_buffer_fill(buffer, band, list, (struct rows){line->y, line->y + 1}, line->columns))
        return false;
    for (int32_t base = 0; base < line->columns.count; base += 64)
        for (uint64_t bits = line_buffer_collisions(buffer, base); bits; bits &= bits - 1)
            marks[base + first_bit(bits)] = 1;
    return true;
}

static void mark_tile_hits(const struct band *band, const struct target_line *line,
                           struct sprite_list list, uint8_t *marks)
{
    memset(marks, 0, (size_t)line->columns.count);
    for (uint32_t i = 0; band->background.solid && i < list.count; i++) {
        const struct sprite *sprite = &band->sprites[list.numbers[i]];
        const struct samples inside = colliding_samples(sprite, &line->columns);

        for (int32_t base = inside.first & ~63; base < inside.end; base += 64) {
            uint64_t bits = sample_sprite(sprite, line->y, &line->columns, inside, base);

            if (bits)
                bits = test_samples(&band->background, band->background.solid, line, base, bits);
            for (; bits; bits &= bits - 1)
                marks[base + first_bit(bits)] = 1;
        }
    }
}

static void apply_palette(const uint32_t *restrict palette, const uint8_t *restrict colors,
                          size_t count, uint32_t *restrict rgb)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        rgb[i] = palette[colors[i]];
}

static bool are_twins(const struct sprite *a, const struct sprite *b)
{
    return a->mask == b->mask && a->x == b->x && a->y == b->y && a->w == b->w && a->h == b->h &&
           a->flags == b->flags && sprite_kind(a) == sprite_kind(b);
}

/*
 * Lists the sprites that a view has to paint, leaving out those to its left or right.
 *
 * Of a stack of twins, only the top two are kept. The top one covers all the rest, and the second
 * marks the same collisions as the rest would.
 */
static struct sprite_list sprites_in_view(struct compositor *compositor, const struct band *band,
                                          const spritechip_view *view)
{
    enum { RECENT_SPRITES = 256, FEW_LINES = 4 };
    const int32_t left = (int32_t)view->x,
                  right = left + (int32_t)((view->width - 1) * view->step) + 1;
    struct sprite_list kept = {compositor->in_view.numbers, 0};

    if (band->present.count <= compositor->few_sprites || band->bottom - band->top < FEW_LINES)
        return band->present;

    struct {
        const struct sprite *sprite;
        uint32_t twins;
    } recent[RECENT_SPRITES] = {0};

    for (uint32_t i = 0; i < band->present.count; i++) {
        const struct sprite *sprite = &band->sprites[band->present.numbers[i]];
        const uint64_t key =
            (uintptr_t)sprite->mask + ((uint64_t)sprite->x << 32) + (uint32_t)sprite->y;
        const size_t slot = (size_t)(key * 0x9E3779B97F4A7C15 >> 56);

        if (sprite->x >= right || sprite->x + sprite->w <= left)
            continue;

        const bool is_twin = recent[slot].sprite && are_twins(recent[slot].sprite, sprite);

        recent[slot].twins = is_twin ? recent[slot].twins + 1 : 0;
        recent[slot].sprite = sprite;
        kept.numbers[kept.count] = band->present.numbers[i];
        kept.count += recent[slot].twins < 2;
    }
    return kept;
}

bool compositor_paint(struct compositor *compositor, const struct band *band,
                      const spritechip_view *view)
{
    /* Lines are sampled just as columns are, so `rows.x` is the view's first line. */
    const struct columns rows = {(int32_t)view->y, (int32_t)view->step, (int32_t)view->height};
    const struct samples inside = samples_between(&rows, band->top, band->bottom);

    if (!inside.end)
        return true;
    scan_start(&compositor->scan, band, sprites_in_view(compositor, band, view), rows.step);
    for (int32_t row = inside.first; row < inside.end; row++) {
        const size_t start = (size_t)row * view->width;
        const struct target_line line = {
            .y = rows.x + row * rows.step,
            .columns = {(int32_t)view->x, rows.step, (int32_t)view->width},
            .colors = compositor->colors,
            .owners = view->sprites ? view->sprites + start : NULL,
            .covered = compositor->covered,
        };
        const struct sprite_list list =
            scan_lines(&compositor->scan, (struct rows){line.y, line.y + 1});

        if (band_stopped(band))
            return false;
        paint_line(band, &line, list);
        if (view->indexes)
            memcpy(view->indexes + start, line.colors, view->width);
        if (view->rgb)
            apply_palette(band->palette, line.colors, view->width, view->rgb + start);
        if (view->tile_hits)
            mark_tile_hits(band, &line, list, view->tile_hits + start);
        if (view->collisions &&
            !mark_collisions(&compositor->buffer, band, &line, list, view->collisions + start))
            return false;
    }
    return true;
}
