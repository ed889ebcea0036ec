#include "trace/feed.h"

#include "sys/streams.h"

static long read_without_waiting(const struct feed *feed, uint64_t offset, char *bytes,
                                 size_t capacity)
{
    if (!feed->writer)
        return can_read_now(feed->file) ? read_some(feed->file, bytes, capacity) : FEED_GAVE_UP;

    /* This is asked before the read, so that the writer's last bytes are not missed. */
    const bool may_grow = background_is_running(feed->writer);

    if (fseek(feed->file, (long)offset, SEEK_SET) != 0)
        return FEED_FAILED;

    const size_t got = fread(bytes, 1, capacity, feed->file);

    if (ferror(feed->file))
        return FEED_FAILED;
    return !got && may_grow ? FEED_GAVE_UP : (long)got;
}

long feed_read(const struct feed *feed, uint64_t offset, char *bytes, size_t capacity)
{
    for (;;) {
        const long got = read_without_waiting(feed, offset, bytes, capacity);

        if (got != FEED_GAVE_UP || !feed->wait || !feed->wait(feed->context))
            return got;
    }
}
