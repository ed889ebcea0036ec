#include "window/tour.h"

#include "window/lists.h"
#include "window/objects.h"
#include "window/playback/travel.h"

enum { POINTER_REACH = 2 }; /* in pixels of the font */

void tour_survey_trace(struct ui *ui, const char *path, const struct feed *feed)
{
    ui->tour.survey = survey_start(path, feed, &ui->run->options);
    ui->tour.findings = &ui->tour.survey->findings;
    ui->tour.earlier_chips = ui->live->power_ons;
}

struct finding_list list_findings(const struct ui *ui)
{
    return (struct finding_list){ui->tour.findings, .chip = ui_present_chip(ui)};
}

const struct finding *next_finding(struct finding_list *list)
{
    for (; list->findings && list->kind < FINDING_KINDS; list->kind++, list->next = 0) {
        while (list->next < list->findings->kept[list->kind].count) {
            const struct finding *finding = &list->findings->kept[list->kind].items[list->next++];

            if (finding->chip == list->chip)
                return finding;
        }
    }
    return NULL;
}

/* A frame is seen whole from line 0 of the next. */
static struct moment moment_of(const struct finding *finding)
{
    return line_start(finding->first + 1, 0);
}

const struct finding *visited_finding(const struct ui *ui)
{
    const struct tour *tour = &ui->tour;

    return tour->stage == TOUR_ARRIVED &&
                   is_same_moment(moment_of(&tour->finding), machine_now(ui->shown))
               ? &tour->finding
               : NULL;
}

/* Findings are visited by frame, then by kind, then by their objects. */
static bool comes_before(const struct finding *p, const struct finding *q)
{
    if (p->first != q->first)
        return p->first < q->first;
    if (p->kind != q->kind)
        return p->kind < q->kind;
    return pair_key(p->objects[0], p->objects[1]) < pair_key(q->objects[0], q->objects[1]);
}

static bool lies_that_way(const struct ui *ui, const struct finding *finding, bool forward)
{
    const struct finding *from =
        ui->tour.stage == TOUR_ON_THE_WAY ? &ui->tour.finding : visited_finding(ui);

    if (from)
        return forward ? comes_before(from, finding) : comes_before(finding, from);
    return forward != is_before(moment_of(finding), machine_now(ui->shown));
}

static void go_to_finding(struct ui *ui, bool forward)
{
    struct finding_list list = list_findings(ui);
    const struct finding *nearest = NULL;

    for (const struct finding *finding; (finding = next_finding(&list));)
        if (lies_that_way(ui, finding, forward) &&
            (!nearest || forward == comes_before(finding, nearest)))
            nearest = finding;
    if (!nearest) {
        ui_notice(ui, "no %s finding%s", forward ? "later" : "earlier",
                  survey_is_running(ui->tour.survey) ? " yet; the trace is still being read" : "");
        return;
    }
    ui->tour.finding = *nearest;
    ui->tour.stage = TOUR_ON_THE_WAY;
    ui->viewer.number = 0;
    travel_or_catch_up(ui, moment_of(nearest));
    tour_update(ui);
}

void go_to_next_finding(struct ui *ui)
{
    go_to_finding(ui, true);
}

void go_to_previous_finding(struct ui *ui)
{
    go_to_finding(ui, false);
}

static struct pick pick_of(const struct ui *ui, uint32_t object)
{
    const struct sighting *sighting = find_object(ui_sightings(ui, ui_shown_frame(ui)), object);

    return sighting ? (struct pick){sighting->sprite, sighting->first, sighting->x}
                    : (struct pick){SPRITECHIP_NO_SPRITE, 0, 0};
}

/* `b` may be NO_OBJECT. */
static void select_objects(struct ui *ui, uint32_t a, uint32_t b)
{
    ui_select(ui, pick_of(ui, a));
    if (ui_has_selection(ui))
        ui_select_second(ui, pick_of(ui, b));
}

void tour_update(struct ui *ui)
{
    struct tour *tour = &ui->tour;

    if (tour->stage != TOUR_ON_THE_WAY || ui->playback.mode == PLAYBACK_CATCHING_UP)
        return;
    tour->stage = TOUR_ARRIVED;
    ui->version++;
    if (visited_finding(ui))
        select_objects(ui, tour->finding.objects[0], tour->finding.objects[1]);
}

const struct finding *pointed_finding(const struct ui *ui)
{
    const struct timeline timeline = timeline_of(ui);
    struct finding_list list = list_findings(ui);
    const struct finding *nearest = NULL;
    int64_t least = POINTER_REACH * ui->layout.unit + 1;

    if (!ui_points_at(ui, ui->layout.timeline))
        return NULL;
    for (const struct finding *finding; (finding = next_finding(&list));) {
        if (finding->first < timeline.first)
            continue;

        const int64_t distance = llabs(timeline_middle(&timeline, finding->first) - ui->pointer.x);

        if (distance < least) {
            nearest = finding;
            least = distance;
        }
    }
    return nearest;
}
