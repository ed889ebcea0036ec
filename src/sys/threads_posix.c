#include "sys/threads.h"

#include <pthread.h>
#include <stdlib.h>

struct thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

static void *thread_main(void *argument)
{
    const struct thread *thread = argument;

    thread->run(thread->context);
    return NULL;
}

struct thread *thread_start(void (*run)(void *context), void *context)
{
    struct thread *thread = malloc(sizeof *thread);

    if (!thread)
        return NULL;
    *thread = (struct thread){.run = run, .context = context};
    if (pthread_create(&thread->handle, NULL, thread_main, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(struct thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}
