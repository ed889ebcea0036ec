#include "explain/tunnelling.h"

#include "objects/tracker.h"

/* Objects are followed from this many frames back, so that their speeds are known. */
enum { FRAMES_FOLLOWED = 3 };

struct inquiry {
    struct tracker tracker;
    uint64_t frame;
    struct sightings before, now;
    struct area picture;
    struct area waited_at[2]; /* where each sprite was, outside the picture; or else empty */
};

/* Whether some object has changed its sprite, so that a sprite's own past says nothing. */
static bool sprites_were_shuffled(const struct inquiry *inquiry)
{
    for (size_t i = 0; i < inquiry->now.count; i++) {
        const struct sighting *before = find_object(inquiry->before, inquiry->now.items[i].object);

        if (before && before->sprite != inquiry->now.items[i].sprite)
            return true;
    }
    return false;
}

/* Copies of a sprite share their lines, so only the box tells which of them a showing is. */
static const struct sighting *sighting_of(const struct inquiry *inquiry,
                                          const struct observed_sprite *sprite,
                                          const struct showing *showing)
{
    if (!sprite->rows.count)
        return find_sighting(inquiry->now, sprite->number, showing->lines.first);
    for (size_t i = 0; i < inquiry->now.count; i++) {
        const struct sighting *sighting = &inquiry->now.items[i];

        if (sighting->sprite == sprite->number && areas_equal(sighting_box(sighting), showing->box))
            return sighting;
    }
    return NULL;
}

/* Finds the object that a showing is, and its way here. False if it came from nowhere. */
static bool find_path(const struct inquiry *inquiry, const struct observation *seen, size_t which,
                      const struct showing *showing, struct path *path, uint32_t *object)
{
    const struct sighting *now = sighting_of(inquiry, &seen->sprites[which], showing);

    if (!now || !areas_overlap(showing_area(showing), inquiry->picture) || is_repeat(showing))
        return false;

    const struct sighting *before = find_object(inquiry->before, now->object);
    const struct area from = before ? sighting_box(before) : inquiry->waited_at[which];

    *object = now->object;
    *path = (struct path){{showing->box, showing->shape}, {from.x, from.y}};
    return before || (!area_is_empty(from) && !sprites_were_shuffled(inquiry));
}

static bool has_touch(const touch_array *touches, uint64_t pair, uint64_t frame)
{
    for (size_t i = 0; i < touches->count; i++)
        if (pair_key(touches->items[i].a, touches->items[i].b) == pair &&
            touches->items[i].last == frame)
            return true;
    return false;
}

/* Whether two objects collided in the previous frame. */
static bool have_just_touched(const struct inquiry *inquiry, uint32_t a, uint32_t b)
{
    return has_touch(&inquiry->tracker.touches, pair_key(a, b), inquiry->frame - 1) ||
           has_touch(&inquiry->tracker.past_touches, pair_key(a, b), inquiry->frame - 1);
}

static bool find_crossing(const struct inquiry *inquiry, const struct observation *seen,
                          struct area within, struct crossing *crossing)
{
    const struct observed_sprite *a = &seen->sprites[0], *b = &seen->sprites[1];
    struct path paths[2];
    uint32_t objects[2];

    for (size_t i = 0; i < a->showings.count && i < MAX_SHAPES; i++) {
        if (!find_path(inquiry, seen, 0, &a->showings.items[i], &paths[0], &objects[0]))
            continue;
        for (size_t k = 0; k < b->showings.count && k < MAX_SHAPES; k++) {
            if (find_path(inquiry, seen, 1, &b->showings.items[k], &paths[1], &objects[1]) &&
                may_collide(a->showings.items[i].sprite, b->showings.items[k].sprite) &&
                !shapes_touch(paths[0].shape, paths[1].shape, within, NULL) &&
                paths_cross(paths[0], paths[1], within, crossing) &&
                !have_just_touched(inquiry, objects[0], objects[1]))
                return true;
        }
    }
    return false;
}

/* Notes where each sprite was at the start of the previous frame, if that was outside. */
static bool find_waiting(struct inquiry *inquiry, const struct observation *seen,
                         struct replay *replay)
{
    if (!replay_seek_start(replay, inquiry->frame - 1))
        return false;
    replay_apply_events(replay);
    for (size_t i = 0; i < 2; i++) {
        const spritechip_sprite sprite =
            spritechip_describe_sprite(replay->machine->chip, seen->sprites[i].number);

        if (sprite.state == SPRITECHIP_SPRITE_ON &&
            !areas_overlap(box_of(sprite), inquiry->picture))
            inquiry->waited_at[i] = box_of(sprite);
    }
    return true;
}

bool find_tunnelling(const struct observation *now, struct replay *replay,
                     struct crossing *crossing)
{
    const struct moment present = machine_now(now->subject);
    const struct area picture = now->picture;
    struct inquiry inquiry = {.frame = latched_frame(present), .picture = picture};
    const int capture = replay->capture;
    bool found = false;

    if (!inquiry.frame || !find_waiting(&inquiry, now, replay))
        return false;

    const int64_t blank_width = blank_column_width(replay->machine);
    const struct area within = {picture.x + blank_width, picture.y, picture.w - blank_width,
                                picture.h};
    const int64_t first = max64((int64_t)inquiry.frame - FRAMES_FOLLOWED,
                                (int64_t)history_first_frame(replay->history));

    tracker_init(&inquiry.tracker, replay->machine);
    inquiry.tracker.keeps_past = true;
    replay->capture = SPRITECHIP_CAPTURE_CONTACTS;
    if (tracker_catch_up(&inquiry.tracker, replay, (uint64_t)first, present)) {
        inquiry.before = tracker_sightings(&inquiry.tracker, inquiry.frame - 1);
        inquiry.now = tracker_sightings(&inquiry.tracker, inquiry.frame);
        found = find_crossing(&inquiry, now, within, crossing);
    }
    replay->capture = capture;
    tracker_free(&inquiry.tracker);
    return found;
}
