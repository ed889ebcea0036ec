/*
 * How deep in brackets, blocks and long strings some Lua is. Lua itself can say whether a chunk is
 * complete only by compiling all of it, which for each line of a long one would take minutes.
 */
#ifndef CLI_NESTING_H
#define CLI_NESTING_H

#include <stdbool.h>
#include <stddef.h>

struct nesting {
    long depth;
    size_t long_bracket; /* the length of the one that is open, such as 3 for "[=[", or 0 */
};

/* Takes the next line, up to its line end or NUL. True if something is then still open. */
bool nesting_follow(struct nesting *nesting, const char *line);

#endif
