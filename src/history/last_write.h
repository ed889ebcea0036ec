/* Searches the history for the writes that gave some bytes their present values. */
#ifndef HISTORY_LAST_WRITE_H
#define HISTORY_LAST_WRITE_H

#include "history/history.h"

struct last_write {
    uint32_t address, size;
    bool is_found;
    struct moment at;
    struct event_source source;
};

/*
 * Looks through the events before `end`, back to the start of `first_frame`. An item that none of
 * them reached is left as it was. There may be up to 32 items.
 */
void find_last_writes(const struct history *history, uint64_t first_frame, struct moment end,
                      struct last_write *items, size_t count);

#endif
