#include "sys/output_file.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *output_file_open(struct output_file *output, const char *path)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;

    output->file = NULL;
    output->temporary[0] = '\0';
    if (exists && !S_ISREG(old.st_mode)) {
        output->file = fopen(path, "wb");
        return output->file ? NULL : strerror(errno);
    }
    /* Renaming would replace a link or a read-only file, where writing follows or respects it. */
    if (exists && (access(path, W_OK) != 0 || !realpath(path, output->path)))
        return strerror(errno);
    if (!exists)
        snprintf(output->path, sizeof output->path, "%s", path);
    if (snprintf(output->temporary, sizeof output->temporary, "%s.%ld.part", output->path,
                 (long)getpid()) >= PATH_BYTES)
        return strerror(ENAMETOOLONG);
    output->file = fopen(output->temporary, "wbx");
    if (output->file && exists)
        fchmod(fileno(output->file), old.st_mode & ACCESSPERMS);
    return output->file ? NULL : strerror(errno);
}

const char *output_file_close(struct output_file *output, const char *problem)
{
    if (fflush(output->file) != 0 || ferror(output->file))
        problem = strerror(errno);
    if (fclose(output->file) != 0 && !problem)
        problem = strerror(errno);
    if (!output->temporary[0])
        return problem;
    if (!problem && rename(output->temporary, output->path) != 0)
        problem = strerror(errno);
    if (problem)
        remove(output->temporary);
    return problem;
}
