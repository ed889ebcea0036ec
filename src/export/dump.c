#include "runner/dump.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "runner/signals.h"

enum { FLUSH_BYTES = 1 << 16, PATIENCE_MS = 500 };

static void put_text(struct dump *dump, const char *text)
{
    append_text(&dump->pending, text, strlen(text));
}

/* Written out since a dump can run to millions of numbers, and printf would be most of its time. */
static void put(struct dump *dump, const char *plain, const char *json, int64_t number)
{
    char digits[24], *start = digits + sizeof digits - 1;
    uint64_t rest = (uint64_t)llabs(number);

    *start = '\0';
    do
        *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--start = '-';
    put_text(dump, dump->json ? json : plain);
    put_text(dump, start);
}

/* False if the run was told to stop while the reader is taking nothing. */
static bool wait_for_reader(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};

    while (poll(&output, 1, PATIENCE_MS) <= 0)
        if (signals_raised() && poll(&output, 1, PATIENCE_MS) <= 0)
            return false;
    return true;
}

/* As many whole records as a pipe takes without blocking, or else one. */
static size_t next_piece(const char *text, size_t size)
{
    const char *end = memrchr(text, '\n', size < PIPE_BUF ? size : PIPE_BUF);

    return (size_t)((end ? end : (const char *)memchr(text, '\n', size)) - text) + 1;
}

/* Signals wait for each piece, so whatever ends the program finds only whole records out. */
static void write_pending(struct dump *dump)
{
    sigset_t stoppers, before;

    sigemptyset(&stoppers);
    sigaddset(&stoppers, SIGINT);
    sigaddset(&stoppers, SIGTERM);
    for (size_t at = 0, size; at < dump->pending.count && !dump->error; at += size) {
        if (!wait_for_reader()) {
            dump->error = EINTR;
            break;
        }
        size = next_piece(dump->pending.items + at, dump->pending.count - at);
        sigprocmask(SIG_BLOCK, &stoppers, &before);
        if (fwrite(dump->pending.items + at, size, 1, stdout) != 1 || fflush(stdout) != 0)
            dump->error = errno;
        sigprocmask(SIG_SETMASK, &before, NULL);
    }
    dump->pending.count = 0;
}

static void open_record(struct dump *dump)
{
    put_text(dump, dump->json ? "{\"" : "");
    put_text(dump, dump->unit);
    put(dump, " ", "\":", (int64_t)dump->number);
}

static void close_record(struct dump *dump)
{
    put_text(dump, dump->json ? "}\n" : "\n");
    if (dump->pending.count >= FLUSH_BYTES)
        write_pending(dump);
}

void dump_line(struct dump *dump, uint32_t line, const uint32_t *sprites, size_t count)
{
    open_record(dump);
    put(dump, " line ", ",\"line\":", line + dump->origin_y);
    put(dump, ": ", ",\"sprites\":[", sprites[0]);
    for (size_t i = 1; i < count; i++)
        put(dump, " ", ",", sprites[i]);
    put_text(dump, dump->json ? "]" : "");
    close_record(dump);
}

static void put_place(struct dump *dump, uint32_t x, uint32_t y)
{
    put(dump, " at ", ",\"x\":", x + dump->origin_x);
    put(dump, ",", ",\"y\":", y + dump->origin_y);
}

void dump_pair(struct dump *dump, const spritechip_contact *contact)
{
    open_record(dump);
    put(dump, " pair ", ",\"a\":", contact->a);
    put(dump, " ", ",\"b\":", contact->b);
    put_place(dump, contact->x, contact->y);
    put(dump, " pixels ", ",\"pixels\":", (int64_t)contact->pixels);
    close_record(dump);
}

void dump_pen(struct dump *dump, uint64_t number, uint32_t x, uint32_t y, uint32_t sprite)
{
    open_record(dump);
    put(dump, " pen ", ",\"pen\":", (int64_t)number);
    put_place(dump, x, y);
    if (sprite == SPRITECHIP_NO_SPRITE)
        put_text(dump, dump->json ? ",\"sprite\":null" : ": none");
    else
        put(dump, ": sprite ", ",\"sprite\":", sprite);
    close_record(dump);
}

static bool fail_to_write(struct fault *fault, int error)
{
    return fail(fault, STATUS_BAD_INPUT, "spritechip: cannot write to standard output: %s",
                strerror(error));
}

bool dump_flush(struct dump *dump, struct fault *fault)
{
    if (dump->pending.count)
        write_pending(dump);
    return !dump->error ||
           (signals_check("spritechip", fault) && fail_to_write(fault, dump->error));
}

bool output_is_written(struct fault *fault)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || fail_to_write(fault, errno);
}
