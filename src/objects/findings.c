#include "objects/findings.h"

#include "objects/flights.h"

enum { MIN_LAYERED_FRAMES = 30 };

const char *const finding_names[FINDING_KINDS] = {"lost",   "jumped",  "torn", "flicker",
                                                  "unseen", "layered", "touch"};

/* The first `sorted` are in the order of their objects. Those after them are new in this frame. */
struct suspicions {
    ARRAY(struct suspicion) list;
    size_t sorted;
};

struct detective {
    struct findings *findings;
    struct tracker *tracker;
    struct evidence evidence;
    struct flights flights;
    /* Unseen and layered touches are told from the others only at their end. */
    struct suspicions open[FINDING_KINDS];
    uint32_t chip;
    uint64_t least_weight[FINDING_KINDS]; /* of those kept, once they are as many as may be */
    text_buffer text;
};

static int by_objects(const void *first, const void *second)
{
    const uint32_t *p = ((const struct suspicion *)first)->objects;
    const uint32_t *q = ((const struct suspicion *)second)->objects;

    return p[0] != q[0] ? (p[0] > q[0]) - (p[0] < q[0]) : (p[1] > q[1]) - (p[1] < q[1]);
}

static struct suspicion *find_open(const struct detective *detective, enum finding_kind kind,
                                   uint32_t a, uint32_t b)
{
    const struct suspicions *open = &detective->open[kind];
    const struct suspicion key = {.objects = {a < b ? a : b, a < b ? b : a}};
    struct suspicion *found =
        open->sorted ? bsearch(&key, open->list.items, open->sorted, sizeof key, by_objects) : NULL;

    return found && !found->is_over ? found : NULL;
}

static int by_objects_and_line(const void *first, const void *second)
{
    const struct suspicion *p = first, *q = second;

    return by_objects(p, q) ? by_objects(p, q)
                            : (p->place.y > q->place.y) - (p->place.y < q->place.y);
}

/* Sorts in the new ones. Drops those that are over, and all but the first of the same objects. */
static void tidy(struct suspicions *open)
{
    struct suspicion *list = open->list.items;
    const bool has_new = open->list.count > open->sorted;
    size_t kept = 0;

    for (size_t i = 0; i < open->list.count; i++)
        if (!list[i].is_over)
            list[kept++] = list[i];
    if (has_new)
        qsort(list, kept, sizeof *list, by_objects_and_line);
    open->list.count = 0;
    for (size_t i = 0; i < kept; i++)
        if (!open->list.count || by_objects(&list[open->list.count - 1], &list[i]))
            list[open->list.count++] = list[i];
    open->sorted = open->list.count;
}

/* Counts this frame for the suspicion about those sightings, which it starts if need be. */
static struct suspicion *suspect(struct detective *detective, enum finding_kind kind,
                                 const struct sighting *a, const struct sighting *b,
                                 struct point place)
{
    const uint64_t frame = detective->tracker->frame;
    const bool b_is_first = a->object > (b ? b->object : NO_OBJECT);
    const struct sighting *first = b_is_first ? b : a, *second = b_is_first ? a : b;
    const uint32_t other = second ? second->object : NO_OBJECT;
    struct suspicion *suspicion = find_open(detective, kind, first->object, other);

    if (!suspicion) {
        suspicion = EXTEND(detective->open[kind].list, 1);
        *suspicion = (struct suspicion){
            .objects = {first->object, other},
            .first = frame,
            .boxes = {sighting_box(first), second ? sighting_box(second) : (struct area){0}},
            .place = place};
    }
    suspicion->frames += !suspicion->frames || suspicion->last != frame;
    suspicion->last = frame;
    return suspicion;
}

static struct finding *lightest_of(const struct findings *findings, enum finding_kind kind)
{
    struct finding *lightest = findings->kept[kind].items;

    for (size_t i = 1; i < findings->kept[kind].count; i++)
        if (findings->kept[kind].items[i].weight < lightest->weight)
            lightest = &findings->kept[kind].items[i];
    return lightest;
}

static void conclude(struct detective *detective, enum finding_kind kind,
                     struct suspicion *suspicion, uint64_t weight)
{
    struct findings *findings = detective->findings;
    const bool is_full = findings->kept[kind].count == MAX_FINDINGS_OF_A_KIND;

    suspicion->is_over = true;
    findings->counts[kind]++;
    if (is_full && weight <= detective->least_weight[kind])
        return;

    struct finding *finding =
        is_full ? lightest_of(findings, kind) : EXTEND(findings->kept[kind], 1);

