#include "runner/signals.h"

#include <signal.h>
#include <stdint.h>
#include <sys/time.h>
#include <unistd.h>

enum { GRACE_SECONDS = 5 };

static volatile sig_atomic_t interrupted, expired;
static double time_limit;

static void on_interrupt(int number)
{
    interrupted = number;
}

/* The second alarm finds a run that is inside one long band, where no flag is looked at. */
static void on_alarm(int number)
{
    static const char message[] = "spritechip: out of time; --timeout allows more\n";

    (void)number;
    if (expired) {
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
        _exit(STATUS_LIMIT);
    }
    expired = true;
}

void signals_watch(double timeout)
{
    /* The handler serves once: a second Ctrl-C ends the program at once. */
    const struct sigaction interrupt = {.sa_handler = on_interrupt,
                                        .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    const struct sigaction alarm = {.sa_handler = on_alarm, .sa_flags = SA_RESTART};
    const int64_t microseconds = (int64_t)(timeout * 1e6) + (timeout > 0);
    const struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000},
                                    .it_interval = {GRACE_SECONDS, 0}};

    time_limit = timeout;
    sigaction(SIGINT, &interrupt, NULL);
    sigaction(SIGTERM, &interrupt, NULL);
    sigaction(SIGALRM, &alarm, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
}

bool signals_raised(void)
{
    return interrupted || expired;
}

bool signals_check(const char *where, struct fault *fault)
{
    if (interrupted)
        return fail(fault, STATUS_INTERRUPTED, "%s: interrupted", where);
    if (expired)
        return fail(fault, STATUS_LIMIT,
                    "%s: still running after %g seconds; --frames N ends a run, and --timeout "
                    "allows more time",
                    where, time_limit);
    return true;
}
