#include "machine/why.h"

#include <inttypes.h>
#include <string.h>

#include "machine/jump.h"
#include "machine/observation.h"

/* What is needed to word an answer. Coordinates are given as the user has them. */
struct inquiry {
    const struct machine *subject;
    const spritechip *chip; /* with the frame's appearances; stale once the replay has moved */
    struct observation observation;
    /* The sprites that took the places on the first line where each was dropped. */
    uint32_t ahead[2][MAX_NAMED_SPRITES], ahead_count[2];
    text_buffer *text;
};

void explainer_init(struct replay *explainer, const struct machine *live)
{
    replay_init(explainer, live, &(struct machine_options){.explain = SPRITECHIP_EXPLAIN_ALL});
    explainer->capture = 0;
}

const spritechip *explained_chip(struct replay *explainer, const struct machine *subject,
                                 uint32_t latch)
{
    if (inspect8(subject->chip, SPRITECHIP_REG_EXPLAINING) & latch)
        return subject->chip;
    return replay_seek(explainer, machine_now(subject)) ? explainer->machine.chip : NULL;
}

static void put_place(const struct inquiry *inquiry, int64_t x, int64_t y)
{
    append_format(inquiry->text, "%" PRId64 ",%" PRId64, x + inquiry->subject->origin_x,
                  y + inquiry->subject->origin_y);
}

static void put_lines(const struct inquiry *inquiry, int64_t first, int64_t last)
{
    append_format(inquiry->text, "line%s %" PRId64, first == last ? "" : "s",
                  first + inquiry->subject->origin_y);
    if (first != last)
        append_format(inquiry->text, "-%" PRId64, last + inquiry->subject->origin_y);
}

static void put_count(const struct inquiry *inquiry, uint64_t pixels)
{
    append_format(inquiry->text, "%" PRIu64 " pixel%s", pixels, pixels == 1 ? "" : "s");
}

/* Of `count` sprites, the first MAX_NAMED_SPRITES are given. */
static void put_sprites(const struct inquiry *inquiry, const uint32_t *numbers, uint32_t count)
{
    const size_t items = (size_t)min64(count, MAX_NAMED_SPRITES + 1);

    append_string(inquiry->text, count == 1 ? "sprite " : "sprites ");
    for (size_t i = 0; i < items; i++) {
        char item[32];

        snprintf(item, sizeof item, i < MAX_NAMED_SPRITES ? "%u" : "%u more",
                 i < MAX_NAMED_SPRITES ? numbers[i] : count - MAX_NAMED_SPRITES);
        append_listed(inquiry->text, item, i, items, "and");
    }
}

/* Ends the sentence, adds the model's hint if it has one, and returns the word. */
static const char *conclude(const struct inquiry *inquiry, const char *word, const char *hint)
{
    append_format(inquiry->text, ".%s%s", hint ? " " : "", hint ? hint : "");
    return word;
}

static bool is_in_picture(const struct inquiry *inquiry, const spritechip_appearance *appearance)
{
    return areas_overlap(appearance_lines(appearance), inquiry->subject->visible);
}

static const spritechip_appearance *first_in_picture(const struct inquiry *inquiry,
                                                     const struct observed_sprite *sprite,
                                                     bool dropped_only)
{
    for (size_t i = 0; i < sprite->appearances.count; i++) {
        const spritechip_appearance *appearance = &sprite->appearances.items[i];

        if (is_in_picture(inquiry, appearance) && (appearance->dropped || !dropped_only))
            return appearance;
    }
    return NULL;
}

static uint32_t last_line_in_picture(const struct inquiry *inquiry,
                                     const struct observed_sprite *sprite)
{
    uint32_t last = 0;

    for (size_t i = 0; i < sprite->appearances.count; i++)
        if (is_in_picture(inquiry, &sprite->appearances.items[i]))
            last = sprite->appearances.items[i].last;
    return last;
}

static const char *say_outside(const struct inquiry *inquiry, const struct observed_sprite *sprite)
{
    const struct area picture = inquiry->subject->visible;
    const struct area box = sprite->appearances.count ? appearance_box(sprite->appearances.items)
                                                      : box_of(sprite->last);

    append_format(inquiry->text, "Sprite %u is at ", sprite->number);
    put_place(inquiry, box.x, box.y);
    if (!areas_overlap(box, picture)) {
        append_format(inquiry->text,
                      " and is %" PRId64 "x%" PRId64
                      ", so it is outside the picture, which runs from ",
                      box.w, box.h);
        put_place(inquiry, picture.x, picture.y);
        append_string(inquiry->text, " to ");
        put_place(inquiry, picture.x + picture.w - 1, picture.y + picture.h - 1);
        return conclude(inquiry, "outside", inquiry->subject->model->hints->outside);
    }
    if (max64(box.y, picture.y) >= inquiry->observation.end) {
        append_string(inquiry->text, ", and the beam, on ");
        put_lines(inquiry, inquiry->observation.end, inquiry->observation.end);
        append_string(inquiry->text, ", has not got there in this frame");
    } else {
        append_string(inquiry->text, ", but only since ");
        put_lines(inquiry, sprite->last_since, sprite->last_since);
        append_string(inquiry->text, ", when it was too late for this frame");
    }
    return conclude(inquiry, "outside", NULL);
}

