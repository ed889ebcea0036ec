#include "util/file_list.h"

#include <string.h>

#include "sys/files.h"

static void add_file(void *context, const char *path, bool readable)
{
    file_list *files = context;

    *EXTEND(*files, 1) = (struct listed_file){copy_string(path), readable};
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct listed_file *)a)->path, ((const struct listed_file *)b)->path);
}

bool list_files(const char *folder, file_list *files)
{
    if (!walk_folder(folder, add_file, files))
        return false;
    if (files->count)
        qsort(files->items, files->count, sizeof *files->items, by_path);
    return true;
}

void file_list_free(file_list *files)
{
    for (size_t i = 0; i < files->count; i++)
        free(files->items[i].path);
    free(files->items);
}
