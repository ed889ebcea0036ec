#include "art/pixels.h"

enum { MAGENTA = 0xFF00FF, GREEN = 0x00FF00, KEY_PERCENT = 10 };

void cut_out(const struct picture *picture, struct area part, uint32_t key, uint32_t *pixels)
{
    for (int64_t y = part.y; y < part.y + part.h; y++) {
        const uint32_t *row = picture_row(picture, (uint32_t)y);

        for (int64_t x = part.x; x < part.x + part.w; x++)
            *pixels++ = keyed_pixel(row[x], key);
    }
}

uint32_t guess_key(const struct picture *picture)
{
    int64_t magenta = 0, green = 0;

    for (uint32_t y = 0; y < picture->height; y++) {
        for (uint32_t x = 0; x < picture->width; x++) {
            const uint32_t pixel = keyed_pixel(picture_row(picture, y)[x], NO_KEY);

            if (!pixel)
                return NO_KEY;
            magenta += pixel == (OPAQUE_ALPHA | MAGENTA);
            green += pixel == (OPAQUE_ALPHA | GREEN);
        }
    }
    if (max64(magenta, green) * 100 < (int64_t)picture->width * picture->height * KEY_PERCENT)
        return NO_KEY;
    return magenta >= green ? MAGENTA : GREEN;
}
