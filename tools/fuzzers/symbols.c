/* libFuzzer target: any bytes as a symbol file. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "trace/symbols.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const int file = memfd_create("symbols", 0);
    struct fault fault = {0};
    text_buffer text = {0};
    char path[32];

    snprintf(path, sizeof path, "/dev/fd/%d", file);
    if (write(file, data, size) != (ssize_t)size)
        abort();

    struct symbols *symbols = symbols_load(path, &fault);

    /* A file is read, or else refused by its name. */
    if (!symbols &&
        (fault.status < STATUS_BAD_INPUT || strncmp(fault.text, path, strlen(path)) != 0))
        abort();
    for (uint32_t pc = 0; pc <= UINT16_MAX; pc += 251) {
        const size_t before = text.count;
        const bool named = append_symbol(&text, symbols, pc);

        if (named != (text.count > before))
            abort();
    }
    for (size_t i = 0; i < text.count; i++)
        if (text.items[i] <= ' ' || text.items[i] > '~')
            abort();
    free(text.items);
    symbols_free(symbols);
    close(file);
    return 0;
}