/* The reasons that leave a sprite out of the picture altogether; NULL if there is none. */
static const char *say_absent(const struct inquiry *inquiry, const struct observed_sprite *sprite)
{
    const spritechip_hints *hints = inquiry->subject->model->hints;
    const bool present = first_in_picture(inquiry, sprite, false);
    const uint32_t states = sprite->states_on_its_lines ? sprite->states_on_its_lines
                            : sprite->states            ? sprite->states
                                                        : 1U << sprite->last.state;

    if (states & 1U << SPRITECHIP_SPRITE_ON || sprite->shown ||
        (present && !(states & 1U << SPRITECHIP_SPRITE_BLANKED)))
        return present ? NULL : say_outside(inquiry, sprite);
    append_format(inquiry->text, "Sprite %u ", sprite->number);
    if (states & 1U << SPRITECHIP_SPRITE_BLANKED) {
        append_string(inquiry->text, "is on a display that is switched off");
        return conclude(inquiry, "blanked", hints->blanked);
    }
    if (states & 1U << SPRITECHIP_SPRITE_LIST_ENDED) {
        append_string(inquiry->text, "is at or after the end mark of the attribute table");
        return conclude(inquiry, "list_ended", hints->list_ended);
    }
    append_string(inquiry->text, sprite->states & 1U << SPRITECHIP_SPRITE_ON
                                     ? "was off as the beam passed it"
                                 : sprite->last.width ? "is off"
                                                      : "is off, and has no valid size or format");
    return conclude(inquiry, "off", hints->off);
}

static void put_limit(const struct inquiry *inquiry, size_t which)
{
    static const char *const numbers[] = {"none", "one", "two",   "three", "four",
                                          "five", "six", "seven", "eight"};
    const uint32_t count = inquiry->ahead_count[which];

    if (count < LENGTH(numbers))
        append_format(inquiry->text, ": the chip draws %s a line, and ", numbers[count]);
    else
        append_format(inquiry->text, ": the chip draws %u a line, and ", count);
    put_sprites(inquiry, inquiry->ahead[which], count);
    append_string(inquiry->text, " came first");
}

static const char *say_covered(const struct inquiry *inquiry, const struct observed_sprite *sprite)
{
    const spritechip_hints *hints = inquiry->subject->model->hints;

    append_string(inquiry->text, "shows no pixel: it is behind ");
    if (sprite->in_front_count)
        put_sprites(inquiry, sprite->in_front, sprite->in_front_count);
    if (sprite->under_background)
        append_string(inquiry->text,
                      sprite->in_front_count ? ", and the background" : "the background");
    if (sprite->under_border)
        append_string(inquiry->text, sprite->in_front_count || sprite->under_background
                                         ? ", and the border"
                                         : "the border");
    return conclude(inquiry, "covered",
                    sprite->under_background ? hints->behind
                    : sprite->under_border   ? hints->border
                                             : "Lower numbers are in front.");
}

static const char *say_of_sprite(const struct inquiry *inquiry, size_t which)
{
    const struct observed_sprite *sprite = &inquiry->observation.sprites[which];
    const spritechip_hints *hints = inquiry->subject->model->hints;
    const spritechip_appearance *dropped = first_in_picture(inquiry, sprite, true);
    const char *word = say_absent(inquiry, sprite);

    if (word)
        return word;
    append_format(inquiry->text, "Sprite %u ", sprite->number);
    if (dropped) {
        append_string(inquiry->text, "was dropped on ");
        put_lines(inquiry, dropped->first, dropped->last);
        put_limit(inquiry, which);
        return conclude(inquiry, "line_limit", hints->line_limit);
    }
    if (!sprite->solid) {
        append_string(inquiry->text, "has no solid pixel in the picture");
        return conclude(inquiry, "empty", hints->empty);
    }
    if (!sprite->drawn) {
        append_string(inquiry->text, "is there, and collides, but is not drawn");
        return conclude(inquiry, "hidden", hints->hidden);
    }
    if (!sprite->shown)
        return say_covered(inquiry, sprite);
    append_string(inquiry->text, "shows ");
    put_count(inquiry, sprite->shown);
    if (sprite->shown < sprite->solid)
        append_format(inquiry->text, " of its %" PRIu64, sprite->solid);
    append_string(inquiry->text, " on ");
    put_lines(inquiry, first_in_picture(inquiry, sprite, false)->first,
              last_line_in_picture(inquiry, sprite));
    if (sprite->has_edge && !sprite->has_contrast)
        append_string(inquiry->text, ", but in the same colour as what is beside it");
    return conclude(inquiry, "shown", NULL);
}

