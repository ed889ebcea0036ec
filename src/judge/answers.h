/* A file of answers, such as a contestant's output, for --answers. */
#ifndef JUDGE_ANSWERS_H
#define JUDGE_ANSWERS_H

#include "judge/input.h"

/*
 * Makes them the input's expected answers, in place of any that it had. One that is missing or
 * extra among cases [first, end) is reported, and fails the check. Returns an exit status.
 */
int read_answer_file(struct input *input, const char *path, size_t first, size_t end);

#endif
