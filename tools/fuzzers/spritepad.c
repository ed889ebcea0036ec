/* libFuzzer target: any bytes as a SpritePad file. */
#include <stdlib.h>

#include "art/spritepad.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct spritepad file;
    struct spritepad_sprite sprite;

    if (spritepad_open(data, size, &file))
        return 0;
    for (uint32_t number = 0; number < file.count; number++) {
        spritepad_draw(&file, number, &sprite);
        for (int i = 0; sprite.depth == 2 && i < SPRITEPAD_W * SPRITEPAD_H; i += 2)
            if (sprite.pixels[i] != sprite.pixels[i + 1])
                abort();
    }
    return 0;
}
