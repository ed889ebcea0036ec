#include "sys/timers.h"

#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <sys/time.h>

static void (*clock_tick)(void);
static void (*processor_tick)(void);
static pthread_t timed_thread;

/* Rounded up, since 0 would switch the timer off. */
static struct timeval to_timeval(double seconds)
{
    const int64_t microseconds = (int64_t)(seconds * 1e6) + 1;

    return (struct timeval){microseconds / 1000000, microseconds % 1000000};
}

static void on_clock(int number)
{
    (void)number;
    clock_tick();
}

void start_clock_timer(double first, double period, void (*tick)(void))
{
    clock_tick = tick;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_clock, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){to_timeval(period), to_timeval(first)}, NULL);
}

static void on_processor_time(int number)
{
    if (pthread_equal(pthread_self(), timed_thread))
        processor_tick();
    else
        pthread_kill(timed_thread, number);
}

void start_processor_timer(double period, void (*tick)(void))
{
    /* With SA_NODEFER, a jump out of the handler does not leave the signal blocked. */
    const struct sigaction action = {.sa_handler = on_processor_time,
                                     .sa_flags = SA_RESTART | SA_NODEFER};

    processor_tick = tick;
    timed_thread = pthread_self();
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){to_timeval(period), to_timeval(period)}, NULL);
}
