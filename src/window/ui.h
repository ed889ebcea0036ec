/*
 * All that the window remembers. Input changes it and drawing reads it; neither needs a display.
 *
 *     window.c    the SDL event loop            input/     keys, pads, the pointer, the console
 *     lists.c     what the side panel lists     playback/  when the beam moves, and the past
 *     selection.c the selected sprites          view/      the camera, and what it looks at
 *     capture.c   pictures, GIFs and scenes     panels/    drawing, a file for each panel
 *     layout.c    where things are              controls/  commands, buttons and menus
 *     objects.c   the selected objects          tour.c     the findings
 *     survey.c    reading a trace ahead         writers.c  who wrote the selected sprite
 *     pair_latches.c  the grid of a model's own latches
 */
#ifndef WINDOW_UI_H
#define WINDOW_UI_H

#include "explain/why.h"
#include "export/rendering.h"
#include "history/last_write.h"
#include "image/gif_writer.h"
#include "machine/coordinates.h"
#include "machine/names.h"
#include "run/run.h"
#include "sys/files.h"
#include "window/glow.h"
#include "window/input/console.h"
#include "window/layout.h"
#include "window/playback/pacer.h"
#include "window/playback/playback.h"
#include "window/survey.h"
#include "window/view/camera.h"

/* What the window asks its client to do. While there is a request, the beam does not move. */
enum request { REQUEST_NONE, REQUEST_QUIT, REQUEST_RELOAD, REQUEST_OPEN, REQUEST_CASE };

/* What is being run. */
struct content {
    char name[256];
    char caption[512]; /* a judge input's case and answer */
    size_t case_number, cases;
    uint64_t edits; /* the machine's count of edits when the case was judged */
    bool numbered;  /* sprites show their numbers */
    bool trace_ended;
    bool awaits_text;  /* the trace's next line has not been written yet */
    struct area focus; /* the part that Home fits; if empty, all that is visible */
    ARRAY(struct pen_mark) clicks;
};

/* A shipped ROM. The client lists them, for the ROMs menu. */
struct rom {
    char name[64], summary[160], path[PATH_BYTES];
};

enum menu { MENU_NONE, MENU_ROMS, MENU_VIEW, MENU_SAVE, MENU_MORE };

struct toolbar_button {
    const struct ui_command *command;
    struct area area;
    bool starts_group;
};

struct toolbar {
    ARRAY(struct toolbar_button) buttons;
    enum menu open_menu;
    int64_t height;
    bool is_arranged; /* for the present layout */
};

struct pointer {
    bool in_window;
    bool rests_after_click; /* no tooltip shows then, or one would stay after every tap */
    int64_t x, y;           /* in window pixels */
    bool down, pressed;     /* its button, for the script: held, and pressed since it last looked */
};

/* The script's buttons, each as a bit. */
struct keys {
    uint32_t held, pad_held, stick_held;
    uint32_t pressed; /* since the script last looked */
    bool was_command; /* the last key was a command, so the text that comes with it is ignored */
};

/*
 * The first two tabs share the side panel's upper box, and the rest share the lower. The help, the
 * touches and the writers are no tabs, but they are lists that scroll as those do.
 */
enum tab {
    TAB_SPRITES,
    TAB_WRITES,
    TAB_CONTACTS,
    TAB_TILES,
    TAB_LATCHES,
    TABS,
    HELP_LIST,
    TOUCH_LIST,
    WRITER_LIST,
    LISTS
};

struct drag {
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_SPRITE, DRAG_CAMERA, DRAG_TIMELINE, DRAG_SCROLL_BAR } kind;
    enum tab list;     /* whose scroll bar is held */
    struct point from; /* the pointer, when the button went down */
    struct point
        start; /* the sprite's x and y fields at that time, or the corner of the camera or thumb */
    struct point written; /* those fields as the drag last wrote them */
    struct point wanted;  /* those fields as the pointer now asks for them */
    bool is_multiplexed;
    uint32_t first_line; /* of the appearance that was grabbed */
    bool lines_missing;  /* the frame was last drawn without its line latches */
};

/* One appearance of a sprite: the one on this line, or else the nearest. */
struct pick {
    uint32_t sprite; /* or SPRITECHIP_NO_SPRITE */
    uint32_t line;
    int64_t x; /* chooses among the copies that a sprite has on one line */
};

/* A sprite as it was on one line. */
struct snapshot {
    struct pick pick;
    struct area box;
    int64_t fields[MAX_FIELDS];
    int64_t step;          /* a large sprite keeps only every `step`th pixel */
    struct picture pixels; /* 0 where the sprite is clear */
};

