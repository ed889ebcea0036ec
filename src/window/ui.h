/*
 * All that the window remembers. Input changes it and drawing reads it; neither needs a display.
 *
 *     playback.c  when the beam may move       input.c, pointer.c, drag.c  what input does
 *     capture.c   pictures, GIFs and scenes    draw.c, panels/             what it looks like
 *     travel.c    going to the past            lists.c, selection.c        what the panels list
 *     window.c    the SDL event loop           viewer.c                    memory as pictures
 */
#ifndef WINDOW_UI_H
#define WINDOW_UI_H

#include "export/rendering.h"
#include "image/gif_writer.h"
#include "machine/names.h"
#include "machine/why.h"
#include "sys/files.h"
#include "window/breakpoint.h"
#include "window/camera.h"
#include "window/console.h"
#include "window/layout.h"
#include "window/pacer.h"

/* What the window cannot do by itself. While there is a request, the beam does not move. */
enum request { REQUEST_NONE, REQUEST_QUIT, REQUEST_RELOAD, REQUEST_OPEN, REQUEST_CASE };

/* What is being run. */
struct content {
    char name[256];
    char caption[512]; /* a judge input's case and answer */
    size_t case_number, cases;
    uint64_t edits;    /* the machine's, when the case was judged */
    bool numbered;     /* sprites show their numbers */
    struct area focus; /* what Home fits, if not all that is visible */
    ARRAY(struct pen_mark) clicks;
};

struct drag {
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_SPRITE, DRAG_CAMERA, DRAG_TIMELINE } kind;
    int64_t from_x, from_y;   /* the pointer, when the button went down */
    int64_t start_x, start_y; /* the sprite's fields or the camera's corner, then */
    int64_t at_x, at_y, to_x,
        to_y; /* its fields as the chip has them, and as the pointer wants them */
    bool is_multiplexed;
    bool lines_missing; /* the frame was last drawn without its line latches */
};

/* The first two share the panel's upper box, and the rest the lower. */
enum tab { TAB_SPRITES, TAB_WRITES, TAB_CONTACTS, TAB_TILES, TAB_LATCHES, TABS };

/* A sprite, and a line by which one of its appearances is told from the others. */
struct pick {
    uint32_t sprite; /* or SPRITECHIP_NO_SPRITE */
    uint32_t line;
};

/* A sprite as it was on one line. */
struct snapshot {
    struct pick pick;
    struct area box;
    int64_t fields[MAX_FIELDS];
    int64_t step;          /* of a large one, only every so many pixels are kept */
    struct picture pixels; /* with no alpha where it is clear */
};

/* An appearance, or a sprite that has none. */
struct sprite_row {
    uint32_t sprite;
    const spritechip_appearance *appearance;
};

/* A write, or with no bytes the name of the file that the next ones come from. */
struct write_row {
    struct moment at;
    struct bus_event event;
};

/* Break when the selected sprite's registers change. */
struct watchpoint {
    bool on;
    uint32_t sprite;
    int64_t fields[MAX_FIELDS];
};

struct ui {
    struct machine *live;
    struct machine *machine; /* what is shown: the live one, or that of `past` */
    struct replay past, explainer;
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
    struct watchpoint watchpoint;
    bool rewinding;
    double rewound_at;
    bool catching_up; /* a reloaded script is run at full speed to `target`, in the run's time */
    struct moment target;
    uint64_t version; /* rises whenever the chip's picture may have changed */
    double frames_counted, counted_since, frames_a_second;

    struct layout layout;
    double density;
    struct camera camera;
    bool panels, help, full_screen;
    struct pick selected, other; /* the second is for why(a, b) */
    enum tab upper_tab, lower_tab;
    int64_t first_item[TABS]; /* how far each list is scrolled */
    uint32_t viewer;          /* 0 for the picture, then the chip's tables, then the palette */
    struct camera viewer_camera;

    /* What the panels show, as it was at that `version`. */
    ARRAY(struct sprite_row) sprite_rows;
    ARRAY(struct write_row) write_rows;
    int64_t write_headings; /* how many of those rows only name a file */
    uint64_t lists_version;
    struct snapshot snapshots[2];
    struct explanation explanation;
    uint64_t selection_version;
    double selection_time;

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
    spritechip_view viewport; /* its planes are one block, from `rgb` on */
    uint64_t viewport_version;

    struct gif_writer *gif;
    char gif_path[32];
};

void ui_init(struct ui *ui, struct machine *machine);
void ui_free(struct ui *ui);

/* Starts on new content, which the caller then describes. With `can_resume`, a reload while paused
 * sets `catching_up`. */
void ui_begin(struct ui *ui, const char *name, bool can_resume);

static inline bool ui_in_past(const struct ui *ui)
{
    return ui->machine != ui->live;
}

void ui_resize(struct ui *ui, int64_t width, int64_t height, double density);
void ui_fit(struct ui *ui);
PRINTF_LIKE(2) void ui_notice(struct ui *ui, const char *format, ...);
PRINTF_LIKE(2) void ui_show_error(struct ui *ui, const char *format, ...);

/* Whether a judge input's sprites are no longer those that were judged. */
static inline bool case_was_edited(const struct ui *ui)
{
    return ui->content.cases && ui->content.edits != ui->live->edits;
}

/* What the script sees of the keys, the pads and the pointer. Forgets the presses. */
struct controls ui_controls(struct ui *ui);

/* The raster pixel under the pointer. False in the margin. */
bool ui_pixel_under_pointer(const struct ui *ui, int64_t *x, int64_t *y);

static inline struct area ui_raster(const struct ui *ui)
{
    return machine_raster(ui->machine);
}

/* What the picture shows of the raster: while fitted, the focus or the visible part. */
static inline struct area ui_shown(const struct ui *ui)
{
    if (!ui->camera.fitted)
        return ui_raster(ui);
    return area_is_empty(ui->content.focus) ? ui->visible
                                            : area_intersect(ui->content.focus, ui_raster(ui));
}

#endif
