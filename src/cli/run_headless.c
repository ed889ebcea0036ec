#include "cli/run_headless.h"

#include "cli/judge_input.h"
#include "machine/trace_player.h"
#include "sys/signals.h"

enum { DEFAULT_TIMEOUT = 60 };

static int run_input(const struct arguments *arguments, const struct source *source,
                     struct machine *machine)
{
    const size_t number = arguments->case_number ? arguments->case_number : 1;
    struct input input;
    struct judge judge = {.input = &input, .machine = machine};
    int status = STATUS_FINE;

    if (load_input(arguments, source->path, number, &input, &machine->fault) &&
        judge_power_on(&judge, number - 1, number)) {
        judge_load(&judge, number - 1);
        if (judge_run(&judge)) {
            status = report_answer(arguments, &judge);
            machine_finish(machine);
        }
    }
    free(judge.answer.items);
    input_free(&input);
    return worse_status(status, fault_report(&machine->fault));
}

static enum script_result run_prompt(const struct arguments *arguments, struct script *script,
                                     int *status, struct fault *fault)
{
    struct prompt prompt = prompt_for(arguments, script);
    const enum script_result result = prompt_run(&prompt, fault);

    *status = prompt.status;
    return result;
}

static int run_trace(const struct arguments *arguments, const struct source *source,
                     struct machine *machine, bool must_check)
{
    struct trace_player player = {
        .machine = machine, .path = source->path, .update = arguments->update};
    struct fault fault;

    if (trace_play(&player, &fault) && !machine_finish(machine))
        fault = machine->fault;
    if (must_check && !player.checks && fault.status == STATUS_FINE)
        fail(&fault, STATUS_CHECK_FAILED, "%s: nothing was checked; expected a read or a picture",
             source->path);
    return worse_status(player.failures > 0, fault_report(&fault));
}

static int run_script(const struct arguments *arguments, const struct source *source,
                      struct machine *machine, bool must_check)
{
    if (!power_on_default(machine))
        return fault_report(&machine->fault);
    machine_start_input(machine, false);

    const struct script_options options = script_options_for(arguments, source);
    struct script *script = script_create(machine, &options);
    struct fault fault;
    int status = STATUS_FINE;
    const enum script_result result = source->kind == SOURCE_PROMPT
                                          ? run_prompt(arguments, script, &status, &fault)
                                          : script_run_file(script, &fault);

    const bool checked = script_checks(script);

    status = worse_status(status, fault_report(&fault));
    status = worse_status(status, script_destroy(script, &fault));
    if (must_check && !checked && status == STATUS_FINE) {
        fprintf(stderr, "%s: nothing was checked; expected a call of expect or expect_picture\n",
                source->path);
        status = STATUS_CHECK_FAILED;
    }
    if (fault.status == STATUS_FINE && (result == SCRIPT_DONE || result == SCRIPT_EXITED) &&
        !machine_finish(machine))
        fault = machine->fault;
    return worse_status(status, fault_report(&fault));
}

int run_headless(const struct arguments *arguments, const struct source *source, bool must_check)
{
    struct machine_options options = arguments->machine;
    struct machine machine;
    struct exporter exporter;
    int status;

    if (source->kind == SOURCE_TRACE) {
        options.planes = PLANE_RGB;
    } else if (source->kind != SOURCE_INPUT) {
        options.planes = PLANE_RGB | PLANE_INDEXES;
        options.log_lines = true;
        options.history = HISTORY_SHORT;
    }
    /* A prompt waits for its user, and a trace always ends. */
    signals_watch(arguments->timeout >= 0 ? arguments->timeout
                  : source->kind == SOURCE_PROMPT || source->kind == SOURCE_TRACE
                      ? 0
                      : DEFAULT_TIMEOUT);
    machine_init(&machine, &options);
    if (!open_run(arguments, &machine, &exporter))
        status = fault_report(&machine.fault);
    else if (source->kind == SOURCE_INPUT)
        status = run_input(arguments, source, &machine);
    else if (source->kind == SOURCE_TRACE)
        status = run_trace(arguments, source, &machine, must_check);
    else
        status = run_script(arguments, source, &machine, must_check);
    status = exporter_close(&exporter, status);
    machine_free(&machine);
    return status;
}