    *finding = (struct finding){.kind = kind,
                                .chip = detective->chip,
                                .first = suspicion->first,
                                .last = suspicion->last,
                                .objects = {suspicion->objects[0], suspicion->objects[1]},
                                .boxes = {suspicion->boxes[0], suspicion->boxes[1]},
                                .place = suspicion->place,
                                .weight = weight};
    if (kind == FINDING_TORN)
        finding->write = suspicion->tear.write;
    detective->text.count = 0;
    word_finding(&detective->text, kind, suspicion);
    snprintf(finding->text, sizeof finding->text, "%s", detective->text.items);
    if (findings->kept[kind].count == MAX_FINDINGS_OF_A_KIND)
        detective->least_weight[kind] = lightest_of(findings, kind)->weight;
}

static bool is_new_object(const struct tracker *tracker, const struct sighting *sighting)
{
    return find_life(tracker, sighting->object)->first_frame == tracker->frame;
}

static void note_meeting(struct detective *detective, const struct meeting *meeting)
{
    const struct tracker *tracker = detective->tracker;
    const struct sighting *a = &tracker->collector.sightings.items[meeting->a];
    const struct sighting *b = &tracker->collector.sightings.items[meeting->b];
    struct suspicion *s =
        suspect(detective, FINDING_TOUCH, a, b, (struct point){meeting->x, meeting->y});
    const bool is_new = s->first == tracker->frame;
    const int64_t sign = a->object < b->object ? 1 : -1;

    if (is_new || s->touch.why_unseen)
        s->touch.why_unseen = why_unseen(&detective->evidence, meeting);
    if (is_new)
        s->touch.is_one_figure = is_new_object(tracker, a) || is_new_object(tracker, b);
    s->touch.is_one_figure &= sign * ((int64_t)b->x - a->x) == s->boxes[1].x - s->boxes[0].x &&
                              sign * ((int64_t)b->y - a->y) == s->boxes[1].y - s->boxes[0].y;
}

static bool was_seen_after(const struct tracker *tracker, uint32_t object, uint64_t frame)
{
    const struct life *life = find_life(tracker, object);

    return life && life->frame > frame;
}

static void on_touch_ended(void *context, const struct touch *touch)
{
    struct detective *detective = context;
    struct suspicion *s = find_open(detective, FINDING_TOUCH, touch->a, touch->b);

    /* It has none if it ended before the findings were started. */
    if (!s)
        return;

    const bool have_parted = was_seen_after(detective->tracker, touch->a, touch->last) &&
                             was_seen_after(detective->tracker, touch->b, touch->last);

    s->frames = s->last - s->first + 1;
    s->touch.pixels = touch->pixels;
    if (s->touch.why_unseen)
        conclude(detective, FINDING_UNSEEN, s, s->frames);
    else if (s->touch.is_one_figure && !have_parted && s->frames >= MIN_LAYERED_FRAMES)
        conclude(detective, FINDING_LAYERED, s, s->frames);
    else
        conclude(detective, FINDING_TOUCH, s, s->frames * touch->pixels);
}

static void note_flicker(struct detective *detective, const struct sighting *sighting,
                         const struct sighting_evidence *noted)
{
    const struct area missing = noted->missing;
    struct suspicion *s =
        suspect(detective, FINDING_FLICKER, sighting, NULL, (struct point){missing.x, missing.y});
    uint32_t *ahead = s->flicker.ahead, named = 0;

    if (s->frames > 1)
        return;
    s->flicker.first_line = (uint32_t)missing.y;
    s->flicker.last_line = (uint32_t)(missing.y + missing.h - 1);
    /* A sprite beside the picture takes a place on the line, but is no object. */
    for (uint32_t i = 0; i < noted->ahead_count && i < MAX_NAMED_OBJECTS; i++) {
        const uint32_t object =
            detective->tracker->collector.sightings.items[noted->ahead[i]].object;
        uint32_t at = named;

        if (object == NO_OBJECT)
            continue;
        for (named++; at && ahead[at - 1] > object; at--)
            ahead[at] = ahead[at - 1];
        ahead[at] = object;
    }
    s->flicker.ahead_count = named == MAX_NAMED_OBJECTS ? noted->ahead_count : named;
}

static void note_evidence(struct detective *detective)
{
    const struct evidence *evidence = &detective->evidence;
    const struct sighting *sightings = detective->tracker->collector.sightings.items;

    for (size_t i = 0; i < evidence->of.count; i++) {
        const struct sighting_evidence *noted = &evidence->of.items[i];

        if (sightings[i].object != NO_OBJECT && !area_is_empty(noted->missing))
            note_flicker(detective, &sightings[i], noted);
        if (sightings[i].object == NO_OBJECT || !noted->tear)
            continue;

        struct suspicion *s =
            suspect(detective, FINDING_TORN, &sightings[i], NULL,
                    (struct point){sightings[i].x + sightings[i].w / 2, noted->tear_line});

        if (s->frames == 1) {
            s->tear.write = noted->tearing_write;
            s->tear.line = noted->tear_line;
            s->tear.by_pattern = noted->tear == TORN_BY_PATTERN;
        }
    }
    for (size_t i = 0; i < evidence->missed.count; i++) {
        const struct meeting *missed = &evidence->missed.items[i];
        const struct sighting *a = &sightings[missed->a], *b = &sightings[missed->b];

        if (a->object != NO_OBJECT && b->object != NO_OBJECT)
            suspect(detective, FINDING_LOST, a, b, (struct point){missed->x, missed->y})
                ->lost.dropped = a->object;
    }
}

