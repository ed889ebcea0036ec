/* Where a write ends up, and what is stored there. */
#include <stdio.h>

#include "chip/bytes.h"
#include "chip/monitor.h"

spritechip_target spritechip_find_target(const spritechip *chip, uint32_t address, uint8_t value)
{
    return chip->model->find_target ? chip->model->find_target(chip->state, address, value)
                                    : (spritechip_target){address, value};
}

/* Of the symbols that cover the address, the narrowest names it. */
static void name_by_symbol(const spritechip_symbol *symbols, uint32_t address,
                           spritechip_address_name *name)
{
    const spritechip_symbol *found = NULL;

    for (const spritechip_symbol *symbol = symbols; symbol->name; symbol++)
        if (within(address, symbol->value, symbol->bytes) &&
            (!found || symbol->bytes < found->bytes))
            found = symbol;
    if (!found)
        SET_NAME(name, "$%X", address);
    else if (address == found->value)
        SET_NAME(name, "%s", found->name);
    else
        SET_NAME(name, "%s+$%X", found->name, address - found->value);
}

/* A field lies at even steps through the sprites. One that all sprites share has no name here. */
static bool name_by_field(const spritechip *chip, uint32_t address, spritechip_address_name *name)
{
    const struct model *model = chip->model;
    const spritechip_field *fields = model->description->fields;

    for (size_t i = 0; fields[i].name; i++) {
        const struct field_bits first = model->locate_field(chip->state, 0, i);
        const uint32_t step = model->locate_field(chip->state, 1, i).address - first.address;
        const uint32_t sprite = step ? (address - first.address) / step : UINT32_MAX;

        if (sprite >= chip->geometry.sprites)
            continue;

        const struct field_bits bits = model->locate_field(chip->state, sprite, i);
        const uint32_t offset = address - bits.address, size = bytes_in_mask(bits.mask);

        if (offset >= size)
            continue;
        /* Flags share their byte. */
        SET_NAME(name, "sprite %u %s%s%.0u", sprite,
                 fields[i].kind == SPRITECHIP_FIELD_FLAG ? "flags" : fields[i].name,
                 offset ? "+" : "", offset);
        name->size = size - offset;
        name->is_signed = fields[i].min < 0 && bits.mask == UINT32_MAX;
        return true;
    }
    return false;
}

spritechip_address_name spritechip_name_address(const spritechip *chip, uint32_t address)
{
    spritechip_address_name name = {.size = 1};

    if (monitor_decodes(address)) {
        name_by_symbol(spritechip_monitor_symbols(), address, &name);
        name.size = 4 - address % 4;
        if (within(address, SPRITECHIP_REG_PALETTE, sizeof chip->palette) && address % 4 == 0)
            SET_NAME(&name, "color %u", (address - SPRITECHIP_REG_PALETTE) / 4);
        return name;
    }

    const bool is_field = name_by_field(chip, address, &name);

    if (!is_field)
        name_by_symbol(chip->model->description->symbols, address, &name);
    if (!is_field || chip->model->prefers_register_names)
        chip->model->rename_address(chip->state, address, &name);
    return name;
}
