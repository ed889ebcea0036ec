#include "history/last_write.h"

static bool reaches(const struct event *event, const struct last_write *item)
{
    const uint64_t start = event->target.address;

    return start < (uint64_t)item->address + item->size && item->address < start + event->size;
}

/* `wanted` has a bit for each item to look for. Returns a bit for each that was found. */
static uint32_t search_frame(struct event_list events, struct moment end, struct last_write *items,
                             uint32_t wanted)
{
    uint32_t found = 0;

    for (struct event event; next_event(&events, &event) && is_before(event.at, end);) {
        for (uint32_t rest = is_write(&event) ? wanted : 0; rest; rest &= rest - 1) {
            struct last_write *item = &items[__builtin_ctz(rest)];

            if (!reaches(&event, item))
                continue;
            *item = (struct last_write){item->address, item->size, true, event.at, event.source};
            found |= rest & -rest;
        }
    }
    return found;
}

void find_last_writes(const struct history *history, uint64_t first_frame, struct moment end,
                      struct last_write *items, size_t count)
{
    uint32_t wanted = (uint32_t)(((uint64_t)1 << count) - 1);

    for (uint64_t frame = end.frame + 1; wanted && frame-- > first_frame;) {
        if (!history_has(history, frame))
            return;
        wanted &= ~search_frame(history_events(history, frame), end, items, wanted);
    }
}
