#include "sys/signals.h"

#include <signal.h>
#include <unistd.h>

#include "sys/timers.h"

enum { GRACE_SECONDS = 5, TIMEOUT_STATUS = 3 };

static volatile sig_atomic_t reason;
static double time_limit;

static void on_interrupt(int number)
{
    (void)number;
    reason = STOP_INTERRUPTED;
}

/* The second tick finds a run that is inside one long band, where no flag is looked at. */
static void on_timeout(void)
{
    static const char message[] = "spritechip: out of time; --timeout allows more\n";

    if (reason == STOP_TIMEOUT) {
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
        _exit(TIMEOUT_STATUS);
    }
    if (reason == STOP_NONE)
        reason = STOP_TIMEOUT;
}

void signals_init(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_watch(double timeout)
{
    /* The handler serves once: a second Ctrl-C ends the program at once. */
    const struct sigaction interrupt = {.sa_handler = on_interrupt,
                                        .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};

    time_limit = timeout;
    sigaction(SIGINT, &interrupt, NULL);
    sigaction(SIGTERM, &interrupt, NULL);
    if (timeout > 0)
        start_clock_timer(timeout, GRACE_SECONDS, on_timeout);
}

enum stop_reason stop_requested(void)
{
    return (enum stop_reason)reason;
}

double timeout_seconds(void)
{
    return time_limit;
}
