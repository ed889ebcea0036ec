/* A trace that is read while it is still being written: a pipe, or an emulator's recording. */
#ifndef TRACE_FEED_H
#define TRACE_FEED_H

#include "sys/process.h"

struct feed {
    FILE *file; /* several readers may share it, unless it is a pipe */
    /* The file may grow for as long as this process runs. NULL for a pipe. */
    struct background *writer;
    /* Lets a moment pass while no text has come. If it is NULL or gives false, the read gives up.
     */
    bool (*wait)(void *context);
    void *context;
};

enum { FEED_FAILED = -1, FEED_GAVE_UP = -2 };

/*
 * Reads what has come after the first `offset` bytes, and waits if that is nothing. Returns the
 * size, which is 0 once the writer is done, or FEED_GAVE_UP, or FEED_FAILED with errno set.
 */
long feed_read(const struct feed *feed, uint64_t offset, char *bytes, size_t capacity);

#endif
