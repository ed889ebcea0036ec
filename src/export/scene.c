#include "export/scene.h"

#include <inttypes.h>
#include <string.h>

#include "history/replay.h"
#include "machine/names.h"
#include "sys/output_file.h"

enum { ROW_BYTES = 32 };

const char scene_title[] = "-- A scene saved from spritechip.";

/* The script carries this with it, so it needs nothing but the documented calls. */
const char scene_helper[] = "local function write(address, hex)\n"
                            "  poke(address, (hex:gsub(\"(%x%x)%s*\", function(byte)\n"
                            "    return string.char(tonumber(byte, 16))\n"
                            "  end)))\n"
                            "end\n\n";

static const char clock_helper[] = "local wait_clocks = require(\"spritechip\").wait_clocks\n"
                                   "local line, clock\n"
                                   "local function at(new_line, new_clock)\n"
                                   "  if new_line > line then\n"
                                   "    wait_line(new_line)\n"
                                   "    line, clock = new_line, 0\n"
                                   "  end\n"
                                   "  wait_clocks(new_clock - clock)\n"
                                   "  clock = new_clock\n"
                                   "end\n\n";

struct scene {
    const struct machine *machine;
    FILE *file;
};

static void put_address(const struct scene *scene, uint32_t address)
{
    const spritechip_symbol *symbol = symbol_at(scene->machine->model, address);

    if (!symbol) {
        fprintf(scene->file, "0x%02X", address);
        return;
    }
    fprintf(scene->file, "reg.%s", symbol->name);
    if (address != symbol->value)
        fprintf(scene->file, " + 0x%X", address - symbol->value);
}

/* A new chip's memory is zero, so blank rows are left out. */
static void put_memory(const struct scene *scene, uint32_t address, const uint8_t *bytes,
                       size_t size)
{
    static const uint8_t zeros[ROW_BYTES];
    bool open = false;

    for (uint32_t offset = 0; offset < size; offset += ROW_BYTES) {
        const size_t count = (size_t)min64((int64_t)(size - offset), ROW_BYTES);
        const bool blank = !memcmp(bytes + offset, zeros, count);

        if (open && blank)
            fputs("]])\n", scene->file);
        if (!open && !blank) {
            fputs("write(", scene->file);
            put_address(scene, address + offset);
            fputs(", [[", scene->file);
        }
        open = !blank;
        for (size_t i = 0; open && i < count; i++)
            fprintf(scene->file, "%s%02x", i == 0 ? "\n" : i % 4 ? "" : " ", bytes[offset + i]);
    }
    if (open)
        fputs("]])\n", scene->file);
}

static void put_write(void *context, uint32_t address, const void *data, size_t size)
{
    const struct scene *scene = context;
    const uint8_t *bytes = data;

    if (size != 1 && size != 4) {
        put_memory(scene, address, bytes, size);
        return;
    }
    fputs(size == 1 ? "poke(" : "poke32(", scene->file);
    put_address(scene, address);
    fputs(", 0x", scene->file);
    while (size > 1 && !bytes[size - 1])
        size--;
    while (size--)
        fprintf(scene->file, "%02X", bytes[size]);
    fputs(")\n", scene->file);
}

/* A sprite that its fields cannot set is among the set-up writes. */
static bool needs_fields(const struct machine *machine, uint32_t sprite)
{
    bool used = false;

    for (const spritechip_field *field = machine->model->fields; field->name; field++) {
        const int64_t value = spritechip_get_field(machine->chip, sprite, field);

        if (!field_takes(field, value))
            return false;
        used |= value != 0;
    }
    return used &&
           spritechip_describe_sprite(machine->chip, sprite).state != SPRITECHIP_SPRITE_LIST_ENDED;
}

static void put_sprite(const struct scene *scene, uint32_t sprite)
{
    const char *separator = "";

    fprintf(scene->file, "sprite[%u] = {", sprite);
    for (const spritechip_field *field = scene->machine->model->fields; field->name; field++) {
        const int64_t value = spritechip_get_field(scene->machine->chip, sprite, field);

        if (value == field->initial && !field->essential)
            continue;
        if (field->kind == SPRITECHIP_FIELD_FLAG)
            fprintf(scene->file, "%s%s = %s", separator, field->name, value ? "true" : "false");
        else
            fprintf(scene->file, "%s%s = %" PRId64, separator, field->name, value);
        separator = ", ";
    }
    fputs("}\n", scene->file);
}