static void find_ahead(struct inquiry *inquiry, size_t which)
{
    const spritechip_appearance *dropped = first_in_picture(
                                    inquiry, &inquiry->observation.sprites[which], true),
                                *all;
    uint32_t *ahead = inquiry->ahead[which];
    size_t count;

    spritechip_appearances(inquiry->chip, &all, &count);
    for (size_t i = 0; dropped && i < count; i++) {
        if (all[i].dropped || all[i].first > dropped->first || all[i].last < dropped->first)
            continue;

        /* Insertion keeps the lowest few in order. */
        uint32_t number = all[i].sprite;
        const uint32_t kept = (uint32_t)min64(inquiry->ahead_count[which]++, MAX_NAMED_SPRITES);

        for (uint32_t k = 0; k <= kept && k < MAX_NAMED_SPRITES; k++) {
            const uint32_t displaced = k < kept ? ahead[k] : UINT32_MAX;

            ahead[k] = (uint32_t)min64(number, displaced);
            number = (uint32_t)max64(number, displaced);
        }
    }
}

static bool inquire(struct inquiry *inquiry, struct replay *explainer)
{
    const struct machine *subject = inquiry->subject;

    inquiry->text->count = 0;
    inquiry->chip = explained_chip(explainer, subject, SPRITECHIP_EXPLAIN_APPEARANCES);
    if (!inquiry->chip || inspect32(inquiry->chip, SPRITECHIP_REG_APPEARANCE_COUNT) == UINT32_MAX)
        return false;
    observation_start(&inquiry->observation, inquiry->chip);
    for (size_t i = 0; i < inquiry->observation.count; i++) {
        struct observed_sprite *sprite = &inquiry->observation.sprites[i];

        sprite->last = spritechip_describe_sprite(subject->chip, sprite->number);
        find_ahead(inquiry, i);
    }
    return observe(&inquiry->observation, explainer, machine_now(subject));
}

bool explain_sprite(struct replay *explainer, const struct machine *subject, uint32_t sprite,
                    struct explanation *explanation)
{
    struct inquiry inquiry = {subject, .observation = {{{.number = sprite}}, .count = 1},
                              .text = &explanation->sentence};

    explanation->word = inquire(&inquiry, explainer) ? say_of_sprite(&inquiry, 0) : NULL;
    observation_free(&inquiry.observation);
    return explanation->word;
}

static void put_pair(const struct inquiry *inquiry, const char *rest)
{
    append_format(inquiry->text, "Sprites %u and %u %s", inquiry->observation.sprites[0].number,
                  inquiry->observation.sprites[1].number, rest);
}

/* The contacts latch has the last word, where it was on. */
static const char *say_touching(const struct inquiry *inquiry)
{
    const uint32_t a = inquiry->observation.sprites[0].number,
                   b = inquiry->observation.sprites[1].number;
    struct overlap overlap = inquiry->observation.colliding;
    const spritechip_contact *contacts;
    size_t count;

    if (spritechip_contacts(inquiry->subject->chip, &contacts, &count) == SPRITECHIP_OK)
        overlap.pixels = 0;
    for (size_t i = 0; i < count; i++)
        if (contacts[i].a == min64(a, b) && contacts[i].b == max64(a, b))
            overlap = (struct overlap){contacts[i].pixels, contacts[i].x, contacts[i].y, 0};
    if (!overlap.pixels)
        return NULL;
    put_pair(inquiry, "collided: they first met at ");
    put_place(inquiry, overlap.x, overlap.first);
    append_string(inquiry->text, ", and shared ");
    put_count(inquiry, overlap.pixels);
    return conclude(inquiry, "touching", NULL);
}

static const char *say_of_either(const struct inquiry *inquiry)
{
    static const char *const words[] = {"off", "list_ended", "blanked", "outside", "empty"};

    for (size_t which = 0; which < 2; which++) {
        const char *word = say_of_sprite(inquiry, which);

        for (size_t i = 0; i < LENGTH(words); i++)
            if (!strcmp(word, words[i]))
                return word;
        inquiry->text->count = 0;
    }
    return NULL;
}

