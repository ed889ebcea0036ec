#include "explain/wording.h"

#include <ctype.h>
#include <inttypes.h>

#include "explain/crowding.h"
#include "explain/row_wording.h"

enum { MAX_NAMED_CROWDS = 3 };

static void put_count(const struct sentence *s, uint32_t count)
{
    static const char *const numbers[] = {"none", "one", "two",   "three", "four",
                                          "five", "six", "seven", "eight"};

    if (count < LENGTH(numbers))
        append_string(s->text, numbers[count]);
    else
        append_format(s->text, "%u", count);
}

/*
 * Names the sprites that came first on each of the lines, which must be lines where the sprite was
 * dropped. Returns advice.
 */
static const char *put_crowds(const struct sentence *s, const line_set *lines)
{
    struct crowd crowds[MAX_NAMED_CROWDS] = {0};
    uint32_t count = 0, unnamed_lines = 0, too_many = 0;

    for (size_t i = 0; i < lines->count; i++) {
        struct line_range rest = lines->items[i];

        for (; rest.first <= rest.last && count < MAX_NAMED_CROWDS; count++) {
            crowds[count] = find_crowd(s->verdict->seen, s->sprite->number, rest);
            rest.first = crowds[count].lines.last + 1;
        }
        unnamed_lines += rest.last + 1 - rest.first;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!i || crowds[i].limit != crowds[i - 1].limit) {
            append_string(s->text, i ? "; the chip then draws " : ": the chip draws ");
            put_count(s, crowds[i].limit);
            append_string(s->text, " a line, and ");
        } else {
            append_string(s->text, "; ");
        }
        put_sprites(s, &crowds[i].ahead, true);
        append_string(s->text, " came first");
        if (count > 1) {
            append_string(s->text, " on ");
            put_lines(s, crowds[i].lines.first, crowds[i].lines.last);
        }
        too_many = (uint32_t)max64(too_many, crowds[i].ahead.count + 1 - crowds[i].limit);
    }
    if (unnamed_lines)
        append_format(s->text, "; %u more line%s full too", unnamed_lines,
                      unnamed_lines == 1 ? " was" : "s were");
    if (count == 1 && too_many == 1)
        return s->hints->line_limit;
    append_string(s->text, ". Move sprites away until fewer than ");
    put_count(s, crowds[0].limit);
    append_string(s->text, " come first, or give it a lower number");
    return NULL;
}

/* Says `what` of a sprite, in the past tense if it was on at some other time in the frame. */
static void put_state(const struct sentence *s, const char *what)
{
    append_format(s->text,
                  s->sprite->states & 1U << SPRITECHIP_SPRITE_ON ? "was %s as the beam passed it"
                                                                 : "is %s",
                  what);
}

/* Each say_ function writes what follows "Sprite 3 " or "Sprites 3 and 4 ", and returns advice. */

static const char *say_blanked(const struct sentence *s)
{
    put_state(s, "on a display that is switched off");
    return s->hints->blanked;
}

static const char *say_list_ended(const struct sentence *s)
{
    put_state(s, "at or after the end mark of the attribute table");
    return s->hints->list_ended;
}

static const char *say_off(const struct sentence *s)
{
    const uint32_t causes = s->sprite->off_causes;

    put_state(s, causes & OFF_DISABLED ? "off" : "on");
    /* A sprite with no Y is switched on only for its own lines, which may be still to come. */
    if (machine_can(s->subject, SPRITECHIP_CAN_LIST_ROWS))
        append_format(s->text, " on every line%s", so_far(s));
    if (!(causes & (OFF_NO_SIZE | OFF_INVALID)))
        return s->hints->off;
    append_format(s->text, ", %s %s no %s", causes & OFF_DISABLED ? "and" : "but",
                  s->sprite->states & 1U << SPRITECHIP_SPRITE_ON ? "had" : "has",
                  causes & OFF_INVALID ? "valid size or format" : "size");
    if (causes & OFF_DISABLED)
        append_string(s->text, ". Set on = true");
    return causes & OFF_INVALID ? s->hints->invalid : s->hints->no_size;
}

