#include "vice/memory.h"

#include <string.h>

#include "vice/instructions.h"

enum { ROM_SELECT = 0x03, IO_SELECT = 0x04 };        /* in the CPU's port */
enum { BANK_SELECT = 0x03, CHARACTER_ROM = 0x1000 }; /* in CIA 2's port, and in a bank */
enum { RASTER_HIGH = 0x80, BITMAP_MODE = 0x20, DISPLAY_ON = 0x10 }; /* in CONTROL_1 */
enum { SCREEN_BYTES = 0x400, POINTERS = 0x3F8, FONT_BYTES = 0x800, BITMAP_BYTES = 8000 };
enum { BLOCK_BYTES = 64, EVERY_IRQ = 0x0F, BYTES_IN_A_LINE = 64 };

static bool within(uint32_t address, uint32_t start, uint32_t size)
{
    return address - start < size;
}

bool reaches_io(const struct memory *memory, uint16_t address)
{
    return within(address, CHIP, IO_END - CHIP) && memory->cpu_port & ROM_SELECT &&
           memory->cpu_port & IO_SELECT;
}

static uint32_t bank_start(const struct memory *memory)
{
    const uint8_t pins = port_pins(memory->cia_2[PORT_A], memory->cia_2[DIRECTION_A]);

    return (~pins & (uint32_t)BANK_SELECT) * BANK_BYTES;
}

/* In banks 0 and 2 the character ROM hides the RAM from the chip. */
static bool has_character_rom(const struct memory *memory)
{
    return bank_start(memory) / BANK_BYTES % 2 == 0;
}

static uint32_t screen_start(const struct memory *memory)
{
    return (uint32_t)(memory->registers[MEMORY] >> 4) * SCREEN_BYTES;
}

/* Whether the picture is now made from this byte of the bank. */
static bool is_displayed(const struct memory *memory, uint32_t offset)
{
    const uint8_t *registers = memory->registers;
    const uint32_t screen = screen_start(memory);

    for (uint32_t sprite = 0; sprite < SPRITES; sprite++)
        if (registers[SPRITE_ENABLE] >> sprite & 1 &&
            offset / BLOCK_BYTES == memory->bank[screen + POINTERS + sprite])
            return true;
    if (!(registers[CONTROL_1] & DISPLAY_ON))
        return false;
    if (within(offset, screen, SCREEN_BYTES))
        return true;
    return registers[CONTROL_1] & BITMAP_MODE
               ? within(offset, (registers[MEMORY] & 0x08U) * 0x400, BITMAP_BYTES)
               : within(offset, (registers[MEMORY] & 0x0EU) * 0x400, FONT_BYTES);
}

/* Makes `held`, which the chip has at `address`, equal to `wanted`. */
static void write_changes(struct writer *writer, uint32_t address, uint8_t *held,
                          const uint8_t *wanted, uint32_t size)
{
    for (uint32_t start = 0; start < size; start++) {
        uint32_t count = 0;

        while (start + count < size && count < BYTES_IN_A_LINE &&
               held[start + count] != wanted[start + count])
            count++;
        if (count) {
            write_bytes(writer, address + start, wanted + start, count);
            memcpy(held + start, wanted + start, count);
        }
    }
}

static void update_bank(struct memory *memory)
{
    uint8_t seen[BANK_BYTES];

    memcpy(seen, memory->ram + bank_start(memory), sizeof seen);
    if (has_character_rom(memory))
        memcpy(seen + CHARACTER_ROM, memory->character_rom, CHARACTER_ROM_BYTES);
    write_changes(memory->writer, 0, memory->bank, seen, sizeof seen);
}

/* The bits of a register that the chip lacks. They read as 1. */
static uint8_t unused_bits(uint32_t number)
{
    if (number == CONTROL_2)
        return 0xC0;
    if (number == MEMORY)
        return 0x01;
    return number == IRQ_ENABLE || number >= BORDER_COLOR ? 0xF0 : 0;
}

static uint8_t read_register(const struct memory *memory, uint32_t number, uint32_t line)
{
    if (number == RASTER)
        return (uint8_t)line;
    if (number == CONTROL_1)
        return (uint8_t)((memory->registers[number] & ~(uint32_t)RASTER_HIGH) |
                         (line >> 1 & RASTER_HIGH));
    return memory->registers[number] | unused_bits(number);
}

static void write_register(struct memory *memory, uint32_t number, uint8_t value)
{
    memory->registers[number] = value;
    write_bytes(memory->writer, CHIP + number, &value, 1);
}

