/* Where a byte at a port ends up, and what each part of VRAM holds in mode 4. */
#include <stdio.h>

#include "chip/bytes.h"
#include "chip/sms/state.h"

spritechip_target sms_find_target(const void *state, uint32_t address, uint8_t value)
{
    const struct sms *sms = state;
    const uint8_t first_byte = (uint8_t)sms->vdp.address;
    const bool ends_command = address == SMS_CONTROL && sms->vdp.second_byte;

    if (address == SMS_DATA && sms->code == CODE_COLOR)
        return (spritechip_target){SMS_CRAM + first_byte % CRAM_BYTES, value};
    if (ends_command && value >> 6 == CODE_COLOR)
        return (spritechip_target){SMS_CONTROL, first_byte % CRAM_BYTES};
    if (ends_command && value >> 6 == CODE_REGISTER)
        return (spritechip_target){SMS_REGISTERS + value % 16U, first_byte};
    return tms9918_find_target(&sms->vdp, address, value);
}

static void name_mode_4_vram(const struct sms *sms, uint32_t offset, spritechip_address_name *name)
{
    const uint32_t cell = (offset - name_table(sms)) / 2;
    const uint32_t pattern = (offset - sprite_tiles(sms)) / TILE_BYTES;

    if (cell < NAME_TABLE_BYTES / 2)
        SET_NAME(name, "cell %u,%u%s", cell % 32, cell / 32, offset % 2 ? " flags" : "");
    else if (pattern < 256)
        SET_NAME(name, "pattern %u", has_control(sms, LARGE) ? pattern / 2 * 2 : pattern);
    else
        SET_NAME(name, "tile %u", offset / TILE_BYTES);
}

void sms_rename_address(const void *state, uint32_t address, spritechip_address_name *name)
{
    const struct sms *sms = state;

    if (within(address, SMS_REGISTERS, 16))
        SET_NAME(name, "R%u", address - SMS_REGISTERS);
    else if (within(address, SMS_CRAM, CRAM_BYTES))
        SET_NAME(name, "color %u", address - SMS_CRAM);
    else if (within(address, SMS_VRAM, VRAM_BYTES) && has_mode(sms, MODE_4))
        name_mode_4_vram(sms, address - SMS_VRAM, name);
    else
        tms9918_rename_address(&sms->vdp, address, name);
}
