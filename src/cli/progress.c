#include "cli/progress.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* A case is one call into the chip, so a timer draws the line. */
static char line[80];
static volatile sig_atomic_t wanted, showing, ticks;

static void say(const char *text)
{
    (void)!write(STDERR_FILENO, text, strlen(text));
}

static void on_tick(int number)
{
    static const char *const spinner[] = {"|", "/", "-", "\\"};

    (void)number;
    if (!wanted)
        return;
    say(line);
    say(spinner[ticks++ % 4]);
    showing = 1;
}

void progress_start(void)
{
    const struct sigaction tick = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    const struct itimerval timer = {.it_value = {1, 0}, .it_interval = {0, 200000}};

    if (isatty(STDERR_FILENO) && sigaction(SIGALRM, &tick, NULL) == 0)
        setitimer(ITIMER_REAL, &timer, NULL);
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
        say("\r\033[K");
    showing = 0;
}