/* Where a sprite first was in the frame, leaving repeats aside. */
static struct area first_box(const struct observed_sprite *sprite)
{
    for (size_t i = 0; i < sprite->showings.count; i++)
        if (!is_repeat(&sprite->showings.items[i]))
            return sprite->showings.items[i].box;
    return box_of(sprite->last);
}

static const char *say_outside(const struct sentence *s)
{
    const struct observed_sprite *sprite = s->sprite;
    const struct area picture = s->verdict->seen->picture;
    const struct area box = first_box(sprite);
    const uint32_t beam = s->verdict->seen->end;

    append_string(s->text, "is at ");
    put_place(s, box.x, box.y);
    if (!areas_overlap(box, picture)) {
        append_format(s->text, " and is %" PRId64 "x%" PRId64, box.w, box.h);
        append_string(s->text, ", so it is outside the picture, which runs from ");
        put_place(s, picture.x, picture.y);
        append_string(s->text, " to ");
        put_place(s, picture.x + picture.w - 1, picture.y + picture.h - 1);
        return s->hints->outside;
    }
    if (max64(box.y, picture.y) >= beam) {
        append_string(s->text, ", and the beam, on ");
        put_lines(s, beam, beam);
        append_string(s->text, ", has not got there in this frame");
    } else {
        append_string(s->text, ", but only since ");
        put_lines(s, sprite->last_since, sprite->last_since);
        append_string(s->text, ", when it was too late for this frame");
    }
    return NULL;
}

static const char *say_empty(const struct sentence *s)
{
    append_format(s->text, "has no solid pixel in the picture%s", so_far(s));
    return s->hints->empty;
}

static const char *say_dropped(const struct sentence *s)
{
    const line_set *dropped = &s->sprite->dropped;
    const struct area picture = s->verdict->seen->picture;
    line_set lines = {0};

    for (size_t i = 0; i < dropped->count; i++) {
        const int64_t first = max64(dropped->items[i].first, picture.y),
                      last = min64(dropped->items[i].last, picture.y + picture.h - 1);

        if (first <= last)
            line_set_add(&lines, (uint32_t)first, (uint32_t)last);
    }
    append_string(s->text, "was dropped on ");
    put_line_set(s, &lines);

    const char *advice = put_crowds(s, &lines);

    free(lines.items);
    return advice;
}

static const char *say_hidden(const struct sentence *s)
{
    append_format(s->text, "is there, %sbut is not drawn",
                  s->sprite->was_ghost ? "" : "and collides, ");
    return s->hints->hidden;
}

static const char *say_covered(const struct sentence *s)
{
    const struct observed_sprite *sprite = s->sprite;

    append_format(s->text, "shows no pixel%s: it is behind ", so_far(s));
    if (sprite->in_front.count)
        put_sprites(s, &sprite->in_front, false);
    if (sprite->under_background)
        append_format(s->text, "%sthe background", sprite->in_front.count ? ", and " : "");
    if (sprite->under_border)
        append_format(s->text, "%sthe border",
                      sprite->in_front.count || sprite->under_background ? ", and " : "");
    return sprite->under_background ? s->hints->behind
           : sprite->under_border   ? s->hints->border
           : s->hints->in_front     ? s->hints->in_front
                                    : "Lower numbers are in front.";
}

