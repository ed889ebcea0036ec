/* Which emulator plays a cartridge, and the command that starts it with our recorder. */
#ifndef CLI_EMULATORS_H
#define CLI_EMULATORS_H

#include <stdbool.h>

#include "util/word_list.h"

struct emulator {
    const char *program;
    const char *packages; /* Debian's */
    /*
     * The recorder is a file in the `record` folder, and its path follows `recorder_option`. With
     * no such option it is a program of ours, which starts the emulator itself.
     */
    const char *recorder, *recorder_option;
    const char *replay_ending; /* added to a trace's name */
    /* A replay's path follows one of these, unless the recorder deals with the replay. */
    const char *keep_replay_option, *play_replay_option;
    /* Each list of arguments ends with NULL. */
    const char *const *always, *const *headless, *const *windowed, *const *debugging;
    const char *ignore_settings_option; /* so that a headless run is the same for everyone */
};

/* A computer or a games console. */
struct platform {
    const char *name; /* for --machine */
    const char *title;
    const char *endings[2];
    const struct emulator *emulator;
    const char *const *selection; /* the arguments that make the emulator this machine */
    const char *bios;             /* NULL, or the file in which the user must bring it */
};

/* Each gives NULL if there is no such platform. */
const struct platform *platform_named(const char *name);
const struct platform *platform_for_file(const char *path);

/* All paths are absolute. */
struct emulator_command {
    const struct platform *platform;
    const char *game, *recorder, *replay;
    bool headless;
    bool reopens; /* it plays the replay, instead of keeping one */
};

/* Adds the program and its arguments to `words`. */
void list_emulator_command(word_list *words, const struct emulator_command *command);

/* The machines that have a recorder, for messages. */
#define RECORDED_MACHINES "msx, sms, sg1000, coleco, a2600 or c64"

#endif
