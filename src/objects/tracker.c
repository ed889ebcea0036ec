#include "objects/tracker.h"

#include <string.h>

#define TELL_LISTENERS(tracker, function, ...)                                                     \
    for (const struct tracker_listener *listener = (tracker)->listeners.items;                     \
         listener && listener < (tracker)->listeners.items + (tracker)->listeners.count;           \
         listener++)                                                                               \
        if (listener->function)                                                                    \
    listener->function(__VA_ARGS__)

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int by_object(const void *key, const void *sighting)
{
    return compare(*(const uint32_t *)key, ((const struct sighting *)sighting)->object);
}

const struct sighting *find_object(struct sightings sightings, uint32_t object)
{
    return sightings.count ? bsearch(&object, sightings.items, sightings.count,
                                     sizeof *sightings.items, by_object)
                           : NULL;
}

/* A life starts with its sighting. */
const struct life *find_life(const struct tracker *tracker, uint32_t object)
{
    return tracker->lives.count ? bsearch(&object, tracker->lives.items, tracker->lives.count,
                                          sizeof(struct life), by_object)
                                : NULL;
}

const struct sighting *find_sighting(struct sightings sightings, uint32_t sprite, uint32_t line)
{
    const struct sighting *nearest = NULL;
    int64_t least = INT64_MAX;

    for (size_t i = 0; i < sightings.count; i++) {
        const struct sighting *sighting = &sightings.items[i];
        const int64_t distance = llabs(clamp(line, sighting->first, sighting->last) - line);

        if (sighting->sprite == sprite && distance < least) {
            nearest = sighting;
            least = distance;
        }
    }
    return nearest;
}

static int by_pair(const void *first, const void *second)
{
    const struct touch *p = first, *q = second;

    return p->a != q->a ? compare(p->a, q->a) : compare(p->b, q->b);
}

const struct touch *find_touch(const touch_array *touches, uint32_t a, uint32_t b)
{
    const struct touch key = {.a = a < b ? a : b, .b = a < b ? b : a};

    return touches->count ? bsearch(&key, touches->items, touches->count, sizeof key, by_pair)
                          : NULL;
}

/* New objects are numbered by top edge and left edge. Only twins go by their sprites. */
static int by_first_sight(const void *first, const void *second)
{
    const struct sighting *p = first, *q = second;
    const int order[] = {
        compare(p->y, q->y),         compare(p->x, q->x), compare(p->pattern, q->pattern),
        compare(p->color, q->color), compare(p->w, q->w), compare(p->h, q->h)};

    for (size_t i = 0; i < LENGTH(order); i++)
        if (order[i])
            return order[i];
    return compare(p->sprite, q->sprite);
}

/*
 * Puts the sightings that can be objects in `candidates`: those in the picture, and those that
 * collide outside it. For now each one's `object` is its place in the collector.
 */
static void list_candidates(struct tracker *tracker)
{
    const struct collector *collector = &tracker->collector;
    struct sighting *all = collector->sightings.items;
    const struct area picture = largest_picture(tracker->machine);

    for (uint32_t i = 0; i < collector->sightings.count; i++)
        all[i].object = areas_overlap(sighting_lines(&all[i]), picture) ? i : NO_OBJECT;
    for (size_t i = 0; i < collector->meetings.count; i++) {
        all[collector->meetings.items[i].a].object = collector->meetings.items[i].a;
        all[collector->meetings.items[i].b].object = collector->meetings.items[i].b;
    }
    tracker->candidates.count = 0;
    for (size_t i = 0; i < collector->sightings.count; i++)
        if (all[i].object != NO_OBJECT)
            *EXTEND(tracker->candidates, 1) = all[i];
}

/* Gives the collector's sightings their numbers, and lists them in that order. No life changes. */
static void number_sightings(struct tracker *tracker)
{
    struct sighting *all = tracker->collector.sightings.items;
    const size_t lives = tracker->lives.count;
    size_t kept = 0;

    list_candidates(tracker);

    const struct sightings candidates = {tracker->candidates.items, tracker->candidates.count};

    match(&tracker->matcher, &tracker->lives, candidates, tracker->frame);
    /* Each life has a place in the list. The new objects follow them. */
    tracker->listed.count = 0;
    (void)EXTEND(tracker->listed, lives);
    for (size_t i = 0; i < candidates.count; i++) {
        const uint32_t life = tracker->matcher.life_of.items[i];

        if (life == NO_OBJECT)
            *EXTEND(tracker->listed, 1) = candidates.items[i];
        else
            tracker->listed.items[life] = candidates.items[i];
    }

    struct sighting *listed = tracker->listed.items;

    qsort(listed + lives, tracker->listed.count - lives, sizeof *listed, by_first_sight);
    tracker->place_in_list.count = 0;
    (void)EXTEND(tracker->place_in_list, tracker->collector.sightings.count);
    for (size_t i = 0; i < tracker->listed.count; i++) {
        if (i < lives && !tracker->matcher.is_matched.items[i])
            continue;

        struct sighting *sighting = &all[listed[i].object];

        tracker->place_in_list.items[listed[i].object] = (uint32_t)kept;
        sighting->object = i < lives ? tracker->lives.items[i].seen.object
                                     : tracker->objects + (uint32_t)(i - lives);
        listed[kept++] = *sighting;
    }
    tracker->listed.count = kept;
}

