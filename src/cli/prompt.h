/* `run -`: Lua from standard input, a chunk at a time, as it arrives. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "cli/nesting.h"
#include "export/json.h"
#include "script/script.h"

struct prompt {
    struct script *script;
    FILE *replies;
    bool json;
    int status; /* of the worst error so far */

    text_buffer input; /* read and not yet run */
    size_t taken;      /* how much of that is known to be an incomplete chunk */
    struct nesting nesting;
    unsigned line, lines_taken;
    bool prompted, ended, after_return;
};

/*
 * Runs the chunks that have arrived, after waiting up to `milliseconds` (or -1) for more. Returns
 * SCRIPT_INCOMPLETE while more may come.
 */
enum script_result prompt_serve(struct prompt *prompt, int milliseconds, struct fault *fault);
void prompt_free(struct prompt *prompt);

#endif
