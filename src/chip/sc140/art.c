#include "chip/sc140/state.h"

static uint32_t least_depth(const spritechip_art *art)
{
    unsigned used = art->depth < 8 ? (1U << art->depth) - 1 : UINT8_MAX;

    for (size_t i = 0; used < 16 && i < (size_t)art->width * art->height; i++)
        used |= art->values[i];
    return used > 15 ? 8 : used > 3 ? 4 : used > 1 ? 2 : 1;
}

spritechip_encoded_art sc140_encode_art(const void *state, const struct art_request *request)
{
    const struct sc140 *chip = state;
    const spritechip_art *art = request->art;
    spritechip_encoded_art encoded = {.area = {0, chip->vram.size}, .alignment = 1, .unit = 1};

    if (art->width > SPRITECHIP_MAX_SPRITE_SIDE || art->height > SPRITECHIP_MAX_SPRITE_SIDE)
        return (spritechip_encoded_art){.refusal = "a sprite is at most 4096 pixels a side"};
    encoded.depth = least_depth(art);
    for (uint32_t y = 0; y < art->height; y++) {
        for (uint32_t x = 0; x < art->width;) {
            unsigned byte = 0;

            for (uint32_t bit = 0; bit < 8; bit += encoded.depth)
                byte = byte << encoded.depth | art_value(art, x++, y);
            request->data[encoded.size++] = (uint8_t)byte;
        }
    }
    return encoded;
}
