/* Runs an emulator with our recorder in it, to record a game or to reopen one. */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/arguments.h"

struct launch {
    const struct arguments *arguments; /* its paths after the first are for the emulator */
    const struct platform *platform;
    const char *game;   /* as messages name it */
    const char *input;  /* NULL, or a trace whose buttons are pressed */
    const char *trace;  /* the absolute path to record to; NULL to reopen the replay at `--at` */
    const char *replay; /* absolute */

    /* These are filled in as the emulator runs. */
    text_buffer printed;   /* the end of what it printed, less what the user has seen already */
    bool recording_failed; /* the recorder stopped, and the game went on */
    bool has_recorder_spoken;
    bool has_failed; /* it gave a status other than 0, or crashed before the recorder spoke */
};

/* Returns when the emulator has ended. False if it could not be started. */
bool launch_run(struct launch *launch, struct fault *fault);

/* Sets a fault such as "game.sms: mame recorded nothing", with the emulator's last words. */
bool launch_fail(const struct launch *launch, const char *what, struct fault *fault);

void launch_free(struct launch *launch);

#endif
