/* Plays a trace a second time, unseen and ahead of the window, for its length and its findings. */
#ifndef WINDOW_SURVEY_H
#define WINDOW_SURVEY_H

#include "objects/findings.h"
#include "trace/reader.h"

struct survey {
    struct run run;
    struct findings findings;
    ARRAY(uint64_t) frames;      /* for each of the trace's chips, how many are known so far */
    struct trace_reader *reader; /* NULL once the survey is over */
    struct trace_entry entry;    /* the next to be played */
    bool has_entry;
    bool is_fed;        /* the trace is a feed */
    bool is_waiting;    /* the last step found that the next entry is not written yet */
    struct fault fault; /* it ends the survey; the window's own run will report it */
};

/* The survey has the frame limit of `options`. `feed` may be NULL, and must not be a pipe. */
struct survey *survey_start(const char *path, const struct feed *feed,
                            const struct run_options *options);

/* Does nothing if `survey` is NULL. */
void survey_free(struct survey *survey);

static inline bool survey_is_running(const struct survey *survey)
{
    return survey && survey->reader;
}

/* Reads or plays one entry, or plays one frame at most. It never waits. */
void survey_step(struct survey *survey);

#endif
