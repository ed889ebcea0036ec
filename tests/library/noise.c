#include "library/noise.h"

#include <stdbool.h>
#include <string.h>

#include <spritechip/describe.h>
#include <spritechip/sc140.h>
#include <spritechip/sms.h>
#include <spritechip/tia.h>
#include <spritechip/tms9918.h>
#include <spritechip/vic2.h>

enum { VIEW_W = 48, VIEW_H = 40, SPRITES = 9, VRAM = 700 };

struct region {
    uint32_t base, size;
};

/*
 * The addresses to aim at, since random 32-bit ones would hardly ever reach anything. Most regions
 * run a little past the end of what they cover.
 */
static const struct region regions[][12] = {
    [SPRITECHIP_SC140] = {{SC140_SPRITES, SPRITES * 32 + 8},
                          {SC140_PLAYFIELD_COLUMNS - 4, 0x38},
                          {SC140_SPRITES, 96},
                          {SC140_VRAM - 4, VRAM + 8},
                          {0, 0x48},
                          {SC140_MAP, 0x2000},
                          {SC140_MAP + 0x3FFF0, 0x20},
                          {SC140_FONT + 0x3F0, 0x20},
                          {SC140_SPRITES, SPRITES * 32},
                          {SC140_PLAYFIELD_MAP - 4, 0x5000},
                          {SC140_OVERLAY_MAP - 0x20, 0x60},
                          {SC140_OVERLAY_MAP + 0x3FFFFF0, 0x20}},
    [SPRITECHIP_VIC2] = {{VIC2_SPRITE_X, 0x30},
                         {VIC2_SPRITE_X, 0x30},
                         {VIC2_SPRITE_X - 4, 0x408},
                         {VIC2_RAM, 0x4008},
                         {VIC2_RAM, 0x4008},
                         {VIC2_RAM, 0x400},
                         {VIC2_COLOR_RAM - 4, 0x408},
                         {VIC2_RASTER_COMPARE, 4}},
    [SPRITECHIP_TMS9918] = {{TMS9918_DATA, 1},
                            {TMS9918_DATA, 3},
                            {TMS9918_CONTROL, 1},
                            {TMS9918_CONTROL, 1},
                            {TMS9918_VRAM - 4, 0x4008},
                            {TMS9918_VRAM, 0x4000},
                            {TMS9918_VRAM, 0x100},
                            {TMS9918_REGISTERS, 12}},
    [SPRITECHIP_SMS] = {{SMS_DATA, 1},
                        {SMS_DATA, 4},
                        {SMS_CONTROL, 1},
                        {SMS_CONTROL, 1},
                        {SMS_VRAM - 4, 0x4008},
                        {SMS_VRAM, 0x4000},
                        {SMS_VRAM, 0x100},
                        {SMS_REGISTERS, 14},
                        {SMS_CRAM - 2, 0x24}},
    /* Most regions leave out VSYNC and VBLANK, or frames would be short and dark. */
    [SPRITECHIP_TIA] = {{TIA_VSYNC, 0x84},
                        {TIA_NUSIZ0, TIA_CXCLR - TIA_NUSIZ0},
                        {TIA_NUSIZ0, TIA_CXCLR - TIA_NUSIZ0},
                        {TIA_RESP0, 5},
                        {TIA_GRP0, 10},
                        {TIA_HMOVE, 1},
                        {TIA_REGISTERS - 2, 0x44},
                        {TIA_PLACES - 1, 8}},
};

static const struct region monitor_regions[8] = {
    {SPRITECHIP_REG_MODEL, 0xA0},     {SPRITECHIP_REG_PEN_X, 12},
    {SPRITECHIP_REG_PALETTE, 0x408},  {SPRITECHIP_REG_LINE_HITS - 2, 8},
    {SPRITECHIP_REG_HITS - 2, 8},     {SPRITECHIP_REG_BACKGROUND_HITS - 2, 8},
    {SPRITECHIP_REG_CONTACTS, 0x400}, {0xFFFFFFF0, 0x10},
};

