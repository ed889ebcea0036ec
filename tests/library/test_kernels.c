/* Every kernel that this processor runs, on sprites taller than the seeded scenes can hold. */
#include "chip/chip.h"
#include "support/chips.h"
#include "support/random.h"
#include "support/suite.h"

enum { SIDE = 300, PITCH = (SIDE + 7) / 8, TRIALS = 150 };

struct bitmap {
    int x, y, w, h;
    uint8_t bytes[SIDE * PITCH];
};

/* From solid, which fills a kernel's counters, to so sparse that one pixel decides. */
static void make_bitmap(uint64_t *rng, uint32_t sparseness, struct bitmap *bitmap)
{
    *bitmap = (struct bitmap){0};
    bitmap->x = random_between(rng, -40, 100);
    bitmap->y = random_between(rng, -40, 100);
    bitmap->w = random_between(rng, 1, SIDE);
    bitmap->h = random_between(rng, 1, SIDE);
    for (uint32_t bit = 0; bit < sizeof bitmap->bytes * 8; bit++)
        bitmap->bytes[bit / 8] |= (uint8_t)(one_in(rng, sparseness) << bit % 8);
}

static bool is_solid(const struct bitmap *bitmap, int x, int y)
{
    x -= bitmap->x;
    y -= bitmap->y;
    return x >= 0 && x < bitmap->w && y >= 0 && y < bitmap->h &&
           bitmap->bytes[y * ((bitmap->w + 7) / 8) + x / 8] >> (7 - x % 8) & 1;
}

static spritechip_contact contact_by_pixel(const struct bitmap bitmaps[2])
{
    spritechip_contact contact = {0};

    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (is_solid(&bitmaps[0], x, y) && is_solid(&bitmaps[1], x, y) && !contact.pixels++) {
                contact.x = (uint32_t)x;
                contact.y = (uint32_t)y;
            }
    return contact;
}

static void check_kernel(struct kernel kernel, const struct bitmap bitmaps[2],
                         spritechip_contact wanted)
{
    const spritechip_options options = {sizeof options, .width = SIDE, .height = SIDE};
    const spritechip_contact *contacts;
    spritechip *chip;
    size_t count;
    uint64_t pairs;

    ck_assert_int_eq(spritechip_create(&options, &chip), SPRITECHIP_OK);
    chip->raster.collider.kernel = kernel;
    for (uint32_t s = 0; s < 2; s++) {
        const struct bitmap *bitmap = &bitmaps[s];

        spritechip_write(chip, SC140_VRAM + s * SIDE * PITCH, bitmap->bytes, sizeof bitmap->bytes);
        put_solid(chip, s, bitmap->x, bitmap->y, bitmap->w, bitmap->h);
        set_pattern(chip, s, s * SIDE * PITCH);
    }
    run_frame(chip);
    ck_assert_int_eq(spritechip_contacts(chip, &contacts, &count), SPRITECHIP_OK);
    ck_assert_uint_eq(count, wanted.pixels > 0);
    if (count) {
        ck_assert_uint_eq(contacts->pixels, wanted.pixels);
        ck_assert_uint_eq(contacts->x, wanted.x);
        ck_assert_uint_eq(contacts->y, wanted.y);
    }
    /* Counting alone takes the kernel's other path. */
    spritechip_poke(chip, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_PAIR_COUNT, 1);
    run_frame(chip);
    ck_assert_int_eq(spritechip_pair_count(chip, &pairs), SPRITECHIP_OK);
    ck_assert_uint_eq(pairs, count);
    spritechip_destroy(chip);
}

static const uint32_t sparsenesses[] = {1, 3, 30, 90};

START_TEST(large_sprites_meet_where_their_pixels_do)
{
    static struct bitmap bitmaps[2];
    struct kernel kernels[MAX_KERNELS];
    const uint32_t kernel_count = list_kernels(kernels);
    uint64_t rng = sparsenesses[_i];
    int touching = 0;

    for (int trial = 0; trial < TRIALS; trial++) {
        make_bitmap(&rng, sparsenesses[_i], &bitmaps[0]);
        make_bitmap(&rng, sparsenesses[_i], &bitmaps[1]);

        const spritechip_contact wanted = contact_by_pixel(bitmaps);

        touching += wanted.pixels > 0;
        for (uint32_t k = 0; k < kernel_count; k++)
            check_kernel(kernels[k], bitmaps, wanted);
    }
    ck_assert_int_gt(touching, TRIALS / 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, large_sprites_meet_where_their_pixels_do, 0, COUNT(sparsenesses));
}
