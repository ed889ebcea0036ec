#include "chip/tms9918/state.h"

spritechip_encoded_art tms9918_encode_art(const void *state, const struct art_request *request)
{
    const struct tms9918 *vdp = state;
    const spritechip_art *art = request->art;
    const uint32_t side = vdp->registers[R_CONTROL] & LARGE ? 16 : 8;
    struct art_inks inks;

    if (art->width > side || art->height > side)
        return (spritechip_encoded_art){
            .refusal = "a sprite is 8 x 8 pixels, or 16 x 16 once $02 is set in R1"};
    /* Colour 0 is transparent, and 1 is black. */
    find_inks(art, tms9918_model()->palette, 1, 16, &inks);
    if (inks.count > 1)
        return (spritechip_encoded_art){
            .refusal = "a sprite has one colour; lay several sprites over each other for more"};
    for (uint32_t y = 0; y < side; y++)
        for (uint32_t x = 0; x < side; x++)
            request->data[x / 8 * 16 + y] |= art_value(art, x, y) ? 0x80 >> x % 8 : 0;
    return (spritechip_encoded_art){
        .size = side * side / 8,
        .depth = 1,
        .area = {sprite_patterns_offset(vdp), SPRITE_PATTERN_BYTES},
        .tables = {{entry_offset(vdp, 0), SPRITE_ENTRIES * ENTRY_BYTES},
                   {(vdp->registers[R_NAMES] & 0x0FU) * 0x400, 32 * 24}},
        .alignment = side * side / 8,
        .unit = 8,
        .colors_taken = art->colors_taken,
        .settings = {{art->colors && inks.count ? "color" : NULL, inks.distinct[0]}},
    };
}
