/* What `run` was asked to run, and the parts that a headless run and a window both need for it. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include <limits.h>

#include "cli/judging.h"
#include "cli/prompt.h"

struct source {
    enum { SOURCE_SCRIPT, SOURCE_PROMPT, SOURCE_INPUT } kind;
    char path[PATH_MAX];
};

/* A file, a ROM by name, or "-". On failure `source` is as it was. */
bool find_source(const struct arguments *arguments, const char *name, struct source *source,
                 struct fault *fault);

struct script_options script_options_for(const struct arguments *arguments,
                                         const struct source *source);
bool power_on_default(struct runner *runner);
struct prompt prompt_for(const struct arguments *arguments, struct script *script);

/* With `must_check`, a script that checks nothing fails. */
int run_headless(const struct arguments *arguments, const struct source *source, bool must_check);
int run_in_window(const struct arguments *arguments, const struct source *source);

#endif