static const char *say_prevented(const struct inquiry *inquiry)
{
    const struct observation *seen = &inquiry->observation;
    const struct observed_sprite *a = &seen->sprites[0], *b = &seen->sprites[1];

    if (seen->ghostly.pixels || (a->last.flags | b->last.flags) & SPRITECHIP_SPRITE_GHOST) {
        append_format(inquiry->text, "Sprite %u is a ghost, and collides with nothing",
                      (b->last.flags & ~a->last.flags & SPRITECHIP_SPRITE_GHOST ? b : a)->number);
        return conclude(inquiry, "ghost", inquiry->subject->model->hints->ghost);
    }
    if (seen->ignored.pixels || ignore_each_other(a->last, b->last)) {
        const struct observed_sprite *deaf = a->last.ignore & b->last.layers ? a : b,
                                     *other = deaf == a ? b : a;

        append_format(inquiry->text,
                      "Sprite %u ignores sprite %u: its ignore, $%02X, shares a bit with the "
                      "other's layers, $%02X",
                      deaf->number, other->number, deaf->last.ignore, other->last.layers);
        return conclude(inquiry, "ignored", NULL);
    }
    if (!seen->dropped.pixels)
        return NULL;

    /* The limit drops the higher numbers. */
    const size_t which = b->number > a->number;

    put_pair(inquiry, "would have touched on ");
    put_lines(inquiry, seen->dropped.first, seen->dropped.last);
    append_format(inquiry->text, ", but sprite %u was dropped there", seen->sprites[which].number);
    put_limit(inquiry, which);
    return conclude(inquiry, "line_limit", inquiry->subject->model->hints->line_limit);
}

static const char *say_jumped(const struct inquiry *inquiry, struct replay *explainer)
{
    struct jump jump;

    if (!find_jump(&inquiry->observation, explainer, latched_frame(machine_now(inquiry->subject)),
                   &jump))
        return NULL;
    put_pair(inquiry, "jumped over each other: they would have touched between the frames, at ");
    put_place(inquiry, jump.a.x, jump.a.y);
    append_string(inquiry->text, " and ");
    put_place(inquiry, jump.b.x, jump.b.y);
    append_format(inquiry->text, ", but one moved %" PRId64 " pixels past the other in one step",
                  jump.distance);
    return conclude(inquiry, "jumped",
                    "The chip tests only what it draws: take smaller steps, or make one longer.");
}

static const char *say_distance(const struct inquiry *inquiry)
{
    const struct observed_sprite *a = &inquiry->observation.sprites[0],
                                 *b = &inquiry->observation.sprites[1];
    struct area closest = {0};
    int64_t least_gap = INT64_MAX;

    for (size_t i = 0; i < a->appearances.count * b->appearances.count; i++) {
        const struct area both =
            area_intersect(appearance_box(&a->appearances.items[i / b->appearances.count]),
                           appearance_box(&b->appearances.items[i % b->appearances.count]));
        const int64_t gap = max64(1 - both.w, 0) + max64(1 - both.h, 0);

        if (gap < least_gap) {
            least_gap = gap;
            closest = both;
        }
    }
    if (!least_gap) {
        put_pair(inquiry, "have boxes that overlap by ");
        append_format(inquiry->text, "%" PRId64 "x%" PRId64 " at ", closest.w, closest.h);
        put_place(inquiry, closest.x, closest.y);
        append_format(inquiry->text, ", but no solid pixel in common%s",
                      inquiry->subject->line ? " so far" : "");
        return conclude(inquiry, "near", NULL);
    }
    put_pair(inquiry, "are apart: the gap between their boxes is ");
    if (closest.w <= 0) {
        put_count(inquiry, (uint64_t)-closest.w);
        append_string(inquiry->text, closest.h <= 0 ? " across and " : " across");
    }
    if (closest.h <= 0) {
        put_count(inquiry, (uint64_t)-closest.h);
        append_string(inquiry->text, " down");
    }
    return conclude(inquiry, "apart",
                    closest.w >= 0 && closest.h >= 0 ? "Edges that only touch do not collide."
                                                     : NULL);
}

static const char *say_of_pair(const struct inquiry *inquiry, struct replay *explainer)
{
    const char *word = say_touching(inquiry);

    word = word ? word : say_of_either(inquiry);
    word = word ? word : say_prevented(inquiry);
    word = word ? word : say_jumped(inquiry, explainer);
    return word ? word : say_distance(inquiry);
}

bool explain_pair(struct replay *explainer, const struct machine *subject, uint32_t a, uint32_t b,
                  struct explanation *explanation)
{
    struct inquiry inquiry = {subject, .observation = {{{.number = a}, {.number = b}}, .count = 2},
                              .text = &explanation->sentence};

    explanation->word = inquire(&inquiry, explainer) ? say_of_pair(&inquiry, explainer) : NULL;
    observation_free(&inquiry.observation);
    return explanation->word;
}
