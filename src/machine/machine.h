/*
 * A machine is a chip and the time that it has reached. It applies events to the chip, moves the
 * beam, and tells its observers of both. No other code outside the library changes a chip, so the
 * judge, scripts, traces and the window all see the same latches.
 *
 *     machine.c   the observers, and applying an event      beam.c       moving the beam
 *     bus.c       shorthands that make and apply events     screen.c     the pictures drawn
 *     names.c     the names of registers and fields         line_log.c   the frame's line latches
 *     written.c   what a write reached
 */
#ifndef MACHINE_MACHINE_H
#define MACHINE_MACHINE_H

#include "machine/line_log.h"
#include "machine/observer.h"
#include "machine/screen.h"

struct machine_options {
    struct area view; /* what pictures show, in the user's coordinates; empty for all */
    unsigned planes;  /* PLANE_*, besides those that observers need */
    uint32_t explain; /* SPRITECHIP_EXPLAIN_*, likewise */
    bool log_lines;
};

/* Any code may read these fields. Only the files of this folder write them. */
struct machine {
    struct machine_options options;
    ARRAY(const struct observer *) observers;
    const struct observer *sole_observer; /* during a redo, the only one that is told anything */
    bool finds_targets;                   /* some observer has needed them */

    spritechip *chip;
    const spritechip_description *model;
    uint32_t width, height, sprites; /* a frame may end short of that height */
    struct area visible; /* the part of the raster that a screen shows, of the last whole frame */
    struct point origin; /* see coordinates.h */

    uint64_t frame;
    uint32_t line, clock;
    uint32_t frame_lines; /* of the last whole frame */
    uint32_t power_ons;
    uint64_t edits;             /* counts the events for which is_edit() holds */
    struct event_source source; /* given to the events that bus.c makes */

    bool skip_drawing; /* frames that start now are neither drawn nor logged */
    struct line_log log;
    struct screen screen;
};

/* The new machine has no chip until one is powered on. */
struct machine *machine_create(const struct machine_options *options);
void machine_destroy(struct machine *machine);

/* Observers are told in the order in which they were added. The machine keeps the pointer. */
void machine_add_observer(struct machine *machine, const struct observer *observer);
void machine_remove_observer(struct machine *machine, const struct observer *observer);

/* All that the options and the observers need. */
struct needs machine_needs(const struct machine *machine);

/*
 * Carries out an event now, and sets its time. Only a power-on can fail, and then the old chip
 * stays.
 */
spritechip_status machine_apply(struct machine *machine, struct event *event);

/* Replaces the chip's state with a saved one. Observers are not told. */
bool machine_load(struct machine *machine, const void *state, size_t size);

/*
 * Between these two calls only `observer` is told anything, since the others have seen these frames
 * before. If an observer forbids a redo, machine_start_redo() does nothing and returns false.
 */
bool machine_start_redo(struct machine *machine, const struct observer *observer);
void machine_end_redo(struct machine *machine);

/* For a judge's case, which is smaller than its chip and may lie anywhere. A power-on resets it. */
void machine_set_picture(struct machine *machine, struct area visible, struct point origin);

/* Says where the events that bus.c makes from now on come from. A power-on resets it. */
void machine_set_source(struct machine *machine, struct event_source source);

/* The planes take effect with the next chip. */
void machine_set_planes(struct machine *machine, unsigned planes);

void machine_skip_drawing(struct machine *machine, bool skip);

static inline struct moment machine_now(const struct machine *machine)
{
    return (struct moment){machine->frame, machine->line, machine->clock};
}

static inline bool machine_can(const struct machine *machine, uint32_t ability)
{
    return machine->model->abilities & ability;
}

/* How many lines the frame that the latches describe has so far. */
static inline uint32_t machine_lines_drawn(const struct machine *machine)
{
    return machine->line ? machine->line : machine->frame_lines;
}

/* The height of a frame at the model's frame rate. A program may end one sooner or later. */
static inline uint32_t usual_frame_lines(const struct machine *machine)
{
    return machine_can(machine, SPRITECHIP_CAN_END_FRAME) ? machine->model->visible_height
                                                          : machine->height;
}

static inline struct area machine_raster(const struct machine *machine)
{
    return (struct area){0, 0, machine->width, machine->height};
}

static inline bool machine_should_tell(const struct machine *machine,
                                       const struct observer *observer)
{
    return !machine->sole_observer || machine->sole_observer == observer;
}

/* Whether the raster is too large for the machine's screen. */
static inline bool has_large_raster(const struct machine *machine)
{
    return max64(machine->width, machine->height) > SCREEN_MAX_SIDE;
}

/* How many pixels at the left of the beam's line are blanked, so that nothing collides there. */
static inline uint32_t blank_column_width(const struct machine *machine)
{
    const struct spritechip_blank_column column = machine->model->blank_column;

    return (inspect8(machine->chip, column.address) & column.bits) == column.bits ? column.width
                                                                                  : 0;
}

/* beam.c */

/* Draws up to `lines` lines. It stops early at the end of the frame and at an interrupt. */
bool machine_step(struct machine *machine, uint32_t lines, struct fault *fault);

/*
 * Moves on to a clock of this line, unless the beam is there already or the model cannot stop in a
 * line. That draws and latches nothing until the line ends, so observers are not told.
 */
void machine_move_to_clock(struct machine *machine, uint32_t clock);

/* For machine.c and beam.c: takes the last frame's height from a chip whose frames vary. */
void machine_follow_frame_height(struct machine *machine);

/* The most lines that are left before `to`, or before the end of this frame if that comes first. */
static inline uint32_t machine_lines_until(const struct machine *machine, struct moment to)
{
    return (to.frame > machine->frame ? machine->height : to.line) - machine->line;
}

/* Later steps draw into `view` as well as the screen. `slot` is 0 or 1, and NULL empties it. */
void machine_set_view(const struct machine *machine, unsigned slot, const spritechip_view *view);

/* Draws a view from the registers as they stand. It moves no beam and changes no latch. */
bool machine_paint(const struct machine *machine, const spritechip_view *view);

/* The same, but into a new screen, as its last frame. */
bool machine_paint_screen(const struct machine *machine, struct area area, unsigned planes,
                          struct screen *screen, struct fault *fault);

/* The part of the raster that pictures show. False if --view reaches outside it. */
bool machine_view_area(const struct machine *machine, struct area *area, struct fault *fault);

/* bus.c */

/* NULL options give the default chip. */
spritechip_status machine_power_on(struct machine *machine, const spritechip_options *options);
void machine_write(struct machine *machine, uint32_t address, const void *data, size_t size);
void machine_send(struct machine *machine, uint32_t address, const void *data, size_t size);

/* `size` is 1 to 8 bytes, little-endian. */
void machine_poke(struct machine *machine, uint32_t address, uint64_t value, size_t size);
uint64_t machine_peek(struct machine *machine, uint32_t address, size_t size);

void machine_set_field(struct machine *machine, uint32_t sprite, const spritechip_field *field,
                       int64_t value);
void machine_arm_pen(struct machine *machine, int64_t x, int64_t y);

/* Clears pending interrupts as a program's handler would. */
void machine_acknowledge(struct machine *machine, uint32_t causes);

/* The default chip's font: 128 characters of 8 rows. */
void read_font(uint8_t font[128][8]);

#endif
