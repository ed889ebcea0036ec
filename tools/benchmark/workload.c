/*
 * workload CASES SPRITES SIDE [SHAPE [COUNT [SPOTS]]]: writes a masks input, spread over a square
 * or stacked on some spots in it. It has COUNT bitmaps: clouds, combs, discs, or discs in margins.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/random.h"

/* Clouds of dots that thin out from the middle, of the kind and sizes that the contest has. */
static void write_cloud(uint64_t *rng, int w, int h)
{
    printf("%d %d\n", w, h);
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            const double across = (x - w / 2.0) / w * 6.5, down = (y - h / 2.0) / h * 6.5;

            putchar(random_bits(rng) < 0x1p32 * exp(-(across * across + down * down) / 2) ? '1'
                                                                                          : '0');
        }
        putchar('\n');
    }
}

/* Two combs touch only if their teeth are in step, so half of the pairs are searched in vain. */
static void write_comb(void)
{
    puts("512 512");
    for (int pixel = 0; pixel < 512 * 512; pixel++)
        fputs(pixel % 512 == 511 ? "0\n" : pixel % 2 ? "0" : "1", stdout);
}

static void write_disc(int radius, int side)
{
    printf("%d %d\n", side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            putchar(hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0) < radius ? '1' : '0');
        putchar('\n');
    }
}

static void write_shape(uint64_t *rng, const char *shape, int number)
{
    static const int sizes[][2] = {{231, 200}, {335, 425}, {312, 227}, {192, 352}};

    if (!strcmp(shape, "combs"))
        write_comb();
    else if (!strcmp(shape, "clouds"))
        write_cloud(rng, sizes[number % 4][0], sizes[number % 4][1]);
    else
        write_disc(8 + number % 8, strcmp(shape, "discs") != 0 ? 512 : 32);
}

int main(int argc, char **argv)
{
    uint64_t rng = 1, places = 2;

    if (argc < 4)
        return fputs("usage: workload CASES SPRITES SIDE [SHAPE [COUNT [SPOTS]]]\n", stderr), 2;

    const long cases = atol(argv[1]), sprites = atol(argv[2]);
    const long shapes = argc > 5 ? atol(argv[5]) : 4,
               spots = argc > 6 ? atol(argv[6]) : cases * sprites;
    const uint32_t side = (uint32_t)atol(argv[3]);

    printf("%ld\n%ld\n", cases, shapes);
    for (int i = 0; i < shapes; i++)
        write_shape(&rng, argc > 4 ? argv[4] : "clouds", i);
    for (long i = 0; i < cases * sprites; i++) {
        places = i % spots ? places : 2;

        const uint32_t shape = random_bits(&places) % (uint32_t)shapes,
                       x = random_bits(&places) % side;

        if (i % sprites == 0)
            printf("%ld\n", sprites);
        printf("%u %u %u\n", shape, x, random_bits(&places) % side);
    }
    return fflush(stdout) != 0;
}
