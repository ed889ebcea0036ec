/* The kernel for x86-64 with AVX2: four rows in each instruction. It is chosen at run time. */
#include "raster/overlap.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

AVX2 KERNEL_INLINE __m256i load_four(const uint64_t *words)
{
    return _mm256_loadu_si256((const __m256i *)words);
}

/* A vector shift by 64 gives 0, so this needs no second shift as funnel() does. */
AVX2 KERNEL_INLINE __m256i four_rows(struct stripe_pair pair, int32_t row)
{
    const __m256i low =
        _mm256_srlv_epi64(load_four(pair.low + row), _mm256_set1_epi64x(pair.shift));
    const __m256i high =
        _mm256_sllv_epi64(load_four(pair.high + row), _mm256_set1_epi64x(64 - pair.shift));

    return (low | high) & load_four(pair.aligned + row);
}

/* The last load goes back over rows already seen, which does no harm and needs no second loop. */
AVX2 KERNEL_INLINE bool avx2_any(struct stripe_pair pair, int32_t from, int32_t to)
{
    const __m256i columns = _mm256_set1_epi64x((long long)pair.columns);

    if (to - from < 8)
        return any_row_by_row(pair, from, to);
    for (; from + 16 <= to; from += 16)
        if (!_mm256_testz_si256(four_rows(pair, from) | four_rows(pair, from + 4) |
                                    four_rows(pair, from + 8) | four_rows(pair, from + 12),
                                columns))
            return true;
    from = min32(from, to - 8);
    return !_mm256_testz_si256(four_rows(pair, from) | four_rows(pair, from + 4) |
                                   four_rows(pair, to - 8) | four_rows(pair, to - 4),
                               columns);
}

AVX2 static bool avx2_touch(const struct sprite *a, const struct sprite *b, const struct box *box)
{
    return overlap_exists(a, b, *box, avx2_any);
}

/* What this gains is the processor's own population count. */
AVX2 static bool avx2_measure(const struct sprite *a, const struct sprite *b, const struct box *box,
                              spritechip_contact *contact)
{
    return overlap_measure(a, b, *box, count_row_by_row, contact);
}

AVX2 static uint32_t avx2_count(struct sweep *sweep, uint32_t found)
{
    return overlap_count(sweep, found, avx2_any);
}

const struct kernel *avx2_kernel(void)
{
    static const struct kernel kernel = {avx2_touch, avx2_measure, avx2_count};

    const bool usable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");

    return usable ? &kernel : NULL;
}

#else

const struct kernel *avx2_kernel(void)
{
    return NULL;
}

#endif
