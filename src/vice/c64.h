/* The facts about a PAL Commodore 64 that the recorder needs. */
#ifndef VICE_C64_H
#define VICE_C64_H

enum {
    LINES = 312,
    LINE_CYCLES = 63,
    FRAME_CYCLES = LINES * LINE_CYCLES,
    CYCLE_CLOCKS = 8,
    LINE_CLOCKS = LINE_CYCLES * CYCLE_CLOCKS,
};

enum {
    RAM_BYTES = 0x10000,
    BANK_BYTES = 0x4000,
    CHARACTER_ROM_BYTES = 0x1000,
    COLOR_BYTES = 0x400,
    CHIP_REGISTERS = 0x2F,
    SPRITES = 8,
};

/* Addresses as the CPU sees them. */
enum {
    CPU_PORT_DIRECTION = 0x0000,
    CPU_PORT = 0x0001,
    STACK_END = 0x0200,
    CHIP = 0xD000,
    CHIP_END = 0xD400,
    COLORS = 0xD800,
    CIA_1 = 0xDC00,
    CIA_2 = 0xDD00,
    IO_END = 0xE000,
};

/* The video chip's registers, which repeat from CHIP to CHIP_END. */
enum {
    SPRITE_X = 0x00,
    SPRITE_Y = 0x01,
    SPRITE_X_HIGH = 0x10,
    CONTROL_1 = 0x11,
    RASTER = 0x12,
    LIGHT_PEN_X = 0x13,
    LIGHT_PEN_Y = 0x14,
    SPRITE_ENABLE = 0x15,
    CONTROL_2 = 0x16,
    SPRITE_EXPAND_Y = 0x17,
    MEMORY = 0x18,
    IRQ_STATUS = 0x19,
    IRQ_ENABLE = 0x1A,
    SPRITE_EXPAND_X = 0x1D,
    SPRITE_COLLISION = 0x1E,
    BACKGROUND_COLLISION = 0x1F,
    BORDER_COLOR = 0x20,
    CHIP_PERIOD = 0x40,
};

/* A CIA's first registers, which repeat through its page. */
enum { PORT_A, PORT_B, DIRECTION_A, DIRECTION_B, PORT_REGISTERS, CIA_PERIOD = 0x10 };

#endif
