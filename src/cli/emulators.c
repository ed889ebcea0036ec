#include "cli/emulators.h"

#include "sys/files.h"
#include "util/text.h"

/* openMSX saves its settings as it exits, and must not keep those of a headless run. */
static const struct emulator openmsx = {
    .program = "openmsx",
    .packages = "openmsx cbios",
    .recorder = "openmsx.tcl",
    .recorder_option = "-script",
    .replay_ending = ".omr",
    .headless = WORDS("-command", "set save_settings_on_exit off; set renderer none; "
                                  "set sound_driver null; set throttle off"),
};

/*
 * The input directory is empty because MAME puts it before a replay's path, even an absolute one.
 * A headless run keeps no settings and no battery RAM, so it starts the same each time.
 */
static const struct emulator mame = {
    .program = "mame",
    .packages = "mame",
    .recorder = "mame.lua",
    .recorder_option = "-autoboot_script",
    .replay_ending = ".inp",
    .keep_replay_option = "-record",
    .play_replay_option = "-playback",
    .always = WORDS("-skip_gameinfo", "-input_directory", ""),
    .headless = WORDS("-cfg_directory", NULL_DEVICE, "-nvram_directory", NULL_DEVICE, "-video",
                      "none", "-sound", "none", "-nothrottle"),
    .windowed = WORDS("-window"),
    .debugging = WORDS("-debug"),
    .ignore_settings_option = "-noreadconfig",
};

static const struct emulator vice = {
    .program = "x64sc",
    .packages = "vice open-roms (vice is in contrib)",
    .recorder = "spritechip-vice",
    .replay_ending = ".replay",
};

static const struct platform platforms[] = {
    {"msx", "MSX", {".rom", ".mx1"}, &openmsx, WORDS("-machine", "C-BIOS_MSX1_JP"), NULL},
    /* The Mark III has the Master System's video chip, and needs no BIOS. */
    {"sms", "Master System", {".sms"}, &mame, WORDS("sg1000m3"), NULL},
    {"sg1000", "SG-1000", {".sg"}, &mame, WORDS("sg1000"), NULL},
    {"coleco", "ColecoVision", {".col"}, &mame, WORDS("coleco"), "coleco.zip"},
    {"a2600", "Atari 2600", {".a26"}, &mame, WORDS("a2600"), NULL},
    {"c64", "Commodore 64", {".prg"}, &vice, NULL, NULL},
};

const struct platform *platform_named(const char *name)
{
    for (size_t i = 0; i < LENGTH(platforms); i++)
        if (equals_any_case(name, platforms[i].name))
            return &platforms[i];
    return NULL;
}

const struct platform *platform_for_file(const char *path)
{
    for (size_t i = 0; i < LENGTH(platforms); i++)
        for (size_t k = 0; k < LENGTH(platforms[i].endings) && platforms[i].endings[k]; k++)
            if (has_extension(path, platforms[i].endings[k]))
                return &platforms[i];
    return NULL;
}

void list_emulator_command(word_list *words, const struct emulator_command *command)
{
    const struct platform *platform = command->platform;
    const struct emulator *emulator = platform->emulator;

    if (!emulator->recorder_option) {
        add_words(words, WORDS(command->recorder, command->game));
        return;
    }
    add_words(words, WORDS(emulator->program));
    add_words(words, platform->selection);
    add_words(words, emulator->always);
    add_words(words, WORDS("-cart", command->game, emulator->recorder_option, command->recorder));
    add_words(words, command->headless ? emulator->headless : emulator->windowed);
    /* The user's settings say where a BIOS is. */
    if (command->headless && !platform->bios)
        add_words(words, WORDS(emulator->ignore_settings_option));
    if (command->reopens)
        add_words(words, emulator->debugging);
    else
        add_words(words, WORDS(emulator->keep_replay_option, command->replay));
    /* An emulator that was killed may have left its replay empty. */
    if (command->reopens && file_info(command->replay).size)
        add_words(words, WORDS(emulator->play_replay_option, command->replay));
}
