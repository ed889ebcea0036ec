/* A file that takes its name only once it is whole, so that a failed write loses nothing. */
#ifndef IMAGE_OUTPUT_H
#define IMAGE_OUTPUT_H

#include <limits.h>
#include <stdio.h>

struct output {
    FILE *file;
    char path[PATH_MAX];
    char draft[PATH_MAX]; /* empty for a device or pipe, which is written directly */
};

/* Each returns NULL, or a phrase that says what failed. */
const char *output_open(struct output *output, const char *path);
/* Keeps the file unless a write failed or `problem` is not NULL. */
const char *output_close(struct output *output, const char *problem);

#endif
