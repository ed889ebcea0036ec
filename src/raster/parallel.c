#include "raster/parallel.h"

#include "sys/threads.h"
#include <stdatomic.h>
#include <stdlib.h>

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

struct worker {
    struct thread *thread;
    struct jobs *jobs;
    struct sweep sweep;
    uint64_t pairs;
};

static void run_worker(void *context)
{
    struct worker *worker = context;

    worker->pairs = do_jobs(worker->jobs, &worker->sweep);
}

static uint64_t share_jobs(struct jobs *jobs, struct sweep *sweep, uint32_t wanted)
{
    struct worker *workers = wanted ? calloc(wanted, sizeof *workers) : NULL;
    uint32_t started = 0;

    for (struct worker *worker = workers; worker && started < wanted; worker++, started++) {
        worker->jobs = jobs;
        if (sweep_init(&worker->sweep, jobs->strips->max_members))
            worker->thread = thread_start(run_worker, worker);
        if (!worker->thread) {
            sweep_free(&worker->sweep);
            break;
        }
    }
    uint64_t pairs = do_jobs(jobs, sweep);

    while (started--) {
        thread_join(workers[started].thread);
        pairs += workers[started].pairs;
        sweep_free(&workers[started].sweep);
    }
    free(workers);
    return pairs;
}

uint64_t parallel_count(const struct kernel *kernel, const struct strips *strips,
                        struct sweep *sweep, uint32_t threads)
{
    struct jobs jobs = {kernel, strips, 1, 0};

    if (strips->max_members < 2)
        return 0;
    if (threads > 1)
        jobs.parts = (threads * JOBS_PER_THREAD + strips->count - 1) / strips->count;
    return share_jobs(&jobs, sweep, threads - 1);
}
