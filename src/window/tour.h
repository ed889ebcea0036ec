/* The findings that the timeline shows, and going from one to the next. */
#ifndef WINDOW_TOUR_H
#define WINDOW_TOUR_H

#include "window/ui.h"

/* Call before the trace's first chip is powered on. The file is read a second time. */
void tour_survey_trace(struct ui *ui, const char *path, const struct feed *feed);

/* The present chip's findings that are still to be read, from the gravest kind on. */
struct finding_list {
    const struct findings *findings;
    uint32_t chip;
    size_t kind, next;
};

struct finding_list list_findings(const struct ui *ui);

/* Takes the first finding off a list. NULL if there is none. */
const struct finding *next_finding(struct finding_list *list);

void go_to_next_finding(struct ui *ui);
void go_to_previous_finding(struct ui *ui);

/* Selects a finding's objects, once the beam has come to its frame. */
void tour_update(struct ui *ui);

/* The finding that was gone to, for as long as the beam stays there. Otherwise NULL. */
const struct finding *visited_finding(const struct ui *ui);

/* The finding whose mark on the timeline is under the pointer, or NULL. */
const struct finding *pointed_finding(const struct ui *ui);

#endif
