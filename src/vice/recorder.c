#include "vice/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "vice/collisions.h"
#include "vice/instructions.h"
#include "vice/memory.h"

enum warning { NEW_CHIP, UNKNOWN_STORE, UNKNOWN_LOAD, LATE_MEMORY, WARNINGS };

static const char *const warnings[WARNINGS] = {
    [NEW_CHIP] = "after a reset or a snapshot the trace goes on with a new chip, which cannot be "
                 "reopened",
    [UNKNOWN_STORE] = "VICE does not tell all that a ROL or an undocumented instruction stores, so "
                      "such a byte may be wrong until the next line 47",
    [UNKNOWN_LOAD] = "VICE tells all that a collision read gave only for LDA, LDX and LDY, so the "
                     "other bits are not checked",
    [LATE_MEMORY] = "the picture uses the zero page or the stack, whose changes are recorded only "
                    "once a frame",
};

struct recorder {
    FILE *replay;
    struct writer writer;
    struct peeks peeks;
    struct memory memory;
    struct collisions collisions;
    uint64_t origin; /* VICE's clock as frame 0 began */
    bool has_dump;   /* `peeks` has a dump that is not yet followed */
    /* The registers of a new chip hold collisions that it never saw, until they are read. */
    bool has_old_collisions[2];
    struct joysticks joysticks;
    uint64_t joysticks_read_until; /* the frame after the last in which the program read them */
    bool has_warned[WARNINGS];
};

static uint64_t frame_of(const struct recorder *recorder)
{
    return recorder->writer.cycle / FRAME_CYCLES;
}

static void warn(struct recorder *recorder, enum warning warning)
{
    if (!recorder->has_warned[warning])
        fprintf(stderr, "spritechip: frame %" PRIu64 ": %s\n", frame_of(recorder),
                warnings[warning]);
    recorder->has_warned[warning] = true;
}

static void power_on(struct recorder *recorder)
{
    recorder->memory = (struct memory){.writer = &recorder->writer,
                                       .character_rom = recorder->peeks.character_rom,
                                       .cpu_port = 0xFF};
    recorder->collisions = (struct collisions){0};
    recorder->joysticks = (struct joysticks){0};
    recorder->joysticks_read_until = 0;
    write_new_chip(&recorder->writer);
}

/*
 * Moves to the entry's time. A checkpoint is hit in every frame, so only a reset or a snapshot
 * makes the clock go back or skip frames.
 */
static bool follow_clock(struct recorder *recorder, const struct log_entry *entry,
                         struct fault *fault)
{
    const uint64_t in_frame = (uint64_t)entry->line * LINE_CYCLES + entry->cycle;

    if (entry->clock - recorder->origin - recorder->writer.cycle > 4 * (uint64_t)FRAME_CYCLES) {
        warn(recorder, NEW_CHIP);
        power_on(recorder);
        recorder->origin = entry->clock - in_frame;
        recorder->has_old_collisions[0] = recorder->has_old_collisions[1] = true;
        recorder->replay = NULL;
    }
    recorder->writer.cycle = entry->clock - recorder->origin;
    if (recorder->writer.cycle % FRAME_CYCLES != in_frame)
        return fail(fault, STATUS_BAD_INPUT, "VICE must emulate a PAL Commodore 64");
    follow_sprites(&recorder->collisions, recorder->memory.registers, recorder->writer.cycle);
    return true;
}

static bool is_collision_register(const struct recorder *recorder, uint16_t address)
{
    const uint32_t number = address % CHIP_PERIOD;

    return reaches_io(&recorder->memory, address) && address < CHIP_END &&
           (number == SPRITE_COLLISION || number == BACKGROUND_COLLISION);
}

static void read_collisions(struct recorder *recorder, uint16_t address, struct partial_byte byte)
{
    const uint32_t number = address % CHIP_PERIOD;
    bool *has_old = &recorder->has_old_collisions[number - SPRITE_COLLISION];
    const uint8_t mask = collision_mask(&recorder->collisions, recorder->memory.registers, number,
                                        byte.value, recorder->writer.cycle);

    write_read(&recorder->writer, CHIP + number, byte.value, *has_old ? 0 : mask & byte.known);
    /* The new chip has all of its registers and memory once a frame has passed. */
    if (frame_of(recorder) >= 2)
        *has_old = false;
}

/* A switch pulls its pin low. So does a scan of the keyboard, during which a port tells nothing. */
static void sample_joysticks(struct recorder *recorder)
{
    const uint8_t *cia = recorder->memory.cia_1, *pins = recorder->peeks.cia_1;
    const uint8_t driven_a = port_pins(cia[PORT_A], cia[DIRECTION_A]);
    const uint8_t driven_b = port_pins(cia[PORT_B], cia[DIRECTION_B]);
    struct joysticks now = recorder->joysticks;

    if ((driven_a & JOYSTICK_SWITCHES) == JOYSTICK_SWITCHES)
        now.held[CONTROL_PORT_2] = ~pins[PORT_A] & JOYSTICK_SWITCHES;
    if ((driven_a & 0x7F) == 0x7F && driven_b == 0xFF)
        now.held[CONTROL_PORT_1] = ~pins[PORT_B] & JOYSTICK_SWITCHES;
    now.frame = frame_of(recorder);
    if (now.held[CONTROL_PORT_2] != recorder->joysticks.held[CONTROL_PORT_2])
        write_input(&recorder->writer, now.held[CONTROL_PORT_2]);
    if (recorder->replay && memcmp(now.held, recorder->joysticks.held, sizeof now.held) != 0)
        add_to_replay(recorder->replay, &now);
    recorder->joysticks = now;
}

