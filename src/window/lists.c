#include "window/lists.h"

#include <string.h>

#include "window/objects.h"
#include "window/pair_latches.h"

/* A help narrower than this puts each key above its text, which may take two rows. */
enum { WIDE_HELP_COLUMNS = 60 };

const char *const tab_titles[TABS] = {"SPRITES", "WRITES", "CONTACTS", "TILES", "LATCHES"};

/* Rows are ordered by sprite and then by line. The latch's own order changes as sprites move. */
static void list_sprites(struct ui *ui)
{
    const uint32_t sprites = ui->shown->sprites;
    size_t *next_row = check_alloc(calloc(sprites, sizeof *next_row));
    const spritechip_appearance *all;
    size_t count;

    spritechip_appearances(ui->shown->chip, &all, &count);
    for (size_t i = 0; i < count; i++)
        next_row[all[i].sprite]++;
    ui->lists.sprites.count = 0;
    for (uint32_t sprite = 0; sprite < sprites; sprite++) {
        const size_t rows = next_row[sprite] ? next_row[sprite] : 1;

        next_row[sprite] = ui->lists.sprites.count;
        *EXTEND(ui->lists.sprites, rows) = (struct sprite_row){sprite, NULL};
    }
    for (size_t i = 0; i < count; i++)
        ui->lists.sprites.items[next_row[all[i].sprite]++] =
            (struct sprite_row){all[i].sprite, &all[i]};
    free(next_row);
}

/* Games park the sprites that they are not using outside the visible part of the raster. */
static bool is_off_or_parked(const struct machine *machine, struct sprite_row row)
{
    if (machine_can(machine, SPRITECHIP_CAN_LIST_ROWS))
        return !row.appearance;
    if (row.appearance)
        return !areas_overlap(appearance_lines(row.appearance), machine->visible);
    return !sprite_is_on(machine->chip, row.sprite) ||
           !areas_overlap(inspect_box(machine->chip, row.sprite), machine->visible);
}

static void order_sprites(struct ui *ui)
{
    struct lists *lists = &ui->lists;

    lists->sprite_order.count = 0;
    for (size_t i = 0; i < lists->sprites.count; i++)
        if (!is_off_or_parked(ui->shown, lists->sprites.items[i]))
            *EXTEND(lists->sprite_order, 1) = i;
    lists->folded = lists->sprites.count - lists->sprite_order.count;
    if (lists->folded)
        *EXTEND(lists->sprite_order, 1) = FOLD_ROW;
    for (size_t i = 0; lists->is_unfolded && i < lists->sprites.count; i++)
        if (is_off_or_parked(ui->shown, lists->sprites.items[i]))
            *EXTEND(lists->sprite_order, 1) = i;
}

/* While the chip runs, a list's need only grows, so that the panel does not shake. */
static void update_need(const struct ui *ui, enum tab tab, int64_t *need)
{
    const struct list list = list_of(ui, tab);

    *need = max64(1 + list.count * list.rows_per_item, ui_paused(ui) ? 0 : *need);
}

static void add_writes(struct ui *ui, uint64_t frame, int *file)
{
    struct event_list events = history_events(&ui->run->history, frame);

    for (struct event event; next_event(&events, &event);) {
        if (!is_write(&event) || event.target.address == SPRITECHIP_NO_TARGET)
            continue;
        if (event.source.file != *file) {
            *EXTEND(ui->lists.writes, 1) = (struct event){.at = event.at, .source = event.source};
            ui->lists.write_headings++;
        }
        *file = event.source.file;
        *EXTEND(ui->lists.writes, 1) = event;
    }
}

/* Lists this frame's writes. At line 0, those are the writes of the frame just ended, and any
 * since. */
static void list_writes(struct ui *ui)
{
    const struct moment now = machine_now(ui->shown);
    const uint64_t first = now.clock ? now.frame : latched_frame(now);
    const uint64_t last = ui_in_past(ui) ? first : now.frame;
    int file = 0;

    for (uint64_t frame = first; frame <= last; frame++)
        if (history_has(&ui->run->history, frame))
            add_writes(ui, frame, &file);

    /* Stepping through a frame keeps the beam's line in sight. */
    size_t made = 0;

    while (made < ui->lists.writes.count && is_before(ui->lists.writes.items[made].at, now))
        made++;
    if (ui_paused(ui) && (now.line || made < ui->lists.writes.count))
        ui->lists.scroll[TAB_WRITES] = (int64_t)made - list_of(ui, TAB_WRITES).capacity / 2;
}

static int by_start(const void *first, const void *second)
{
    const struct touch *p = first, *q = second;

    if (p->first != q->first)
        return p->first < q->first ? -1 : 1;
    return (p->y > q->y) - (p->y < q->y);
}

static void list_touches(struct ui *ui)
{
    touch_array *listed = &ui->lists.touches;
    const uint32_t other = selected_object(ui, 1);

    listed->count = 0;
    if (selected_object(ui, 0) == NO_OBJECT)
        return;

    struct touch_list touches = selected_touches(ui);

    for (const struct touch *touch; (touch = next_touch(&touches));)
        if (other == NO_OBJECT || other == touch->a || other == touch->b)
            *EXTEND(*listed, 1) = *touch;
    if (listed->count)
        qsort(listed->items, listed->count, sizeof *listed->items, by_start);
}

