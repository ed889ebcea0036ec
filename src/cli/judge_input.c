#include "cli/judge_input.h"

#include "judge/parse.h"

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

int report_answer(const struct arguments *arguments, const struct judge *judge)
{
    struct fault mismatch = {0};
    text_buffer text = {0};

    if (arguments->output.dump == DUMP_NOTHING) {
        judge_format(judge, arguments->output.json, &text);
        puts(text.items);
        free(text.items);
    }
    judge_check(judge, &mismatch);
    return fault_report(&mismatch);
}
