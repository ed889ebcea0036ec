#include "sys/signals.h"

#include <signal.h>
#include <stdlib.h>

#include "sys/interrupts.h"
#include "sys/streams.h"
#include "sys/timers.h"

enum { GRACE_SECONDS = 5, TIMEOUT_STATUS = 3 };

static volatile sig_atomic_t reason, cancelling;
static double time_limit;

static void on_interrupt(bool is_ctrl_c)
{
    if (reason <= STOP_CANCELLED)
        reason = is_ctrl_c && cancelling ? STOP_CANCELLED : STOP_INTERRUPTED;
}

/*
 * The first tick asks the run to stop. If there is a second, the run is stuck where it cannot see
 * the flag, such as in a blocked write, so the program ends at once.
 */
static void on_timeout(void)
{
    if (reason == STOP_TIMEOUT) {
        write_error_now("spritechip: out of time; --timeout allows more\n");
        _Exit(TIMEOUT_STATUS);
    }
    if (reason <= STOP_CANCELLED)
        reason = STOP_TIMEOUT;
}

void signals_watch(double timeout)
{
    catch_interrupts(on_interrupt, false);
    if (timeout > 0 && time_limit <= 0) {
        time_limit = timeout;
        start_clock_timer(timeout, GRACE_SECONDS, on_timeout);
    }
}

void signals_expect_cancel(void)
{
    cancelling = true;
    catch_interrupts(on_interrupt, true);
    if (reason == STOP_CANCELLED)
        reason = STOP_NONE;
}

void signals_end_cancelling(void)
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
