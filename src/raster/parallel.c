#include "raster/crew.h"

#include <stdatomic.h>
#include <stdlib.h>
#ifndef __STDC_NO_THREADS__
#include <threads.h>
#endif

enum { JOBS_PER_THREAD = 8 };

/* A job is one part of one strip. Strips are split only if there are too few to go round. */
struct jobs {
    const struct kernel *kernel;
    const struct strips *strips;
    uint32_t parts;
    atomic_uint next;
};

static uint64_t do_jobs(struct jobs *jobs, struct sweep *sweep)
{
    uint64_t pairs = 0;

    for (uint32_t job; (job = jobs->next++) < jobs->strips->count * jobs->parts;) {
        sweep_load(sweep, jobs->strips, job / jobs->parts, job % jobs->parts, jobs->parts);
        for (uint32_t found; (found = sweep_next(sweep));)
            pairs += jobs->kernel->count(sweep, found);
    }
    return pairs;
}

#ifndef __STDC_NO_THREADS__

struct helper {
    thrd_t thread;
    struct jobs *jobs;
    struct sweep sweep;
    uint64_t pairs;
};

static int help(void *context)
{
    struct helper *helper = context;

    helper->pairs = do_jobs(helper->jobs, &helper->sweep);
    return 0;
}

static uint64_t share_jobs(struct jobs *jobs, struct sweep *sweep, uint32_t wanted)
{
    struct helper *helpers = wanted ? calloc(wanted, sizeof *helpers) : NULL;
    uint32_t started = 0;

    for (struct helper *helper = helpers; helper && started < wanted; helper++, started++) {
        helper->jobs = jobs;
        if (!sweep_init(&helper->sweep, jobs->strips->fullest) ||
            thrd_create(&helper->thread, help, helper) != thrd_success) {
            sweep_free(&helper->sweep);
            break;
        }
    }
    uint64_t pairs = do_jobs(jobs, sweep);

    while (started--) {
        thrd_join(helpers[started].thread, NULL);
        pairs += helpers[started].pairs;
        sweep_free(&helpers[started].sweep);
    }
    free(helpers);
    return pairs;
}

#else
#define share_jobs(jobs, sweep, wanted) do_jobs(jobs, sweep)
#endif

uint64_t crew_count(const struct kernel *kernel, const struct strips *strips, struct sweep *sweep,
                    uint32_t threads)
{
    struct jobs jobs = {kernel, strips, 1, 0};

    if (strips->fullest < 2)
        return 0;
    if (threads > 1)
        jobs.parts = (threads * JOBS_PER_THREAD + strips->count - 1) / strips->count;
    return share_jobs(&jobs, sweep, threads - 1);
}
