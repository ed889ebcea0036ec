/* The one door to the bus. All that passes is kept in the history and in the recording. */
#include "machine/machine.h"

static void keep(struct machine *machine, enum bus_event_kind kind, uint32_t address,
                 const void *data, size_t size)
{
    const struct bus_event event = {kind, address, data, size, machine->source};

    machine->edits += kind != EVENT_READ && !is_pen_register(address);
    history_add(&machine->history, event);
    if (machine->recorder)
        trace_writer_event(machine->recorder, machine_now(machine), &event);
}

void machine_write(struct machine *machine, uint32_t address, const void *data, size_t size)
{
    spritechip_write(machine->chip, address, data, size);
    keep(machine, EVENT_WRITE, address, data, size);
}

void machine_send(struct machine *machine, uint32_t address, const void *data, size_t size)
{
    spritechip_send(machine->chip, address, data, size);
    keep(machine, EVENT_SEND, address, data, size);
}

void machine_poke(struct machine *machine, uint32_t address, uint64_t value, size_t size)
{
    uint8_t bytes[8];

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(value >> i * 8);
    machine_write(machine, address, bytes, size);
}

uint64_t machine_peek(struct machine *machine, uint32_t address, size_t size)
{
    uint8_t bytes[8];
    uint64_t value = 0;

    spritechip_read(machine->chip, address, bytes, size);
    keep(machine, EVENT_READ, address, bytes, size);
    while (size--)
        value = value << 8 | bytes[size];
    return value;
}

void machine_repeat(struct machine *machine, const struct bus_event *event)
{
    machine->source = event->source;
    if (event->kind == EVENT_READ)
        machine_peek(machine, event->address, event->size);
    else
        (event->kind == EVENT_SEND ? machine_send : machine_write)(machine, event->address,
                                                                   event->bytes, event->size);
}

void machine_set_source(struct machine *machine, const char *file, size_t length, uint32_t line)
{
    machine->source =
        (struct write_source){line, history_file_number(&machine->history, file, length)};
}

static void pass_write(void *machine, uint32_t address, const void *data, size_t size)
{
    machine_write(machine, address, data, size);
}

void machine_set_field(struct machine *machine, uint32_t sprite, const spritechip_field *field,
                       int64_t value)
{
    spritechip_list_field_writes(machine->chip, sprite, field, value, pass_write, machine);
}

void machine_arm_pen(struct machine *machine, int64_t x, int64_t y)
{
    machine_poke(machine, SPRITECHIP_REG_PEN_X, (uint64_t)x, 4);
    machine_poke(machine, SPRITECHIP_REG_PEN_Y, (uint64_t)y, 4);
    machine_poke(machine, SPRITECHIP_REG_PEN_ARM, 1, 1);
}

void machine_acknowledge(struct machine *machine, uint32_t causes)
{
    if (machine->model->irq_clears_on_read)
        machine_peek(machine, machine->model->irq_status, 1);
    else
        machine_poke(machine, machine->model->irq_status, causes, 1);
}
