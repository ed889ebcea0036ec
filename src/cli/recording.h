/* Plays a cartridge in its emulator, and keeps the trace that our recorder writes there. */
#ifndef CLI_RECORDING_H
#define CLI_RECORDING_H

#include "cli/arguments.h"

/*
 * The recorder writes to the file `part`, which is beside `trace` and may be read as it grows. If
 * that file exists it is empty, and it is written in place.
 *
 * Returns when the emulator has ended. Whatever was recorded is then at `trace`, even after a
 * fault, and the emulator's replay is beside it. Older files of those names stay as they were if
 * nothing was recorded.
 */
bool record_cartridge(const struct arguments *arguments, const char *trace, const char *part,
                      struct fault *fault);

#endif
