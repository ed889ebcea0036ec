#include "cli/judge_input.h"

#include "judge/parse.h"

bool load_input(const struct arguments *arguments, const char *path, size_t case_number,
                struct input *input, struct fault *fault)
{
    struct text_file file;

    *input = (struct input){0};
    if (!text_file_read(path, TEXT_FILE_MAX_BYTES, &file, fault))
        return false;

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

    if (arguments->output.dump == DUMP_NOTHING) {
        judge_format(judge, arguments->output.json, &text);
        append_string(&text, "\n");
        write_lines(arguments->text_output, text.items, text.count, &fault);
        free(text.items);
    }
    if (fault.status == STATUS_FINE)
        judge_check(judge, &fault);
    return fault_report(&fault);
}
