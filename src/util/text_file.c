#include "util/text_file.h"

#include <errno.h>
#include <string.h>

#include "sys/files.h"
#include "sys/streams.h"
#include "util/memory.h"

enum { CHUNK_BYTES = 1 << 20 };

const char binary_file_problem[] = "this is a binary file; expected text";

const char *text_file_problem(const char *start, size_t size)
{
    if (size >= 2 && (!memcmp(start, "\xFF\xFE", 2) || !memcmp(start, "\xFE\xFF", 2)))
        return "this is UTF-16 text; save it as UTF-8";
    /* Without a byte-order mark, UTF-16 shows as a zero in every other byte. */
    if (size >= 4 && !start[0] != !start[1] && !start[0] == !start[2] && !start[1] == !start[3])
        return "this looks like UTF-16 text; save it as UTF-8";
    return memchr(start, '\0', size) ? binary_file_problem : NULL;
}

static void replace_all(struct text_file *file, const char *old, const char *new)
{
    const size_t old_size = strlen(old), new_size = strlen(new);
    const char *from = memchr(file->text, old[0], file->size), *end = file->text + file->size;

    if (!from)
        return;

    char *to = file->text + (from - file->text);

    while (from < end) {
        if (*from == *old && !strncmp(from, old, old_size)) {
            memcpy(to, new, new_size);
            to += new_size;
            from += old_size;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    file->size = (size_t)(to - file->text);
}

void text_file_tidy(struct text_file *file)
{
    if (!strncmp(file->text, "\xEF\xBB\xBF", 3)) {
        file->size -= 3;
        memmove(file->text, file->text + 3, file->size + 1);
    }
    if (memchr(file->text, '\r', file->size)) {
        replace_all(file, "\r\n", "\n");
        replace_all(file, "\r", "\n");
    }
}

void text_file_plain_spaces(struct text_file *file)
{
    replace_all(file, "\xC2\xA0", " ");
}

static bool read_stream(FILE *stream, size_t max_bytes, struct text_file *file, struct fault *fault)
{
    const size_t expected = (size_t)stream_info(stream).size;
    size_t capacity = 0;

    for (long got = 1; got && expected <= max_bytes && file->size <= max_bytes;) {
        if (file->size + CHUNK_BYTES >= capacity)
            file->text = grow_array(file->text, 1, &capacity,
                                    (file->size > expected ? file->size : expected) + CHUNK_BYTES);
        got = read_some(stream, file->text + file->size, CHUNK_BYTES);

        const char *problem =
            got < 0 ? strerror(errno) : text_file_problem(file->text + file->size, (size_t)got);

        if (problem)
            return check_not_stopped(file->name, fault) &&
                   fail(fault, STATUS_BAD_INPUT, "%s: %s", file->name, problem);
        file->size += (size_t)got;
        file->text[file->size] = '\0';
    }
    if (!file->text || file->size > max_bytes)
        return fail(fault, STATUS_LIMIT, "%s: the file is too large; the limit is %zu MiB",
                    file->name, max_bytes >> 20);
    text_file_tidy(file);
    return true;
}

bool text_file_read(const char *path, size_t max_bytes, struct text_file *file, struct fault *fault)
{
    const bool piped = !strcmp(path, "-");
    FILE *stream = piped ? stdin : fopen(path, "rb");

    *file = (struct text_file){.name = piped ? "stdin" : path};
    if (!stream)
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", path, strerror(errno));

    const bool read = read_stream(stream, max_bytes, file, fault);

    if (!piped)
        fclose(stream);
    if (!read) {
        free(file->text);
        file->text = NULL;
    }
    return read;
}
