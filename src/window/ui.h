/*
 * All that the window remembers. Input changes it and drawing reads it; neither needs a display.
 *
 *     desk.c     when the beam may move       keys.c, pointer.c  what input does
 *     capture.c  pictures, films and scenes   draw*.c            what it looks like
 *     window.c   SDL, and the loop that ties them together
 */
#ifndef WINDOW_DESK_H
#define WINDOW_DESK_H

#include <limits.h>

#include "runner/runner.h"
#include "window/breakpoint.h"
#include "window/camera.h"
#include "window/console.h"
#include "window/layout.h"
#include "window/pacer.h"

/* What the window cannot do by itself. While there is a request, the beam does not move. */
enum request { REQUEST_NONE, REQUEST_QUIT, REQUEST_RELOAD, REQUEST_OPEN, REQUEST_CASE };

struct click_mark {
    int64_t x, y;
    bool hit;
};

/* What is being run. */
struct subject {
    char name[256];
    char caption[512]; /* a judge input's case and answer */
    size_t case_number, cases;
    struct area focus; /* what Home fits, if not the whole stage */
    ARRAY(struct click_mark) clicks;
};

struct drag {
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_SPRITE, DRAG_CAMERA } kind;
    int64_t from_x, from_y;   /* the pointer, when the button went down */
    int64_t start_x, start_y; /* the sprite's fields or the camera's corner, then */
};

struct desk {
    struct runner *runner;
    uint32_t power_on; /* the chip that the selection and the camera belong to */
    struct area stage;
    struct subject subject;

    enum request request;
    char dropped[PATH_MAX];

    double time; /* seconds */
    struct pacer pacer;
    bool paused, fast_forward;
    uint32_t steps; /* lines still to draw while paused */
    struct breakpoint breakpoint;
    bool stale;      /* a sprite was dragged since the last frame */
    bool refreshing; /* drawing a frame for that alone */
    uint64_t epoch;  /* rises whenever the chip's picture may have changed */
    double frames_counted, counted_since, frames_a_second;

    struct layout layout;
    double density;
    struct camera camera;
    bool panels, help, full_screen;
    uint32_t selected;                   /* or SPRITECHIP_NO_SPRITE */
    int64_t first_sprite, first_contact; /* in the lists */

    bool pointing;
    int64_t pointer_x, pointer_y;
    struct drag drag;
    uint32_t keys_held, pad_held, stick_held, pressed;
    bool pointer_down, pointer_pressed;

    struct console console;
    char error[sizeof(struct fault)];
    char notice[512];
    double notice_until;

    /* A raster too large for the runner's screen is painted here, as the camera sees it. */
    spritechip_view sight;
    uint64_t sight_epoch;

    struct film *film;
    char film_path[32];
};

void desk_init(struct desk *desk, struct runner *runner);
void desk_free(struct desk *desk);

/* Starts on a new subject, which the caller then describes. */
void desk_begin(struct desk *desk, const char *name);

void desk_resize(struct desk *desk, int64_t width, int64_t height, double density);
void desk_fit(struct desk *desk);
void desk_select(struct desk *desk, uint32_t sprite);
PRINTF_LIKE(2) void desk_notice(struct desk *desk, const char *format, ...);
void desk_show_error(struct desk *desk, const char *text);

/* Catches up with the clock and with a new chip. */
void desk_update(struct desk *desk, double time);

/* How many lines the beam may draw now, and if none, how long until it may. */
uint32_t desk_allowance(const struct desk *desk);
double desk_seconds_to_wait(const struct desk *desk);
void desk_drawn(struct desk *desk, uint32_t lines);

/* If a sprite was dragged while paused, draws a frame and leaves the beam on the same line. */
void desk_refresh(struct desk *desk);

/* What the script sees of the keys, the pads and the pointer. Forgets the presses. */
struct controls desk_controls(struct desk *desk);

/* The raster pixel under the pointer. False in the margin. */
bool desk_pointed_pixel(const struct desk *desk, int64_t *x, int64_t *y);

/* The first of `count` items that a list shows when it is scrolled to `first`. */
static inline int64_t list_start(const struct desk *desk, struct area list, int64_t first,
                                 int64_t count)
{
    return clamp(first, 0, count - (layout_rows(&desk->layout, list) - 1));
}

static inline struct area desk_raster(const struct desk *desk)
{
    return (struct area){0, 0, desk->runner->width, desk->runner->height};
}

/* What the picture shows of the raster: the stage while it is fitted, and all once it is moved. */
static inline struct area desk_shown(const struct desk *desk)
{
    return desk->camera.fitted ? desk->stage : desk_raster(desk);
}

#endif