/* A step that came out of nowhere may have been a teleport. It was flight if the next is alike. */
static bool was_flight(const struct detective *detective, const struct suspicion *s, bool is_last)
{
    for (int i = 0; i < 2; i++)
        if (s->jump.is_unsteady[i] &&
            (is_last || !flight_repeats(&detective->flights, s->objects[i], s->jump.steps[i])))
            return false;
    return true;
}

/* Concludes what is over. If this `is_last` of the chip's frames, all is. */
static void review(struct detective *detective, enum finding_kind kind, struct suspicion *s,
                   bool is_last)
{
    const uint64_t age = detective->tracker->frame - s->last;
    const struct life *life = find_life(detective->tracker, s->objects[0]);
    const bool is_touching = find_open(detective, FINDING_TOUCH, s->objects[0], s->objects[1]);

    if (kind == FINDING_LOST) {
        s->lost.has_touched |= is_touching;
        s->is_over = is_last || age > MAX_ABSENCE;
        if (s->is_over && !s->lost.has_touched)
            conclude(detective, kind, s, s->frames);
    } else if (kind == FINDING_JUMPED) {
        s->is_over = is_last || age || is_touching;
        if (s->is_over && !is_touching && was_flight(detective, s, is_last))
            conclude(detective, kind, s, (uint64_t)s->jump.distance);
    } else {
        if (kind == FINDING_FLICKER && life)
            s->flicker.lifetime = life->frame - life->first_frame + 1;
        if (is_last || !life)
            conclude(detective, kind, s, s->frames);
    }
}

static void review_all(struct detective *detective, bool is_last)
{
    for (enum finding_kind kind = FINDING_KINDS; kind--;) {
        struct suspicions *open = &detective->open[kind];

        tidy(open);
        for (size_t i = 0; i < open->list.count && kind != FINDING_TOUCH; i++)
            review(detective, kind, &open->list.items[i], is_last);
    }
}

static void on_collected(void *context, uint32_t lines)
{
    evidence_gather(&((struct detective *)context)->evidence, lines);
}

static void on_written(void *context, struct event_source source)
{
    evidence_note_write(&((struct detective *)context)->evidence, source);
}

static void on_frame_ended(void *context, uint64_t frame)
{
    struct detective *detective = context;
    const struct tracker *tracker = detective->tracker;
    const spritechip_appearance *appearances;
    const spritechip_contact *contacts;
    size_t count;

    for (size_t i = 0; i < tracker->collector.meetings.count; i++)
        note_meeting(detective, &tracker->collector.meetings.items[i]);
    note_evidence(detective);
    flights_update(&detective->flights, tracker, &detective->evidence);
    for (size_t i = 0; i < detective->flights.jumps.count; i++) {
        struct suspicion jump = detective->flights.jumps.items[i];

        jump.first = jump.last = frame;
        if (!find_open(detective, FINDING_JUMPED, jump.objects[0], jump.objects[1]))
            *EXTEND(detective->open[FINDING_JUMPED].list, 1) = jump;
    }
    review_all(detective, false);
    detective->findings->frames_unjudged +=
        detective->evidence.is_incomplete ||
        spritechip_contacts(tracker->machine->chip, &contacts, &count) != SPRITECHIP_OK ||
        spritechip_appearances(tracker->machine->chip, &appearances, &count) != SPRITECHIP_OK;
}

static void follow_chip(struct detective *detective)
{
    const struct machine *machine = detective->tracker->machine;

    if (detective->chip != machine->power_ons)
        evidence_start_chip(&detective->evidence);
    detective->chip = machine->power_ons;
}

static void on_all_ended(void *context)
{
    struct detective *detective = context;

    review_all(detective, true);
    detective->flights.now.count = 0;
    follow_chip(detective);
}

void findings_init(struct findings *findings, struct tracker *tracker)
{
    struct detective *detective = check_alloc(malloc(sizeof *detective));

    *findings = (struct findings){.detective = detective};
    *detective = (struct detective){
        findings, tracker, .evidence = {tracker->machine, .collector = &tracker->collector}};
    follow_chip(detective);
    tracker_add_listener(tracker,
                         (struct tracker_listener){detective, on_collected, on_frame_ended,
                                                   on_touch_ended, on_all_ended, on_written});
}

void findings_free(struct findings *findings)
{
    struct detective *detective = findings->detective;

    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        free(findings->kept[kind].items);
        free(detective->open[kind].list.items);
    }
    evidence_free(&detective->evidence);
    flights_free(&detective->flights);
    free(detective->text.items);
    free(detective);
}