static const char *say_shown(const struct sentence *s)
{
    const struct observed_sprite *sprite = s->sprite;
    uint64_t solid = 0;
    bool is_whole = true;

    for (size_t i = 0; i < sprite->showings.count; i++) {
        const struct showing *showing = &sprite->showings.items[i];

        if (!showing->solid || (is_repeat(showing) && !showing->shown))
            continue;
        solid += showing->solid;
        is_whole &= areas_equal(area_intersect(showing_area(showing), s->verdict->seen->picture),
                                showing->box);
    }
    append_string(s->text, "shows ");
    put_pixels(s, sprite->shown);
    if (sprite->shown < solid)
        append_format(s->text, " of its %" PRIu64, solid);
    if (sprite->shown < solid && !is_whole)
        append_format(s->text, " in the picture%s,", so_far(s));
    append_string(s->text, " on ");
    put_line_set(s, &sprite->shown_lines);
    if (sprite->has_edge && !sprite->has_contrast)
        append_string(s->text, ", but in the same colour as what is beside it");
    if (sprite->withheld[BY_BAR].pixels)
        append_format(s->text, ". The black bar at the left hides %" PRIu64 " more",
                      sprite->withheld[BY_BAR].pixels);
    return NULL;
}

static const char *say_touching(const struct sentence *s)
{
    append_string(s->text, "collided: they first met at ");
    put_place(s, s->verdict->contact.x, s->verdict->contact.y);
    append_string(s->text, ", and shared ");
    put_pixels(s, s->verdict->contact.pixels);
    return NULL;
}

static const char *say_ghost(const struct sentence *s)
{
    if (s->sprite->was_not_ghost) {
        const uint32_t line = s->verdict->seen->overlaps[BY_GHOST].y;

        append_string(s->text, "was a ghost on ");
        put_lines(s, line, line);
        append_string(s->text, ", where the two met, and a ghost collides with nothing");
    } else {
        append_string(s->text, "is a ghost, and collides with nothing");
    }
    return s->hints->ghost;
}

static const char *say_ignored(const struct sentence *s)
{
    const struct observed_sprite *pair = s->verdict->seen->sprites;
    const struct overlap *met = &s->verdict->seen->overlaps[BY_LAYERS];
    const size_t self = s->sprite == &pair[1], other = !self;

    append_format(s->text, "ignores sprite %u", pair[other].number);
    if (pair[0].layers_changed || pair[1].layers_changed) {
        append_string(s->text, " on ");
        put_lines(s, met->y, met->y);
        append_string(s->text, ", where the two met");
    }
    append_format(s->text, ": its ignore, $%02X, shares a bit with the other's layers, $%02X",
                  (met->pixels ? met->sprites[self] : pair[self].last).ignore,
                  (met->pixels ? met->sprites[other] : pair[other].last).layers);
    return NULL;
}

static const char *say_dropped_where_they_met(const struct sentence *s)
{
    const line_set *lines = &s->verdict->seen->overlaps[BY_LINE_LIMIT].lines;

    append_string(s->text, "would have touched on ");
    put_line_set(s, lines);
    append_format(s->text, ", but sprite %u was dropped there", s->sprite->number);
    return put_crowds(s, lines);
}

static const char *say_met_in_blank_column(const struct sentence *s)
{
    append_string(s->text, "meet on ");
    put_line_set(s, &s->verdict->seen->overlaps[BY_BLANK_COLUMN].lines);
    append_string(s->text, ", but only in the blanked column, where the chip counts no collision");
    return s->hints->border;
}

static const char *say_tunnelled(const struct sentence *s)
{
    const struct crossing *tunnelling = &s->verdict->tunnelling;

    append_string(s->text,
                  "jumped over each other: they would have touched between the frames, at ");
    put_place(s, tunnelling->a.x, tunnelling->a.y);
    append_string(s->text, " and ");
    put_place(s, tunnelling->b.x, tunnelling->b.y);
    append_format(s->text, ", but one moved %" PRId64 " pixels past the other in one step",
                  tunnelling->distance);
    return "The chip tests only what it draws: take smaller steps, or make one longer.";
}

static const char *say_near(const struct sentence *s)
{
    const struct area shared = s->verdict->closest;

    append_format(s->text, "have boxes that overlap by %" PRId64 "x%" PRId64 " at ", shared.w,
                  shared.h);
    put_place(s, shared.x, shared.y);
    append_format(s->text, ", but no solid pixel in common%s%s",
                  areas_equal(area_intersect(shared, s->verdict->seen->picture), shared)
                      ? ""
                      : " in the picture",
                  so_far(s));
    return NULL;
}

