/* What `run` was asked to run, and the parts that a headless run and a window both need for it. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "cli/arguments.h"
#include "cli/prompt.h"
#include "sys/files.h"
#include "trace/feed.h"

struct source {
    enum { SOURCE_SCRIPT, SOURCE_PROMPT, SOURCE_TRACE, SOURCE_INPUT } kind;
    char path[PATH_BYTES];
    const struct feed *recording; /* NULL, or an emulator's trace, which gets `path` at its end */
};

/* A file, a ROM by name, or "-". On failure `source` is as it was. */
bool find_source(const struct arguments *arguments, const char *name, struct source *source,
                 struct fault *fault);

struct script_options script_options_for(const struct arguments *arguments,
                                         const struct source *source);
/* Starts the exporter and reads --input. The exporter must be closed even if this fails. */
bool open_run(const struct arguments *arguments, struct run *run, struct exporter *exporter);
/*
 * Gives the run the symbols of --symbols, or else any that lie beside the source's game. Only a
 * file that the user named can fail.
 */
bool load_symbols(const struct arguments *arguments, const struct source *source, struct run *run);
bool power_on_default(struct run *run);
struct prompt prompt_for(const struct arguments *arguments, struct script *script);

#endif
