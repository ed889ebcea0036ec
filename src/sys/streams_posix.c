#include "sys/streams.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "sys/signals.h"

enum { READER_WAIT_MS = 500 };

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool wait_for_input(int milliseconds)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}

long read_input(char *bytes, size_t capacity)
{
    return read(STDIN_FILENO, bytes, capacity);
}

static bool wait_for_reader(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};

    while (poll(&output, 1, READER_WAIT_MS) <= 0)
        if (stop_requested() && poll(&output, 1, READER_WAIT_MS) <= 0)
            return false;
    return true;
}

/* As many whole lines as a pipe takes without blocking, or else one. */
static size_t next_piece(const char *text, size_t size)
{
    size_t length = size < PIPE_BUF ? size : PIPE_BUF;

    while (length && text[length - 1] != '\n')
        length--;
    return length ? length : (size_t)((const char *)memchr(text, '\n', size) - text) + 1;
}

int write_whole_lines(const char *text, size_t size)
{
    sigset_t held, before;
    int error = 0;

    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    for (size_t at = 0, piece; at < size && !error; at += piece) {
        if (!wait_for_reader())
            return EINTR;
        piece = next_piece(text + at, size - at);
        sigprocmask(SIG_BLOCK, &held, &before);
        if (fwrite(text + at, piece, 1, stdout) != 1 || fflush(stdout) != 0)
            error = errno;
        sigprocmask(SIG_SETMASK, &before, NULL);
    }
    return error;
}

void write_error_now(const char *text)
{
    (void)!write(STDERR_FILENO, text, strlen(text));
}
