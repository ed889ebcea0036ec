#include <string.h>

#include "cli/commands/commands.h"
#include "cli/run_headless.h"
#include "cli/run_window.h"

static bool is_same_file(const char *a, const char *b)
{
    char real_a[PATH_BYTES], real_b[PATH_BYTES];

    return a && b && resolve_for_writing(a, real_a) && resolve_for_writing(b, real_b) &&
           !strcmp(real_a, real_b);
}

int command_run_source(const struct arguments *arguments, const struct source *source)
{
    struct fault fault;

    if (source->kind != SOURCE_INPUT &&
        !check_no_judge_options(arguments, source->kind == SOURCE_TRACE ? "trace" : "script",
                                &fault))
        return fault_report(&fault);
    if (source->kind == SOURCE_INPUT && (arguments->input || arguments->output.record)) {
        fail(&fault, STATUS_BAD_INPUT,
             "spritechip: --input and --record are for scripts and traces, and this is a judge "
             "input");
        return fault_report(&fault);
    }
    if (is_same_file(arguments->output.record, arguments->input) ||
        is_same_file(arguments->output.record, source->path)) {
        fail(&fault, STATUS_BAD_INPUT,
             "%s: --record would overwrite the trace that this run reads; give it another name",
             arguments->output.record);
        return fault_report(&fault);
    }
    return arguments->headless ? run_headless(arguments, source, false, NULL)
                               : run_in_window(arguments, source);
}

int command_run(const struct arguments *arguments)
{
    struct source source = {0};
    struct fault fault;

    if (!find_source(arguments, arguments->path_count ? arguments->paths[0] : "bounce", &source,
                     &fault))
        return fault_report(&fault);
    return command_run_source(arguments, &source);
}
