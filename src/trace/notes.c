#include "trace/notes.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "util/text.h"

bool read_trace_note(const char *trace, const char *name, char value[PATH_BYTES])
{
    char start[2 * PATH_BYTES] = "", label[32];
    /* What is read from a pipe would be lost to the trace's player. */
    gzFile file = file_info(trace).kind == FILE_PLAIN ? gzopen(trace, "rb") : NULL;

    if (!file)
        return false;
    gzread(file, start, sizeof start - 1);
    gzclose(file);
    snprintf(label, sizeof label, "\n# %s ", name);

    const char *found = strstr(start, label);

    if (!found)
        return false;
    found += strlen(label);
    snprintf(value, PATH_BYTES, "%.*s", (int)strcspn(found, "\r\n"), found);
    return true;
}

/* A game that cannot be read counts as empty here. Its emulator says what is wrong with it. */
void game_checksum(const char *game, char checksum[CHECKSUM_BYTES])
{
    FILE *file = fopen(game, "rb");
    Bytef bytes[BUFSIZ];
    uLong crc = 0;

    if (file) {
        for (size_t size; (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
            crc = crc32(crc, bytes, (uInt)size);
        fclose(file);
    }
    snprintf(checksum, CHECKSUM_BYTES, "%08X", (unsigned)crc);
}

bool is_other_build(const char *trace, const char *game)
{
    char recorded[PATH_BYTES], present[CHECKSUM_BYTES];

    if (file_info(game).kind != FILE_PLAIN || !read_trace_note(trace, "crc32", recorded))
        return false;
    game_checksum(game, present);
    return !equals_any_case(recorded, present);
}
