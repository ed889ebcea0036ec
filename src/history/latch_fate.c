#include "history/latch_fate.h"

/* Whether an access has a byte at `address`, or at an address that differs only in `mirror_bits`.
 */
static bool reaches(const struct event *event, uint32_t address, uint32_t mirror_bits)
{
    const size_t addresses = event->kind == EVENT_SEND ? event->size > 0 : event->size;

    for (uint32_t i = 0; i < addresses; i++)
        if (((event->address + i) & ~mirror_bits) == address)
            return true;
    return false;
}

bool clears_latch(const struct event *event, const spritechip_pair_latch *latch)
{
    return is_write(event) && reaches(event, latch->clear_address, latch->clear_mirror_bits);
}

static enum latch_outcome outcome_of(const struct event *event, const spritechip_pair_latch *latch)
{
    if (event->kind == EVENT_READ && reaches(event, latch->address, latch->mirror_bits))
        return LATCH_READ;
    return clears_latch(event, latch) ? LATCH_CLEARED : LATCH_WAITING;
}

struct latch_fate find_latch_fate(const struct history *history, const spritechip_pair_latch *latch,
                                  struct moment set_at, struct moment end)
{
    if (!history_has(history, set_at.frame))
        return (struct latch_fate){.outcome = LATCH_UNKNOWN};
    for (uint64_t frame = set_at.frame; frame <= end.frame && history_has(history, frame);
         frame++) {
        struct event_list events = history_events(history, frame);

        for (struct event event; next_event(&events, &event) && !is_before(end, event.at);) {
            /* The events of a clock come before its pixel. */
            const enum latch_outcome outcome =
                is_before(set_at, event.at) ? outcome_of(&event, latch) : LATCH_WAITING;

            if (outcome != LATCH_WAITING)
                return (struct latch_fate){outcome, event.at, event.source};
        }
    }
    return (struct latch_fate){.outcome = LATCH_WAITING};
}
