#include "window/window.h"

#include <math.h>

#include "runner/signals.h"
#include "window/capture.h"
#include "window/display.h"
#include "window/input.h"

/* In seconds. */
static const double event_period = 0.002, present_period = 0.016, longest_unseen = 0.1,
                    file_period = 0.25;

struct window {
    struct desk desk;
    struct display display;
    struct window_client client;
    struct host host;
    double events_at, presented_at, file_at;
    uint64_t presented_epoch;
    bool touched;    /* by input, since the last present */
    bool in_console; /* a console line is running, and may itself be waiting for the beam */
};

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* True while the desk has something to do before it can take more input. */
static bool is_busy(const struct window *window)
{
    const struct desk *desk = &window->desk;

    return desk->request != REQUEST_NONE || (desk->paused && desk->steps) ||
           (!window->in_console && desk->console.started != desk->console.typed);
}

/* Each command takes effect before the next is read, however fast they were typed. */
static void take_events(struct window *window)
{
    struct desk *desk = &window->desk;
    SDL_Event event;

    window->events_at = desk->time;
    while (!is_busy(window) && SDL_PollEvent(&event)) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(event.cdevice.which);
        if (event.type == SDL_WINDOWEVENT)
            display_measure(&window->display, desk);
        if (event.type != SDL_MOUSEMOTION)
            desk_refresh(desk);
        handle_event(desk, &event);
        if (event.type == SDL_DROPFILE)
            SDL_free(event.drop.file);
        window->touched = true;
    }
    if (signals_raised())
        desk->request = REQUEST_QUIT;
    if (desk->time - window->file_at >= file_period && desk->request == REQUEST_NONE) {
        window->file_at = desk->time;
        if (window->client.file_changed(window->client.context))
            desk->request = REQUEST_RELOAD;
    }
}

/* A line may wait for the beam, so it runs unpaused. */
static void run_console(struct window *window)
{
    struct desk *desk = &window->desk;
    char line[CONSOLE_LINE_BYTES];

    if (window->in_console || !console_take(&desk->console, line))
        return;

    const bool was_paused = desk->paused;

    window->in_console = true;
    desk->paused = false;
    window->client.run_line(window->client.context, line);
    desk->paused |= was_paused;
    desk->epoch++;
    window->in_console = false;
}

/* A chip that is behind goes first, but the window is never left unseen for long. */
static void present_if_due(struct window *window, bool chip_is_due)
{
    struct desk *desk = &window->desk;
    const double unseen = desk->time - window->presented_at;
    const bool notice_ended =
        window->presented_at < desk->notice_until && desk->notice_until <= desk->time;

    if (!window->touched && !notice_ended && window->presented_epoch == desk->epoch)
        return;
    if (chip_is_due && unseen < (desk->runner->line ? longest_unseen : present_period))
        return;
    display_present(&window->display, desk);
    window->touched = false;
    window->presented_epoch = desk->epoch;
    window->presented_at = now();
}

/* One turn of the loop. Returns the lines that are due, after waiting a little if none were. */
static uint32_t turn(struct window *window, double longest_wait)
{
    struct desk *desk = &window->desk;

    desk_update(desk, now());
    if (!desk_allowance(desk) || desk->time - window->events_at >= event_period) {
        take_events(window);
        desk_refresh(desk);
        run_console(window);
        desk_update(desk, now());
    }
    if (desk->request != REQUEST_NONE)
        return 0;

    const uint32_t lines = desk_allowance(desk);

    present_if_due(window, lines);
    if (!lines && !is_busy(window)) {
        desk_update(desk, now());

        /* While it crawls, a line may be due far more often than it is worth showing. */
        const double wait =
            fmax(desk_seconds_to_wait(desk), pacer_crawls(&desk->pacer) ? present_period : 0);

        SDL_WaitEventTimeout(NULL, (int)ceil(1000 * fmin(wait, fmin(longest_wait, file_period))));
    }
    return lines;
}

static uint32_t pace(void *context)
{
    struct window *window = context;
    uint32_t lines = 0;

    while (!lines && window->desk.request == REQUEST_NONE)
        lines = turn(window, file_period);
    return lines;
}

static void drawn(void *context, uint32_t lines)
{
    desk_drawn(&((struct window *)context)->desk, lines);
}

static bool pause_here(void *context)
{
    struct window *window = context;

    window->desk.paused = window->touched = true;
    window->desk.steps = 0;
    return window->in_console || pace(window);
}

/* Only quitting is heeded. Anything else could run Lua, so it stays in the queue until the script
 * waits. */
static bool attend(void *context)
{
    struct window *window = context;
    struct desk *desk = &window->desk;
    SDL_Event events[256];

    SDL_PumpEvents();
    for (int i = SDL_PeepEvents(events, LENGTH(events), SDL_PEEKEVENT, SDL_QUIT, SDL_KEYDOWN);
         i-- > 0;)
        if (asks_to_quit(&events[i]))
            desk->request = REQUEST_QUIT;
    desk_update(desk, now());
    desk_notice(desk, "the script is busy");
    desk->notice_until = desk->time + longest_unseen;
    display_present(&window->display, desk);
    window->touched = true;
    return desk->request != REQUEST_QUIT;
}

static struct controls controls(void *context)
{
    return desk_controls(&((struct window *)context)->desk);
}

struct window *window_open(struct runner *runner, const struct window_client *client,
                           struct fault *fault)
{
    struct window *window = must(calloc(1, sizeof *window));

    if (!display_open(&window->display, fault)) {
        window_close(window);
        return NULL;
    }
    desk_init(&window->desk, runner);
    window->desk.pacer.time = window->desk.counted_since = now();
    display_measure(&window->display, &window->desk);
    window->client = *client;
    window->host = (struct host){window, pace, drawn, pause_here, attend, controls};
    runner->host = &window->host;
    return window;
}

int window_close(struct window *window)
{
    const bool whole = !window->desk.film || capture_toggle_film(&window->desk);

    if (window->desk.runner)
        window->desk.runner->host = NULL;
    desk_free(&window->desk);
    display_close(&window->display);
    free(window);
    return whole ? STATUS_FINE : STATUS_BAD_INPUT;
}

struct desk *window_desk(struct window *window)
{
    window->touched = true;
    return &window->desk;
}

bool window_idle(struct window *window, int milliseconds)
{
    const uint32_t lines = turn(window, milliseconds / 1000.0);

    return !lines || runner_step(window->desk.runner, lines);
}
