/* Looking at a chip's registers without disturbing them. */
#ifndef MACHINE_INSPECT_H
#define MACHINE_INSPECT_H

#include <spritechip/describe.h>

#include "util/area.h"

/* `size` bytes, 1 to 4, as a little-endian number. */
static inline uint32_t inspect(const spritechip *chip, uint32_t address, size_t size)
{
    uint8_t b[4] = {0};

    spritechip_inspect(chip, address, b, size);
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static inline uint32_t inspect8(const spritechip *chip, uint32_t address)
{
    return inspect(chip, address, 1);
}

static inline uint32_t inspect32(const spritechip *chip, uint32_t address)
{
    return inspect(chip, address, 4);
}

static inline uint32_t inspect_color(const spritechip *chip, uint32_t entry)
{
    return inspect32(chip, SPRITECHIP_REG_PALETTE + entry * 4);
}

static inline struct area box_of(spritechip_sprite sprite)
{
    return (struct area){sprite.x, sprite.y, sprite.width, sprite.height};
}

static inline struct area inspect_box(const spritechip *chip, uint32_t sprite)
{
    return box_of(spritechip_describe_sprite(chip, sprite));
}

static inline bool sprite_is_on(const spritechip *chip, uint32_t sprite)
{
    const spritechip_sprite_state state = spritechip_describe_sprite(chip, sprite).state;

    return state == SPRITECHIP_SPRITE_ON || state == SPRITECHIP_SPRITE_BLANKED;
}

#endif
