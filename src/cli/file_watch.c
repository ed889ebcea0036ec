#include "cli/file_watch.h"

#include <string.h>

#include "sys/files.h"

void file_watch_add(file_watch *watch, const char *path, bool written)
{
    for (struct watched_file *file = watch->items; file && file < watch->items + watch->count;
         file++) {
        if (!strcmp(file->path, path)) {
            file->stamp = written ? file_info(path).stamp : file->stamp;
            return;
        }
    }
    if (!written)
        *EXTEND(*watch, 1) = (struct watched_file){copy_string(path), file_info(path).stamp};
}

bool file_watch_changed(const file_watch *watch)
{
    for (size_t i = 0; i < watch->count; i++) {
        const struct file_info file = file_info(watch->items[i].path);

        /* While an editor is replacing a file it may be missing or empty for a moment. */
        if (file.kind == FILE_PLAIN && file.size && file.stamp != watch->items[i].stamp)
            return true;
    }
    return false;
}

void file_watch_clear(file_watch *watch)
{
    for (size_t i = 0; i < watch->count; i++)
        free(watch->items[i].path);
    free(watch->items);
    *watch = (file_watch){0};
}
