#include "cli/run_window.h"

#include <inttypes.h>
#include <string.h>

#include "cli/file_watch.h"
#include "cli/judge_input.h"
#include "cli/probe.h"
#include "cli/window_content.h"
#include "sys/page.h"
#include "sys/signals.h"
#include "trace/player.h"
#include "trace/symbols.h"
#include "window/objects.h"
#include "window/playback/live.h"
#include "window/playback/travel.h"
#include "window/tour.h"
#include "window/window.h"

enum { PROMPT_POLL_MS = 10, IDLE_MS = 1000 };

struct session {
    const struct arguments *arguments;
    struct source source;
    file_watch files;
    struct input input;
    size_t case_number;
    struct run run;
    struct exporter exporter;
    struct window *window;
    struct ui *ui;
    struct script *script;
    struct probe probe;
    struct findings findings; /* of the live run, from the first content that needs them */
    bool awaits_at;           /* the content that --at is for is running */
    int status;               /* the exit status that the present content has earned */
};

static bool is_file(const struct session *session)
{
    return strcmp(session->source.path, "-") != 0;
}

static bool file_changed(void *context)
{
    return file_watch_changed(&((const struct session *)context)->files);
}

static void file_used(void *context, const char *path, bool written)
{
    file_watch_add(&((struct session *)context)->files, path, written);
}

static void echo(void *context, const char *text, bool warning)
{
    struct ui *ui = window_ui(((struct session *)context)->window);

    /* The first warning is the one to read; the console has them all. */
    if (warning && !ui->messages.error[0])
        ui_show_error(ui, "%s", text);
    else
        console_log(&ui->console, text);
}

static void show_fault(struct session *session, const struct fault *fault)
{
    session->status = worse_status(session->status, fault_report(fault));
    ui_show_error(window_ui(session->window), "%s%s", fault->text, fault->traceback);
}

/* Call when the run can go no further. */
static void check_at_was_reached(struct session *session)
{
    const struct moment now = run_script_time(&session->run, machine_now(session->run.machine));
    struct fault fault = {0};

    if (!session->awaits_at || session->ui->request != REQUEST_NONE ||
        !is_before(now, session->arguments->at))
        return;
    session->awaits_at = false;
    fail(&fault, STATUS_BAD_INPUT,
         "spritechip: --at is past the end of the run, which has %" PRIu64 " frames", now.frame);
    show_fault(session, &fault);
}

/* Call when a frame has ended. Only then is it certain which chip that frame had. */
static void check_at_line(struct session *session)
{
    const struct machine *machine = session->run.machine;
    const struct moment at = session->arguments->at;
    struct fault fault = {0};

    if (!session->awaits_at || at.line < machine->frame_lines ||
        run_script_time(&session->run, machine_now(machine)).frame != at.frame + 1)
        return;
    session->awaits_at = false;
    fail(&fault, STATUS_BAD_INPUT, "spritechip: --at names line %u, but %s lines are 0 to %u",
         at.line, machine_can(machine, SPRITECHIP_CAN_END_FRAME) ? "that frame's" : "this chip's",
         machine->frame_lines - 1);
    show_fault(session, &fault);
}

/* A mistake is shown and the window stays. A run that is over, or cannot be written, closes it. */
static void handle_result(struct session *session, enum script_result result,
                          const struct fault *fault)
{
    const bool run_is_over = result == SCRIPT_HALTED && fault->status != STATUS_LIMIT;

    if (stop_requested())
        return;
    if (fault->status != STATUS_FINE)
        show_fault(session, fault);
    if ((run_is_over || result == SCRIPT_EXITED) && session->ui->request == REQUEST_NONE) {
        check_at_was_reached(session);
        session->ui->request = REQUEST_QUIT;
    }
}

static void run_line(void *context, const char *line)
{
    struct session *session = context;
    const struct chunk chunk = {line, strlen(line), "console", 1, .last = true};
    const bool awaited_text = session->ui->content.awaits_text;
    const text_buffer *values;
    struct fault fault;

    if (!session->script)
        return;
    script_set_machine(session->script, session->ui->shown);
    /* The trace is not read while this line runs, so the line must not wait for it. */
    session->ui->content.awaits_text = false;

    const enum script_result result = script_run_chunk(session->script, &chunk, &values, &fault);

    session->ui->content.awaits_text = awaited_text;
    script_set_machine(session->script, session->run.machine);
    if (result == SCRIPT_ERROR || fault.status == STATUS_LIMIT)
        echo(session, fault.text, false);
    else if (result != SCRIPT_DONE)
        handle_result(session, result, &fault);
    else if (values->count)
        echo(session, values->items, false);
}

/* Runs the console's on_frame() functions. A mistake in one is shown, and the run goes on. */
static bool frame_ended(void *context, struct fault *unused)
{
    struct session *session = context;
    struct fault fault;

    (void)unused;
    check_at_line(session);
    if (!session->script)
        return true;

    const enum script_result result = script_run_on_frame(session->script, &fault);

    if (result == SCRIPT_ERROR || fault.status == STATUS_LIMIT)
        echo(session, fault.text, true);
    else if (result != SCRIPT_DONE)
        handle_result(session, result, &fault);
    return true;
}

