#include "window/objects.h"

void ui_follow_objects(struct ui *ui)
{
    ui->tracker = run_follow_objects(ui->run);
    ui->tracker->keeps_past = true;
    ui->selection.is_followed = false;
    ui->version++;
}

struct sightings ui_sightings(const struct ui *ui, uint64_t frame)
{
    return ui->tracker ? tracker_sightings(ui->tracker, frame) : (struct sightings){0};
}

static int64_t columns_away(const struct sighting *sighting, int64_t x)
{
    return llabs(clamp(x, sighting->x, (int64_t)sighting->x + sighting->w - 1) - x);
}

uint32_t object_of(struct sightings sightings, struct pick pick)
{
    const struct sighting *nearest = find_sighting(sightings, pick.sprite, pick.line);

    if (!nearest)
        return NO_OBJECT;

    const int64_t line = clamp(pick.line, nearest->first, nearest->last);

    /* Each copy of a sprite on that line is an object. */
    for (const struct sighting *s = nearest; s < sightings.items + sightings.count; s++)
        if (s->sprite == pick.sprite && s->first <= line && line <= s->last &&
            columns_away(s, pick.x) < columns_away(nearest, pick.x))
            nearest = s;
    return nearest->object;
}

uint32_t selected_object(const struct ui *ui, size_t n)
{
    const struct pick pick = n ? ui->selection.second : ui->selection.first;

    return pick.sprite == SPRITECHIP_NO_SPRITE ? NO_OBJECT : ui->selection.followed[n].object;
}

void forget_object(struct ui *ui, size_t n)
{
    const struct pick pick = n ? ui->selection.second : ui->selection.first;
    const uint64_t frame = ui_shown_frame(ui);
    /* Below the beam, the picture shows the frame before. */
    const bool is_below_beam = frame && ui->shown->line && pick.line >= ui->shown->line;

    ui->selection.followed[n] = (struct followed){NO_OBJECT, .picked_in = frame - is_below_beam};
    ui->selection.is_followed = false;
    ui->lists.version = 0;
}

/* A sprite that showed nothing when it was picked stands for the first object that it does show. */
static void identify(const struct ui *ui, struct pick pick, struct followed *followed)
{
    followed->object = object_of(ui_sightings(ui, followed->picked_in), pick);
    if (followed->object == NO_OBJECT) {
        followed->picked_in = ui_shown_frame(ui);
        followed->object = object_of(ui_sightings(ui, followed->picked_in), pick);
    }
    followed->is_settled = followed->object != NO_OBJECT && followed->picked_in < ui->live->frame;
}

static void follow(const struct ui *ui, struct pick *pick, struct followed *followed)
{
    if (pick->sprite == SPRITECHIP_NO_SPRITE)
        return;
    if (!followed->is_settled)
        identify(ui, *pick, followed);

    const struct sightings sightings = ui_sightings(ui, ui_shown_frame(ui));
    const struct sighting *own = find_object(sightings, followed->object);

    if (own)
        *pick =
            (struct pick){own->sprite, (uint32_t)clamp(pick->line, own->first, own->last), own->x};
    followed->is_displaced = !own && find_sighting(sightings, pick->sprite, pick->line);
}

void follow_selection(struct ui *ui)
{
    struct selection *selection = &ui->selection;
    const struct moment now = machine_now(ui->shown);

    /* A reloaded script keeps its selection, which is of the moment that it is catching up to. */
    if (ui->playback.mode == PLAYBACK_CATCHING_UP ||
        (selection->is_followed && is_same_moment(selection->followed_at, now)))
        return;
    selection->is_followed = true;
    selection->followed_at = now;
    follow(ui, &selection->first, &selection->followed[0]);
    follow(ui, &selection->second, &selection->followed[1]);
}

struct touch_list selected_touches(const struct ui *ui)
{
    static const touch_array none;
    const uint32_t object = selected_object(ui, 0);

    if (!ui->tracker || (ui_has_selection(ui) && object == NO_OBJECT))
        return (struct touch_list){&none, &none, .object = NO_OBJECT};
    return (struct touch_list){&ui->tracker->past_touches, tracker_touches(ui->tracker),
                               .object = object};
}

const struct touch *next_touch(struct touch_list *list)
{
    const size_t ended = list->ended->count;

    while (list->next < ended + list->under_way->count) {
        const size_t i = list->next++;
        const struct touch *touch =
            i < ended ? &list->ended->items[i] : &list->under_way->items[i - ended];

        if (list->object == NO_OBJECT || list->object == touch->a || list->object == touch->b)
            return touch;
    }
    return NULL;
}

struct moment touch_start(const struct ui *ui, const struct touch *touch)
{
    const uint32_t after = touch->y + 1, height = ui->live->height;

    return line_start(touch->first + after / height, after % height);
}
