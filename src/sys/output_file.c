#include "sys/output_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "sys/process.h"

/* The name does not include the file's own, which may be too long to add to. */
void name_temporary_file(char name[TEMPORARY_NAME_BYTES], const char *beside, const char *ending)
{
    char real[PATH_BYTES];
    const bool has_folder =
        file_info(beside).kind != FILE_SPECIAL && resolve_for_writing(beside, real);

    snprintf(name, TEMPORARY_NAME_BYTES, "%.*sspritechip-%" PRIu32 "%s",
             has_folder ? (int)(base_name(real) - real) : 0, has_folder ? real : "",
             own_process_number(), ending);
}

const char *output_file_open(struct output_file *output, const char *path)
{
    const enum file_kind kind = file_info(path).kind;
    const bool exists = kind != FILE_MISSING;

    output->file = NULL;
    output->temporary[0] = '\0';
    if (exists && kind != FILE_PLAIN) {
        output->file = fopen(path, "wb");
        return output->file ? NULL : strerror(errno);
    }
    /*
     * Act as a plain write would: follow a link, and refuse a read-only file. A rename would simply
     * replace either.
     */
    if ((exists && !may_write(path)) || !resolve_for_writing(path, output->path))
        return strerror(errno);
    /* If another run left a file of that name, the next number is tried. */
    for (unsigned attempt = 0; !output->file && (!attempt || errno == EEXIST); attempt++) {
        char ending[24];

        snprintf(ending, sizeof ending, "-%u.part", attempt);
        name_temporary_file(output->temporary, path, ending);
        output->file = create_new_file(output->temporary);
    }
    if (output->file && exists)
        copy_permissions(path, output->file);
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
    if (!problem && !replace_file(output->temporary, output->path))
        problem = strerror(errno);
    if (problem)
        remove(output->temporary);
    return problem;
}

bool output_file_keep_start(struct output_file *output, uint64_t size, const char *extension)
{
    bool kept = output->temporary[0] && size && ftruncate(fileno(output->file), (off_t)size) == 0;

    fclose(output->file);
    if (kept && file_info(output->path).kind != FILE_MISSING)
        kept = snprintf(output->path, sizeof output->path, "%s%s", output->temporary, extension) <
               PATH_BYTES;
    kept = kept && replace_file(output->temporary, output->path);
    if (!kept && output->temporary[0])
        remove(output->temporary);
    return kept;
}

const char *output_file_check(const char *path)
{
    struct output_file output;

    /* Opening a pipe would wait for its reader, and closing it would end its data. */
    if (file_info(path).kind == FILE_SPECIAL)
        return may_write(path) ? NULL : strerror(errno);

    const char *problem = output_file_open(&output, path);

    if (!problem)
        output_file_close(&output, "only a trial");
    return problem;
}
