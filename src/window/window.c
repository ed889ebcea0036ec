#include "window/window.h"

#include <math.h>

#include "sys/signals.h"
#include "window/capture.h"
#include "window/controls/commands.h"
#include "window/display.h"
#include "window/input/drag.h"
#include "window/input/input.h"
#include "window/playback/advance.h"
#include "window/playback/live.h"

/* In seconds. */
static const double event_period = 0.002, present_period = 0.016, max_present_gap = 0.1,
                    file_period = 0.25, survey_slice = 0.004;

struct window {
    struct ui ui;
    struct display display;
    struct window_client client;
    struct host host;
    struct observer observer;
    double events_at, presented_at, file_at;
    uint64_t presented_version;
    uint64_t presented_survey; /* the frames that had been read ahead by then */
    bool dirty;                /* input may have changed the window since it was last drawn */
    bool in_console; /* a console line is running, and may itself be waiting for the beam */
};

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* True while the window has something to do before it can take more input. */
static bool is_busy(const struct window *window)
{
    const struct ui *ui = &window->ui;

    return ui->request != REQUEST_NONE || ui->playback.mode == PLAYBACK_STEPPING ||
           (!window->in_console && ui->console.started != ui->console.typed);
}

/* Each command takes effect before the next is read, however fast they were typed. */
static void take_events(struct window *window)
{
    struct ui *ui = &window->ui;
    SDL_Event event;

    window->events_at = ui->time;
    while (!is_busy(window) && SDL_PollEvent(&event)) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(event.cdevice.which);
        if (event.type == SDL_WINDOWEVENT)
            display_follow_size(&window->display, ui);
        handle_event(ui, &event);
        if (event.type == SDL_DROPFILE)
            SDL_free(event.drop.file);
        window->dirty = true;
    }
    if (stop_requested() > STOP_CANCELLED)
        ui->request = REQUEST_QUIT;
    if (ui->time - window->file_at >= file_period && ui->request == REQUEST_NONE) {
        window->file_at = ui->time;
        if (window->client.file_changed(window->client.context))
            ui->request = REQUEST_RELOAD;
    }
}

/* Runs the next line typed at the console. It may wait for the beam, so it runs unpaused. */
static void run_console(struct window *window)
{
    struct ui *ui = &window->ui;
    char line[CONSOLE_LINE_BYTES];

    if (window->in_console || !console_take(&ui->console, line))
        return;

    const bool was_paused = ui_paused(ui);

    window->in_console = true;
    playback_set_paused(&ui->playback, false);
    window->client.run_line(window->client.context, line);
    playback_set_paused(&ui->playback, was_paused || ui_paused(ui));
    ui->version++;
    window->in_console = false;
}

/* While the chip is behind its clock it has priority, and the window is drawn only now and then. */
static void present_if_due(struct window *window, bool chip_is_due)
{
    struct ui *ui = &window->ui;
    const double since_present = ui->time - window->presented_at;
    const bool notice_ended =
        window->presented_at < ui->messages.notice_until && ui->messages.notice_until <= ui->time;

    if (!window->dirty && !notice_ended && window->presented_version == ui->version)
        return;
    if (chip_is_due && since_present < (ui->shown->line ? max_present_gap : present_period))
        return;
    display_present(&window->display, ui);
    window->dirty = false;
    window->presented_version = ui->version;
    window->presented_survey = ui->tour.survey ? ui->tour.survey->run.frames_drawn : 0;
    window->presented_at = now();
}

/* Reads some more of the trace ahead. False if there is no more to read now. */
static bool survey_a_slice(struct window *window)
{
    struct survey *survey = window->ui.tour.survey;
    const double start = now();

    if (!survey_is_running(survey))
        return false;
    do
        survey_step(survey);
    while (survey_is_running(survey) && !survey->is_waiting && now() - start < survey_slice);
    window->dirty |=
        !survey_is_running(survey) || (survey->run.frames_drawn != window->presented_survey &&
                                       start - window->presented_at >= max_present_gap);
    return !survey->is_waiting;
}

static void wait_for_work(struct window *window, double longest_wait)
{
    struct ui *ui = &window->ui;

    ui_update(ui, now());

    /* In slow motion a line may be due far more often than it is worth showing. */
    const double wait =
        fmax(ui_seconds_to_wait(ui), pacer_is_slow_motion(&ui->pacer) ? present_period : 0);
    const double poll_period = game_is_live(ui) ? LIVE_POLL_MS / 1000.0 : file_period;

    if (!ui_lines_due(ui))
        SDL_WaitEventTimeout(NULL, (int)ceil(1000 * fmin(wait, fmin(longest_wait, poll_period))));
}

