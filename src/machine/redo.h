/* Draws the last frame again with a change, so that a drag shows while no time passes. */
#ifndef MACHINE_REDO_H
#define MACHINE_REDO_H

#include "machine/machine.h"

/*
 * Runs the chip again from the start of the frame before to where the beam is, with the same
 * traffic. `patch` may poke after each line's own writes. Nothing is dumped a second time. False,
 * with nothing done, if the history does not reach that far or the run is being recorded.
 */
bool machine_redo(struct machine *machine, void (*patch)(void *context), void *context);

#endif
