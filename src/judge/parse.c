#include "judge/parse.h"

#include <string.h>

#include "judge/reader.h"

static bool has_list(const char *text)
{
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        const char *start = brace;

        while (start > text && strchr(" \t\f", start[-1]))
            start--;
        if (start == text || start[-1] == '\n')
            return true;
    }
    return false;
}

bool input_parse(struct input *input, struct text_file *file, enum format format, bool strict,
                 struct fault *fault)
{
    struct reader reader = {file->text, 1, strict, input, fault};

    *input = (struct input){.name = file->name, .format = format};
    text_file_plain_spaces(file);
    if (format == FORMAT_UNKNOWN && !has_list(file->text))
        input->format = FORMAT_MASKS;
    return input->format == FORMAT_MASKS ? read_masks(&reader) : read_lists(&reader);
}
