/* What the joysticks hold, frame by frame: from a file of input, or from a replay. */
#ifndef VICE_JOYSTICKS_H
#define VICE_JOYSTICKS_H

#include <stdint.h>

#include "util/text.h"

/* A trace's input is the joystick in control port 2, which most games use. */
enum { CONTROL_PORT_1, CONTROL_PORT_2, CONTROL_PORTS };
enum { JOYSTICK_SWITCHES = 0x1F };

struct joysticks {
    uint64_t frame;
    uint8_t held[CONTROL_PORTS]; /* a set bit for each closed switch */
};

/* In order of time, with at most one for a frame. */
typedef ARRAY(struct joysticks) joystick_changes;

/* The file has a line "FRAME BUTTON..." for each change. */
bool read_input(const char *path, joystick_changes *changes, struct fault *fault);

/* Adds the names of the held buttons, each after a space. */
void append_buttons(text_buffer *text, uint8_t held);

/* A replay is a heading, and then a line of "FRAME PORT_1 PORT_2" for each change. */
void start_replay(FILE *replay);
void add_to_replay(FILE *replay, const struct joysticks *change);
bool read_replay(const char *path, joystick_changes *changes, struct fault *fault);

#endif
