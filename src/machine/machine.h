/*
 * The runner owns the chip, and runner_step() is the only call that moves its beam. The judge,
 * scripts and the window all come through here, so they all see the same latches.
 */
#ifndef RUNNER_RUNNER_H
#define RUNNER_RUNNER_H

#include "image/film.h"
#include "runner/dump.h"
#include "runner/face.h"
#include "runner/line_log.h"
#include "runner/screen.h"

enum button { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN, BUTTON_A, BUTTON_B };

struct controls {
    uint32_t held, pressed; /* a bit per button: down now, and went down since the last frame */
    bool pointing, pointer_down;
    int64_t x, y; /* on the raster */
};

/* Whoever shows a run to a person. A headless run has none. */
struct host {
    void *context;
    /* Presents, and returns once the beam may move: how many lines, or 0 to end the run. */
    uint32_t (*pace)(void *context);
    void (*drawn)(void *context, uint32_t lines);
    /* Stops until the person goes on. False ends the run. */
    bool (*pause)(void *context);
    /* Called now and then while a script works for long without waiting. False ends the run. */
    bool (*attend)(void *context);
    struct controls (*controls)(void *context);
};

struct runner_options {
    enum dump_kind dump;
    bool json;
    const char *png, *gif;
    struct area view; /* in the user's coordinates; empty for the whole picture */
    bool limited;
    uint64_t frames; /* if limited */
    unsigned planes; /* what to draw in every frame */
    bool log_lines;
};

struct runner {
    struct runner_options options;
    const struct host *host;
    struct fault fault; /* why a call returned false; STATUS_FINE if the run is simply over */

    spritechip *chip;
    const struct face *face;
    uint32_t width, height, sprites;
    uint32_t power_ons;
    uint32_t line;
    uint64_t frame, frames_drawn; /* of this chip, and of the whole run */

    struct area stage;    /* what a viewer is shown of the raster */
    uint32_t case_number; /* if not 0, dumps give it in place of the frame */
    uint64_t pens;        /* latched in this frame or case */

    struct controls controls;
    struct line_log log;
    struct screen screen;
    struct dump dump;
    struct film *film;
};

/* Once opened, with success or not, a runner must be closed. It has no chip yet. */
bool runner_open(struct runner *runner, const struct runner_options *options);

/* Writes the pictures and frees the runner. Returns `status`, made worse by what it reports. */
int runner_close(struct runner *runner, int status);

/* Replaces the chip, unless the new one cannot be had. */
spritechip_status runner_power_on(struct runner *runner, const spritechip_options *options);

/* Draws up to `lines` lines now: to the end of the frame or an interrupt at most. */
bool runner_step(struct runner *runner, uint32_t lines);

/* Draws at the host's pace until the beam is next at `line`, or until an interrupt if asked. */
bool runner_wait(struct runner *runner, uint32_t line, bool until_interrupt);

/* Ends a headless run: draws up to the frame limit, or else finishes the frame in progress. */
bool runner_finish(struct runner *runner);

static inline bool runner_is_at_limit(const struct runner *runner)
{
    return runner->options.limited && runner->frames_drawn >= runner->options.frames;
}

void runner_arm_pen(struct runner *runner, int64_t x, int64_t y);

#endif
