/* Short ways to set up an SC-140 and to check what it latched. */
#ifndef SUPPORT_CHIPS_H
#define SUPPORT_CHIPS_H

#include <spritechip/sc140.h>
#include <spritechip/spritechip.h>

spritechip *power_on(uint32_t width, uint32_t height, uint32_t sprites);
spritechip *power_on_model(spritechip_model model);
int count_models(void);

uint32_t sprite_field(uint32_t number, uint32_t field);
void put_solid(spritechip *chip, uint32_t number, int32_t x, int32_t y, uint32_t w, uint32_t h);
void set_flags(spritechip *chip, uint32_t number, uint32_t flags);
/* Gives a sprite the one-bit pattern at a VRAM offset. */
void set_pattern(spritechip *chip, uint32_t number, uint32_t offset);

/* Runs exactly this many lines. */
void run_lines(spritechip *chip, uint32_t lines);
void run_frame(spritechip *chip);

/* The contacts latch as text, such as "0 1 at 14,24: 16; 0 2 at 15,24: 3". */
const char *contacts_text(const spritechip *chip);

#endif
