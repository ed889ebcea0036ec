#include "machine/line_log.h"

#include <string.h>

void line_log_free(struct line_log *log)
{
    free(log->lines.items);
    free(log->numbers.items);
    free(log->collided.items);
}

void line_log_restart(struct line_log *log, uint32_t sprites)
{
    log->lines.count = log->numbers.count = log->collided.count = 0;
    log->full = false;
    memset(EXTEND(log->collided, sprites), 0, sprites * sizeof(bool));
}

void line_log_add(struct line_log *log, uint32_t line, const uint32_t *sprites, size_t count)
{
    struct logged_line *entry = EXTEND(log->lines, 1);

    *entry = (struct logged_line){line, (uint32_t)count, (uint32_t)log->numbers.count};
    /* Most lines repeat the one above. */
    if (log->lines.count > 1 && !log->full && entry[-1].count == count &&
        !memcmp(log->numbers.items + entry[-1].first, sprites, count * sizeof *sprites)) {
        entry->first = entry[-1].first;
        return;
    }
    for (size_t i = 0; i < count; i++)
        log->collided.items[sprites[i]] = true;
    log->full |= log->numbers.count + count > LINE_LOG_MAX_NUMBERS;
    if (!log->full)
        memcpy(EXTEND(log->numbers, count), sprites, count * sizeof *sprites);
}

size_t line_log_seek(const struct line_log *log, int64_t line)
{
    size_t low = 0, high = log->lines.count;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (log->lines.items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void line_log_cut(struct line_log *log, uint32_t line)
{
    log->lines.count = line_log_seek(log, line);
}
