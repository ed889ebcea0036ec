/* libFuzzer target: any bytes as a trace. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "machine/trace_reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const int file = memfd_create("trace", 0);
    struct fault fault = {0};
    struct trace_event event;
    struct moment now = {0};
    char path[32];

    snprintf(path, sizeof path, "/dev/fd/%d", file);
    if (write(file, data, size) != (ssize_t)size)
        abort();

    struct trace_reader *reader = trace_reader_open(path, &fault);
    bool ended = false;

    while (!ended && trace_reader_next(reader, &event)) {
        if (is_before(event.at, now))
            abort();
        now = event.kind == TRACE_CHIP ? (struct moment){0} : event.at;
        ended = event.kind == TRACE_END;
    }
    /* A trace is read to its end, or else refused with its line. */
    if (!ended && (fault.status < STATUS_BAD_INPUT || strncmp(fault.text, path, strlen(path)) != 0))
        abort();
    trace_reader_close(reader);
    close(file);
    return 0;
}
