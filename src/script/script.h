/* A sandboxed Lua 5.4 that drives a runner's chip. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "runner/runner.h"

struct script;

struct script_options {
    const char *path; /* of the script, or NULL: paths are then relative to the working folder */
    int64_t seed;
    bool update;  /* expect_picture() writes its picture */
    FILE *output; /* for print() */
    /* Optional: also hears what is printed, and each warning or failed check. */
    void (*echo)(void *context, const char *text, bool warning);
    void *echo_context;
};

enum script_result {
    SCRIPT_DONE,
    SCRIPT_INCOMPLETE, /* the chunk needs more lines */
    SCRIPT_ERROR,      /* see the fault; more chunks may follow */
    SCRIPT_HALTED,     /* the run is over, with a fault or without */
    SCRIPT_EXITED,     /* it called exit() */
};

struct chunk {
    const char *text;
    size_t size;
    const char *name; /* for messages, with the line that it starts on */
    unsigned line;
    bool last; /* no more lines will come, so an incomplete chunk is an error */
    bool json;
};

/* The runner must have a chip. */
struct script *script_create(struct runner *runner, const struct script_options *options);

/*
 * Runs what is left to finalise, which can pass a limit as any code can, and frees the script.
 * Returns the status that exit() gave, but never 0 after a failed check.
 */
int script_destroy(struct script *script, struct fault *fault);

enum script_result script_run_file(struct script *script, struct fault *fault);

/* Gives an expression's values in `*values`, which lasts until the next call: as a JSON array, or
 * between tabs. May be called while the script waits. */
enum script_result script_run_chunk(struct script *script, const struct chunk *chunk,
                                    const char **values, struct fault *fault);

unsigned script_checks(const struct script *script);

#endif
