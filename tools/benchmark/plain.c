/* plain FILE: the masks format done the usual way, with a grid and rows of bits. It trusts its
 * input. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct bitmap {
    long w, h, pitch;
    uint64_t *rows; /* each ends with a blank word */
};

struct thing {
    const struct bitmap *bitmap;
    long x, y;
    struct thing *next_in_cell;
};

static void *zeroed(long count, size_t size)
{
    void *memory = calloc((size_t)count + 1, size);

    if (!memory)
        abort();
    return memory;
}

static long read_number(void)
{
    long number = 0;
    int c = getchar_unlocked();

    while (c != EOF && c < '0')
        c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked())
        number = number * 10 + c - '0';
    return number;
}

static void read_bitmap(struct bitmap *bitmap)
{
    bitmap->w = read_number();
    bitmap->h = read_number();
    bitmap->pitch = bitmap->w / 64 + 2;
    bitmap->rows = zeroed(bitmap->pitch * bitmap->h, sizeof(uint64_t));
    for (long y = 0; y < bitmap->h; y++) {
        for (long x = 0; x < bitmap->w;) {
            const int c = getchar_unlocked();

            bitmap->rows[y * bitmap->pitch + x / 64] |= (uint64_t)(c == '1') << x % 64;
            x += c >= '0' || c == EOF;
        }
    }
}

static bool collide(const struct thing *left, const struct thing *right)
{
    const struct bitmap *a = left->bitmap, *b = right->bitmap;
    const long dx = right->x - left->x, dy = right->y - left->y, shift = dx % 64;
    const long end = dy + b->h < a->h ? dy + b->h : a->h;

    for (long word = 0; word * 64 < b->w && word * 64 + dx < a->w; word++) {
        for (long y = dy > 0 ? dy : 0; y < end; y++) {
            const uint64_t *under = &a->rows[y * a->pitch + dx / 64 + word];

            if (b->rows[(y - dy) * b->pitch + word] &
                (under[0] >> shift | under[1] << 1 << (63 - shift)))
                return true;
        }
    }
    return false;
}

static long count_in_cell(const struct thing *thing, const struct thing *other)
{
    long pairs = 0;

    for (; other; other = other->next_in_cell)
        pairs += other->x < thing->x ? collide(other, thing) : collide(thing, other);
    return pairs;
}

static long judge_case(const struct bitmap *bitmaps, long cell)
{
    const long count = read_number();
    struct thing *things = zeroed(count, sizeof *things);
    long side = 3, pairs = 0;

    for (struct thing *t = things; t < things + count; t++) {
        t->bitmap = &bitmaps[read_number()];
        t->x = read_number();
        t->y = read_number();
        while (t->x / cell + 3 > side || t->y / cell + 3 > side)
            side++;
    }
    struct thing **grid = zeroed(side * side, sizeof(struct thing *));

    for (struct thing *t = things; t < things + count; t++) {
        struct thing **corner = &grid[t->y / cell * side + t->x / cell];

        for (long near = 0; near < 9; near++)
            pairs += count_in_cell(t, corner[near / 3 * side + near % 3]);
        t->next_in_cell = corner[side + 1];
        corner[side + 1] = t;
    }
    free(grid);
    free(things);
    return pairs;
}

int main(int argc, char **argv)
{
    if (argc != 2 || !freopen(argv[1], "r", stdin))
        return fputs("usage: plain FILE\n", stderr), 2;

    const long cases = read_number(), count = read_number();
    struct bitmap *bitmaps = zeroed(count, sizeof *bitmaps);
    long cell = 64;

    for (struct bitmap *b = bitmaps; b < bitmaps + count; b++) {
        read_bitmap(b);
        cell = b->w > cell ? b->w : cell;
        cell = b->h > cell ? b->h : cell;
    }
    for (long i = 1; i <= cases; i++)
        printf("Case #%ld: %ld\n", i, judge_case(bitmaps, cell));
    for (long i = 0; i < count; i++)
        free(bitmaps[i].rows);
    free(bitmaps);
    return 0;
}
