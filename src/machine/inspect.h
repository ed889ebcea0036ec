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

static inline bool is_pen_register(uint32_t address)
{
    return address >= SPRITECHIP_REG_PEN_X && address <= SPRITECHIP_REG_PEN_ARM;
}

static inline uint32_t inspect_color(const spritechip *chip, uint32_t entry)
{
    return inspect32(chip, SPRITECHIP_REG_PALETTE + entry * 4);
}

static inline const spritechip_description *inspect_model(const spritechip *chip)
{
    return spritechip_describe((spritechip_model)inspect32(chip, SPRITECHIP_REG_MODEL));
}

/* The options that power on another chip like this one. */
static inline spritechip_options inspect_options(const spritechip *chip)
{
    spritechip_options options = {.size = sizeof options, .model = inspect_model(chip)->model};

    if (inspect_model(chip)->abilities & SPRITECHIP_CAN_RESIZE) {
        options.width = inspect32(chip, SPRITECHIP_REG_WIDTH);
        options.height = inspect32(chip, SPRITECHIP_REG_HEIGHT);
        options.sprites = inspect32(chip, SPRITECHIP_REG_SPRITE_COUNT);
        options.vram = inspect32(chip, SPRITECHIP_REG_VRAM_SIZE);
    }
    return options;
}

static inline struct area box_of(spritechip_sprite sprite)
{
    return (struct area){sprite.x, sprite.y, sprite.width, sprite.height};
}

static inline struct area appearance_box(const spritechip_appearance *appearance)
{
    return (struct area){appearance->x, appearance->y, appearance->width, appearance->height};
}

/* The part of that box on the appearance's own lines. */
static inline struct area appearance_lines(const spritechip_appearance *appearance)
{
    return (struct area){appearance->x, appearance->first, appearance->width,
                         appearance->last - appearance->first + 1};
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
