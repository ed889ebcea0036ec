/*
 * The machine owns the chip, and is the only code outside the library that changes it. The judge,
 * scripts and the window all come through here, so they all see the same latches.
 *
 *     machine.c  power and the beam     bus.c       reads and writes
 *     screen.c   the pictures kept      line_log.c  the frame's line latches
 */
#ifndef MACHINE_MACHINE_H
#define MACHINE_MACHINE_H

#include <spritechip/describe.h>

#include "machine/line_log.h"
#include "machine/screen.h"
#include "util/fault.h"

enum button { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN, BUTTON_A, BUTTON_B };

struct controls {
    uint32_t held, pressed; /* a bit per button: down now, and went down since the last frame */
    bool pointing, pointer_down;
    int64_t x, y; /* on the raster */
};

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
};

struct machine {
    struct machine_options options;
    const struct host *host;
    const struct listener *listener;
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
    struct line_log log;
    struct screen screen;
};

/* It has no chip yet. */
void machine_init(struct machine *machine, const struct machine_options *options);
void machine_free(struct machine *machine);

/* Replaces the chip, unless the new one cannot be had. */
spritechip_status machine_power_on(struct machine *machine, const spritechip_options *options);

/* Draws up to `lines` lines now: to the end of the frame or an interrupt at most. */
bool machine_step(struct machine *machine, uint32_t lines);

/* Draws at the host's pace until the beam is next at `line`, or until an interrupt if asked. */
bool machine_wait(struct machine *machine, uint32_t line, bool until_interrupt);

/* Ends a headless run: draws up to the frame limit, or else finishes the frame in progress. */
bool machine_finish(struct machine *machine);

/* Draws a view from the registers as they stand. It moves no beam and changes no latch. */
bool machine_paint(const struct machine *machine, const spritechip_view *view);

/* Gives the screen a last frame, by painting one if no frame was drawn into it. */
bool machine_ensure_picture(struct machine *machine);

static inline bool machine_is_at_limit(const struct machine *machine)
{
    return machine->options.limited && machine->frames_drawn >= machine->options.frames;
}

/* The default chip's font: 128 characters of 8 rows. */
void read_font(uint8_t font[128][8]);

#endif
