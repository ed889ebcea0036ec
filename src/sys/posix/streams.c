#include "sys/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sys/signals.h"

enum { POLL_MS = 250 };

void streams_init(void)
{
    for (int number = STDIN_FILENO; number <= STDERR_FILENO; number++)
        if (fcntl(number, F_GETFD) < 0)
            (void)!open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool is_standard_output(const char *path)
{
    struct stat named, output;

    return stat(path, &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           !S_ISCHR(named.st_mode) && named.st_dev == output.st_dev &&
           named.st_ino == output.st_ino;
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool wait_for_input(int milliseconds)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}

bool can_read_now(FILE *stream)
{
    return poll(&(struct pollfd){.fd = fileno(stream), .events = POLLIN}, 1, 0) > 0;
}

/* False if the run was told to stop, and the other end has done nothing for a moment since. */
static bool wait_until_ready(FILE *stream, short event)
{
    struct pollfd wanted = {.fd = fileno(stream), .events = event};

    while (poll(&wanted, 1, POLL_MS) <= 0)
        if (stop_requested() && poll(&wanted, 1, POLL_MS) <= 0)
            return false;
    return true;
}

long read_some(FILE *stream, char *bytes, size_t capacity)
{
    if (!stop_requested() && wait_until_ready(stream, POLLIN))
        return read(fileno(stream), bytes, capacity);
    errno = EINTR;
    return -1;
}

/* As many whole lines as a pipe takes without blocking, or else one. */
static size_t next_piece(const char *text, size_t size)
{
    size_t length = size < PIPE_BUF ? size : PIPE_BUF;

    while (length && text[length - 1] != '\n')
        length--;
    return length ? length : (size_t)((const char *)memchr(text, '\n', size) - text) + 1;
}

int write_whole_lines(FILE *stream, const char *text, size_t size)
{
    sigset_t held, before;
    struct stat output;
    /* A write to a file never blocks, so it need not be cut into pieces. */
    const bool is_file =
        fstat(fileno(stream), &output) == 0 &&
        (S_ISREG(output.st_mode) || (S_ISCHR(output.st_mode) && !is_terminal(stream)));
    int error = 0;

    /* A second Ctrl-C ends the program at once, so SIGINT is blocked during each write. */
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    for (size_t at = 0, piece; at < size && !error; at += piece) {
        /* The first piece goes out even after a stop, since it may say why. */
        if ((at && stop_requested()) || !wait_until_ready(stream, POLLOUT))
            return EINTR;
        piece = is_file ? size : next_piece(text + at, size - at);
        sigprocmask(SIG_BLOCK, &held, &before);
        if (fwrite(text + at, piece, 1, stream) != 1 || fflush(stream) != 0)
            error = errno;
        sigprocmask(SIG_SETMASK, &before, NULL);
    }
    return error;
}

void write_error_now(const char *text)
{
    (void)!write(STDERR_FILENO, text, strlen(text));
}
