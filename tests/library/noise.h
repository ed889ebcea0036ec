/* Turns any bytes into traffic on a chip's bus. The seeded test and the fuzzer share it. */
#ifndef LIBRARY_NOISE_H
#define LIBRARY_NOISE_H

#include <spritechip/spritechip.h>

enum { NOISE_BYTES_PER_ACCESS = 8 };

/* Powers on a chip small enough for the noise to reach its sprites and memory. NULL on failure. */
spritechip *power_on_for_noise(spritechip_model model);

/*
 * Turns NOISE_BYTES_PER_ACCESS bytes into one access or one run, and mixes all that it reads into
 * `hash`. A chip that can stop in a line first runs some clocks. Returns NULL, or a phrase that
 * says what the chip did wrong.
 */
const char *access_bus(spritechip *chip, const uint8_t *noise, uint64_t *hash);

/* Sends all the noise to a fresh chip. Returns NULL, or a phrase that says what it did wrong. */
const char *make_noise(spritechip_model model, const uint8_t *noise, size_t size);

#endif
