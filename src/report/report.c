#include "report/report.h"

#include <string.h>

#include "trace/source_name.h"

static struct bucket larger_of(struct bucket a, struct bucket b)
{
    return (struct bucket){(uint32_t)max64(a.objects, b.objects),
                           (uint32_t)max64(a.dropped, b.dropped)};
}

/* Joins the buckets in pairs, which frees half of them. */
static void widen_buckets(struct report *report)
{
    struct bucket *buckets = report->buckets;

    for (size_t i = 0; i < PLOT_BUCKETS / 2; i++)
        buckets[i] = larger_of(buckets[2 * i], buckets[2 * i + 1]);
    memset(buckets + PLOT_BUCKETS / 2, 0, sizeof report->buckets / 2);
    report->frames_per_bucket *= 2;
}

static void on_frame_ended(void *context, uint64_t frame)
{
    struct report *report = context;
    const struct machine *machine = report->tracker->machine;
    const sighting_array *sightings = &report->tracker->listed;
    struct bucket now = {.objects = (uint32_t)sightings->count};

    if (!frame)
        *EXTEND(report->chips, 1) = (struct chip_start){machine->power_ons, report->frames};
    for (size_t i = 0; i < sightings->count; i++)
        now.dropped += sightings->items[i].dropped;
    if (report->frames == PLOT_BUCKETS * report->frames_per_bucket)
        widen_buckets(report);

    struct bucket *bucket = &report->buckets[report->frames / report->frames_per_bucket];

    *bucket = larger_of(*bucket, now);
    report->model = machine->model->name;
    report->frames++;
}

void report_start(struct report *report, struct tracker *tracker)
{
    report->tracker = tracker;
    report->frames_per_bucket = 1;
    findings_init(&report->findings, tracker);
    tracker_add_listener(tracker, (struct tracker_listener){report, .frame_ended = on_frame_ended});
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* Findings of one frame are ordered too, so that a report is the same on every system. */
static int compare_times(const struct finding *a, const struct finding *b)
{
    if (a->chip != b->chip)
        return compare(a->chip, b->chip);
    if (a->first != b->first)
        return compare(a->first, b->first);
    if (a->kind != b->kind)
        return compare(a->kind, b->kind);
    return compare(pair_key(a->objects[0], a->objects[1]), pair_key(b->objects[0], b->objects[1]));
}

static int worst_first(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;

    return a->weight != b->weight ? compare(b->weight, a->weight) : compare_times(a, b);
}

static int earliest_first(const void *left, const void *right)
{
    const struct ranked_finding *a = left, *b = right;

    return compare_times(a->finding, b->finding);
}

static void name_write(struct finding *finding, const struct run *run)
{
    text_buffer text = {0};

    if (!finding->write.has_pc)
        return;
    append_format(&text, "%s The write was at ", finding->text);
    append_source(&text, run, finding->write);
    snprintf(finding->text, sizeof finding->text, "%s.", text.items);
    free(text.items);
}

void report_finish(struct report *report, const struct run *run)
{
    tracker_finish(report->tracker);
    for (size_t i = 0; i < report->findings.kept[FINDING_TORN].count; i++)
        name_write(&report->findings.kept[FINDING_TORN].items[i], run);
    report->objects = report->tracker->objects;
    report->tracker = NULL;
    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        if (report->findings.kept[kind].count)
            qsort(report->findings.kept[kind].items, report->findings.kept[kind].count,
                  sizeof(struct finding), worst_first);
}

void report_free(struct report *report)
{
    if (report->findings.detective)
        findings_free(&report->findings);
    free(report->chips.items);
}

uint64_t frames_before(const struct report *report, const struct finding *finding)
{
    uint64_t before_chip = report->frames;

    for (size_t i = report->chips.count; i-- && report->chips.items[i].chip >= finding->chip;)
        before_chip = report->chips.items[i].frames_before;
    return before_chip + finding->first;
}

finding_list findings_by_time(const struct report *report)
{
    finding_list list = {0};

    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        for (size_t rank = 0; rank < report->findings.kept[kind].count; rank++)
            *EXTEND(list, 1) =
                (struct ranked_finding){&report->findings.kept[kind].items[rank], rank};
    if (list.count)
        qsort(list.items, list.count, sizeof *list.items, earliest_first);
    return list;
}
