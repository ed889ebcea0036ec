#include "cli/progress.h"

#include <signal.h>

#include "sys/streams.h"
#include "sys/timers.h"

/* A case is one call into the chip, so a timer draws the line. */
static char line[80];
static volatile sig_atomic_t wanted, showing, ticks;

static void on_tick(void)
{
    static const char *const spinner[] = {"|", "/", "-", "\\"};

    if (!wanted)
        return;
    write_error_now(line);
    write_error_now(spinner[ticks++ % 4]);
    showing = 1;
}

void progress_start(void)
{
    if (is_terminal(stderr))
        start_clock_timer(1, 0.2, on_tick);
}

void progress_at(size_t case_number, size_t cases)
{
    progress_hide();
    snprintf(line, sizeof line, "\rjudging case %zu of %zu ", case_number, cases);
    wanted = 1;
}

void progress_hide(void)
{
    wanted = 0;
    if (showing)
        write_error_now("\r\033[K");
    showing = 0;
}
