/* `run --headless`, and each script of `test`. */
#ifndef CLI_RUN_HEADLESS_H
#define CLI_RUN_HEADLESS_H

#include "cli/source.h"

/* With `must_check`, a script that checks nothing fails. */
int run_headless(const struct arguments *arguments, const struct source *source, bool must_check);

#endif
