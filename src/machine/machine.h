/*
 * The machine owns the chip, and is the only code outside the library that changes it. The judge,
 * scripts and the window all come through here, so they all see the same latches.
 *
 *     power.c     powering on             history.c       the past       trace_*.c  traces
 *     bus.c       reads and writes        replay.c        going back     why.c      explanations
 *     beam.c      running and waiting     redo.c          changing the last frame
 *     screen.c    the pictures kept       line_log.c      the frame's line latches
 */
#ifndef MACHINE_MACHINE_H
#define MACHINE_MACHINE_H

#include <spritechip/describe.h>

#include "machine/controls.h"
#include "machine/history.h"
#include "machine/line_log.h"
#include "machine/screen.h"
#include "machine/trace_writer.h"
#include "util/fault.h"

/* Whoever shows a run to a person. A headless run has none. */
struct host {
    void *context;
    /* Presents, and returns once the beam may move: how many lines, or 0 to end the run. */
    uint32_t (*pace)(void *context);
    void (*drawn)(void *context, uint32_t lines);
    /* Stops until the person goes on. False ends the run. */
    bool (*pause)(void *context);
    /* Called now and then while a script works for long without waiting. False ends the run. */
    bool (*poll)(void *context);
    struct controls (*controls)(void *context);
};

/* What happened in one machine_step(). */
struct step {
    bool pen_latched, frame_ended;
};

/* Whoever writes out a run's results. A call that returns false sets the machine's fault. */
struct listener {
    void *context;
    uint32_t latches; /* the SPRITECHIP_CAPTURE_* bits that it needs */
    bool (*frame_starting)(void *context);
    spritechip_line_callback *line; /* only if it needs that latch */
    bool (*stepped)(void *context, struct step step);
};

struct machine_options {
    struct area view; /* in the user's coordinates; empty for the whole picture */
    bool limited;
    uint64_t frames; /* if limited */
    unsigned planes; /* what to draw in every frame */
    bool log_lines;
    uint32_t explain; /* SPRITECHIP_EXPLAIN_*, to switch on in every chip */
    enum history_length history;
};

struct machine {
    struct machine_options options;
    const struct host *host;
    const struct listener *listener;
    struct trace_writer *recorder;
    const struct machine *live; /* itself, or the one whose past it shows */
    struct fault fault; /* why a call returned false; STATUS_FINE if the run is simply over */

    spritechip *chip;
    const spritechip_description *model;
    uint32_t width, height, sprites;
    uint32_t power_ons;
    uint64_t moves; /* rises whenever the beam moves or the chip is replaced */
    uint64_t edits; /* rises with every write, but for those that aim the pen */
    uint32_t line;
    uint64_t frame, frames_drawn; /* of this chip, and of the whole run */

    struct area visible;        /* what a viewer is shown of the raster */
    int64_t origin_x, origin_y; /* what the user calls the raster's corner */
    uint32_t case_number;       /* of a judge input; if not 0, dumps give it for the frame */

    struct controls controls;
    bool pointer_wanted; /* the script reads the pointer */
    struct input_track input;
    struct write_source source; /* of the writes that come next */
    struct history history;
    bool blind;             /* frames that start now are neither drawn nor logged */
    uint64_t frame_to_save; /* the history saves the chip as this frame starts, unless it is 0 */
    struct line_log log;
    struct screen screen;
};

/* It has no chip yet. */
void machine_init(struct machine *machine, const struct machine_options *options);
void machine_free(struct machine *machine);

/* Replaces the chip, unless the new one cannot be had. */
spritechip_status machine_power_on(struct machine *machine, const spritechip_options *options);

/* Replaces the chip's state with a saved one. It leaves the history alone. */
bool machine_load(struct machine *machine, const void *state, size_t size);

static inline struct moment machine_now(const struct machine *machine)
{
    return (struct moment){machine->frame, machine->line};
}

/* The same, with frames counted from the start of the script, over all its chips. */
static inline struct moment machine_run_time(const struct machine *machine)
{
    const struct machine *live = machine->live;

    return (struct moment){live->frames_drawn - live->input.first_frame -
                               (live->frame - machine->frame),
                           machine->line};
}

static inline bool machine_is_past(const struct machine *machine)
{
    return machine->live != machine;
}

/* Draws up to `lines` lines now: to the end of the frame or an interrupt at most. */
bool machine_step(struct machine *machine, uint32_t lines);

/* Draws at the host's pace until the beam is next at `line`, or until an interrupt if asked. */
bool machine_wait(struct machine *machine, uint32_t line, bool until_interrupt);

/* A headless run ends at the frame limit, or else with the frame in progress. */
bool machine_is_finished(const struct machine *machine);
bool machine_finish(struct machine *machine);

/* Starts a script's input: what --input fed, and with `again` what the last script got after that.
 */
void machine_start_input(struct machine *machine, bool again);

/* Holds these from now on. Buttons that were not held before count as pressed in this frame. */
void machine_set_controls(struct machine *machine, struct controls controls);

/* Draws a view from the registers as they stand. It moves no beam and changes no latch. */
bool machine_paint(const struct machine *machine, const spritechip_view *view);

/* The same into a new screen, as its last frame. */
bool machine_paint_screen(struct machine *machine, struct area area, unsigned planes,
                          struct screen *screen);

/* The part of the raster that pictures show. False if --view reaches outside it. */
bool machine_view_area(struct machine *machine, struct area *area);

static inline struct area machine_raster(const struct machine *machine)
{
    return (struct area){0, 0, machine->width, machine->height};
}

static inline bool machine_is_at_limit(const struct machine *machine)
{
    return machine->options.limited && machine->frames_drawn >= machine->options.frames;
}

/* The one door to the bus: every write, and every read that may have a side effect. */
void machine_write(struct machine *machine, uint32_t address, const void *data, size_t size);
void machine_send(struct machine *machine, uint32_t address, const void *data, size_t size);

/* `size` is 1 to 8 bytes, little-endian. */
void machine_poke(struct machine *machine, uint32_t address, uint64_t value, size_t size);
uint64_t machine_peek(struct machine *machine, uint32_t address, size_t size);

/* Does a write or a read from the history again. */
void machine_repeat(struct machine *machine, const struct bus_event *event);

/* Says where the writes that follow come from. `file` need not end in a NUL. */
void machine_set_source(struct machine *machine, const char *file, size_t length, uint32_t line);

void machine_set_field(struct machine *machine, uint32_t sprite, const spritechip_field *field,
                       int64_t value);
void machine_arm_pen(struct machine *machine, int64_t x, int64_t y);

/* Clears pending interrupts as a program's handler would. */
void machine_acknowledge(struct machine *machine, uint32_t causes);

/* The default chip's font: 128 characters of 8 rows. */
void read_font(uint8_t font[128][8]);

#endif
