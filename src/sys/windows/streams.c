#include "sys/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

#include "sys/files.h"
#include "sys/signals.h"

enum { POLL_MS = 250 };

/* Neither a console nor a pipe can be waited on, so a thread reads standard input ahead. */
static struct {
    HANDLE filled, emptied;
    char bytes[1 << 16];
    int start, end; /* the end is 0 or less when there is no more */
} input;

static UINT original_code_page;

static void restore_console(void)
{
    SetConsoleOutputCP(original_code_page);
}

/* Output is the same bytes as on any other system. */
void streams_init(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    original_code_page = GetConsoleOutputCP();
    if (original_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

bool is_standard_output(const char *path)
{
    const struct file_info named = file_info(path);

    return named.kind == FILE_PLAIN && named.stamp == stream_info(stdout).stamp;
}

bool is_terminal(FILE *stream)
{
    DWORD mode;

    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

/* Returns how many bytes were read. A console gives all of Unicode only as UTF-16. */
static int fill_input(void)
{
    enum { MAX_BYTES_PER_UNIT = 3 };
    static wchar_t typed[sizeof input.bytes / MAX_BYTES_PER_UNIT];
    const HANDLE source = GetStdHandle(STD_INPUT_HANDLE);
    DWORD got;

    if (!is_terminal(stdin))
        return ReadFile(source, input.bytes, sizeof input.bytes, &got, NULL) ? (int)got : 0;
    if (!ReadConsoleW(source, typed, ARRAYSIZE(typed), &got, NULL) || !got)
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, typed, (int)got, input.bytes, sizeof input.bytes, NULL,
                               NULL);
}

static DWORD WINAPI read_ahead(void *unused)
{
    (void)unused;
    for (;;) {
        SetLastError(0);

        const int got = fill_input();

        /* Ctrl-C cuts a console's read short, and Ctrl-Z is its end of file. */
        if (!got && GetLastError() == ERROR_OPERATION_ABORTED)
            continue;
        input.start = 0;
        input.end = got && input.bytes[0] == '\x1A' && is_terminal(stdin) ? 0 : got;
        SetEvent(input.filled);
        WaitForSingleObject(input.emptied, INFINITE);
    }
    return 0;
}

bool wait_for_input(int milliseconds)
{
    if (!input.filled) {
        input.filled = CreateEventA(NULL, TRUE, FALSE, NULL);
        input.emptied = CreateEventA(NULL, FALSE, FALSE, NULL);
        CloseHandle(CreateThread(NULL, 0, read_ahead, NULL, 0, NULL));
    }
    return WaitForSingleObject(input.filled, (DWORD)milliseconds) == WAIT_OBJECT_0;
}

bool can_read_now(FILE *stream)
{
    (void)stream;
    return true;
}

long read_some(FILE *stream, char *bytes, size_t capacity)
{
    while (stream == stdin && !stop_requested() && !wait_for_input(POLL_MS))
        continue;
    if (stop_requested()) {
        errno = EINTR;
        return -1;
    }
    if (stream != stdin)
        return _read(_fileno(stream), bytes, (unsigned)capacity);

    const int size = min(input.end - input.start, (int)capacity);

    memcpy(bytes, input.bytes + input.start, (size_t)size);
    input.start += size;
    if (size && input.start == input.end) {
        ResetEvent(input.filled);
        SetEvent(input.emptied);
    }
    return size;
}

int write_whole_lines(FILE *stream, const char *text, size_t size)
{
    return !size || (fwrite(text, size, 1, stream) == 1 && fflush(stream) == 0) ? 0 : errno;
}

void write_error_now(const char *text)
{
    DWORD written;

    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &written, NULL);
}
