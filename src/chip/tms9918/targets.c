/* Where a byte at a port ends up, and what each part of VRAM holds. */
#include <stdio.h>

#include "chip/bytes.h"
#include "chip/tms9918/state.h"

spritechip_target tms9918_find_target(const void *state, uint32_t address, uint8_t value)
{
    const struct tms9918 *vdp = state;
    const uint8_t first_byte = (uint8_t)vdp->address;

    if (address == TMS9918_DATA)
        return (spritechip_target){TMS9918_VRAM + vdp->address, value};
    if (address != TMS9918_CONTROL)
        return (spritechip_target){address, value};
    if (!vdp->second_byte)
        return (spritechip_target){SPRITECHIP_NO_TARGET, value};
    if (value >> 6 >= CODE_REGISTER)
        return (spritechip_target){TMS9918_REGISTERS + value % VDP_REGISTERS, first_byte};
    return (spritechip_target){TMS9918_CONTROL, ((uint32_t)value << 8 | first_byte) % VRAM_BYTES};
}

/* Tables may overlap. The smaller one is then more likely to be the one in use. */
static void name_vram(const struct tms9918 *vdp, uint32_t offset, spritechip_address_name *name)
{
    const uint8_t *r = vdp->registers;
    const bool has_thirds = r[R_MODE] & GRAPHICS_2;
    const uint32_t columns = r[R_CONTROL] & TEXT ? 40 : 32;
    const uint32_t cell = offset - (r[R_NAMES] & 0x0FU) * 0x400;
    const uint32_t pattern = (offset - sprite_patterns_offset(vdp)) / 8;
    const uint32_t tile = (offset - (r[R_PATTERNS] & (has_thirds ? 4U : 7U)) * 0x800) / 8;
    const uint32_t colors = offset - (r[R_COLORS] & (has_thirds ? 0x80U : 0xFFU)) * 0x40;

    if (cell < columns * 24)
        SET_NAME(name, "cell %u,%u", cell % columns, cell / columns);
    else if (!has_thirds && colors < 32)
        SET_NAME(name, "tile %u colors", colors * 8);
    else if (pattern < 256)
        SET_NAME(name, "pattern %u", r[R_CONTROL] & LARGE ? pattern / 4 * 4 : pattern);
    else if (tile < (has_thirds ? 768 : 256))
        SET_NAME(name, "tile %u", tile);
    else if (has_thirds && colors / 8 < 768)
        SET_NAME(name, "tile %u colors", colors / 8);
}

void tms9918_rename_address(const void *state, uint32_t address, spritechip_address_name *name)
{
    if (address == TMS9918_CONTROL)
        SET_NAME(name, "address");
    else if (within(address, TMS9918_REGISTERS, VDP_REGISTERS))
        SET_NAME(name, "R%u", address - TMS9918_REGISTERS);
    else if (within(address, TMS9918_VRAM, VRAM_BYTES))
        name_vram(state, address - TMS9918_VRAM, name);
}