static bool store_in_register(struct memory *memory, const struct log_entry *entry)
{
    const uint32_t number = entry->address % CHIP_PERIOD;
    const struct partial_byte byte = stored_byte(entry, read_register(memory, number, entry->line));

    /* Writing the old byte back acknowledges every interrupt that is pending. */
    if (number == IRQ_STATUS && modifies_memory(entry)) {
        write_register(memory, number, EVERY_IRQ);
        return true;
    }
    write_register(memory, number, byte.value);
    return byte.known == 0xFF || number == SPRITE_COLLISION || number == BACKGROUND_COLLISION;
}

static bool store_in_colors(struct memory *memory, const struct log_entry *entry)
{
    uint8_t *color = &memory->colors[entry->address - COLORS];
    const struct partial_byte byte = stored_byte(entry, *color);

    write_changes(memory->writer, entry->address, color, &(uint8_t){byte.value & 0x0F}, 1);
    return byte.known == 0xFF;
}

static void store_in_cia(uint8_t ports[PORT_REGISTERS], const struct log_entry *entry)
{
    const uint32_t number = entry->address % CIA_PERIOD;

    if (number < PORT_REGISTERS)
        ports[number] = stored_byte(entry, ports[number]).value;
}

static bool store_in_ram(struct memory *memory, const struct log_entry *entry)
{
    const uint32_t offset = entry->address - bank_start(memory);
    const struct partial_byte byte = stored_byte(entry, memory->ram[entry->address]);

    memory->ram[entry->address] = byte.value;
    if (offset >= BANK_BYTES ||
        (has_character_rom(memory) && within(offset, CHARACTER_ROM, CHARACTER_ROM_BYTES)))
        return true;
    /* A sprite's pointer is written even if it stays the same, as its other fields are. */
    if (memory->bank[offset] != byte.value ||
        within(offset, screen_start(memory) + POINTERS, SPRITES))
        write_bytes(memory->writer, offset, &byte.value, 1);
    memory->bank[offset] = byte.value;
    return byte.known == 0xFF || !is_displayed(memory, offset);
}

bool follow_store(struct memory *memory, const struct log_entry *entry)
{
    const uint32_t old_bank = bank_start(memory);

    if (!reaches_io(memory, entry->address))
        return store_in_ram(memory, entry);
    if (entry->address < CHIP_END)
        return store_in_register(memory, entry);
    if (within(entry->address, COLORS, COLOR_BYTES))
        return store_in_colors(memory, entry);
    if (within(entry->address, CIA_1, 0x100))
        store_in_cia(memory->cia_1, entry);
    if (within(entry->address, CIA_2, 0x100))
        store_in_cia(memory->cia_2, entry);
    if (bank_start(memory) != old_bank)
        update_bank(memory);
    return true;
}

/* The bits of a register that read back as they were written. */
static uint8_t readable_bits(uint32_t number)
{
    switch (number) {
    case CONTROL_1:
        return (uint8_t)~RASTER_HIGH;
    case RASTER:
    case LIGHT_PEN_X:
    case LIGHT_PEN_Y:
    case IRQ_STATUS:
    case SPRITE_COLLISION:
    case BACKGROUND_COLLISION:
        return 0;
    default:
        return (uint8_t)~unused_bits(number);
    }
}

bool follow_dump(struct memory *memory, const struct peeks *peeks)
{
    uint8_t colors[COLOR_BYTES];
    bool is_on_time = true;

    for (uint32_t number = 0; number < CHIP_REGISTERS; number++) {
        const uint8_t held = memory->registers[number];
        const uint8_t wrong = (held ^ peeks->chip[number]) & readable_bits(number);

        if (wrong)
            write_register(memory, number, held ^ wrong);
    }
    if ((~peeks->cia_2[PORT_A] & (uint32_t)BANK_SELECT) * BANK_BYTES != bank_start(memory))
        memcpy(memory->cia_2, peeks->cia_2, sizeof peeks->cia_2);
    for (uint32_t address = 0; address < STACK_END && bank_start(memory) == 0; address++)
        if (memory->ram[address] != peeks->ram[address] && is_displayed(memory, address))
            is_on_time = false;
    memcpy(memory->ram, peeks->ram, sizeof memory->ram);
    update_bank(memory);
    for (size_t i = 0; i < sizeof colors; i++)
        colors[i] = peeks->colors[i] & 0x0F;
    write_changes(memory->writer, COLORS, memory->colors, colors, sizeof colors);
    return is_on_time;
}
