#include <string.h>

#include "chip/monitor.h"

/* How many of `size` bytes lie below the top of the address space. */
static size_t addressable(uint32_t address, size_t size)
{
    const uint64_t room = ((uint64_t)1 << 32) - address;

    return size < room ? size : (size_t)room;
}

void spritechip_write(spritechip *chip, uint32_t address, const void *data, size_t size)
{
    const uint8_t *bytes = data;

    size = addressable(address, size);
    for (size_t done = 0; done < size;) {
        const uint32_t at = address + (uint32_t)done;

        if (monitor_decodes(at))
            monitor_write(chip, at, bytes[done++]);
        else
            done += chip->model->write(chip->state, at, bytes + done, size - done);
    }
}

void spritechip_send(spritechip *chip, uint32_t address, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        spritechip_write(chip, address, (const uint8_t *)data + i, 1);
}

void spritechip_inspect(const spritechip *chip, uint32_t address, void *data, size_t size)
{
    const size_t mapped = addressable(address, size);
    uint8_t *bytes = data;

    for (size_t done = 0; done < mapped;) {
        const uint32_t at = address + (uint32_t)done;

        if (monitor_decodes(at))
            bytes[done++] = monitor_inspect(chip, at);
        else
            done += chip->model->inspect(chip->state, at, bytes + done, mapped - done);
    }
    if (mapped < size)
        memset(bytes + mapped, 0, size - mapped);
}

void spritechip_read(spritechip *chip, uint32_t address, void *data, size_t size)
{
    const size_t mapped = addressable(address, size);
    uint8_t *bytes = data;

    /* A byte at a time, since reading one may change the next. */
    for (size_t i = 0; i < mapped; i++) {
        const uint32_t at = address + (uint32_t)i;

        spritechip_inspect(chip, at, &bytes[i], 1);
        if (monitor_decodes(at))
            monitor_after_read(chip, at);
        else if (chip->model->after_read)
            chip->model->after_read(chip->state, at);
    }
    if (mapped < size)
        memset(bytes + mapped, 0, size - mapped);
}

void spritechip_poke(spritechip *chip, uint32_t address, uint64_t value, size_t size)
{
    uint8_t bytes[8];

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(value >> i * 8);
    spritechip_write(chip, address, bytes, size < sizeof bytes ? size : sizeof bytes);
}

uint64_t spritechip_peek(spritechip *chip, uint32_t address, size_t size)
{
    uint8_t bytes[8] = {0};
    uint64_t value = 0;

    spritechip_read(chip, address, bytes, size < sizeof bytes ? size : sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        value |= (uint64_t)bytes[i] << i * 8;
    return value;
}
