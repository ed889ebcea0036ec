#include "cli/run_headless.h"

#include <inttypes.h>

#include "cli/judge_input.h"
#include "cli/probe.h"
#include "sys/signals.h"
#include "trace/player.h"
#include "trace/symbols.h"

enum { DEFAULT_TIMEOUT = 60 };

static int run_input(const struct arguments *arguments, const struct source *source,
                     struct run *run)
{
    const size_t number = arguments->case_number ? arguments->case_number : 1;
    struct input input;
    struct judge judge = {.input = &input, .run = run};
    int status = STATUS_FINE;

    if (load_input(arguments, source->path, number, &input, &run->fault) &&
        judge_power_on(&judge, number - 1, number)) {
        judge_load(&judge, number - 1);
        if (judge_run(&judge)) {
            status = report_answer(arguments, &judge);
            run_finish(run);
        }
    }
    free(judge.answer.items);
    input_free(&input);
    return worse_status(status, fault_report(&run->fault));
}

static int run_trace(const struct arguments *arguments, const struct source *source,
                     struct run *run, bool must_check)
{
    struct trace_player player = {.run = run, .path = source->path, .update = arguments->update};
    struct fault fault;

    if (trace_play(&player, &fault) && !run_finish(run))
        fault = run->fault;
    if (must_check && !player.checks && !run->probe_checks && fault.status == STATUS_FINE)
        fail(&fault, STATUS_CHECK_FAILED, "%s: nothing was checked; expected a read or a picture",
             source->path);
    return worse_status(player.failures > 0, fault_report(&fault));
}

static int run_script(const struct arguments *arguments, const struct source *source,
                      struct run *run, bool must_check)
{
    if (!power_on_default(run))
        return fault_report(&run->fault);
    run_start_input(run, NULL);

    const struct script_options options = script_options_for(arguments, source);
    struct script *script = script_create(run, &options);
    struct prompt prompt = prompt_for(arguments, script);
    struct fault fault;
    const enum script_result result = source->kind == SOURCE_PROMPT
                                          ? prompt_run(&prompt, &fault)
                                          : script_run_file(script, &fault);
    const bool checked = script_checks(script);
    int status = worse_status(prompt.status, fault_report(&fault));

    status = worse_status(status, script_destroy(script, &fault));
    if (fault.status == STATUS_FINE && (result == SCRIPT_DONE || result == SCRIPT_EXITED) &&
        !run_finish(run))
        fault = run->fault;
    if (must_check && !checked && !run->probe_checks && status == STATUS_FINE &&
        fault.status == STATUS_FINE)
        fail(&fault, STATUS_CHECK_FAILED,
             "%s: nothing was checked; expected a call of expect or expect_picture", source->path);
    return worse_status(status, fault_report(&fault));
}

static int report_early_end(const struct run *run)
{
    const uint64_t frames = run->frames_drawn;

    if (frames)
        fprintf(stderr,
                "spritechip: --at is past the end of the run, whose last frame is %" PRIu64 "\n",
                frames - 1);
    else
        fputs("spritechip: --at is past the end of the run, which drew no frame\n", stderr);
    return STATUS_BAD_INPUT;
}

static bool needs_symbols(const struct arguments *arguments)
{
    return arguments->symbols || arguments->command == COMMAND_REPORT ||
           arguments->output.dumps >> DUMP_WRITES & 1;
}

int run_headless(const struct arguments *arguments, const struct source *source, bool must_check,
                 const struct run_hooks *hooks)
{
    /* A prompt waits for its user, and a trace always ends. */
    const double default_timeout =
        source->kind == SOURCE_PROMPT || source->kind == SOURCE_TRACE ? 0 : DEFAULT_TIMEOUT;
    struct run_options options = arguments->run;
    struct run run;
    struct exporter exporter;
    struct probe probe;
    int status;

    options.has_end = arguments->has_at;
    options.end = arguments->at;
    if (arguments->probe || source->kind == SOURCE_SCRIPT || source->kind == SOURCE_PROMPT) {
        keep_for_script(&options);
    } else if (source->kind == SOURCE_TRACE) {
        options.machine.planes = PLANE_RGB;
        if (arguments->output.style.fit || arguments->output.style.annotate)
            options.history = HISTORY_SHORT; /* a large raster's frame is drawn again for these */
    }
    signals_watch(arguments->timeout >= 0 ? arguments->timeout : default_timeout);
    run_init(&run, &options);
    probe_attach(&probe, &run, arguments->probe, script_options_for(arguments, source));
    if (hooks)
        hooks->starting(hooks->context, &run);
    if (!open_run(arguments, &run, &exporter) ||
        (needs_symbols(arguments) && !load_symbols(arguments, source, &run)))
        status = fault_report(&run.fault);
    else if (source->kind == SOURCE_INPUT)
        status = run_input(arguments, source, &run);
    else if (source->kind == SOURCE_TRACE)
        status = run_trace(arguments, source, &run, must_check);
    else
        status = run_script(arguments, source, &run, must_check);
    if (options.has_end && !run.reached_end && !probe.has_exited && status <= STATUS_CHECK_FAILED)
        status = report_early_end(&run);
    status = worse_status(status, probe_stop(&probe));
    status = exporter_close(&exporter, status);
    if (hooks)
        status = hooks->ended(hooks->context, &run, status);
    symbols_free(run.symbols);
    run_free(&run);
    return status;
}
