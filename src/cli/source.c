#include "cli/session.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/places.h"

bool find_source(const struct arguments *arguments, const char *name, struct source *source,
                 struct fault *fault)
{
    const char *dot = strrchr(name, '.');
    struct stat about;
    const int error = stat(name, &about) != 0 ? errno : S_ISDIR(about.st_mode) ? EISDIR : 0;
    struct source found = {dot && !strcasecmp(dot, ".lua") ? SOURCE_SCRIPT : SOURCE_INPUT, ""};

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
    const bool replying = source->kind == SOURCE_PROMPT && arguments->run.json;

    return (struct script_options){
        .path = source->kind == SOURCE_SCRIPT ? source->path : NULL,
        .seed = arguments->seed,
        .update = arguments->update,
        .output = arguments->run.dump != DUMP_NOTHING || replying ? stderr : stdout,
    };
}

bool power_on_default(struct runner *runner)
{
    const spritechip_status status = runner_power_on(runner, NULL);

    return status == SPRITECHIP_OK ||
           fail(&runner->fault, STATUS_LIMIT, "spritechip: %s", spritechip_status_text(status));
}

struct prompt prompt_for(const struct arguments *arguments, struct script *script)
{
    return (struct prompt){.script = script,
                           .replies = arguments->run.dump != DUMP_NOTHING ? stderr : stdout,
                           .json = arguments->run.json};
}

int command_run(const struct arguments *arguments)
{
    struct source source = {0};
    struct fault fault;

    if (!find_source(arguments, arguments->path_count ? arguments->paths[0] : "bounce", &source,
                     &fault))
        return fault_report(&fault);
    if (source.kind != SOURCE_INPUT &&
        (arguments->case_number || arguments->strict || arguments->format != FORMAT_UNKNOWN)) {
        fail(
            &fault, STATUS_BAD_INPUT,
            "spritechip: --case, --format and --strict are for judge inputs, and this is a script");
        return fault_report(&fault);
    }
    return arguments->headless ? run_headless(arguments, &source, false)
                               : run_in_window(arguments, &source);
}
