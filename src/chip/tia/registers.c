/* Writes, which take effect after a few clocks, and reads. */
#include <string.h>

#include "chip/bytes.h"
#include "chip/tia/state.h"

enum { RSYNC_CLOCK = 225 };

/* The clocks from a write to the first clock that sees it. */
static const uint8_t write_delays[TIA_REGISTER_COUNT] = {
    // clang-format off
    [TIA_VBLANK] = 1, [TIA_REFP0] = 1, [TIA_REFP1] = 1, [TIA_GRP0] = 1, [TIA_GRP1] = 1,
    [TIA_ENAM0] = 1, [TIA_ENAM1] = 1, [TIA_ENABL] = 1,
    [TIA_PF0] = 2, [TIA_PF1] = 2, [TIA_PF2] = 2, [PLAYER_SIZE0] = 2, [PLAYER_SIZE1] = 2,
    [TIA_HMP0] = 2, [TIA_HMP1] = 2, [TIA_HMM0] = 2, [TIA_HMM1] = 2, [TIA_HMBL] = 2, [TIA_HMCLR] = 2,
    [TIA_HMOVE] = HMOVE_DELAY,
    // clang-format on
};

static bool is_reset(uint32_t number)
{
    return within(number, TIA_RESP0, MOVING_OBJECTS);
}

/* Whether a write to it leaves a value behind. The strobes and the sound registers do not. */
static bool holds_value(uint32_t number)
{
    return number != TIA_WSYNC && number != TIA_RSYNC &&
           !within(number, TIA_RESP0, TIA_GRP0 - TIA_RESP0) &&
           !within(number, TIA_HMOVE, OLD_GRP0 - TIA_HMOVE);
}

static void store_register(struct tia *tia, uint32_t number, uint8_t value)
{
    if (!holds_value(number))
        return;
    tia->registers[number] = value;
    if (number <= TIA_CTRLPF)
        tia_show_register(tia, number);
}

/* At clocks 1 to 67 it lengthens the blank, which is the black bar at the left of such lines. */
static void start_hmove(struct tia *tia)
{
    if (tia->clock > 0 && tia->clock < BLANK_CLOCKS) {
        tia->has_bar = true;
        set_pixels(&tia->drawn.unblanked, 0, BAR_PIXELS, false);
    }
    tia->moving = (1 << MOVING_OBJECTS) - 1;
    tia->move_count = 0;
}

/* The pixels that are skipped stay black. */
static void end_line_early(struct tia *tia)
{
    const int32_t skipped = max32(RSYNC_CLOCK - tia->clock, 0);

    set_pixels(&tia->drawn.unblanked, tia->clock - BLANK_CLOCKS, RSYNC_CLOCK - BLANK_CLOCKS, false);
    tia->clock += skipped;
    for (uint32_t i = 0; i < tia->delayed_count; i++)
        tia->delayed[i].clock = (uint8_t)(tia->delayed[i].clock + skipped);
}

static void take_effect(struct tia *tia, uint32_t number, uint8_t value)
{
    uint8_t *registers = tia->registers;
    const uint8_t raised = value & (uint8_t)~registers[number];
    const uint8_t lowered = registers[number] & (uint8_t)~value;

    store_register(tia, number, value);
    switch (number) {
    case TIA_VSYNC:
        tia->ends_frame |= (raised & SWITCH_BIT) != 0;
        break;
    case TIA_RSYNC:
        end_line_early(tia);
        break;
    /* Each player's write moves the other's delayed shape on, so a kernel can write them in turn.
     */
    case TIA_GRP0:
        registers[OLD_GRP1] = registers[TIA_GRP1];
        break;
    case TIA_GRP1:
        registers[OLD_GRP0] = registers[TIA_GRP0];
        registers[OLD_ENABL] = registers[TIA_ENABL];
        break;
    case TIA_RESMP0:
    case TIA_RESMP1:
        if (lowered & SWITCH_BIT)
            tia_release_missile(tia, M0 + (number - TIA_RESMP0));
        break;
    case TIA_HMOVE:
        start_hmove(tia);
        break;
    case TIA_HMCLR:
        memset(registers + TIA_HMP0, 0, MOVING_OBJECTS);
        break;
    case TIA_CXCLR:
        tia->latches = 0;
        break;
    default:
        if (is_reset(number))
            tia_reset_object(tia, number - TIA_RESP0);
        break;
    }
}

