/* The files that a run has read, so that the window can reload when one is saved. */
#ifndef CLI_FILE_WATCH_H
#define CLI_FILE_WATCH_H

#include <stdint.h>

#include "util/text.h"

struct watched_file {
    char *path;
    uint64_t stamp;
};

typedef ARRAY(struct watched_file) file_watch;

/* Watches a file from now on. With `written`, only notes that the change was the run's own. */
void file_watch_add(file_watch *watch, const char *path, bool written);
bool file_watch_changed(const file_watch *watch);
void file_watch_clear(file_watch *watch);

#endif
