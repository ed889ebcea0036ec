#include "vice/writer.h"

#include <inttypes.h>

#include "vice/c64.h"
#include "vice/joysticks.h"

static void start_event(struct writer *writer, const char *name)
{
    append_format(&writer->lines, "%" PRIu64 " %d:%d %s", writer->cycle / FRAME_CYCLES,
                  (int)(writer->cycle / LINE_CYCLES % LINES),
                  (int)(writer->cycle % LINE_CYCLES * CYCLE_CLOCKS), name);
}

static void end_access(struct writer *writer)
{
    if (writer->pc != NO_INSTRUCTION)
        append_format(&writer->lines, " @%04" PRIX32, (uint32_t)writer->pc);
    append_string(&writer->lines, "\n");
}

void write_heading(struct writer *writer, const char *notes)
{
    append_string(&writer->lines, "spritechip trace 2\n");
    if (notes)
        append_string(&writer->lines, notes);
}

void write_new_chip(struct writer *writer)
{
    append_string(&writer->lines, "chip vic2\n# a Commodore 64 in VICE\n");
}

void write_bytes(struct writer *writer, uint32_t address, const uint8_t *bytes, size_t size)
{
    start_event(writer, "write");
    append_format(&writer->lines, " %04" PRIX32, address);
    for (size_t i = 0; i < size; i++)
        append_format(&writer->lines, " %02X", bytes[i]);
    end_access(writer);
}

void write_read(struct writer *writer, uint32_t address, uint8_t value, uint8_t mask)
{
    start_event(writer, "read");
    append_format(&writer->lines, " %04" PRIX32 " %02X/%02X", address, value & mask, mask);
    end_access(writer);
}

void write_input(struct writer *writer, uint8_t held)
{
    start_event(writer, "input -1,-1");
    append_buttons(&writer->lines, held);
    append_string(&writer->lines, "\n");
}

void write_end(struct writer *writer, uint64_t frame)
{
    append_format(&writer->lines, "%" PRIu64 " 0:0 end\n", frame);
}

bool flush_writer(struct writer *writer)
{
    const size_t size = writer->lines.count;

    writer->lines.count = 0;
    return fwrite(writer->lines.items, 1, size, writer->file) == size;
}
