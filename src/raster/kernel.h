/* Whether and where two sprites share pixels inside `box`, which both of their boxes cover. */
#ifndef RASTER_KERNEL_H
#define RASTER_KERNEL_H

#include <spritechip/spritechip.h>

#include "raster/sweep.h"

struct kernel {
    bool (*touch)(const struct sprite *a, const struct sprite *b, const struct box *box);
    /* Also fills in the contact's first pixel and size. */
    bool (*measure)(const struct sprite *a, const struct sprite *b, const struct box *box,
                    spritechip_contact *contact);
    /* How many of the first `found` pairs of a sweep's batch touch. It overwrites the batch. */
    uint32_t (*count)(struct sweep *sweep, uint32_t found);
};

INTERNAL const struct kernel *portable_kernel(void);

/* NULL unless this processor has AVX2, BMI, BMI2 and POPCNT. */
INTERNAL const struct kernel *avx2_kernel(void);

#endif
