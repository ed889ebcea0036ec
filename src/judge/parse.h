/* Tells which format a judge input has, and reads it. */
#ifndef JUDGE_PARSE_H
#define JUDGE_PARSE_H

#include "judge/input.h"

/* Reads `file`, and may change its text. `input` must be freed even if this fails. */
bool input_parse(struct input *input, struct text_file *file, enum format format, bool strict,
                 struct fault *fault);

#endif
