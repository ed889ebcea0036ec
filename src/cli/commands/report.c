#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/run_headless.h"
#include "report/html.h"
#include "sys/output_file.h"
#include "sys/signals.h"
#include "sys/streams.h"

enum { DEFAULT_SCRIPT_FRAMES = 600 };

static void on_starting(void *context, struct run *run)
{
    report_start(context, run_follow_objects(run));
}

static int on_ended(void *context, struct run *run, int status)
{
    struct report *report = context;

    report->stopped_early = status > STATUS_CHECK_FAILED;
    report_finish(report, run);
    return status;
}

static bool check_request(const struct arguments *arguments, const struct source *source,
                          struct fault *fault)
{
    if (source->kind == SOURCE_PROMPT)
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: report needs a file, since its findings name one to open");
    if (source->kind == SOURCE_INPUT)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s: report takes a script (.lua), a trace (.trace or .trace.gz), or a game "
                    "with its --machine; for a judge input, use spritechip judge",
                    source->path);
    return !arguments->html ||
           check_written(arguments->html, output_file_check(arguments->html), fault);
}

static bool print_report(const struct arguments *arguments, const struct report *report,
                         struct fault *fault)
{
    FILE *stream = arguments->html && is_standard_output(arguments->html) ? stderr : stdout;
    text_buffer text = {0};

    if (arguments->output.json) {
        append_caveats(&text, report);
        if (text.count)
            fprintf(stderr, "%s: %s\n", report->name, text.items);
        text.count = 0;
        append_json_report(&text, report);
    } else {
        append_text_report(&text, report);
    }

    const bool printed = !text.count || write_lines(stream, text.items, text.count, fault);

    free(text.items);
    return printed && flush_output(fault);
}

static bool write_page(const char *path, const struct report *report, const char *trace,
                       struct fault *fault)
{
    if (stop_requested())
        return check_written(path, "the run was stopped", fault);

    struct pictures *pictures = pictures_draw(report, trace, fault);
    struct output_file page;

    if (!pictures)
        return false;

    const char *problem = output_file_open(&page, path);

    if (!problem) {
        write_html_report(page.file, report, pictures);
        problem = output_file_close(&page, NULL);
    }
    pictures_free(pictures);
    return check_written(path, problem, fault);
}

static int check_fail_on(const struct arguments *arguments, const struct report *report)
{
    int status = STATUS_FINE;

    /* A game that crashed at its start has no findings either. */
    if (arguments->fail_on && !report->objects)
        fprintf(stderr, "%s: no sprite ever appeared, so --fail-on had nothing to judge\n",
                report->name);
    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        if (arguments->fail_on >> kind & 1 && report->findings.counts[kind]) {
            fprintf(stderr, "%s: --fail-on found %" PRIu64 " %s\n", report->name,
                    report->findings.counts[kind], finding_names[kind]);
            status = STATUS_CHECK_FAILED;
        }
    }
    return status;
}

int command_report(const struct arguments *arguments)
{
    struct arguments for_run = *arguments;
    struct report report = {.name = arguments->paths[0],
                            .input = arguments->input,
                            .symbols = arguments->symbols,
                            .seed = arguments->run.seed};
    struct source source = {0};
    struct fault fault;
    char recording[TEMPORARY_NAME_BYTES] = "";

    if (!find_source(arguments, report.name, &source, &fault) ||
        !check_request(arguments, &source, &fault))
        return fault_report(&fault);
    if (source.kind == SOURCE_SCRIPT && !arguments->run.limited) {
        for_run.run.limited = true;
        for_run.run.frames = DEFAULT_SCRIPT_FRAMES;
    }
    /* The pictures need a trace that can be played again, which a script or a pipe is not. */
    if (arguments->html &&
        (source.kind == SOURCE_SCRIPT || file_info(source.path).kind != FILE_PLAIN)) {
        name_temporary_file(recording, arguments->html, ".part.trace");
        for_run.output.record = recording;
    }

    int status =
        run_headless(&for_run, &source, false, &(struct run_hooks){&report, on_starting, on_ended});

    /* A run that failed before its first frame has said why, and there is no more to say. */
    if (report.frames || !report.stopped_early) {
        if (!print_report(arguments, &report, &fault) ||
            (arguments->html &&
             !write_page(arguments->html, &report, *recording ? recording : source.path, &fault)))
            status = worse_status(status, fault_report(&fault));
        status = worse_status(status, check_fail_on(arguments, &report));
    }
    if (*recording)
        remove(recording);
    report_free(&report);
    return status;
}
