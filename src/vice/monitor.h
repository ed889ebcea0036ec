/*
 * The commands for VICE's monitor. They set checkpoints, each of which prints an entry in the
 * monitor's log when it is hit, and may then run commands of its own.
 */
#ifndef VICE_MONITOR_H
#define VICE_MONITOR_H

#include "vice/joysticks.h"

/* VICE numbers checkpoints in the order in which they are set. */
enum checkpoint {
    FRAME_BREAK = 1, /* stops at the start of a chosen frame, to run more of the commands */
    FRAME_START,
    ABOVE_DISPLAY,  /* the line before the chip's first fetch; a dump of RAM follows */
    COLOR_DUMP,     /* at the same time; some registers and a dump of colour RAM follow */
    CPU_PORT_STORE, /* the port's bytes follow */
    STORE,
    COLLISION_LOAD,
    MIRROR_LOAD,
    JOYSTICK_2_LOAD, /* the first in a frame; the bytes of both ports follow */
    JOYSTICK_1_LOAD,
};

/* The log and the dumps go to `pipe_name`, in order. First comes a dump of the character ROM. */
void write_recording_commands(FILE *file, const char *pipe_name, const joystick_changes *input);

/* They run to the start of `frame`, and leave the monitor open there. */
void write_reopening_commands(FILE *file, const joystick_changes *input, uint64_t frame);

#endif
