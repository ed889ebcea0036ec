#include "image/output.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_open(struct output *output, const char *path)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;

    output->draft[0] = '\0';
    if (exists && !S_ISREG(old.st_mode)) {
        output->file = fopen(path, "wb");
        return output->file ? NULL : strerror(errno);
    }
    /* Renaming would replace a link or a read-only file, where writing follows or respects it. */
    if (exists && (access(path, W_OK) != 0 || !realpath(path, output->path)))
        return strerror(errno);
    if (!exists)
        snprintf(output->path, sizeof output->path, "%s", path);
    if (snprintf(output->draft, sizeof output->draft, "%s.%ld.part", output->path,
                 (long)getpid()) >= PATH_MAX)
        return strerror(ENAMETOOLONG);
    output->file = fopen(output->draft, "wbx");
    if (output->file && exists)
        fchmod(fileno(output->file), old.st_mode & ACCESSPERMS);
    return output->file ? NULL : strerror(errno);
}

const char *output_close(struct output *output, const char *problem)
{
    if (fflush(output->file) != 0 || ferror(output->file))
        problem = strerror(errno);
    if (fclose(output->file) != 0 && !problem)
        problem = strerror(errno);
    if (!output->draft[0])
        return problem;
    if (!problem && rename(output->draft, output->path) != 0)
        problem = strerror(errno);
    if (problem)
        remove(output->draft);
    return problem;
}
