#include <stdlib.h>

#include "support/suite.h"

int main(void)
{
    Suite *suite = suite_create("spritechip");
    TCase *tests = tcase_create("all");

    tcase_set_timeout(tests, 300);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);

    srunner_run_all(runner, CK_ENV);

    const int failed = srunner_ntests_failed(runner);

    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
