#include "vice/command_line.h"

#include <string.h>

#include "sys/files.h"
#include "sys/process.h"
#include "util/text.h"

#define OPEN_ROMS "/usr/share/open-roms/C64/"

/* -console must come first. The model "c64" has the 6569. Our settings must not be saved. */
static word_list start_command_line(bool is_headless)
{
    word_list words = {0};

    add_words(&words, is_headless ? WORDS("x64sc", "-console") : WORDS("x64sc"));
    add_words(&words, WORDS("+saveres", "-model", "c64"));
    return words;
}

static void keep_output(void *context, const char *bytes, size_t size)
{
    append_text(context, bytes, size);
}

enum rom_search find_roms(struct vice_options *options)
{
    word_list words = start_command_line(true);
    text_buffer printed = {0};

    append_string(&printed, "");
    add_words(&words, options->arguments);
    add_words(&words, WORDS("+sound", "-limitcycles", "1"));
    *EXTEND(words, 1) = NULL;

    const struct child_result result =
        run_program(&(struct program){.argv = words.items,
                                      .variables = &(struct variable){0},
                                      .context = &printed,
                                      .printed = keep_output});

    options->uses_open_roms = strstr(printed.items, "Couldn't load");
    free(words.items);
    free(printed.items);
    if (result.status == PROGRAM_NOT_FOUND && !printed.count)
        return VICE_MISSING;
    return options->uses_open_roms && file_info(OPEN_ROMS "kernal").kind == FILE_MISSING
               ? ROMS_MISSING
               : ROMS_FOUND;
}

word_list list_command_line(const struct vice_options *options, const char *commands)
{
    word_list words = start_command_line(options->is_headless);

    /* The game is put straight into RAM, at the same moment in every run. */
    add_words(&words, WORDS("-drive8type", "0", "-autostartprgmode", "1", "+autostart-delay-random",
                            "+autostart-warp", "-seed", "1"));
    /* The sound chip still runs, since games take random numbers from it. A CPU jam ends VICE. */
    if (options->is_headless)
        add_words(&words, WORDS("-sound", "-sounddev", "dummy", "-warp", "-jamaction", "5"));
    add_words(&words, options->arguments);
    /* These come after the user's arguments, since -model sets the names of the ROMs. */
    if (options->uses_open_roms)
        add_words(&words, WORDS("-kernal", OPEN_ROMS "kernal", "-basic", OPEN_ROMS "basic",
                                "-chargen", OPEN_ROMS "chargen"));
    add_words(&words, WORDS("+monlog", "-moncommands", commands, "-autostart", options->game));
    *EXTEND(words, 1) = NULL;
    return words;
}
