/* Keeps the selection on its objects as their slots change, and looks up objects and touches. */
#ifndef WINDOW_OBJECTS_H
#define WINDOW_OBJECTS_H

#include "window/ui.h"

/* Follows objects from now on. Until it is called there are none, and all goes by sprites. */
void ui_follow_objects(struct ui *ui);

static inline uint64_t ui_shown_frame(const struct ui *ui)
{
    return latched_frame(machine_now(ui->shown));
}

/* As tracker_sightings(), but there are none if objects are not followed. */
struct sightings ui_sightings(const struct ui *ui, uint64_t frame);

/* The object that a sprite shows on that line, or else on the nearest. It may be NO_OBJECT. */
uint32_t object_of(struct sightings sightings, struct pick pick);

/* The first or the second selected object, for an `n` of 0 or 1. It may be NO_OBJECT. */
uint32_t selected_object(const struct ui *ui, size_t n);

/* Forgets the object of pick `n`. It is looked up again, from the pick's sprite and line. */
void forget_object(struct ui *ui, size_t n);

/* Moves each pick to the sprite that shows its object now. */
void follow_selection(struct ui *ui);

/* Touches that are still to be read: those that have ended, and then those under way. */
struct touch_list {
    const touch_array *ended, *under_way;
    size_t next;
    uint32_t object; /* only its touches are read, unless it is NO_OBJECT */
};

/* The touches of the selected object. With no selection, all touches. */
struct touch_list selected_touches(const struct ui *ui);

/* Takes the first touch off a list. NULL if there is none. */
const struct touch *next_touch(struct touch_list *list);

/* The moment just after the line on which a touch began. */
struct moment touch_start(const struct ui *ui, const struct touch *touch);

#endif