/* Judges the case as `judge` does, then draws one more frame with every latch on. */
static void show_case(struct session *session)
{
    struct machine *machine = session->run.machine;
    struct judge judge = {.input = &session->input, .run = &session->run};
    struct fault mismatch = {0};
    bool going = judge_power_on(&judge, session->case_number - 1, session->case_number);

    if (going) {
        judge_load(&judge, session->case_number - 1);
        going = judge_run(&judge);
    }
    if (going) {
        describe_case(&session->ui->content, &judge, judge_check(&judge, &mismatch));
        handle_result(session, SCRIPT_ERROR, &mismatch);
        machine_poke(machine, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_ALL, 1);
        going = run_step(&session->run, machine->height);
        session->ui->content.edits = machine->edits;
        ui_arrange(session->ui);
        ui_fit(session->ui);
        playback_set_paused(&session->ui->playback, !session->run.options.limited);
        if (session->awaits_at)
            travel_or_catch_up(session->ui, session->arguments->at);
    }
    if (!going)
        handle_result(session, SCRIPT_HALTED, &session->run.fault);
    free(judge.answer.items);
}

/* Reads a judge input again, unless it came from a pipe. If the case is gone, shows the last. */
static bool reload_input(struct session *session, struct fault *fault)
{
    if (is_file(session)) {
        input_free(&session->input);
        if (!load_input(session->arguments, session->source.path, 1, &session->input, fault))
            return false;
    }
    session->case_number =
        (size_t)min64((int64_t)session->case_number, (int64_t)session->input.cases.count);
    return true;
}

/* Lets the chip run on for a moment. False once the window wants something else. */
static bool idle(struct session *session, int milliseconds)
{
    if (session->ui->request == REQUEST_NONE && !window_idle(session->window, milliseconds) &&
        !stop_requested()) {
        playback_pause(&session->ui->playback);
        handle_result(session, SCRIPT_HALTED, &session->run.fault);
    }
    return session->ui->request == REQUEST_NONE;
}

static bool idle_at_prompt(void *session)
{
    return idle(session, PROMPT_POLL_MS);
}

static void run_prompt(struct session *session)
{
    struct prompt prompt = prompt_for(session->arguments, session->script);
    struct fault fault;

    prompt.idle = idle_at_prompt;
    prompt.context = session;
    handle_result(session, prompt_run(&prompt, &fault), &fault);
    session->status = worse_status(session->status, prompt.status);
}

static bool idle_until_fed(void *context)
{
    struct session *session = context;

    session->ui->content.awaits_text = true;

    const bool goes_on = idle(session, LIVE_POLL_MS);

    session->ui->content.awaits_text = false;
    return goes_on;
}

/* A recording or a pipe is played as it comes, and the window works meanwhile. */
static bool play_trace(struct session *session, struct trace_player *player, struct fault *fault)
{
    const struct source *source = &session->source;
    struct feed feed = source->recording ? *source->recording : (struct feed){0};

    if (file_info(source->path).kind == FILE_SPECIAL && has_extension(source->path, ".trace"))
        feed.file = fopen(source->path, "rb");
    feed.wait = idle_until_fed;
    feed.context = session;
    player->feed = feed.file ? &feed : NULL;

    const bool ended = trace_play(player, fault);

    player->feed = NULL;
    if (feed.file && !source->recording)
        fclose(feed.file);
    return ended;
}

/* The window stays paused at the trace's end, from where the user can go back. */
static void run_trace(struct session *session)
{
    struct trace_player player = {&session->run, session->source.path, .echo = echo,
                                  .context = session};
    struct fault fault;
    const bool ended = play_trace(session, &player, &fault);

    session->status = worse_status(session->status, player.failures > 0);
    handle_result(session,
                  ended                         ? SCRIPT_DONE
                  : fault.status == STATUS_FINE ? SCRIPT_HALTED
                                                : SCRIPT_ERROR,
                  &fault);
    if (session->ui->request == REQUEST_NONE && !session->run.options.limited &&
        session->run.machine->frame) {
        check_at_was_reached(session);
        playback_pause(&session->ui->playback);
        window_ui(session->window)->content.trace_ended = true;
    }
}

/* A trace's findings are known ahead, unless it is a pipe. Any other run's come as it goes. */
static void follow_findings(struct session *session)
{
    const struct source *source = &session->source;
    struct ui *ui = session->ui;

    ui_follow_objects(ui);
    if (source->recording ||
        (source->kind == SOURCE_TRACE && file_info(source->path).kind == FILE_PLAIN)) {
        tour_survey_trace(ui, source->path, source->recording);
        return;
    }
    if (!session->findings.detective)
        findings_init(&session->findings, ui->tracker);
    /* Those of earlier content would use up the limit. */
    for (size_t kind = 0; kind < FINDING_KINDS; kind++)
        session->findings.kept[kind].count = 0;
    ui->tour.findings = &session->findings;
}