static int64_t rows_with_heading(size_t items)
{
    return items ? 1 + (int64_t)items : 0;
}

void lists_share_panel(struct ui *ui)
{
    const int64_t grid_rows = ui->lists.lower_tab == TAB_LATCHES ? count_latch_rows(ui->shown) : 0;

    layout_share_panel(&ui->layout, (struct panel_needs){ui->lists.upper_need, ui->lists.lower_need,
                                                         rows_with_heading(ui->lists.touches.count),
                                                         rows_with_heading(ui->writers.rows.count),
                                                         rows_with_heading((size_t)grid_rows)});
}

void lists_update(struct ui *ui)
{
    /* Rows point into the chip's latch and into the history, and either may have been reallocated.
     * The large multiplier keeps a change in the history's size from cancelling one in the
     * counters. */
    const uint64_t version =
        ui->version + ui->run->moves + ui->run->history.bytes * 0x9E3779B97F4A7C15;

    if (ui->lists.version == version)
        return;
    ui->lists.version = version;
    follow_selection(ui);
    list_touches(ui);
    list_sprites(ui);
    order_sprites(ui);
    update_need(ui, TAB_SPRITES, &ui->lists.upper_need);
    update_need(ui, ui->lists.lower_tab, &ui->lists.lower_need);
    lists_share_panel(ui);
    ui->lists.writes.count = 0;
    ui->lists.write_headings = 0;
    if (tab_shows(ui, TAB_WRITES))
        list_writes(ui);
}

static int64_t count_items(const struct ui *ui, enum tab tab)
{
    if (is_upper_tab(tab))
        return (int64_t)(tab == TAB_SPRITES ? ui->lists.sprite_order.count
                                            : ui->lists.writes.count);

    const uint32_t address =
        tab == TAB_TILES ? SPRITECHIP_REG_TILE_CONTACT_COUNT : SPRITECHIP_REG_CONTACT_COUNT;
    const uint32_t latched = inspect32(ui->shown->chip, address);

    return tab == TAB_LATCHES || latched == UINT32_MAX ? 0 : latched;
}

static struct list help_list(const struct ui *ui)
{
    const struct layout *layout = &ui->layout;
    const bool is_wide = layout->help.w >= WIDE_HELP_COLUMNS * GLYPH_W * layout->unit;
    struct list list = {.area = layout->help, .rows_per_item = is_wide ? 1 : 3};

    list.count = ui->lists.help_items;
    list.area.h =
        min64(list.area.h, (1 + list.count * list.rows_per_item) * GLYPH_H * layout->unit);
    return list;
}

static struct list tab_list(const struct ui *ui, enum tab tab)
{
    const struct layout *layout = &ui->layout;
    const struct machine *machine = ui->shown;
    /* A contact takes two rows when its numbers are too long for one. */
    const bool is_long = machine->sprites > 1000 || max64(machine->width, machine->height) > 10000;

    if (tab == TOUCH_LIST)
        return (struct list){layout->touches, 1, .count = (int64_t)ui->lists.touches.count};
    if (tab == WRITER_LIST)
        return (struct list){layout->writers, 1, .count = (int64_t)ui->writers.rows.count};

    struct list list = {.area = layout->contacts, .count = count_items(ui, tab)};

    if (is_upper_tab(tab))
        list.area = tab == TAB_SPRITES ? layout->sprites : layout->writes;
    list.rows_per_item = !is_upper_tab(tab) && is_long ? 2 : 1;
    return list;
}

struct list list_of(const struct ui *ui, enum tab tab)
{
    struct list list = tab == HELP_LIST ? help_list(ui) : tab_list(ui, tab);

    list.capacity = max64(layout_rows(&ui->layout, list.area) - 1, 0) / list.rows_per_item;
    list.first = clamp(ui->lists.scroll[tab], 0, list.count - list.capacity);
    list.end = min64(list.first + list.capacity, list.count);
    return list;
}

struct scroll_bar scroll_bar_of(const struct ui *ui, struct list list)
{
    const int64_t unit = ui->layout.unit, row = GLYPH_H * unit;
    const struct area track = {list.area.x + list.area.w + 3 * unit, list.area.y + row,
                               SCROLL_BAR_WIDTH * unit, list.area.h - row};
    struct area thumb = track;

    if (list.count <= list.capacity)
        return (struct scroll_bar){0};
    thumb.h = min64(max64(track.h * list.capacity / list.count, row), track.h);
    thumb.y += (track.h - thumb.h) * list.first / (list.count - list.capacity);
    return (struct scroll_bar){track, thumb};
}

