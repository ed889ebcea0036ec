/* workload CASES SPRITES SIDE [combs]: writes a masks input, spread over a square. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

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

int main(int argc, char **argv)
{
    static const int sizes[][2] = {{231, 200}, {335, 425}, {312, 227}, {192, 352}};
    const int shapes = argc > 4 ? 1 : 4;
    uint64_t rng = 1;

    if (argc < 4)
        return fputs("usage: workload CASES SPRITES SIDE [combs]\n", stderr), 2;

    const long cases = atol(argv[1]), sprites = atol(argv[2]);
    const uint32_t side = (uint32_t)atol(argv[3]);

    printf("%ld\n%d\n", cases, shapes);
    if (shapes == 1)
        write_comb();
    for (int i = 0; shapes > 1 && i < shapes; i++)
        write_cloud(&rng, sizes[i][0], sizes[i][1]);
    for (long i = 0; i < cases * sprites; i++) {
        const uint32_t shape = random_bits(&rng) % (uint32_t)shapes, x = random_bits(&rng) % side;

        if (i % sprites == 0)
            printf("%ld\n", sprites);
        printf("%u %u %u\n", shape, x, random_bits(&rng) % side);
    }
    return fflush(stdout) != 0;
}