static const char *check_contacts(spritechip *chip)
{
    const uint64_t width = spritechip_peek(chip, SPRITECHIP_REG_WIDTH, 4);
    const uint64_t sprites = spritechip_peek(chip, SPRITECHIP_REG_SPRITE_COUNT, 4);
    const spritechip_contact *c;
    size_t count;

    if (spritechip_contacts(chip, &c, &count) == SPRITECHIP_ERROR_LIMIT)
        return "pairs were lost";
    for (size_t i = 0; i < count; i++) {
        if (c[i].a >= c[i].b || c[i].b >= sprites || c[i].x >= width || !c[i].pixels)
            return "a contact makes no sense";
        if (i && c[i].y * width + c[i].x < c[i - 1].y * width + c[i - 1].x)
            return "contacts are out of order";
    }
    return NULL;
}

const char *access_bus(spritechip *chip, const uint8_t *noise, uint64_t *hash)
{
    const uint64_t model = spritechip_peek(chip, SPRITECHIP_REG_MODEL, 4);
    size_t count = sizeof *regions / sizeof **regions;

    if (model >= sizeof regions / sizeof *regions)
        return "noise.c lists no addresses for this model";
    while (!regions[model][count - 1].size)
        count--;

    const struct region region =
        noise[1] < 32 ? monitor_regions[noise[1] % 8] : regions[model][noise[1] % count];
    const uint32_t address = region.base + (uint32_t)(noise[2] | noise[3] << 8) % region.size;
    const size_t size = noise[0] & 0x80 ? 1 : 1 + noise[0] / 32;
    uint8_t first[4], second[4];

    if (spritechip_describe((spritechip_model)model)->abilities & SPRITECHIP_CAN_STOP_IN_LINE &&
        spritechip_run_clocks(chip, noise[7] >> noise[6] % 8, NULL))
        return "a run of clocks failed";
    switch (noise[0] % 32) {
    case 0:
        return spritechip_run(chip, noise[4] & 1 ? 1 : noise[5], NULL) ? "a run failed"
                                                                       : check_contacts(chip);
    case 1:
    case 2:
    case 3:
    case 4:
        spritechip_inspect(chip, address, first, size);
        spritechip_inspect(chip, address, second, size);
        if (memcmp(first, second, size) != 0)
            return "inspecting had a side effect";
        spritechip_read(chip, address, second, size);
        for (size_t i = 0; i < size; i++)
            *hash = *hash * 257 + second[i];
        return first[0] == second[0] ? NULL : "reading and inspecting differ";
    case 5:
    case 6:
    case 7:
    case 8:
    case 9:
    case 10:
    case 11:
    case 12:
        /* A small number in a wide register keeps sprites in sight. */
        spritechip_poke(chip, address & ~1U, noise[4] >> noise[5] % 8, 2 + (noise[6] & 2));
        return NULL;
    default:
        spritechip_write(chip, address, noise + 4, size);
        return NULL;
    }
}

spritechip *power_on_for_noise(spritechip_model model)
{
    const spritechip_options small = {sizeof small, model, 150, 120, SPRITES, .vram = VRAM};
    const spritechip_options real = {sizeof real, .model = model};
    spritechip *chip;

    spritechip_create(model == SPRITECHIP_SC140 ? &small : &real, &chip);
    return chip;
}

const char *make_noise(spritechip_model model, const uint8_t *noise, size_t size)
{
    static uint32_t rgb[VIEW_W * VIEW_H], owners[VIEW_W * VIEW_H];
    static uint8_t collisions[VIEW_W * VIEW_H];
    const spritechip_view view = {.size = sizeof view,
                                  .x = 5,
                                  .y = 2,
                                  .width = VIEW_W,
                                  .height = VIEW_H,
                                  .step = 3,
                                  .rgb = rgb,
                                  .sprites = owners,
                                  .collisions = collisions,
                                  .tile_hits = collisions};
    const char *broken = NULL;
    spritechip *chip = power_on_for_noise(model);
    uint64_t hash = 0;

    if (!chip || spritechip_set_view(chip, 0, &view))
        broken = "the chip did not power on";
    for (size_t at = 0; at + NOISE_BYTES_PER_ACCESS <= size && !broken;
         at += NOISE_BYTES_PER_ACCESS)
        broken = access_bus(chip, noise + at, &hash);
    spritechip_destroy(chip);
    return broken;
}