/* The object that a pick stands for. */
struct followed {
    uint32_t object;    /* or NO_OBJECT */
    uint64_t picked_in; /* a frame */
    bool is_settled;    /* that frame has ended, so the object's number is final */
    bool is_displaced;  /* the object is not in the frame shown, and its sprite shows another */
};

struct selection {
    struct pick first, second; /* the second is set only to ask about a pair */
    struct replay replay;      /* goes back to the line on which a pick was drawn */

    struct followed followed[2];
    bool is_followed; /* the picks are where their objects were at `followed_at` */
    struct moment followed_at;

    /* What the Selected panel shows, and the UI's version and time when that was worked out. */
    struct snapshot snapshots[2];
    struct explanation explanation;
    uint64_t version;
    double time;
};

/* The fields of the selected sprite that one routine, or one line of a script, wrote last. */
struct writer_row {
    uint32_t fields;  /* a bit for each */
    struct moment at; /* of the latest of those writes */
    struct event_source source;
};

struct writers {
    struct last_write of_fields[MAX_FIELDS];
    ARRAY(struct writer_row) rows;
};

/* An appearance, or a sprite that has none. */
struct sprite_row {
    uint32_t sprite;
    const spritechip_appearance *appearance;
};

enum { SCROLL_TO_END = INT32_MAX, FOLD_ROW = INT32_MAX };

struct lists {
    enum tab upper_tab, lower_tab;
    int64_t scroll[LISTS]; /* the first item that each list shows */
    ARRAY(struct sprite_row) sprites;
    /* The Sprites list, as indexes of `sprites`. Those off or parked come last, after FOLD_ROW. */
    ARRAY(size_t) sprite_order;
    size_t folded; /* how many are off or parked */
    bool is_unfolded;
    int64_t help_items;
    int64_t upper_need, lower_need; /* the rows that the two boxes would like */
    /* One with no bytes is a heading: it names the file that the next writes come from. */
    ARRAY(struct event) writes;
    int64_t write_headings; /* how many of those rows are headings */
    touch_array touches;    /* of the selected object or pair, in the order in which they began */
    uint64_t version;       /* of what the rows were made from */
};

/* Break when a touch begins. */
struct breakpoint {
    bool on;
    bool line_was_drawn;  /* since the last check */
    uint64_t first_frame; /* it was switched on in this frame, where every contact counts as new */
};

/* Break when the selected object's registers change. */
struct watchpoint {
    bool on;
    bool line_was_drawn;     /* since the last check */
    uint32_t sprite, object; /* whose fields these are; SPRITECHIP_NO_SPRITE if none were read */
    int64_t fields[MAX_FIELDS];
};

struct tour {
    const struct findings *findings; /* the survey's, the live run's, or NULL */
    struct survey *survey;           /* NULL unless the content is a trace */
    uint32_t earlier_chips; /* the live machine's power-ons that the findings do not count */
    enum { TOUR_NOWHERE, TOUR_ON_THE_WAY, TOUR_ARRIVED } stage;
    struct finding finding; /* the one that was last gone to */
};

/* One of the chip's tables, shown in the picture's place. */
struct viewer {
    uint32_t number; /* 0 for none, then each of the chip's tables, then the palette */
    struct camera camera;
};

/* What the camera sees of a raster that is too large for the machine's screen. */
struct viewport {
    spritechip_view view; /* its planes are one allocation, which starts at `rgb` */
    uint64_t version;     /* the UI's, when it was painted */
};

struct messages {
    char error[sizeof(struct fault)]; /* stays over the picture until it is closed */
    char notice[512];                 /* shows in the status bar until `notice_until` */
    double notice_until;
};

struct gif_capture {
    struct gif_writer *writer; /* NULL unless a GIF is being recorded */
    char path[32];
};

struct ui {
    struct run *run;
    struct machine *live, *shown; /* `shown` is the live machine, or that of `past` */
    struct replay past;
    struct tracker *tracker; /* the run's, or NULL while the window does not follow objects */
    struct content content;
    uint32_t power_on;      /* which of the live machine's chips the window is set up for */
    struct area visible;    /* the part of that chip's raster that the camera is fitted to */
    uint32_t misfit_frames; /* how many frames in a row have been too tall or short for that */
    uint64_t version;       /* rises whenever the chip's picture may have changed */
    double time;            /* in seconds */
    enum request request;
    char dropped_path[PATH_BYTES]; /* for REQUEST_OPEN */

