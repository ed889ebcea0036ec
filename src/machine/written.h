/* What a write reached, piece by piece: "sprite 17 x", "R1", "pattern 4". */
#ifndef MACHINE_WRITTEN_H
#define MACHINE_WRITTEN_H

#include "machine/event.h"

struct written {
    spritechip_address_name name;
    int64_t value;
    size_t end; /* how many of the event's bytes it and the pieces before it took */
};

/*
 * Moves on to the next piece of an event that has its target. Start with a zeroed `written`. The
 * names go by the chip's registers as they stand. False if there is no more.
 */
bool next_written(const spritechip *chip, const struct event *event, struct written *written);

#endif
