/* Turns any bytes into traffic on a chip's bus. The seeded test and the fuzzer share it. */
#ifndef LIBRARY_NOISE_H
#define LIBRARY_NOISE_H

#include <spritechip/spritechip.h>

enum { NOISE_BYTES_PER_ACCESS = 8 };

/* A small chip of the model, with `sprites` and memory that the noise reaches. NULL on failure. */
spritechip *power_on_for_noise(spritechip_model model);

/* One access, or a run, from NOISE_BYTES_PER_ACCESS bytes. It mixes all that it reads into `hash`.
 */
const char *access_bus(spritechip *chip, const uint8_t *noise, uint64_t *hash);

/* Returns NULL, or the promise of the chip's that did not hold. */
const char *make_noise(spritechip_model model, const uint8_t *noise, size_t size);

#endif
