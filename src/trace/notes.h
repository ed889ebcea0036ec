/* The comments at the top of a recording that say what it was made from, as "# NAME VALUE". */
#ifndef TRACE_NOTES_H
#define TRACE_NOTES_H

#include "sys/files.h"

enum { CHECKSUM_BYTES = sizeof "0123ABCD" };

/* False if the trace has no such note, or is not a plain file. */
bool read_trace_note(const char *trace, const char *name, char value[PATH_BYTES]);

/* A game's CRC-32, as the note "crc32" gives it. */
void game_checksum(const char *game, char checksum[CHECKSUM_BYTES]);

/* Whether `game` is there, and is not the build from which the trace was recorded. */
bool is_other_build(const char *trace, const char *game);

#endif