static void follow_cpu_port(struct recorder *recorder)
{
    const uint8_t *port = recorder->peeks.cpu_port;

    recorder->memory.cpu_port = port_pins(port[CPU_PORT], port[CPU_PORT_DIRECTION]);
}

/*
 * VICE logs an instruction's store after a dump that already holds it. So a dump is followed only
 * once the clock has moved on.
 */
static void follow_waiting_dump(struct recorder *recorder)
{
    recorder->has_dump = false;
    recorder->writer.pc = NO_INSTRUCTION;
    if (!follow_dump(&recorder->memory, &recorder->peeks) && frame_of(recorder) > 0)
        warn(recorder, LATE_MEMORY);
}

static void follow_entry(struct recorder *recorder, const struct log_entry *entry)
{
    recorder->writer.pc = entry->pc;
    switch (entry->checkpoint) {
    case COLOR_DUMP:
        recorder->has_dump = true;
        follow_cpu_port(recorder);
        if (frame_of(recorder) >= recorder->joysticks_read_until)
            sample_joysticks(recorder);
        break;
    case CPU_PORT_STORE:
        follow_cpu_port(recorder);
        break;
    case STORE:
        /* An indexed store reads its address first, and the log leaves that read out. */
        if (is_collision_register(recorder, entry->address) && entry->is_indexed &&
            !modifies_memory(entry))
            read_collisions(recorder, entry->address, (struct partial_byte){0});
        if (!follow_store(&recorder->memory, entry))
            warn(recorder, UNKNOWN_STORE);
        break;
    case COLLISION_LOAD:
    case MIRROR_LOAD:
        if (!is_collision_register(recorder, entry->address))
            break;
        read_collisions(recorder, entry->address, loaded_byte(entry));
        if (loaded_byte(entry).known != 0xFF)
            warn(recorder, UNKNOWN_LOAD);
        break;
    case JOYSTICK_1_LOAD:
    case JOYSTICK_2_LOAD:
        sample_joysticks(recorder);
        recorder->joysticks_read_until = frame_of(recorder) + 1;
        break;
    default:
        break;
    }
}

static bool flush(struct recorder *recorder, struct fault *fault)
{
    return (flush_writer(&recorder->writer) && (!recorder->replay || !fflush(recorder->replay))) ||
           fail(fault, STATUS_BAD_INPUT, "the recording ends here: %s", strerror(errno));
}

static enum recording_end follow_log(struct recorder *recorder, const struct recording *recording,
                                     struct fault *fault)
{
    /* The first entry comes at once. Later, the user may fill the log from the monitor. */
    enum { MOST_OPENING_LINES = 1000 };
    struct log_entry entry;

    if (!read_log_entry(recording->log, MOST_OPENING_LINES, &entry, &recorder->peeks)) {
        if (feof(recording->log) || ferror(recording->log))
            return RECORDING_LOG_ENDED;
        fail(fault, STATUS_BAD_INPUT,
             "the recorder cannot follow this VICE, whose monitor's log has another form; it is "
             "known to work with 3.7.1 and 3.9");
        return RECORDING_FAILED;
    }
    do {
        if (recorder->has_dump && entry.clock != recorder->origin + recorder->writer.cycle)
            follow_waiting_dump(recorder);
        if (!follow_clock(recorder, &entry, fault))
            return RECORDING_FAILED;
        if (frame_of(recorder) >= recording->frames) {
            write_end(&recorder->writer, recording->frames);
            return RECORDING_COMPLETE;
        }
        follow_entry(recorder, &entry);
        if (entry.checkpoint == FRAME_START && !flush(recorder, fault))
            return RECORDING_FAILED;
    } while (read_log_entry(recording->log, UINT64_MAX, &entry, &recorder->peeks));
    return RECORDING_LOG_ENDED;
}

enum recording_end record(const struct recording *recording, struct fault *fault)
{
    struct recorder *recorder = check_alloc(calloc(1, sizeof *recorder));
    enum recording_end end = RECORDING_NEVER_STARTED;

    recorder->writer.file = recording->trace;
    recorder->replay = recording->replay;
    if (read_log_start(recording->log, &recorder->peeks)) {
        if (recorder->replay)
            start_replay(recorder->replay);
        write_heading(&recorder->writer, recording->notes);
        power_on(recorder);
        end = follow_log(recorder, recording, fault);
        if (end != RECORDING_FAILED && !flush(recorder, fault))
            end = RECORDING_FAILED;
    }
    free(recorder->writer.lines.items);
    free(recorder);
    return end;
}