static struct script_options options_in_window(struct session *session)
{
    struct script_options options = script_options_for(session->arguments, &session->source);

    options.echo = echo;
    options.file_used = file_used;
    options.context = session;
    return options;
}

static void run_source(struct session *session)
{
    const struct source *source = &session->source;
    const struct playback *playback = &session->ui->playback;
    const bool reread =
        session->ui->request == REQUEST_RELOAD || session->ui->request == REQUEST_OPEN;
    const struct script_options options = options_in_window(session);
    struct fault fault = {0};

    if (session->ui->request != REQUEST_CASE) {
        file_watch_clear(&session->files);
        if (is_file(session) && !source->recording)
            file_watch_add(&session->files, source->path, false);
    }
    ui_start_content(window_ui(session->window),
                     is_file(session) ? base_name(source->path) : "stdin",
                     source->kind == SOURCE_SCRIPT || source->kind == SOURCE_TRACE);
    session->status = STATUS_FINE;
    if (reread && !load_symbols(session->arguments, source, &session->run))
        show_fault(session, &session->run.fault);
    /* Keeping pictures of a huge input would slow each drag for the sake of the console's pix(). */
    machine_set_planes(session->run.machine, source->kind == SOURCE_INPUT && !session->exporter.gif
                                                 ? PLANE_SPRITES
                                                 : PLANE_SPRITES | PLANE_RGB | PLANE_INDEXES);
    power_on_default(&session->run);
    run_start_input(&session->run,
                    playback->mode == PLAYBACK_CATCHING_UP ? &playback->target : NULL);
    if (source->kind != SOURCE_INPUT) {
        follow_findings(session);
        if (session->awaits_at)
            playback_catch_up(&session->ui->playback, session->arguments->at);
        else if (source->recording && !reread)
            follow_game(session->ui);
    }
    session->script = script_create(&session->run, &options);
    if (source->kind == SOURCE_SCRIPT)
        handle_result(session, script_run_file(session->script, &fault), &fault);
    else if (source->kind == SOURCE_INPUT && reread && !reload_input(session, &fault))
        handle_result(session, SCRIPT_ERROR, &fault);
    else if (source->kind == SOURCE_INPUT)
        show_case(session);
    else if (source->kind == SOURCE_TRACE)
        run_trace(session);
    else
        run_prompt(session);
    while (idle(session, IDLE_MS))
        continue;
    session->status = worse_status(session->status, script_destroy(session->script, &fault));
    session->script = NULL;
    session->awaits_at = false;
    session->status = worse_status(session->status, probe_stop(&session->probe));
}

static void follow_requests(struct session *session)
{
    struct ui *ui = session->ui;
    struct fault fault;

    for (run_source(session); ui->request != REQUEST_QUIT; run_source(session)) {
        if (ui->request == REQUEST_CASE)
            session->case_number = ui->content.case_number;
        else
            page_will_start(ui->request == REQUEST_OPEN ? ui->dropped_path : NULL);
        if (ui->request != REQUEST_OPEN)
            continue;
        if (find_source(session->arguments, ui->dropped_path, &session->source, &fault))
            session->case_number = 1;
        else
            ui_notice(ui, "%s", fault.text);
    }
    if (!check_not_stopped("spritechip", &fault))
        session->status = fault_report(&fault);
}

int run_in_window(const struct arguments *arguments, const struct source *source)
{
    struct session session = {.arguments = arguments,
                              .source = *source,
                              .awaits_at = arguments->has_at,
                              .case_number = arguments->case_number ? arguments->case_number : 1};
    const struct window_client client = {&session, run_line, file_changed};
    struct run_options options = arguments->run;
    struct run *run = &session.run;

    options.machine.planes = PLANE_SPRITES;
    options.machine.log_lines = true;
    options.machine.explain = SPRITECHIP_EXPLAIN_ALL;
    options.history = HISTORY_LONG;
    signals_watch(arguments->timeout > 0 ? arguments->timeout : 0);
    run_init(run, &options);
    run_add_listener(run, (struct frame_listener){&session, .frame_ended = frame_ended});
    probe_attach(&session.probe, run, arguments->probe, options_in_window(&session));
    if (open_run(arguments, run, &session.exporter) && load_symbols(arguments, source, run) &&
        power_on_default(run) &&
        (source->kind != SOURCE_INPUT ||
         load_input(arguments, source->path, session.case_number, &session.input, &run->fault)))
        session.window = window_open(run, &client, &run->fault);
    if (session.window) {
        session.ui = window_ui(session.window);
        list_roms(session.ui);
        follow_requests(&session);
        session.status = worse_status(session.status, window_close(session.window));
    } else {
        session.status = fault_report(&run->fault);
    }
    input_free(&session.input);
    file_watch_clear(&session.files);
    session.status = exporter_close(&session.exporter, session.status);
    if (session.findings.detective)
        findings_free(&session.findings);
    symbols_free(run->symbols);
    run_free(run);
    return session.status;
}