static const char *say_apart(const struct sentence *s)
{
    const int64_t across = -s->verdict->closest.w, down = -s->verdict->closest.h;

    append_string(s->text, "are apart: the gap between their boxes is ");
    if (across >= 0) {
        put_pixels(s, (uint64_t)across);
        append_string(s->text, down >= 0 ? " across and " : " across");
    }
    if (down >= 0) {
        put_pixels(s, (uint64_t)down);
        append_string(s->text, " down");
    }
    return across <= 0 && down <= 0 ? "Edges that only touch do not collide." : NULL;
}

static const struct {
    const char *word; /* NULL if it depends on what withheld the pixels */
    const char *(*say)(const struct sentence *s);
    bool names_both;
} wordings[] = {
    [REASON_BLANKED] = {"blanked", say_blanked, false},
    [REASON_LIST_ENDED] = {"list_ended", say_list_ended, false},
    [REASON_OFF] = {"off", say_off, false},
    [REASON_OUTSIDE] = {"outside", say_outside, false},
    [REASON_WITHHELD] = {NULL, say_withheld, false},
    [REASON_EMPTY] = {"empty", say_empty, false},
    [REASON_DROPPED] = {"line_limit", say_dropped, false},
    [REASON_HIDDEN] = {"hidden", say_hidden, false},
    [REASON_COVERED] = {"covered", say_covered, false},
    [REASON_SHOWN] = {"shown", say_shown, false},
    [REASON_TOUCHING] = {"touching", say_touching, true},
    [REASON_WITHHELD_WHERE_THEY_MET] = {NULL, say_withheld_where_they_met, true},
    [REASON_GHOST] = {"ghost", say_ghost, false},
    [REASON_IGNORED] = {"ignored", say_ignored, false},
    [REASON_DROPPED_WHERE_THEY_MET] = {"line_limit", say_dropped_where_they_met, true},
    [REASON_MET_IN_BLANK_COLUMN] = {"blanked", say_met_in_blank_column, true},
    [REASON_TUNNELLED] = {"jumped", say_tunnelled, true},
    [REASON_NEAR] = {"near", say_near, true},
    [REASON_APART] = {"apart", say_apart, true},
};

static const char *word_of(const struct verdict *verdict)
{
    const char *const word = wordings[verdict->reason].word;

    if (word)
        return word;
    switch (verdict->withheld_by) {
    case BY_BAR:
        return "under_bar";
    case BY_DELAY:
        return "delayed";
    case BY_LOCK:
        return "locked";
    default:
        return "blanked";
    }
}

/* Only where the chip has a latch for it does the background count as something to collide with. */
static void add_background_hit(const struct sentence *s)
{
    const struct overlap *contact = &s->verdict->contact;

    append_string(s->text, " It met the background");
    if (contact->pixels) {
        append_string(s->text, " at ");
        put_place(s, contact->x, contact->y);
    }
    append_string(s->text, contact->pixels ? "." : " where nothing shows.");
}

const char *word_verdict(const struct verdict *verdict, struct source_namer namer,
                         text_buffer *text)
{
    const struct observation *seen = verdict->seen;
    const struct sentence sentence = {
        verdict, verdict->sprite, seen->subject, seen->subject->model->hints, namer, text};
    const size_t start = text->count;

    if (wordings[verdict->reason].names_both)
        put_sprites(&sentence,
                    &(struct sprite_list){{seen->sprites[0].number, seen->sprites[1].number}, 2},
                    true);
    else
        put_sprite(&sentence, verdict->sprite->number);
    text->items[start] = (char)toupper(text->items[start]);
    append_string(text, " ");

    const char *advice = wordings[verdict->reason].say(&sentence);

    append_format(text, ".%s%s", advice ? " " : "", advice ? advice : "");
    if (!seen->is_pair && verdict->latching.name)
        add_background_hit(&sentence);
    add_copies(&sentence);
    add_latching(&sentence);
    return word_of(verdict);
}
