/* A sandboxed Lua 5.4 that drives a machine's chip. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "machine/machine.h"
#include "script/types.h"
#include "util/text.h"

struct script;

struct chunk {
    const char *text;
    size_t size;
    const char *name; /* for messages, with the line that it starts on */
    unsigned line;
    bool last; /* no more lines will come, so an incomplete chunk is an error */
    bool json;
};

/* The machine must have a chip. */
struct script *script_create(struct machine *machine, const struct script_options *options);

/*
 * Runs what is left to finalise, which can pass a limit as any code can, and frees the script.
 * Returns the status that exit() gave, but never 0 after a failed check.
 */
int script_destroy(struct script *script, struct fault *fault);

enum script_result script_run_file(struct script *script, struct fault *fault);

/* Gives an expression's values in `*values`, which lasts until the next call: as a JSON array, or
 * between tabs. May be called while the script waits. */
enum script_result script_run_chunk(struct script *script, const struct chunk *chunk,
                                    const text_buffer **values, struct fault *fault);

/* Has later chunks use another machine, such as one that shows the past. */
void script_set_machine(struct script *script, struct machine *machine);

unsigned script_checks(const struct script *script);

#endif
