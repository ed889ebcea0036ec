/* VRAM as grids of pictures, for viewers. */
#include "chip/bytes.h"
#include "chip/sms/state.h"

enum { SMS_SPRITE_TILES, SMS_ALL_TILES, SMS_NAMES, SMS_TABLES };

spritechip_table sms_table(const void *state, uint32_t table, uint32_t sprite)
{
    const struct sms *sms = state;
    const bool large = has_control(sms, LARGE);
    const spritechip_table tables[SMS_TABLES] = {
        {"sprite tiles", large ? 128 : 256, 16, 8, large ? 16 : 8},
        {"tiles", 512, 32, 8, 8},
        {"name table", 32 * NAME_ROWS, 32, 8, 8},
    };

    if (!has_mode(sms, MODE_4))
        return tms9918_table(&sms->vdp, table, sprite);
    return table < SMS_TABLES ? tables[table] : (spritechip_table){0};
}

spritechip_table_pixel sms_table_pixel(const void *state, struct table_place place)
{
    const struct sms *sms = state;

    if (!has_mode(sms, MODE_4))
        return tms9918_table_pixel(&sms->vdp, place);
    if (place.table == SMS_SPRITE_TILES) {
        const uint32_t start =
            sprite_tiles(sms) + (place.entry * TILE_BYTES << has_control(sms, LARGE));
        const int value = planar_row(sms->vdp.vram + (start + place.y * 4), false).bytes[place.x];

        return (spritechip_table_pixel){SMS_VRAM + start, value ? SPRITE_PALETTE + value : -1};
    }

    const uint32_t start =
        place.table == SMS_NAMES ? name_table(sms) + place.entry * 2 : place.entry * TILE_BYTES;
    const uint32_t entry = place.table == SMS_NAMES ? load16(sms->vdp.vram + start) : place.entry;

    return (spritechip_table_pixel){SMS_VRAM + start,
                                    sms_entry_row(sms, entry, place.y).bytes[place.x]};
}
