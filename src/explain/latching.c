#include "explain/latching.h"

struct inquiry {
    struct replay *replay;
    uint32_t index; /* of the latch */
    uint64_t frame;
    const struct overlap *touch;
    struct latching found;
};

static bool is_settled(const struct inquiry *inquiry)
{
    return inquiry->found.name && inquiry->found.fate.outcome != LATCH_CLEARED;
}

/* Looks at the latch as it was just before the events of a moment. */
static void look_at_latch(struct inquiry *inquiry, struct moment at)
{
    struct replay *replay = inquiry->replay;

    if (is_settled(inquiry) ||
        (is_before(machine_now(replay->machine), at) && !replay_seek(replay, at)))
        return;

    const spritechip_pair_latch latch =
        spritechip_describe_pair_latch(replay->machine->chip, inquiry->index);
    struct latching latching = {latch.name, latch_moment(&latch), .in_blank = latch.in_blank};

    if (!latch.is_set)
        return;
    /* A latch that an earlier frame left set does not record this frame's touch. */
    if (latch.frame != inquiry->frame) {
        const struct overlap *touch = inquiry->touch;

        latching.in_blank = false;
        latching.at = (struct moment){inquiry->frame, touch->y,
                                      replay->machine->model->first_pixel_clock + touch->x};
        if (!touch->pixels || !is_before(latching.at, at))
            return;
    }
    latching.fate = find_latch_fate(replay->history, &latch, latching.at,
                                    machine_now(replay->history->machine));
    if (!inquiry->found.name || latching.fate.outcome != LATCH_CLEARED)
        inquiry->found = latching;
}

struct latching find_latching(const struct observation *seen, struct replay *replay, uint32_t a,
                              uint32_t b, const struct overlap *touch)
{
    struct inquiry inquiry = {replay, 0, latched_frame(machine_now(seen->subject)), .touch = touch};
    const struct moment end = line_start(seen->subject->frame, seen->subject->line);
    spritechip_pair_latch latch;

    while ((latch = spritechip_describe_pair_latch(seen->subject->chip, inquiry.index)).name &&
           (latch.a != min64(a, b) || latch.b != max64(a, b)))
        inquiry.index++;
    if (!latch.name || !replay_seek_start(replay, inquiry.frame))
        return inquiry.found;

    struct event_list events = history_events(replay->history, inquiry.frame);

    for (struct event event; next_event(&events, &event) && is_before(event.at, end);)
        if (clears_latch(&event, &latch))
            look_at_latch(&inquiry, event.at);
    look_at_latch(&inquiry, end);
    return inquiry.found;
}
