/* A file that takes its name only once it is whole, so that a failed write loses nothing. */
#ifndef SYS_OUTPUT_FILE_H
#define SYS_OUTPUT_FILE_H

#include <stdint.h>

#include "sys/files.h"

enum { TEMPORARY_NAME_BYTES = PATH_BYTES + 64 };

/*
 * Gives this process a name in the folder where `beside` would be written, so that a rename can
 * replace that file. For a device or a pipe it is in the current folder. `ending` is a few letters.
 */
void name_temporary_file(char name[TEMPORARY_NAME_BYTES], const char *beside, const char *ending);

struct output_file {
    FILE *file;
    char path[PATH_BYTES];
    char temporary[TEMPORARY_NAME_BYTES]; /* empty for a device or pipe, written directly */
};

/* Each of these calls returns NULL on success, or a phrase that says what failed. */
const char *output_file_open(struct output_file *output, const char *path);
/* Keeps the file unless a write failed or `problem` is not NULL. */
const char *output_file_close(struct output_file *output, const char *problem);

/*
 * Closes an unbuffered file after a failed write, and keeps its first `size` bytes. An older file
 * is not replaced: the new one then gets a name of its own that ends in `extension`. True if it was
 * kept, and `path` then says where.
 */
bool output_file_keep_start(struct output_file *output, uint64_t size, const char *extension);

/* Checks in advance that the file could be opened. It leaves no file behind. */
const char *output_file_check(const char *path);

#endif
