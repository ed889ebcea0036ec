#include "cli/judge_input.h"

#include <string.h>

#include "cli/progress.h"
#include "judge/answers.h"
#include "judge/parse.h"
#include "sys/files.h"
#include "sys/streams.h"

bool load_input(const struct arguments *arguments, const char *path, size_t case_number,
                struct input *input, struct fault *fault)
{
    struct text_file file;

    *input = (struct input){0};
    if (!text_file_read(path, TEXT_FILE_MAX_BYTES, &file, fault)) {
        if (arguments->command == COMMAND_RUN && strstr(fault->text, binary_file_problem))
            fail(fault, STATUS_BAD_INPUT,
                 "%s: this is a binary file of no known ending; if it is a game, name its machine "
                 "with --machine " RECORDED_MACHINES,
                 path);
        return false;
    }

    const bool parsed = input_parse(input, &file, arguments->format, arguments->strict, fault);

    free(file.text);
    if (parsed && case_number > input->cases.count)
        return fail(fault, STATUS_BAD_INPUT, "%s: there is no case %zu; the file has %zu",
                    input->name, case_number, input->cases.count);
    return parsed;
}

int report_answer(const struct arguments *arguments, const struct judge *judge)
{
    struct fault fault = {0};
    text_buffer text = {0};

    if (!arguments->output.dumps && arguments->command != COMMAND_TEST) {
        judge_format(judge, arguments->output.json, &text);
        append_string(&text, "\n");
        write_lines(arguments->text_output, text.items, text.count, &fault);
        free(text.items);
    }
    if (fault.status == STATUS_FINE)
        judge_check(judge, &fault);
    return fault_report(&fault);
}

/* Status 0 could be taken to mean that every case agreed with its expected answer. */
static int report_unchecked(const struct input *input, size_t first, size_t end, bool must_check)
{
    size_t checked = 0, example = end;

    for (size_t i = end; i-- > first;) {
        if (input->cases.items[i].expected_line)
            checked++;
        else
            example = i;
    }
    if (checked && example < end)
        fprintf(stderr,
                "%s: only %zu of the %zu cases %s checked; case %zu has no expected answer\n",
                input->name, checked, end - first, checked == 1 ? "was" : "were", example + 1);
    if (checked || !must_check)
        return STATUS_FINE;
    fprintf(stderr,
            "%s: nothing was checked; expected answers in the file, or use judge --answers FILE\n",
            input->name);
    return STATUS_CHECK_FAILED;
}

/* One chip serves all the cases, so that it builds the bitmaps' masks once. */
static int judge_cases(const struct arguments *arguments, struct input *input,
                       struct exporter *exporter, struct judge *judge, size_t first, size_t end)
{
    int status =
        arguments->answers ? read_answer_file(input, arguments->answers, first, end) : STATUS_FINE;

    if (status > STATUS_CHECK_FAILED)
        return status;
    if (!judge_power_on(judge, first, end))
        return fault_report(&judge->run->fault);
    for (size_t i = first; i < end; i++) {
        exporter->case_number = (uint32_t)i + 1;
        if (!arguments->output.dumps || !is_terminal(stdout))
            progress_at(i + 1, input->cases.count);
        judge_load(judge, i);

        const bool ran = judge_run(judge);

        progress_hide();
        if (!ran)
            return worse_status(status, fault_report(&judge->run->fault));
        status = worse_status(status, report_answer(arguments, judge));
        if (status > STATUS_CHECK_FAILED)
            return status;
    }
    if (arguments->answers)
        return status;

    const bool must_check = arguments->command == COMMAND_TEST && !judge->run->probe_checks;

    return worse_status(status, report_unchecked(input, first, end, must_check));
}

int judge_file(const struct arguments *arguments, const char *path, const struct run_hooks *hooks)
{
    const size_t only = arguments->case_number;
    struct run run;
    struct exporter exporter;
    struct input input = {0};
    struct judge judge = {.input = &input, .run = &run};
    int status;

    run_init(&run, &arguments->run);
    if (hooks)
        hooks->starting(hooks->context, &run);
    if (exporter_open(&exporter, &run, &arguments->output) &&
        load_input(arguments, path, only, &input, &run.fault))
        status = judge_cases(arguments, &input, &exporter, &judge, only ? only - 1 : 0,
                             only ? only : input.cases.count);
    else
        status = fault_report(&run.fault);
    status = exporter_close(&exporter, status);
    if (hooks)
        status = hooks->ended(hooks->context, &run, status);
    run_free(&run);
    free(judge.answer.items);
    input_free(&input);
    return status;
}

bool is_judge_input(const char *path)
{
    struct text_file file;
    struct input input = {0};
    struct fault ignored; /* whoever runs the file meets it again */

    /* A pipe can be read only once. */
    if (file_info(path).kind != FILE_PLAIN ||
        !text_file_read(path, TEXT_FILE_MAX_BYTES, &file, &ignored))
        return false;

    /* No Lua starts like this, so a faulty input still gets the judge's message. */
    const char first = file.text[strspn(file.text, " \t\n")];
    const bool is_input = first == '{' || (first >= '0' && first <= '9') ||
                          input_parse(&input, &file, FORMAT_UNKNOWN, false, &ignored);

    input_free(&input);
    free(file.text);
    return is_input;
}
