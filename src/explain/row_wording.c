#include "explain/row_wording.h"

#include <inttypes.h>

#include "explain/listed_rows.h"

static const char *advice_on(const struct sentence *s, enum obstacle obstacle)
{
    return obstacle == BY_BLANKING ? s->hints->blanked
           : obstacle == BY_BAR    ? s->hints->border
           : obstacle == BY_DELAY  ? s->hints->delayed
                                   : s->hints->locked;
}

const char *say_withheld(const struct sentence *s)
{
    static const char *const causes[OBSTACLES] = {
        [BY_BLANKING] = "it is only in the blanked part of the frame,",
        [BY_BAR] = "it is under the black bar at the left",
        [BY_DELAY] = "a vertical delay held back its shape",
        [BY_LOCK] = "it is locked to its player",
    };
    const enum obstacle obstacle = s->verdict->withheld_by;

    append_format(s->text, "shows no pixel%s: %s on ", so_far(s), causes[obstacle]);
    put_line_set(s, &s->sprite->withheld[obstacle].lines);
    return advice_on(s, obstacle);
}

static const char *say_met_in_blank(const struct sentence *s)
{
    const struct latching *latching = &s->verdict->latching;
    const struct overlap *met = &s->verdict->seen->overlaps[BY_BAR];

    append_string(s->text, "met on ");
    if (met->pixels) {
        put_line_set(s, &met->lines);
        append_string(s->text, ", but only under the black bar at the left");
    } else {
        put_lines(s, latching->at.line, latching->at.line);
        append_string(s->text, ", but only while they were moved in the horizontal blank");
    }
    append_format(s->text, ". Nothing shows there, so there is no contact, %s",
                  latching->name ? "yet the chip latched it"
                                 : "and it did not set the chip's latch");
    return s->hints->border;
}

const char *say_withheld_where_they_met(const struct sentence *s)
{
    const enum obstacle obstacle = s->verdict->withheld_by;

    if (obstacle == BY_BAR)
        return say_met_in_blank(s);
    append_string(s->text, "would have touched on ");
    put_line_set(s, &s->verdict->seen->overlaps[obstacle].lines);
    if (obstacle == BY_BLANKING) {
        append_string(s->text, ", but the picture was blanked there, so nothing was latched");
    } else {
        append_string(s->text, obstacle == BY_DELAY
                                   ? ", but a vertical delay held back the shape of "
                                   : ", but ");
        put_sprite(s, s->sprite->number);
        append_string(s->text, obstacle == BY_DELAY ? "" : " was locked to its player");
    }
    return advice_on(s, obstacle);
}

static void add_copy(const struct sentence *s, const struct observed_sprite *sprite)
{
    const struct overlap *contact = &s->verdict->contact;
    const struct copy copy = find_copy(sprite, contact->x, contact->y);

    if (!contact->pixels || copy.count < 2)
        return;
    append_string(s->text, " ");
    put_sprite(s, sprite->number);
    if (!copy.number)
        append_string(s->text, " touched with the end of a copy that wraps round from the right.");
    else
        append_format(s->text, " touched with copy %u of %u, from the left.", copy.number,
                      copy.count);
}

void add_copies(const struct sentence *s)
{
    const struct observation *seen = s->verdict->seen;

    add_copy(s, seen->is_pair ? &seen->sprites[0] : s->sprite);
    if (seen->is_pair)
        add_copy(s, &seen->sprites[1]);
}

/* Such as " on line 3 of the next frame by check_hits+2". */
static void put_access(const struct sentence *s, const struct latching *latching)
{
    const struct latch_fate *fate = &latching->fate;

    append_string(s->text, " on ");
    put_lines(s, fate->at.line, fate->at.line);
    if (fate->at.frame == latching->at.frame + 1)
        append_string(s->text, " of the next frame");
    else if (fate->at.frame != latching->at.frame)
        append_format(s->text, " of frame %" PRIu64, fate->at.frame);
    if (s->namer.append && (fate->source.has_pc || fate->source.file)) {
        append_string(s->text, " by ");
        s->namer.append(s->text, s->namer.run, fate->source);
    }
}

void add_latching(const struct sentence *s)
{
    const struct latching *latching = &s->verdict->latching;
    const struct overlap *contact = &s->verdict->contact;

    if (!latching->name || latching->fate.outcome == LATCH_UNKNOWN)
        return;
    append_format(s->text, " The latch %s", latching->name);
    if (latching->in_blank || latching->at.line != contact->y) {
        append_format(s->text, ", set %s ",
                      latching->in_blank ? "in the horizontal blank of" : "again on");
        put_lines(s, latching->at.line, latching->at.line);
        append_string(s->text, ",");
    }
    if (latching->fate.outcome == LATCH_WAITING) {
        append_string(s->text, " has not been read yet.");
    } else if (latching->fate.outcome == LATCH_READ) {
        append_string(s->text, " was read");
        put_access(s, latching);
        append_string(s->text, ".");
    } else {
        append_string(s->text, " was cleared");
        put_access(s, latching);
        append_format(s->text, ", before it was read. %s", s->hints->cleared);
    }
}
