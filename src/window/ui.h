/*
 * All that the window remembers. Input changes it and drawing reads it; neither needs a display.
 *
 *     playback.c  when the beam may move       input.c, pointer.c, drag.c  what input does
 *     capture.c   pictures, GIFs and scenes    draw.c, panels/             what it looks like
 *     window.c    the SDL event loop
 */
#ifndef WINDOW_UI_H
#define WINDOW_UI_H

#include "image/gif_writer.h"
#include "machine/machine.h"
#include "sys/files.h"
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
struct content {
    char name[256];
    char caption[512]; /* a judge input's case and answer */
    size_t case_number, cases;
    uint64_t edits;    /* the machine's, when the case was judged */
    bool numbered;     /* sprites show their numbers */
    struct area focus; /* what Home fits, if not all that is visible */
    ARRAY(struct click_mark) clicks;
};

struct drag {
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_SPRITE, DRAG_CAMERA } kind;
    int64_t from_x, from_y;   /* the pointer, when the button went down */
    int64_t start_x, start_y; /* the sprite's fields or the camera's corner, then */
};

struct ui {
    struct machine *machine;
    uint32_t power_on; /* the chip that the selection and the camera belong to */
    struct area visible;
    struct content content;

    enum request request;
    char dropped[PATH_BYTES];

    double time; /* seconds */
    struct pacer pacer;
    bool paused, fast_forward;
    uint32_t steps; /* lines still to draw while paused */
    struct breakpoint breakpoint;
    bool stale;       /* a sprite was dragged since the last frame */
    bool refreshing;  /* drawing a frame for that alone */
    uint64_t version; /* rises whenever the chip's picture may have changed */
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
    bool key_was_command; /* so the text that comes with it is not typed, nor a second command */

    struct console console;
    char error[sizeof(struct fault)];
    char notice[512];
    double notice_until;

    /* A raster too large for the machine's screen is painted here, as the camera sees it. */
    spritechip_view viewport;
    uint64_t viewport_epoch;

    struct gif_writer *gif;
    char gif_path[32];
};

void ui_init(struct ui *ui, struct machine *machine);
void ui_free(struct ui *ui);

/* Starts on new content, which the caller then describes. */
void ui_begin(struct ui *ui, const char *name);

void ui_resize(struct ui *ui, int64_t width, int64_t height, double density);
void ui_fit(struct ui *ui);
void ui_select(struct ui *ui, uint32_t sprite);
PRINTF_LIKE(2) void ui_notice(struct ui *ui, const char *format, ...);
PRINTF_LIKE(2) void ui_show_error(struct ui *ui, const char *format, ...);

/* Whether a judge input's sprites are no longer those that were judged. */
static inline bool case_was_edited(const struct ui *ui)
{
    return ui->content.cases && ui->content.edits != ui->machine->edits;
}

/* What the script sees of the keys, the pads and the pointer. Forgets the presses. */
struct controls ui_controls(struct ui *ui);

/* The raster pixel under the pointer. False in the margin. */
bool ui_pixel_under_pointer(const struct ui *ui, int64_t *x, int64_t *y);

/* A contact takes two rows when its numbers are too long for one. */
static inline int64_t rows_per_contact(const struct ui *ui)
{
    return ui->machine->sprites > 1000 || max64(ui->machine->width, ui->machine->height) > 10000
               ? 2
               : 1;
}

/* How many items a list has room for. */
static inline int64_t list_room(const struct ui *ui, struct area list, int64_t rows_per_item)
{
    return (layout_rows(&ui->layout, list) - 1) / rows_per_item;
}

/* The first of `count` items that a list with room for `room` shows when scrolled to `first`. */
static inline int64_t list_start(int64_t room, int64_t first, int64_t count)
{
    return clamp(first, 0, count - room);
}

static inline struct area ui_raster(const struct ui *ui)
{
    return (struct area){0, 0, ui->machine->width, ui->machine->height};
}

/* What the picture shows of the raster: while fitted, the focus or the visible part.
 */
static inline struct area ui_shown(const struct ui *ui)
{
    if (!ui->camera.fitted)
        return ui_raster(ui);
    return area_is_empty(ui->content.focus) ? ui->visible
                                            : area_intersect(ui->content.focus, ui_raster(ui));
}

#endif