/* Puts the touches under way, joined with this frame's meetings, in `spare`. */
static void merge_meetings(struct tracker *tracker)
{
    const touch_array *old = &tracker->touches, *met = &tracker->met;

    list_meetings(tracker);
    tracker->spare.count = 0;
    for (size_t i = 0, k = 0; i < old->count || k < met->count;) {
        const int order = i == old->count   ? 1
                          : k == met->count ? -1
                                            : by_pair(&old->items[i], &met->items[k]);
        struct touch *touch = EXTEND(tracker->spare, 1);

        *touch = order > 0 ? met->items[k] : old->items[i];
        if (!order) {
            touch->last = tracker->frame;
            touch->pixels = (uint64_t)max64((int64_t)touch->pixels, (int64_t)met->items[k].pixels);
        }
        i += order <= 0;
        k += order >= 0;
    }
}

static void end_touch(struct tracker *tracker, const struct touch *touch)
{
    touch_array *past = &tracker->past_touches;

    if (past->count == MAX_KEPT_TOUCHES) {
        past->count /= 2;
        memcpy(past->items, past->items + past->count, past->count * sizeof *touch);
    }
    if (tracker->keeps_past)
        *EXTEND(*past, 1) = *touch;
    TELL_LISTENERS(tracker, touch_ended, listener->context, touch);
}

static struct sightings listed_sightings(const struct tracker *tracker)
{
    return (struct sightings){tracker->listed.items, tracker->listed.count};
}

static bool is_missing(const struct tracker *tracker, uint32_t object)
{
    return find_object((struct sightings){tracker->missing.items, tracker->missing.count}, object);
}

static void update_touches(struct tracker *tracker)
{
    merge_meetings(tracker);
    tracker->touches.count = 0;
    for (size_t i = 0; i < tracker->spare.count; i++) {
        const struct touch *touch = &tracker->spare.items[i];

        if (touch->last == tracker->frame ||
            (tracker->frame - touch->last <= MAX_ABSENCE &&
             (is_missing(tracker, touch->a) || is_missing(tracker, touch->b))))
            *EXTEND(tracker->touches, 1) = *touch;
        else
            end_touch(tracker, touch);
    }
}

static void update_lives(struct tracker *tracker)
{
    const struct sighting *next = tracker->listed.items, *end = next + tracker->listed.count;
    size_t kept = 0;

    tracker->missing.count = 0;
    for (size_t i = 0; i < tracker->lives.count; i++) {
        struct life *life = &tracker->lives.items[i];
        const int64_t frames = (int64_t)(tracker->frame - life->frame);

        if (next < end && next->object == life->seen.object) {
            life->speed_x = (int32_t)(((int64_t)next->x - life->seen.x) / frames);
            life->speed_y = (int32_t)(((int64_t)next->y - life->seen.y) / frames);
            life->seen = *next++;
            life->frame = tracker->frame;
        }
        if (life->frame != tracker->frame || life->seen.dropped)
            *EXTEND(tracker->missing, 1) = life->seen;
        if (tracker->frame - life->frame <= MAX_ABSENCE)
            tracker->lives.items[kept++] = *life;
    }
    tracker->lives.count = kept;
    for (; next < end; next++, tracker->objects++)
        *EXTEND(tracker->lives, 1) =
            (struct life){*next, .first_frame = tracker->frame, .frame = tracker->frame};
}

/* When the past is full, its older half is forgotten. */
static void keep_frame(struct tracker *tracker)
{
    sighting_array *past = &tracker->past_sightings;

    if (past->count >= MAX_KEPT_SIGHTINGS || tracker->past_ends.count >= MAX_KEPT_SIGHTINGS) {
        size_t *ends = tracker->past_ends.items;
        const size_t frames = (tracker->past_ends.count + 1) / 2, sightings = ends[frames - 1];

        past->count -= sightings;
        memmove(past->items, past->items + sightings, past->count * sizeof *past->items);
        tracker->past_ends.count -= frames;
        for (size_t i = 0; i < tracker->past_ends.count; i++)
            ends[i] = ends[frames + i] - sightings;
    }
    memcpy(EXTEND(*past, tracker->listed.count), tracker->listed.items,
           tracker->listed.count * sizeof *past->items);
    *EXTEND(tracker->past_ends, 1) = past->count;
}

