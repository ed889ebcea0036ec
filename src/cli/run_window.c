/* `run` in a window: loads what the window asks for, and gives its console a Lua. */
#include <string.h>
#include <sys/stat.h>

#include "cli/session.h"
#include "runner/signals.h"
#include "window/window.h"

enum { PROMPT_POLL_MS = 10, IDLE_MS = 1000, FOCUS_MARGIN = 2 };

struct watch {
    const struct arguments *arguments;
    struct source source;
    struct stat loaded; /* the file, when it was read */
    struct input input;
    size_t case_number;
    struct runner runner;
    struct window *window;
    struct desk *desk;
    struct script *script;
    int status; /* of what is showing */
};

static bool is_file(const struct watch *watch)
{
    return strcmp(watch->source.path, "-") != 0;
}

static bool file_changed(void *context)
{
    const struct watch *watch = context;
    struct stat about;

    /* While an editor is replacing the file it may be missing or empty for a moment. */
    return is_file(watch) && stat(watch->source.path, &about) == 0 && S_ISREG(about.st_mode) &&
           about.st_size && !same_file(&about, &watch->loaded);
}

static void echo(void *context, const char *text, bool warning)
{
    struct desk *desk = window_desk(((struct watch *)context)->window);

    /* The first warning is the one to read; the console has them all. */
    if (warning && !desk->error[0])
        desk_show_error(desk, text);
    else
        console_log(&desk->console, text);
}

/* A mistake is shown and the window stays. A run that is over, or cannot be written, closes it. */
static void take_result(struct watch *watch, enum script_result result, const struct fault *fault)
{
    const bool over = result == SCRIPT_HALTED && fault->status != STATUS_LIMIT;

    if (signals_raised())
        return;
    if (fault->status != STATUS_FINE) {
        watch->status = worse(watch->status, fault_report(fault));
        desk_show_error(window_desk(watch->window), fault->text);
    }
    if ((over || result == SCRIPT_EXITED) && watch->desk->request == REQUEST_NONE)
        watch->desk->request = REQUEST_QUIT;
}

static void run_line(void *context, const char *line)
{
    struct watch *watch = context;
    const struct chunk chunk = {line, strlen(line), "console", 1, .last = true};
    const char *values;
    struct fault fault;

    if (!watch->script)
        return;

    const enum script_result result = script_run_chunk(watch->script, &chunk, &values, &fault);

    if (result == SCRIPT_ERROR || fault.status == STATUS_LIMIT)
        echo(watch, fault.text, false);
    else if (result != SCRIPT_DONE)
        take_result(watch, result, &fault);
    else if (*values)
        echo(watch, values, false);
}

static void describe_case(struct watch *watch, const struct judge *judge, bool as_expected)
{
    const struct judge_case *c = judge->current;
    struct subject *subject = &watch->desk->subject;
    FILE *caption = must(fmemopen(subject->caption, sizeof subject->caption, "w"));

    subject->case_number = watch->case_number;
    subject->cases = watch->input.cases.count;
    fprintf(caption, "%s %zu/%zu%s: ", format_names[watch->input.format], subject->case_number,
            subject->cases,
            !c->expected_line ? ""
            : as_expected     ? ", as expected"
                              : ", NOT as expected");
    judge_print(judge, false, caption);
    fclose(caption);
    for (size_t i = 0, hits = 0; i < c->count; i++) {
        const struct item *item = &watch->input.items.items[c->first + i];
        struct area box = {item->x - c->raster.x, item->y - c->raster.y, 1, 1};

        if (watch->input.format == FORMAT_CLICKS) {
            const bool hit = hits < judge->answer.count && judge->answer.items[hits] == (int64_t)i;

            hits += hit;
            *EXTEND(subject->clicks, 1) = (struct click_mark){box.x, box.y, hit};
            subject->focus =
                area_join(subject->focus, watch->runner.face->look(watch->runner.chip, 0).box);
        } else {
            box = watch->runner.face->look(watch->runner.chip, (uint32_t)i).box;
        }
        subject->focus = area_join(subject->focus, box);
    }
    if (!area_is_empty(subject->focus))
        subject->focus = inset(subject->focus, -FOCUS_MARGIN, -FOCUS_MARGIN);
}

/* Judges the case as ever, then draws one more frame with every latch on, to be looked at. */
static void show_case(struct watch *watch)
{
    struct runner *runner = &watch->runner;
    struct judge judge = {.input = &watch->input, .runner = runner};
    struct fault mismatch = {0};
    bool going = judge_power_on(&judge, watch->case_number - 1, watch->case_number);

    if (going) {
        judge_load(&judge, watch->case_number - 1);
        going = judge_run(&judge);
    }
    if (going) {
        describe_case(watch, &judge, judge_check(&judge, &mismatch));
        take_result(watch, SCRIPT_ERROR, &mismatch);
        spritechip_poke(runner->chip, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_ALL, 1);
        going = runner_step(runner, runner->height);
        desk_fit(watch->desk);
        watch->desk->paused = !runner->options.limited;
    }
    if (!going)
        take_result(watch, SCRIPT_HALTED, &runner->fault);
    free(judge.answer.items);
}