static void put_registers(struct scene *scene)
{
    fputs(scene_helper, scene->file);
    spritechip_list_setup_writes(scene->machine->chip, put_write, scene);
    fputc('\n', scene->file);
    for (uint32_t sprite = 0; sprite < scene->machine->sprites; sprite++)
        if (needs_fields(scene->machine, sprite))
            put_sprite(scene, sprite);
}

/* `call` is "poke" or "send". */
static void put_call(const struct scene *scene, const char *call, uint32_t address,
                     const uint8_t *bytes, size_t size)
{
    fprintf(scene->file, "%s(", call);
    put_address(scene, address);
    fputs(size == 1 ? ", " : ", {", scene->file);
    for (size_t i = 0; i < size; i++)
        fprintf(scene->file, "%s0x%02X", i == 0 ? "" : i % 12 ? ", " : ",\n    ", bytes[i]);
    fputs(size == 1 ? ")\n" : "})\n", scene->file);
}

/* Zeros are written too, since the frame before has changed them. */
static void put_write_in_loop(void *context, uint32_t address, const void *data, size_t size)
{
    const struct scene *scene = context;

    fputs("  ", scene->file);
    put_call(scene, "poke", address, data, size);
}

static bool is_monitor_register(uint32_t address)
{
    for (const spritechip_symbol *symbol = spritechip_monitor_symbols(); symbol->name; symbol++)
        if (address - symbol->value < symbol->bytes)
            return true;
    return false;
}

/* The scene's machine is at the start of the frame that `events` are from. */
static void put_repeated_frame(struct scene *scene, struct event_list events)
{
    struct event event;

    fprintf(scene->file, "%s-- Frame %" PRIu64 ", over and over.\nwhile true do\n", clock_helper,
            events.frame);
    spritechip_list_setup_writes(scene->machine->chip, put_write_in_loop, scene);
    for (uint32_t sprite = 0; sprite < scene->machine->sprites; sprite++) {
        fputs("  ", scene->file);
        put_sprite(scene, sprite);
    }
    fputs("  line, clock = 0, 0\n", scene->file);
    while (next_event(&events, &event)) {
        if (!is_write(&event) || is_monitor_register(event.address))
            continue;
        fprintf(scene->file, "  at(%u, %u) ", event.at.line, event.at.clock);
        put_call(scene, event.kind == EVENT_SEND ? "send" : "poke", event.address, event.bytes,
                 event.size);
    }
    fputs("  wait_frame()\nend\n", scene->file);
}

/* `frame_events` is NULL for a scene of the registers as they stand. */
static const char *write_scene(const struct machine *machine, const struct event_list *frame_events,
                               const char *path)
{
    struct output_file output;
    const char *problem = output_file_open(&output, path);
    struct scene scene = {machine, output.file};

    if (problem)
        return problem;
    fprintf(scene.file, "%s\nchip{model = \"%s\"", scene_title, machine->model->name);
    if (machine->model->abilities & SPRITECHIP_CAN_RESIZE)
        fprintf(scene.file, ", width = %u, height = %u, sprites = %u, vram = %u", machine->width,
                machine->height, machine->sprites,
                inspect32(machine->chip, SPRITECHIP_REG_VRAM_SIZE));
    fputs("}\n\n", scene.file);
    if (frame_events)
        put_repeated_frame(&scene, *frame_events);
    else
        put_registers(&scene);
    return output_file_close(&output, NULL);
}

const char *scene_save(const struct history *history, const struct machine *machine,
                       const char *path)
{
    if (!machine_can(machine, SPRITECHIP_CAN_STOP_IN_LINE) || !machine->frame)
        return write_scene(machine, NULL, path);

    const uint64_t frame = machine->frame - 1;
    const char *problem = "the last whole frame is no longer in the history";
    struct replay replay;

    replay_init(&replay, history, (struct machine_options){0});
    if (replay_seek_start(&replay, frame)) {
        const struct event_list events = history_events(history, frame);

        problem = write_scene(replay.machine, &events, path);
    }
    replay_free(&replay);
    return problem;
}
