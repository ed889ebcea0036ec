#include "raster/mask.h"

enum { MAX_UNPACKED_PIXELS = 64 * 64 };

static size_t stripe_words(const struct pattern *pattern)
{
    return MASK_WORDS((size_t)pattern->w << pattern->zoom_x, (size_t)pattern->h << pattern->zoom_y);
}

/*
 * Unpacked values are quick to paint. A one-row pattern gets none, as it is seldom painted twice.
 */
static size_t value_words(const struct pattern *pattern)
{
    const size_t pixels = (size_t)pattern->w * pattern->h << (pattern->zoom_x + pattern->zoom_y);

    return pattern->depth > 1 && pattern->h > 1 && pixels <= MAX_UNPACKED_PIXELS ? pixels / 8 + 2
                                                                                 : 0;
}

size_t mask_words(const struct pattern *pattern)
{
    return stripe_words(pattern) + value_words(pattern);
}

/*
 * A one-bit pattern that is neither flipped nor zoomed only needs the bits of each byte reversed.
 */
static uint64_t copy_word(const struct pattern *pattern, uint32_t start, int32_t columns)
{
    uint64_t word = 0;

    for (uint32_t i = 0; i * 8 < (uint32_t)columns && start + i < pattern->size; i++)
        word |= (uint64_t)pattern->bytes[start + i] << i * 8;
    return mirror_bytes(word) & bit_range(0, columns);
}

static uint64_t sample_word(const struct pattern *pattern, uint32_t start, int32_t x,
                            int32_t columns)
{
    const int32_t zoom = 1 << pattern->zoom_x;
    uint64_t word = 0;

    for (int32_t i = 0; i < columns; i += zoom)
        word |= (uint64_t)(pattern_value(pattern, start, x + i) != 0) << i;
    return word * bit_range(0, zoom);
}

static void set_filled_rows(struct mask *mask, int32_t stripe, int32_t top, int32_t bottom)
{
    mask->filled[stripe] = (uint64_t)top << 32 | (uint32_t)bottom;
}

/* Grows `solid` and `filled` to include `word`: the pixels from (x, y) on, not all clear. */
static void grow_bounds(struct mask *mask, int32_t x, int32_t y, uint64_t word)
{
    const struct rows rows = mask_filled_rows(mask, x / 64);
    const struct box old = mask->solid;

    set_filled_rows(mask, x / 64, min32(rows.top, y), max32(rows.bottom, y + 1));
    mask->solid = (struct box){min32(old.left, x + first_bit(word)),
                               max32(old.right, x + 64 - __builtin_clzll(word)), min32(old.top, y),
                               max32(old.bottom, y + 1)};
}

void mask_build_row(struct mask *mask, int32_t y)
{
    const struct pattern *pattern = &mask->pattern;
    const uint32_t start = pattern_row(pattern, y) * pattern_pitch(pattern);
    const bool plain = pattern->depth == 1 && !pattern->flip_x && !pattern->zoom_x;
    uint64_t *word = mask->words + y;

    for (int32_t x = 0; x < mask->w; x += 64, word += mask->h) {
        const int32_t columns = min32(mask->w - x, 64);

        *word = plain ? copy_word(pattern, start + (uint32_t)x / 8, columns)
                      : sample_word(pattern, start, x, columns);
        if (*word)
            grow_bounds(mask, x, y, *word);
    }
    *word = 0;
    for (int32_t x = 0; mask->values && x < mask->w; x++)
        mask->values[y * mask->w + x] = pattern_value(pattern, start, x);
}

/* Sets all but the words of the rows. */
static inline void lay_out_mask(struct mask *mask, const struct pattern *pattern, uint64_t *words)
{
    mask->pattern = *pattern;
    mask->serial = 0;
    mask->w = pattern->w << pattern->zoom_x;
    mask->h = pattern->h << pattern->zoom_y;
    mask->solid = (struct box){mask->w, 0, mask->h, 0};

    const int32_t stripes = (mask->w + 63) / 64 + 1;

    mask->words = words;
    mask->filled = words + (size_t)stripes * (size_t)mask->h;
    for (int32_t stripe = 0; stripe < stripes + SPARE_ROWS; stripe++)
        set_filled_rows(mask, stripe, mask->h, 0);
    mask->values = value_words(pattern) ? (uint8_t *)(words + stripe_words(pattern)) : NULL;
}

void mask_build(struct mask *mask, const struct pattern *pattern, uint64_t *words)
{
    lay_out_mask(mask, pattern, words);
    for (int32_t y = 0; y < mask->h; y++)
        mask_build_row(mask, y);
}

void mask_from_row(struct mask *mask, const struct pattern *pattern, const uint64_t *solid,
                   uint64_t *words)
{
    lay_out_mask(mask, pattern, words);
    for (int32_t x = 0; x < mask->w; x += 64, words++) {
        *words = *solid++;
        if (*words)
            grow_bounds(mask, x, 0, *words);
    }
    *words = 0;
}
