/* The buttons and the pointer, and their changes over a run. */
#ifndef MACHINE_CONTROLS_H
#define MACHINE_CONTROLS_H

#include <stdint.h>

#include "machine/moment.h"
#include "util/text.h"

enum button { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN, BUTTON_A, BUTTON_B, BUTTONS };

struct controls {
    uint32_t held, pressed; /* a bit per button: down now, and went down in this frame */
    bool pointer_down;
    int64_t x, y; /* on the raster; -1, -1 off the picture */
};

extern const struct controls no_controls;
extern const char *const button_names[BUTTONS];

/* The button's bit, or 0. */
uint32_t button_named(const char *name);

/* Whether the same is held, with the pointer in the same place. */
bool controls_equal(struct controls a, struct controls b);

struct input_change {
    struct moment at; /* frames count from the start of the run, over all its chips */
    struct controls controls;
};

/* What was fed to a run or came from its window, so that a reload can have it again. */
struct input_track {
    ARRAY(struct input_change) changes;
    size_t fed;                /* how many came from --input */
    size_t next;               /* the first that is still to come */
    uint64_t first_frame;      /* the machine's frames_drawn when the run started */
    struct controls from_host; /* as last sampled */
};

#endif
