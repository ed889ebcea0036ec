#include "sys/line_editor.h"

#include <errno.h>

#include "sys/streams.h"

long read_terminal_line(const char *prompt, char *bytes, size_t capacity,
                        bool (*wait)(void *context), void *context)
{
    fputs(prompt, stderr);
    if (wait(context))
        return read_some(stdin, bytes, capacity);
    errno = EINTR;
    return -1;
}
