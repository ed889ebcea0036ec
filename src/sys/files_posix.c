#include "sys/files.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

_Static_assert(PATH_BYTES >= PATH_MAX, "realpath() may fill PATH_MAX bytes");

static struct file_info info_of(const struct stat *about)
{
    const uint64_t parts[] = {about->st_dev, about->st_ino, (uint64_t)about->st_size,
                              (uint64_t)about->st_mtim.tv_sec, (uint64_t)about->st_mtim.tv_nsec};
    struct file_info info = {.kind = S_ISREG(about->st_mode)   ? FILE_PLAIN
                                     : S_ISDIR(about->st_mode) ? FILE_FOLDER
                                                               : FILE_SPECIAL,
                             .size = (uint64_t)about->st_size};

    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        info.stamp = (info.stamp + parts[i] + 1) * 0x9E3779B97F4A7C15;
    return info;
}

struct file_info file_info(const char *path)
{
    struct stat about;

    return stat(path, &about) == 0 ? info_of(&about) : (struct file_info){0};
}

struct file_info stream_info(FILE *stream)
{
    struct stat about;

    return fstat(fileno(stream), &about) == 0 ? info_of(&about) : (struct file_info){0};
}

bool file_name_is_taken(const char *path)
{
    struct stat about;

    return lstat(path, &about) == 0;
}

bool real_path(const char *path, char real[PATH_BYTES])
{
    return realpath(path, real);
}

bool program_path(char path[PATH_BYTES])
{
    return real_path("/proc/self/exe", path);
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* nftw() passes no context. */
static file_visitor *visitor;
static void *visitor_context;

static int visit_entry(const char *path, const struct stat *about, int type, struct FTW *place)
{
    (void)about;
    (void)place;
    if (type != FTW_D)
        visitor(visitor_context, path, type != FTW_DNR);
    return 0;
}

bool walk_folder(const char *path, file_visitor *visit, void *context)
{
    visitor = visit;
    visitor_context = context;
    return nftw(path, visit_entry, 16, 0) == 0;
}
