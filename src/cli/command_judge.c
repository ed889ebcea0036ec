#include "cli/judging.h"

#include <unistd.h>

#include "cli/commands.h"
#include "cli/heap.h"
#include "cli/progress.h"

bool load_input(const struct arguments *arguments, const char *path, size_t case_number,
                struct input *input, struct fault *fault)
{
    struct text_file file;

    *input = (struct input){0};
    if (!text_file_read(path, &file, fault))
        return false;

    const bool parsed = input_parse(input, &file, arguments->format, arguments->strict, fault);

    free(file.text);
    if (parsed && case_number > input->cases.count)
        return fail(fault, STATUS_BAD_INPUT, "%s: there is no case %zu; the file has %zu",
                    input->name, case_number, input->cases.count);
    return parsed;
}

int report_answer(const struct judge *judge)
{
    const struct runner_options *options = &judge->runner->options;
    struct fault mismatch = {0};

    if (options->dump == DUMP_NOTHING)
        judge_print(judge, options->json, stdout);
    judge_check(judge, &mismatch);
    return fault_report(&mismatch);
}

/* One chip serves all the cases, so that it builds the bitmaps' masks once. */
static int judge_cases(struct judge *judge, size_t first, size_t end)
{
    struct runner *runner = judge->runner;
    int status = STATUS_FINE;

    if (!judge_power_on(judge, first, end))
        return fault_report(&runner->fault);
    for (size_t i = first; i < end; i++) {
        runner->case_number = (uint32_t)i + 1;
        if (runner->options.dump == DUMP_NOTHING || !isatty(STDOUT_FILENO))
            progress_at(i + 1, judge->input->cases.count);
        judge_load(judge, i);

        const bool ran = judge_run(judge);

        progress_hide();
        if (!ran)
            return fault_report(&runner->fault);
        status = worse(status, report_answer(judge));
    }
    return status;
}

int command_judge(const struct arguments *arguments)
{
    const char *path = arguments->path_count ? arguments->paths[0] : "-";
    const size_t only = arguments->case_number;
    struct runner runner;
    struct input input = {0};
    struct judge judge = {.input = &input, .runner = &runner};
    int status;

    heap_use_huge_pages();
    progress_start();
    if (runner_open(&runner, &arguments->run) &&
        load_input(arguments, path, only, &input, &runner.fault))
        status = judge_cases(&judge, only ? only - 1 : 0, only ? only : input.cases.count);
    else
        status = fault_report(&runner.fault);
    status = runner_close(&runner, status);
    free(judge.answer.items);
    input_free(&input);
    return status;
}
