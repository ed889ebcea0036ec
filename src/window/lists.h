/* The panel's lists: what is in them, and which part shows. Drawing and clicking both ask here. */
#ifndef WINDOW_LISTS_H
#define WINDOW_LISTS_H

#include "window/ui.h"

struct list {
    struct area area; /* with its heading */
    int64_t rows_per_item, count;
    int64_t capacity;   /* how many items fit */
    int64_t first, end; /* items [first, end) show */
};

extern const char *const tab_titles[TABS];

static inline bool is_upper_tab(enum tab tab)
{
    return tab < TAB_CONTACTS;
}

/* Brings the rows of sprites and of writes up to date. Call it before the functions below. */
void lists_update(struct ui *ui);

/* Divides the panel's height by what the lists hold. */
void lists_share_panel(struct ui *ui);

struct list list_of(const struct ui *ui, enum tab tab);

/* The first row of an item that shows. */
struct area list_row(const struct ui *ui, struct list list, int64_t item);

/* A list's scroll bar. Both parts are empty if all of its items fit. */
struct scroll_bar {
    struct area track, thumb;
};

struct scroll_bar scroll_bar_of(const struct ui *ui, struct list list);

/* Scrolls so that the top of the thumb is at window row `y`, or as near as it can be. */
void scroll_thumb_to(struct ui *ui, enum tab tab, int64_t y);

/* The list under the pointer, counting its scroll bar, or TABS. The help covers the others. */
enum tab pointed_list(const struct ui *ui);

/* Where a tab's title is. */
struct area tab_title_area(const struct ui *ui, enum tab tab);

void ui_show_tab(struct ui *ui, enum tab tab);

/* The item under the pointer, or -1. */
int64_t pointed_item(const struct ui *ui, enum tab tab);

/* The tab whose title is under the pointer, or TABS. */
enum tab pointed_tab(const struct ui *ui);

/* The row of the appearance on the pick's line, or else of the nearest. */
size_t row_of_pick(const struct ui *ui, struct pick pick);

/* That row's appearance, or NULL if the sprite has none. */
const spritechip_appearance *appearance_of_pick(const struct ui *ui, struct pick pick);

/* Whether the sprite's registers put it somewhere. One that is drawn by rows has no Y. */
static inline bool has_box(const struct machine *machine, uint32_t sprite)
{
    return !machine_can(machine, SPRITECHIP_CAN_LIST_ROWS) && sprite_is_on(machine->chip, sprite);
}

/* The appearance's box or, if that is NULL, where the sprite's registers put it. */
struct area sprite_box(const struct machine *machine, uint32_t sprite,
                       const spritechip_appearance *appearance);

/* Selects the pick and scrolls to it. A pick of SPRITECHIP_NO_SPRITE clears the selection. */
void ui_select(struct ui *ui, struct pick pick);

/* Makes the pick the second of a pair. A pick of SPRITECHIP_NO_SPRITE leaves only the first. */
void ui_select_second(struct ui *ui, struct pick pick);

#endif
