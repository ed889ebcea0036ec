/* Going to the past. It is shown by a second chip; the live one and its script stay as they are. */
#ifndef WINDOW_PLAYBACK_TRAVEL_H
#define WINDOW_PLAYBACK_TRAVEL_H

#include "window/ui.h"

/* Shows that moment, or the nearest that the history has. The present is shown by the live chip. */
void travel_to(struct ui *ui, struct moment to);

/* These also pause. */
void travel_and_pause(struct ui *ui, struct moment to);
void travel_to_present(struct ui *ui);
void travel_back(struct ui *ui, bool whole_frame);
void travel_to_line(struct ui *ui, uint32_t line); /* of the frame that is shown */
void travel_to_touch(struct ui *ui, struct touch touch);
void travel_to_last_hit(struct ui *ui);
void travel_along_timeline(struct ui *ui, int64_t x);

/* Pauses at that moment. If it is still to come, the run first goes there at full speed. */
void travel_or_catch_up(struct ui *ui, struct moment to);

/* The frames that the timeline spans, and the column at which one starts. */
struct timeline {
    struct area area;
    uint64_t first, frames;
};

struct timeline timeline_of(const struct ui *ui);
int64_t timeline_x(const struct timeline *timeline, uint64_t frame);
int64_t timeline_middle(const struct timeline *timeline, uint64_t frame);
uint64_t timeline_frame(const struct timeline *timeline, int64_t x);

#endif
