/*
 * Follows objects from frame to frame, whichever sprites show them, and notes when they touch.
 *
 *     collector.c   what a frame showed          tracker.c    the objects and their touches
 *     matching.c    which object is which        findings.c   what is wrong in the whole run
 */
#ifndef OBJECTS_TRACKER_H
#define OBJECTS_TRACKER_H

#include "history/replay.h"
#include "objects/collector.h"
#include "objects/matching.h"

enum { MAX_KEPT_SIGHTINGS = 1 << 21, MAX_KEPT_TOUCHES = 1 << 18 };

/* Any function may be NULL. */
struct tracker_listener {
    void *context;
    /* After each step, once the collector has taken its lines. */
    void (*collected)(void *context, uint32_t lines);
    /* The tracker has a whole frame, whose number is `frame`. */
    void (*frame_ended)(void *context, uint64_t frame);
    void (*touch_ended)(void *context, const struct touch *touch);
    /* The chip is replaced or the run is over, so every object is gone. */
    void (*all_ended)(void *context);
    /* After each write that a program counter is known for. */
    void (*written)(void *context, struct event_source source);
};

struct tracker {
    struct machine *machine;
    struct observer observer;
    ARRAY(struct tracker_listener) listeners;
    struct collector collector; /* after a match, its sightings have their objects' numbers */
    struct matcher matcher;
    bool is_mid_frame;
    uint64_t frame; /* the one being collected, or else the next */

    life_array lives;       /* in the order of their numbers */
    uint32_t objects;       /* how many there have been */
    sighting_array listed;  /* the latest frame's sightings, in the order of their numbers */
    sighting_array missing; /* older objects that were absent or dropped in that frame, likewise */
    touch_array touches;    /* those under way, by a and then by b */
    touch_array met, spare; /* working space, as are the next four */
    sighting_array candidates;
    ARRAY(uint32_t) place_in_list; /* for each of the collector's sightings */
    ARRAY(uint32_t) starts;
    ARRAY(struct listed_pair) pairs;

    /* The past, as far as the MAX_KEPT_* allow. It is kept only once keeps_past is set. */
    bool keeps_past;
    sighting_array past_sightings;
    ARRAY(size_t) past_ends;  /* for each frame before `frame`, where its sightings end */
    touch_array past_touches; /* in the order in which they ended */
};

/*
 * Starts observing a machine, from its next frame on. The tracker must stay at its address, and be
 * freed before the machine is.
 */
void tracker_init(struct tracker *tracker, struct machine *machine);
void tracker_free(struct tracker *tracker);
void tracker_add_listener(struct tracker *tracker, struct tracker_listener listener);

/*
 * Has a new tracker first follow what it has missed, from the start of a frame up to `to`. The
 * replay must have the appearances switched on. False if the history does not have those frames.
 */
bool tracker_catch_up(struct tracker *tracker, struct replay *replay, uint64_t first_frame,
                      struct moment to);

/* Ends the touches under way and all objects, at the end of a run. */
void tracker_finish(struct tracker *tracker);

/*
 * A frame's sightings in the order of their numbers, valid until the next call or step. There are
 * none for a frame that was not kept. Those of the frame in progress may still change.
 */
struct sightings tracker_sightings(struct tracker *tracker, uint64_t frame);

/* The touches under way, with those of the frame in progress so far. Valid for as long. */
const touch_array *tracker_touches(struct tracker *tracker);

/* Each of these searches gives NULL if there is none. */
const struct sighting *find_object(struct sightings sightings, uint32_t object);
/* The sprite's sighting on that line, or else its nearest. */
const struct sighting *find_sighting(struct sightings sightings, uint32_t sprite, uint32_t line);
const struct life *find_life(const struct tracker *tracker, uint32_t object);
/* `touches` is in the order of a and then b. */
const struct touch *find_touch(const touch_array *touches, uint32_t a, uint32_t b);

/* For tracker.c: lists this frame's meetings in `met`, one for each pair of objects. */
void list_meetings(struct tracker *tracker);

#endif