static void apply_first_delayed(struct tia *tia)
{
    const struct delayed_write write = tia->delayed[0];

    tia->delayed_count--;
    for (uint32_t i = 0; i < tia->delayed_count; i++)
        tia->delayed[i] = tia->delayed[i + 1];
    take_effect(tia, write.number, write.value);
}

void tia_apply_due_writes(struct tia *tia)
{
    while (tia->delayed_count && tia->delayed[0].clock <= tia->clock)
        apply_first_delayed(tia);
}

/* No processor can fill the queue. If a script does, the next write that is due comes early. */
static void write_register(struct tia *tia, uint32_t number, uint8_t value)
{
    if (!write_delays[number]) {
        take_effect(tia, number, value);
        return;
    }
    if (tia->delayed_count == MAX_DELAYED_WRITES)
        apply_first_delayed(tia);

    const struct delayed_write write = {(uint8_t)(tia->clock + write_delays[number]),
                                        (uint8_t)number, value};
    uint32_t at = tia->delayed_count++;

    for (; at && tia->delayed[at - 1].clock > write.clock; at--)
        tia->delayed[at] = tia->delayed[at - 1];
    tia->delayed[at] = write;
}

size_t tia_write(void *state, uint32_t address, const uint8_t *data, size_t size)
{
    struct tia *tia = state;
    const uint32_t number = address % WRITE_PERIOD;
    const bool is_nusiz = within(number, TIA_NUSIZ0, 2);

    (void)size;
    if (address < DECODED_BYTES && number <= TIA_CXCLR) {
        write_register(tia, number, *data);
        if (is_nusiz)
            write_register(tia, PLAYER_SIZE0 + number - TIA_NUSIZ0, *data);
    } else if (within(address, TIA_REGISTERS, BACK_DOOR_REGISTERS)) {
        store_register(tia, number, *data);
        if (is_nusiz)
            store_register(tia, PLAYER_SIZE0 + number - TIA_NUSIZ0, *data);
    } else if (within(address, TIA_PLACES, MOVING_OBJECTS)) {
        tia_set_place(tia, address - TIA_PLACES, *data % TIA_WIDTH);
    }
    return 1;
}

size_t tia_inspect(const void *state, uint32_t address, uint8_t *data, size_t size)
{
    const struct tia *tia = state;

    (void)size;
    if (address < DECODED_BYTES && address % READ_PERIOD <= TIA_CXPPMM)
        *data = tia_read_latches(tia, address % READ_PERIOD);
    else if (within(address, TIA_REGISTERS, BACK_DOOR_REGISTERS))
        *data = tia->registers[address - TIA_REGISTERS];
    else if (within(address, TIA_PLACES, MOVING_OBJECTS))
        *data = (uint8_t)tia_place(tia, address - TIA_PLACES);
    else
        *data = 0;
    return 1;
}

/* A reset strobe is a write of its object's place. */
spritechip_target tia_find_target(const void *state, uint32_t address, uint8_t value)
{
    const uint32_t number = address % WRITE_PERIOD;

    if (address >= DECODED_BYTES || number > TIA_CXCLR)
        return (spritechip_target){address, value};
    if (!is_reset(number))
        return (spritechip_target){holds_value(number) ? TIA_REGISTERS + number : number, value};

    struct tia after = *(const struct tia *)state;
    const enum tia_object object = number - TIA_RESP0;

    tia_reset_object(&after, object);
    return (spritechip_target){TIA_PLACES + object, (uint32_t)tia_place(&after, object)};
}
