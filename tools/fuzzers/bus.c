/* libFuzzer target: any bytes as traffic on the bus of model FUZZED_MODEL. */
#include <stdio.h>
#include <stdlib.h>

#include "library/noise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *broken = make_noise(FUZZED_MODEL, data, size);

    if (broken) {
        fprintf(stderr, "%s\n", broken);
        abort();
    }
    return 0;
}
