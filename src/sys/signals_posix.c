#include "sys/signals.h"

#include <signal.h>
#include <unistd.h>

#include "sys/timers.h"

enum { GRACE_SECONDS = 5, TIMEOUT_STATUS = 3 };

static volatile sig_atomic_t reason, cancelling;
static double time_limit;

static void on_interrupt(int number)
{
    if (reason <= STOP_CANCELLED)
        reason = number == SIGINT && cancelling ? STOP_CANCELLED : STOP_INTERRUPTED;
}

/* The second tick finds a run that is blocked in a write, where no flag is looked at. */
static void on_timeout(void)
{
    static const char message[] = "spritechip: out of time; --timeout allows more\n";

    if (reason == STOP_TIMEOUT) {
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
        _exit(TIMEOUT_STATUS);
    }
    if (reason <= STOP_CANCELLED)
        reason = STOP_TIMEOUT;
}

void signals_init(void)
{
    sigset_t none;

    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* While SIGCHLD is ignored, children leave no exit status. */
    signal(SIGCHLD, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void catch_signal(int number, unsigned flags)
{
    const struct sigaction action = {.sa_handler = on_interrupt,
                                     .sa_flags = (int)(SA_RESTART | flags)};

    sigaction(number, &action, NULL);
}

void signals_watch(double timeout)
{
    struct sigaction hangup;

    time_limit = timeout;
    catch_signal(SIGINT, SA_RESETHAND); /* a second Ctrl-C ends the program at once */
    catch_signal(SIGTERM, 0);
    /* nohup starts a program with this ignored. */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        catch_signal(SIGHUP, 0);
    if (timeout > 0)
        start_clock_timer(timeout, GRACE_SECONDS, on_timeout);
}

void signals_expect_cancel(void)
{
    cancelling = true;
    catch_signal(SIGINT, 0);
    if (reason == STOP_CANCELLED)
        reason = STOP_NONE;
}

void signals_forget_cancel(void)
{
    cancelling = false;
}

enum stop_reason stop_requested(void)
{
    return (enum stop_reason)reason;
}

const volatile int *stop_flag(void)
{
    return &reason;
}

double timeout_seconds(void)
{
    return time_limit;
}
