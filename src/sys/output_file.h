/* A file that takes its name only once it is whole, so that a failed write loses nothing. */
#ifndef SYS_OUTPUT_FILE_H
#define SYS_OUTPUT_FILE_H

#include "sys/files.h"

struct output_file {
    FILE *file;
    char path[PATH_BYTES];
    char temporary[PATH_BYTES]; /* empty for a device or pipe, which is written directly */
};

/* Each returns NULL, or a phrase that says what failed. */
const char *output_file_open(struct output_file *output, const char *path);
/* Keeps the file unless a write failed or `problem` is not NULL. */
const char *output_file_close(struct output_file *output, const char *problem);

/* Says now what would keep the file from being opened later. It leaves nothing behind. */
const char *output_file_check(const char *path);

#endif