void scroll_thumb_to(struct ui *ui, enum tab tab, int64_t y)
{
    const struct list list = list_of(ui, tab);
    const struct scroll_bar bar = scroll_bar_of(ui, list);
    const int64_t travel = max64(bar.track.h - bar.thumb.h, 1);

    ui->lists.scroll[tab] =
        (clamp(y - bar.track.y, 0, travel) * (list.count - list.capacity) + travel / 2) / travel;
}

enum tab pointed_list(const struct ui *ui)
{
    if (ui->show_help)
        return HELP_LIST;
    for (enum tab tab = TAB_SPRITES; tab < LISTS; tab++) {
        const struct area rows = list_of(ui, tab).area, panel = ui->layout.panel;

        if (tab_shows(ui, tab) && ui_points_at(ui, (struct area){panel.x, rows.y, panel.w, rows.h}))
            return tab;
    }
    return TABS;
}

struct area list_row(const struct ui *ui, struct list list, int64_t item)
{
    return layout_row(&ui->layout, list.area, 1 + (item - list.first) * list.rows_per_item);
}

int64_t pointed_item(const struct ui *ui, enum tab tab)
{
    const struct list list = list_of(ui, tab);
    const int64_t row = (ui->pointer.y - list.area.y) / (GLYPH_H * ui->layout.unit) - 1;
    const int64_t item = list.first + row / list.rows_per_item;

    return tab_shows(ui, tab) && ui_points_at(ui, list.area) && row >= 0 && item < list.end ? item
                                                                                            : -1;
}

struct area tab_title_area(const struct ui *ui, enum tab tab)
{
    const int64_t column = GLYPH_W * ui->layout.unit;
    struct area title = layout_row(&ui->layout, list_of(ui, tab).area, 0);

    for (enum tab before = is_upper_tab(tab) ? TAB_SPRITES : TAB_CONTACTS; before < tab; before++)
        title.x += ((int64_t)strlen(tab_titles[before]) + 1) * column;
    title.w = (int64_t)strlen(tab_titles[tab]) * column;
    return title;
}

enum tab pointed_tab(const struct ui *ui)
{
    for (enum tab tab = TAB_SPRITES; tab < TABS; tab++)
        if (tab_shows(ui, is_upper_tab(tab) ? ui->lists.upper_tab : ui->lists.lower_tab) &&
            ui_points_at(ui, inset(tab_title_area(ui, tab), -3 * ui->layout.unit, 0)))
            return tab;
    return TABS;
}

void ui_show_tab(struct ui *ui, enum tab tab)
{
    if (is_upper_tab(tab))
        ui->lists.upper_tab = tab;
    else
        ui->lists.lower_tab = tab;
    ui->version++;
}

static int64_t distance(int64_t place, int64_t first, int64_t last)
{
    return llabs(clamp(place, first, last) - place);
}

/* The line decides, and among copies on the same line the column does. */
static bool is_nearer(const spritechip_appearance *a, const spritechip_appearance *b,
                      struct pick pick)
{
    const int64_t a_lines = distance(pick.line, a->first, a->last);
    const int64_t b_lines = distance(pick.line, b->first, b->last);

    if (a_lines != b_lines)
        return a_lines < b_lines;
    return distance(pick.x, a->x, (int64_t)a->x + a->width - 1) <
           distance(pick.x, b->x, (int64_t)b->x + b->width - 1);
}

size_t row_of_pick(const struct ui *ui, struct pick pick)
{
    const struct sprite_row *rows = ui->lists.sprites.items;
    size_t best = pick.sprite; /* each sprite has a row, so its first is here or later */

    while (rows[best].sprite < pick.sprite)
        best++;
    for (size_t i = best + 1; i < ui->lists.sprites.count && rows[i].sprite == pick.sprite; i++)
        if (is_nearer(rows[i].appearance, rows[best].appearance, pick))
            best = i;
    return best;
}

const spritechip_appearance *appearance_of_pick(const struct ui *ui, struct pick pick)
{
    return ui->lists.sprites.items[row_of_pick(ui, pick)].appearance;
}

struct area sprite_box(const struct machine *machine, uint32_t sprite,
                       const spritechip_appearance *appearance)
{
    return appearance ? appearance_box(appearance) : inspect_box(machine->chip, sprite);
}

void ui_select_second(struct ui *ui, struct pick pick)
{
    ui->selection.second = pick;
    forget_object(ui, 1);
    follow_selection(ui);
}

void ui_select(struct ui *ui, struct pick pick)
{
    ui->selection.first = pick;
    ui->selection.second.sprite = SPRITECHIP_NO_SPRITE;
    ui->lists.scroll[TOUCH_LIST] = ui->lists.scroll[WRITER_LIST] = 0;
    ui->writers.rows.count = 0;
    forget_object(ui, 0);
    if (pick.sprite == SPRITECHIP_NO_SPRITE)
        return;
    lists_update(ui);

    const struct list list = list_of(ui, TAB_SPRITES);
    const size_t row = row_of_pick(ui, pick);

    for (int64_t item = 0; item < list.count; item++)
        if (ui->lists.sprite_order.items[item] == row)
            ui->lists.scroll[TAB_SPRITES] = clamp(list.first, item - list.capacity + 1, item);
}
