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
    if ((exists && access(path, W_OK) != 0) || !resolve_for_writing(path, output->path))
        return strerror(errno);
    /* The name is short, however long the file's is, and one left by another run is passed over. */
    for (unsigned attempt = 0; !output->file && (!attempt || errno == EEXIST); attempt++) {
        if (snprintf(output->temporary, sizeof output->temporary, "%.*sspritechip-%ld-%u.part",
                     (int)(base_name(output->path) - output->path), output->path, (long)getpid(),
                     attempt) >= PATH_BYTES)
            return strerror(ENAMETOOLONG);
        output->file = fopen(output->temporary, "wbx");
    }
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

const char *output_file_check(const char *path)
{
    struct output_file output;

    /* Opening a pipe would wait for its reader, and closing it would end its data. */
    if (file_info(path).kind == FILE_SPECIAL)
        return access(path, W_OK) == 0 ? NULL : strerror(errno);

    const char *problem = output_file_open(&output, path);

    if (!problem)
        output_file_close(&output, "only a trial");
    return problem;
}
