/* Each test program defines add_tests(), and main.c runs what it adds. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>

#undef fail /* an old name for ck_abort_msg(), and a function of ours */

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void add_tests(TCase *tests);

#endif