/* One turn of the loop. Returns the lines that are due, after waiting a little if none were. */
static uint32_t run_once(struct window *window, double longest_wait)
{
    struct ui *ui = &window->ui;

    ui_update(ui, now());
    if (!ui_lines_due(ui) || ui->time - window->events_at >= event_period) {
        take_events(window);
        drag_apply(ui);
        run_console(window);
        /* How far a game has got must be known even while the window has no idle time. */
        if (game_is_live(ui))
            survey_a_slice(window);
        ui_update(ui, now());
    }
    if (ui->request != REQUEST_NONE)
        return 0;

    const uint32_t lines = ui_lines_due(ui);

    present_if_due(window, lines);
    /* The live chip waits while the past is shown. */
    if (lines && ui_in_past(ui)) {
        ui_advance_in_past(ui, lines);
        return 0;
    }
    if (!lines && !survey_a_slice(window) && !is_busy(window))
        wait_for_work(window, longest_wait);
    return lines;
}

static uint32_t pace(void *context)
{
    struct window *window = context;
    uint32_t lines = 0;

    while (!lines && window->ui.request == REQUEST_NONE && stop_requested() != STOP_CANCELLED)
        lines = run_once(window, file_period);
    return lines;
}

static bool on_stepped(void *context, struct step step, struct fault *fault)
{
    struct ui *ui = context;

    (void)fault;
    ui_lines_drawn(ui, step.lines);
    if (!ui->live->line && ui->playback.mode != PLAYBACK_CATCHING_UP)
        capture_frame(ui);
    return true;
}

static bool pause_here(void *context)
{
    struct window *window = context;

    if (window->ui.playback.mode == PLAYBACK_CATCHING_UP)
        return true;
    playback_pause(&window->ui.playback);
    window->dirty = true;
    return window->in_console || pace(window);
}

/* While the script is busy, only a request to quit is heeded. Any other event could run Lua, so it
 * stays in the queue until the script waits. */
static bool poll(void *context)
{
    struct window *window = context;
    struct ui *ui = &window->ui;
    SDL_Event events[256];

    SDL_PumpEvents();
    for (int i = SDL_PeepEvents(events, LENGTH(events), SDL_PEEKEVENT, SDL_QUIT, SDL_KEYDOWN);
         i-- > 0;)
        if (asks_to_quit(&events[i]))
            ui->request = REQUEST_QUIT;
    ui_update(ui, now());
    ui_notice(ui, "the script is busy");
    ui->messages.notice_until = ui->time + max_present_gap;
    display_present(&window->display, ui);
    window->dirty = true;
    return ui->request != REQUEST_QUIT;
}

static struct controls controls(void *context)
{
    return ui_take_controls(&((struct window *)context)->ui);
}

struct window *window_open(struct run *run, const struct window_client *client, struct fault *fault)
{
    struct window *window = check_alloc(calloc(1, sizeof *window));

    if (!display_open(&window->display, fault)) {
        display_close(&window->display);
        free(window);
        return NULL;
    }
    ui_init(&window->ui, run);
    commands_init(&window->ui);
    window->ui.pacer.time = window->ui.pacer.counted_since = now();
    display_follow_size(&window->display, &window->ui);
    window->client = *client;
    window->host = (struct host){
        .context = window, .pace = pace, .pause = pause_here, .poll = poll, .controls = controls};
    window->observer = (struct observer){&window->ui, .stepped = on_stepped};
    run->host = &window->host;
    machine_add_observer(run->machine, &window->observer);
    return window;
}

int window_close(struct window *window)
{
    const bool gif_saved = !window->ui.gif.writer || capture_toggle_gif(&window->ui);

    window->ui.run->host = NULL;
    machine_remove_observer(window->ui.live, &window->observer);
    ui_free(&window->ui);
    display_close(&window->display);
    free(window);
    return gif_saved ? STATUS_FINE : STATUS_BAD_INPUT;
}

struct ui *window_ui(struct window *window)
{
    window->dirty = true;
    return &window->ui;
}

bool window_idle(struct window *window, int milliseconds)
{
    const uint32_t lines = run_once(window, milliseconds / 1000.0);

    return !lines || run_step(window->ui.run, lines);
}
