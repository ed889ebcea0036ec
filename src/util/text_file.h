/* Reads a user's text file whole. */
#ifndef UTIL_TEXT_FILE_H
#define UTIL_TEXT_FILE_H

#include "util/fault.h"

enum { TEXT_FILE_MAX_BYTES = 256 << 20 };

struct text_file {
    const char *name; /* for messages */
    char *text;       /* ends in a NUL; the caller frees it */
    size_t size;
};

/*
 * A `path` of "-" means standard input. The result has no byte-order mark, and its lines end in LF.
 */
bool text_file_read(const char *path, size_t max_bytes, struct text_file *file,
                    struct fault *fault);

/* Removes a byte-order mark and makes every line end LF, in text that was read some other way. */
void text_file_tidy(struct text_file *file);

/* Turns the no-break spaces that come with text from a web page into plain ones. */
void text_file_plain_spaces(struct text_file *file);

/* Returns why a file that starts with these bytes cannot be read as text, or NULL if it can. */
const char *text_file_problem(const char *start, size_t size);

/* One of those reasons. */
extern const char binary_file_problem[];

#endif
