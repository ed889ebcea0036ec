/* Names a program counter by an assembler's symbol file. docs/symbols.md has the rules. */
#ifndef TRACE_SYMBOLS_H
#define TRACE_SYMBOLS_H

#include "sys/files.h"
#include "util/text.h"

/* NULL stands for none, in every call. */
struct symbols;

/* NULL, with the fault, if the file cannot be read or is of no known kind. */
struct symbols *symbols_load(const char *path, struct fault *fault);
void symbols_free(struct symbols *symbols);

/*
 * Appends the nearest label at or below `pc`, and any offset in decimal, as "NMI_HANDLER.6+3". A
 * question mark follows if several banks share that address. The text is printable ASCII.
 * False, with nothing appended, if no label is near enough.
 */
bool append_symbol(text_buffer *text, const struct symbols *symbols, uint32_t pc);

/*
 * Finds the symbol file beside a game or a trace. For a trace, it first looks beside the game that
 * the trace names in a comment: "# game /absolute/path/of/game.sms".
 */
bool find_symbol_file(const char *game_or_trace, char path[PATH_BYTES]);

#endif
