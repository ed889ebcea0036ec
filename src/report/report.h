/*
 * What `spritechip report` learns of a run, and the forms in which it says so.
 *
 *     report.c     watching the run          pictures.c   drawing the findings, in a second pass
 *     text.c       the text and the JSON     html.c       the page, with plot.c and style.c
 */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "objects/findings.h"
#include "run/run.h"
#include "util/text.h"

enum { PLOT_BUCKETS = 256 };

/* The most in any one frame of a stretch of the run. */
struct bucket {
    uint32_t objects, dropped;
};

/* Frames are numbered from 0 for each chip. This says where a chip's frames lie in the run. */
struct chip_start {
    uint32_t chip;
    uint64_t frames_before;
};

struct report {
    /* What was run, as the user gave it. `input` and `symbols` may be NULL. */
    const char *name, *input, *symbols;
    int64_t seed;

    struct tracker *tracker;  /* only while the run lasts */
    struct findings findings; /* once the run is over, the worst of each kind are first */
    const char *model;
    uint64_t frames; /* of all the run's chips */
    uint32_t objects;
    bool stopped_early;
    ARRAY(struct chip_start) chips;
    struct bucket buckets[PLOT_BUCKETS];
    uint64_t frames_per_bucket; /* it doubles whenever the buckets are full */
};

/* Call these at the start and the end of the run. The report must stay at its address. */
void report_start(struct report *report, struct tracker *tracker);
void report_finish(struct report *report, const struct run *run);
void report_free(struct report *report);

/* How many frames of the whole run came before a finding's first. */
uint64_t frames_before(const struct report *report, const struct finding *finding);

/* A kept finding: findings.kept[kind].items[rank]. */
struct ranked_finding {
    const struct finding *finding;
    size_t rank;
};

typedef ARRAY(struct ranked_finding) finding_list;

/* All the kept findings, in the order of their first frames. The caller frees the items. */
finding_list findings_by_time(const struct report *report);

/* text.c */

void append_text_report(text_buffer *out, const struct report *report);
void append_json_report(text_buffer *out, const struct report *report);

/* "600 frames and 9 objects on the tms9918" */
void append_summary(text_buffer *out, const struct report *report);
/* A sentence on each thing that the report may lack, or nothing. */
void append_caveats(text_buffer *out, const struct report *report);
/* The shell command that opens the window at a finding. */
void append_command(text_buffer *out, const struct report *report, const struct finding *finding);

#endif
