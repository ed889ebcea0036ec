#include "cli/source.h"

#include <errno.h>
#include <string.h>

#include "cli/install_paths.h"
#include "trace/notes.h"
#include "trace/reader.h"
#include "trace/symbols.h"

bool find_source(const struct arguments *arguments, const char *name, struct source *source,
                 struct fault *fault)
{
    const enum file_kind kind = file_info(name).kind;
    const int error = kind == FILE_MISSING ? errno : kind == FILE_FOLDER ? EISDIR : 0;
    struct source found = {has_extension(name, ".lua") ? SOURCE_SCRIPT
                           : is_trace_name(name)       ? SOURCE_TRACE
                                                       : SOURCE_INPUT,
                           .path = ""};

    snprintf(found.path, sizeof found.path, "%s", name);
    if (!strcmp(name, "-"))
        found.kind = arguments->format == FORMAT_UNKNOWN ? SOURCE_PROMPT : SOURCE_INPUT;
    else if (error && find_rom(name, found.path))
        found.kind = SOURCE_SCRIPT;
    else if (error)
        return fail(fault, STATUS_BAD_INPUT, "%s: %s%s", name, strerror(error),
                    strpbrk(name, "./") ? "" : "; spritechip --help lists the ROMs");
    *source = found;
    return true;
}

struct script_options script_options_for(const struct arguments *arguments,
                                         const struct source *source)
{
    const bool replying = source->kind == SOURCE_PROMPT && arguments->output.json;

    return (struct script_options){
        .path = source->kind == SOURCE_SCRIPT ? source->path : NULL,
        .update = arguments->update,
        .output = replying ? stderr : arguments->text_output,
    };
}

bool open_run(const struct arguments *arguments, struct run *run, struct exporter *exporter)
{
    if (!exporter_open(exporter, run, &arguments->output) ||
        (arguments->input && !read_input_track(arguments->input, &run->input, &run->fault)))
        return false;
    run_offer_seed(run, run->input.seed);
    return true;
}

bool load_symbols(const struct arguments *arguments, const struct source *source, struct run *run)
{
    /* A recording has no file of its own name until it ends. */
    const char *beside = source->recording ? arguments->game : source->path;
    char found[PATH_BYTES], game[PATH_BYTES];
    struct fault warning;

    symbols_free(run->symbols);
    run->symbols = NULL;
    if (arguments->symbols)
        return (run->symbols = symbols_load(arguments->symbols, &run->fault));
    if (source->kind != SOURCE_TRACE || !find_symbol_file(beside, found))
        return true;
    if (read_trace_note(beside, "game", game) && is_other_build(beside, game))
        fail(&warning, STATUS_BAD_INPUT,
             "%s: %s has changed since it was recorded, so --symbols must name that build's file",
             beside, base_name(game));
    else
        run->symbols = symbols_load(found, &warning);
    if (!run->symbols)
        fprintf(stderr, "%s; going on without symbols\n", warning.text);
    return true;
}

bool power_on_default(struct run *run)
{
    const spritechip_status status = machine_power_on(run->machine, NULL);

    return status == SPRITECHIP_OK ||
           fail(&run->fault, STATUS_LIMIT, "spritechip: %s", spritechip_status_text(status));
}

struct prompt prompt_for(const struct arguments *arguments, struct script *script)
{
    return (struct prompt){
        .script = script, .replies = arguments->text_output, .json = arguments->output.json};
}
