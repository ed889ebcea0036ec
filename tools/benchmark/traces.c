/*
 * traces TRACE...: frames a second through the public API on what real programs sent, with the
 * picture in RGB and every latch on. Each is run from one access to the next, and a line at a time.
 * The last column adds the time to read the file. Each figure is the best round's processor time.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <spritechip/describe.h>

#include "clock.h"
#include "trace/reader.h"
#include "util/memory.h"

enum { ROUNDS = 9, MAX_PIXELS = 512 * 512 };

struct access {
    struct moment at;
    uint32_t kind, address;
    size_t first, size;
};

struct recording {
    spritechip_options chip;
    ARRAY(struct access) accesses;
    ARRAY(uint8_t) bytes;
};

static bool read_recording(const char *path, struct recording *recording, struct fault *fault)
{
    static struct trace_entry entry;
    struct trace_reader *reader = trace_reader_open(path, fault);
    bool ended = false;

    while (reader && !ended && trace_reader_next(reader, &entry)) {
        const struct event *event = &entry.event;
        const bool is_event = entry.kind == TRACE_EVENT;
        const size_t size = is_event && is_write(event) ? event->size : 0;

        ended = entry.kind == TRACE_END;
        if (is_event && event->kind == EVENT_POWER_ON)
            recording->chip = event->chip;
        *EXTEND(recording->accesses, 1) =
            (struct access){event->at, is_event ? event->kind : EVENT_CUT, event->address,
                            recording->bytes.count, size};
        memcpy(EXTEND(recording->bytes, size), entry.bytes, size);
    }
    if (reader)
        trace_reader_close(reader);
    return ended;
}

/* Where a program may end a frame early, the chip is asked which line comes next. */
static void move_beam(spritechip *chip, const spritechip_description *model, struct moment *beam,
                      struct moment to, uint32_t max_lines)
{
    while (is_before(*beam, line_start(to.frame, to.line))) {
        const uint32_t lines = (beam->frame < to.frame ? model->lines : to.line) - beam->line;
        uint32_t drawn;

        if (spritechip_run(chip, lines < max_lines ? lines : max_lines, &drawn))
            abort();

        const uint32_t next = beam->line + drawn < model->lines ? beam->line + drawn : 0;
        const uint32_t line = model->abilities & SPRITECHIP_CAN_END_FRAME
                                  ? (uint32_t)spritechip_peek(chip, SPRITECHIP_REG_BEAM_LINE, 4)
                                  : next;

        *beam = line_start(beam->frame + !line, line);
    }
    if (model->abilities & SPRITECHIP_CAN_STOP_IN_LINE && to.clock > beam->clock) {
        spritechip_run_clocks(chip, to.clock - beam->clock, NULL);
        beam->clock = to.clock;
    }
}

/* Gives the processor's seconds for a frame. */
static double replay(const struct recording *recording, uint32_t max_lines)
{
    static uint32_t rgb[MAX_PIXELS];
    const spritechip_description *model = spritechip_describe(recording->chip.model);
    const spritechip_view view = {sizeof view,          model->visible_x,      model->visible_y,
                                  model->visible_width, model->visible_height, .rgb = rgb};
    spritechip *chip;
    struct moment beam = {0};

    if (spritechip_create(&recording->chip, &chip) || spritechip_set_view(chip, 0, &view))
        abort();

    const double start = processor_seconds();

    for (size_t i = 0; i < recording->accesses.count; i++) {
        const struct access *access = &recording->accesses.items[i];

        move_beam(chip, model, &beam, access->at, max_lines);
        if (access->kind == EVENT_READ)
            spritechip_peek(chip, access->address, 1);
        else if (access->kind == EVENT_SEND || access->kind == EVENT_WRITE)
            (access->kind == EVENT_SEND ? spritechip_send : spritechip_write)(
                chip, access->address, recording->bytes.items + access->first, access->size);
    }

    const double taken = processor_seconds() - start;

    spritechip_destroy(chip);
    return taken / (double)beam.frame;
}

static bool measure(const char *path, struct fault *fault)
{
    struct recording recording = {0};
    double reading = INFINITY, whole = INFINITY, by_line = INFINITY;
    bool is_read = true;

    for (int round = 0; round < ROUNDS; round++) {
        const double start = processor_seconds();

        recording.accesses.count = recording.bytes.count = 0;
        is_read = read_recording(path, &recording, fault);
        if (!is_read)
            break;

        const uint64_t frames = recording.accesses.items[recording.accesses.count - 1].at.frame;

        reading = fmin(reading, (processor_seconds() - start) / (double)frames);
        whole = fmin(whole, replay(&recording, UINT32_MAX));
        by_line = fmin(by_line, replay(&recording, 1));
    }
    if (is_read)
        printf("%-32s %10.0f %10.0f %6.2fx %10.0f\n", basename(path), 1 / whole, 1 / by_line,
               by_line / whole, 1 / (whole + reading));
    free(recording.accesses.items);
    free(recording.bytes.items);
    return is_read;
}

int main(int argc, char **argv)
{
    struct fault fault = {0};

    printf("%-32s %10s %10s %7s %10s\n", "frames a second", "long runs", "by line", "ratio",
           "from text");
    for (int i = 1; i < argc; i++)
        if (!measure(argv[i], &fault))
            return fault_report(&fault);
    return 0;
}