/* Reads a judge input again, unless it came from a pipe. If the case is gone, shows the last. */
static bool reload_input(struct watch *watch, struct fault *fault)
{
    if (is_file(watch)) {
        input_free(&watch->input);
        if (!load_input(watch->arguments, watch->source.path, 1, &watch->input, fault))
            return false;
    }
    watch->case_number =
        (size_t)least((int64_t)watch->case_number, (int64_t)watch->input.cases.count);
    return true;
}

/* The chip runs on until the window wants something else. */
static void stay(struct watch *watch, struct prompt *prompt)
{
    struct fault fault;

    while (watch->desk->request == REQUEST_NONE) {
        if (prompt) {
            const enum script_result result = prompt_serve(prompt, 0, &fault);

            watch->status = worse(watch->status, prompt->status);
            take_result(watch, result, &fault);
            prompt = result == SCRIPT_INCOMPLETE ? prompt : NULL;
        }
        if (!window_idle(watch->window, prompt ? PROMPT_POLL_MS : IDLE_MS)) {
            watch->desk->paused = true;
            take_result(watch, SCRIPT_HALTED, &watch->runner.fault);
        }
    }
}

static void play(struct watch *watch)
{
    const struct source *source = &watch->source;
    const bool reread =
        watch->desk->request == REQUEST_RELOAD || watch->desk->request == REQUEST_OPEN;
    struct script_options options = script_options_for(watch->arguments, source);
    struct fault fault = {0};

    options.echo = echo;
    options.echo_context = watch;
    if (watch->desk->request != REQUEST_CASE)
        stat(source->path, &watch->loaded);
    desk_begin(window_desk(watch->window), is_file(watch) ? basename(source->path) : "stdin");
    watch->status = STATUS_FINE;
    watch->runner.options.planes |= PLANE_RGB | PLANE_INDEXES;
    /* Keeping pictures of a huge input would slow each drag for the sake of the console's pix(). */
    if (source->kind == SOURCE_INPUT && !watch->runner.film)
        watch->runner.options.planes = PLANE_INSIGHT;
    power_on_default(&watch->runner);
    watch->script = script_create(&watch->runner, &options);

    struct prompt prompt = prompt_for(watch->arguments, watch->script);

    if (source->kind == SOURCE_SCRIPT)
        take_result(watch, script_run_file(watch->script, &fault), &fault);
    else if (source->kind == SOURCE_INPUT && reread && !reload_input(watch, &fault))
        take_result(watch, SCRIPT_ERROR, &fault);
    else if (source->kind == SOURCE_INPUT)
        show_case(watch);
    stay(watch, source->kind == SOURCE_PROMPT ? &prompt : NULL);
    prompt_free(&prompt);
    watch->status = worse(watch->status, script_destroy(watch->script, &fault));
    watch->script = NULL;
}

static void follow_requests(struct watch *watch)
{
    struct desk *desk = watch->desk;
    struct fault fault;

    for (play(watch); desk->request != REQUEST_QUIT; play(watch)) {
        if (desk->request == REQUEST_CASE)
            watch->case_number = desk->subject.case_number;
        if (desk->request != REQUEST_OPEN)
            continue;
        if (find_source(watch->arguments, desk->dropped, &watch->source, &fault))
            watch->case_number = 1;
        else
            desk_notice(desk, "%s", fault.text);
    }
    if (!signals_check("spritechip", &fault))
        watch->status = fault_report(&fault);
}

int run_in_window(const struct arguments *arguments, const struct source *source)
{
    struct watch watch = {.arguments = arguments,
                          .source = *source,
                          .case_number = arguments->case_number ? arguments->case_number : 1};
    const struct window_client client = {&watch, run_line, file_changed};
    struct runner_options options = arguments->run;
    struct runner *runner = &watch.runner;

    options.planes = PLANE_INSIGHT;
    options.log_lines = true;
    signals_watch(arguments->timeout > 0 ? arguments->timeout : 0);
    if (runner_open(runner, &options) && power_on_default(runner) &&
        (source->kind != SOURCE_INPUT ||
         load_input(arguments, source->path, watch.case_number, &watch.input, &runner->fault)))
        watch.window = window_open(runner, &client, &runner->fault);
    if (watch.window) {
        watch.desk = window_desk(watch.window);
        follow_requests(&watch);
        watch.status = worse(watch.status, window_close(watch.window));
    } else {
        watch.status = fault_report(&runner->fault);
    }
    input_free(&watch.input);
    return runner_close(runner, watch.status);
}
