/* Turns any bytes into traffic on a chip's bus. The seeded test and the fuzzer share it. */
#ifndef LIBRARY_NOISE_H
#define LIBRARY_NOISE_H

#include <spritechip/spritechip.h>

enum { NOISE_BYTES_PER_ACCESS = 8 };

/* Returns NULL, or the promise of the chip's that did not hold. */
const char *make_noise(spritechip_model model, const uint8_t *noise, size_t size);

#endif