static bool on_frame_starting(void *context, struct fault *fault)
{
    struct tracker *tracker = context;

    (void)fault;
    tracker->frame = tracker->machine->frame;
    tracker->is_mid_frame = true;
    collector_start_frame(&tracker->collector, tracker->machine);
    return true;
}

static bool on_stepped(void *context, struct step step, struct fault *fault)
{
    struct tracker *tracker = context;

    (void)fault;
    if (!tracker->is_mid_frame || !step.lines)
        return true;
    collect(&tracker->collector, tracker->machine, step.lines);
    TELL_LISTENERS(tracker, collected, listener->context, step.lines);
    if (!step.frame_ended)
        return true;
    number_sightings(tracker);
    update_lives(tracker);
    TELL_LISTENERS(tracker, frame_ended, listener->context, tracker->frame);
    update_touches(tracker);
    if (tracker->keeps_past)
        keep_frame(tracker);
    tracker->is_mid_frame = false;
    tracker->frame++;
    return true;
}

void tracker_finish(struct tracker *tracker)
{
    for (size_t i = 0; i < tracker->touches.count; i++)
        end_touch(tracker, &tracker->touches.items[i]);
    TELL_LISTENERS(tracker, all_ended, listener->context);
    tracker->touches.count = tracker->lives.count = tracker->listed.count = 0;
    tracker->is_mid_frame = false;
}

static void on_applied(void *context, const struct event *event)
{
    struct tracker *tracker = context;

    if (event->source.has_pc && is_write(event))
        TELL_LISTENERS(tracker, written, listener->context, event->source);
    if (event->kind != EVENT_POWER_ON)
        return;
    tracker_finish(tracker);
    tracker->frame = 0;
    tracker->past_sightings.count = tracker->past_ends.count = tracker->past_touches.count = 0;
}

void tracker_init(struct tracker *tracker, struct machine *machine)
{
    *tracker = (struct tracker){machine,
                                {tracker,
                                 .needs = {.capture = SPRITECHIP_CAPTURE_CONTACTS,
                                           .explain = SPRITECHIP_EXPLAIN_APPEARANCES},
                                 .applied = on_applied, .frame_starting = on_frame_starting,
                                 .stepped = on_stepped},
                                .frame = machine->frame};
    machine_add_observer(machine, &tracker->observer);
}

void tracker_free(struct tracker *tracker)
{
    machine_remove_observer(tracker->machine, &tracker->observer);
    collector_free(&tracker->collector);
    matcher_free(&tracker->matcher);
    free(tracker->listeners.items);
    free(tracker->lives.items);
    free(tracker->candidates.items);
    free(tracker->place_in_list.items);
    free(tracker->starts.items);
    free(tracker->missing.items);
    free(tracker->pairs.items);
    free(tracker->listed.items);
    free(tracker->touches.items);
    free(tracker->met.items);
    free(tracker->spare.items);
    free(tracker->past_sightings.items);
    free(tracker->past_ends.items);
    free(tracker->past_touches.items);
}

void tracker_add_listener(struct tracker *tracker, struct tracker_listener listener)
{
    *EXTEND(tracker->listeners, 1) = listener;
}

bool tracker_catch_up(struct tracker *tracker, struct replay *replay, uint64_t first_frame,
                      struct moment to)
{
    struct machine *own = tracker->machine;
    bool going = replay_seek_start(replay, first_frame);

    machine_remove_observer(own, &tracker->observer);
    machine_add_observer(replay->machine, &tracker->observer);
    tracker->machine = replay->machine;
    /* A longer seek could skip frames, by loading a later state. */
    for (uint64_t frame = first_frame + 1; going && frame <= to.frame; frame++)
        going = replay_seek(replay, line_start(frame, 0));
    going = going && (!to.line || replay_seek(replay, to));
    machine_remove_observer(replay->machine, &tracker->observer);
    machine_add_observer(own, &tracker->observer);
    tracker->machine = own;
    return going;
}

struct sightings tracker_sightings(struct tracker *tracker, uint64_t frame)
{
    const uint64_t age = tracker->frame - frame;

    if (frame == tracker->frame && tracker->is_mid_frame)
        number_sightings(tracker);
    if (age == !tracker->is_mid_frame)
        return listed_sightings(tracker);
    if (!age || age > tracker->past_ends.count)
        return (struct sightings){0};

    const size_t index = tracker->past_ends.count - (size_t)age;
    const size_t start = index ? tracker->past_ends.items[index - 1] : 0;

    return (struct sightings){tracker->past_sightings.items + start,
                              tracker->past_ends.items[index] - start};
}

const touch_array *tracker_touches(struct tracker *tracker)
{
    if (!tracker->is_mid_frame)
        return &tracker->touches;
    number_sightings(tracker);
    merge_meetings(tracker);
    return &tracker->spare;
}