    struct playback playback;
    struct pacer pacer;
    struct breakpoint breakpoint;
    struct watchpoint watchpoint;
    struct tour tour;

    struct keys keys;
    struct pointer pointer;
    struct drag drag;
    struct console console;

    struct camera camera;
    struct viewport viewport;
    struct viewer viewer;
    struct glow glow;

    struct layout layout;
    struct toolbar toolbar;
    ARRAY(struct rom) roms;
    struct lists lists;
    struct selection selection;
    struct writers writers;
    text_buffer latch_story; /* of the pair latch under the pointer */
    struct messages messages;
    struct gif_capture gif;
    bool show_panels, show_help, full_screen;
    bool show_details; /* the panel, in a window too narrow to show it always */
};

void ui_init(struct ui *ui, struct run *run);
void ui_free(struct ui *ui);

/*
 * Starts on new content, which the caller then describes. With `can_resume`, content that is
 * reloaded while paused catches up to where it was.
 */
void ui_start_content(struct ui *ui, const char *name, bool can_resume);

static inline bool is_same_moment(struct moment a, struct moment b)
{
    return is_same_line(a, b) && a.clock == b.clock;
}

static inline bool ui_in_past(const struct ui *ui)
{
    return ui->shown != ui->live;
}

/* Whether the beam is at the start of that line. A line that its frame lacked is the frame's end.
 */
static inline bool ui_is_at_line(const struct ui *ui, struct moment at)
{
    const struct moment now = machine_now(ui->shown);

    return is_same_line(
        now, at.line < ui->shown->frame_lines || now.line ? at : line_start(at.frame + 1, 0));
}

static inline bool ui_paused(const struct ui *ui)
{
    return playback_is_paused(&ui->playback);
}

static inline bool ui_has_selection(const struct ui *ui)
{
    return ui->selection.first.sprite != SPRITECHIP_NO_SPRITE;
}

static inline bool tab_shows(const struct ui *ui, enum tab tab)
{
    if (tab == TOUCH_LIST || tab == WRITER_LIST)
        tab = TAB_SPRITES;
    return !area_is_empty(ui->layout.panel) &&
           (tab == ui->lists.upper_tab ||
            (tab == ui->lists.lower_tab && ui->lists.upper_tab != TAB_WRITES));
}

/* The present chip, as the findings count chips. */
static inline uint32_t ui_present_chip(const struct ui *ui)
{
    return ui->live->power_ons - ui->tour.earlier_chips;
}

static inline bool ui_points_at(const struct ui *ui, struct area area)
{
    return ui->pointer.in_window && area_contains(area, ui->pointer.x, ui->pointer.y);
}

/* A raster pixel as "x,y", in the user's coordinates. The text lasts until the next call. */
const char *ui_point_text(const struct ui *ui, int64_t x, int64_t y);

struct sprite_name {
    char text[12];
};

/* The model's name for a sprite, or else its number. */
struct sprite_name ui_sprite_name(const struct ui *ui, uint32_t sprite);

void ui_resize(struct ui *ui, int64_t width, int64_t height, double density);

/* Lays the window out again, after a change in which buttons or panels it has. */
void ui_arrange(struct ui *ui);

void ui_request_open(struct ui *ui, const char *path);
void ui_fit(struct ui *ui);
PRINTF_LIKE(2) void ui_notice(struct ui *ui, const char *format, ...);
PRINTF_LIKE(2) void ui_show_error(struct ui *ui, const char *format, ...);

/* Whether a judge input's sprites are no longer those that were judged. */
static inline bool case_was_edited(const struct ui *ui)
{
    return ui->content.cases && ui->content.edits != ui->live->edits;
}

/* What the script sees of the keys, the pads and the pointer. Each press is given only once. */
struct controls ui_take_controls(struct ui *ui);

/* Gives the raster pixel under the pointer. Returns false if the pointer is off the picture. */
bool ui_pixel_under_pointer(const struct ui *ui, int64_t *x, int64_t *y);

/* The lines that have a picture: those of this frame so far, and below them the last frame's. */
static inline uint32_t ui_picture_lines(const struct ui *ui)
{
    return (uint32_t)max64(ui->shown->line, ui->shown->frame_lines);
}

/* The raster, down to the last line that frames reach. */
struct area ui_raster(const struct ui *ui);

/* The part of the raster that is drawn. While the camera is fitted, that is the focus or the
 * visible part. */
struct area ui_shown_part(const struct ui *ui);

#endif
