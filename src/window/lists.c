#include "window/lists.h"

#include <string.h>

const char *const tab_titles[TABS] = {"SPRITES", "WRITES", "CONTACTS", "TILES", "LATCHES"};

/* By sprite and then by line, which unlike the latch's order keeps still as the sprites move. */
static void list_sprites(struct ui *ui)
{
    const uint32_t sprites = ui->machine->sprites;
    size_t *next_row = check_alloc(calloc(sprites, sizeof *next_row));
    const spritechip_appearance *all;
    size_t count;

    spritechip_appearances(ui->machine->chip, &all, &count);
    for (size_t i = 0; i < count; i++)
        next_row[all[i].sprite]++;
    ui->sprite_rows.count = 0;
    for (uint32_t sprite = 0; sprite < sprites; sprite++) {
        const size_t rows = next_row[sprite] ? next_row[sprite] : 1;

        next_row[sprite] = ui->sprite_rows.count;
        *EXTEND(ui->sprite_rows, rows) = (struct sprite_row){sprite, NULL};
    }
    for (size_t i = 0; i < count; i++)
        ui->sprite_rows.items[next_row[all[i].sprite]++] =
            (struct sprite_row){all[i].sprite, &all[i]};
    free(next_row);
}

static void add_writes(struct ui *ui, uint64_t frame, int *file)
{
    struct event_list events = history_events(&ui->live->history, frame);
    struct write_row row = {.at = {frame, 0}};

    while (next_event(&events, &row.event)) {
        row.at.line += row.event.kind == EVENT_RUN ? row.event.address : 0;
        if (row.event.kind == EVENT_RUN || row.event.kind == EVENT_READ || !row.event.size)
            continue;
        if (row.event.source.file != *file) {
            *EXTEND(ui->write_rows, 1) = (struct write_row){row.at, {.source = row.event.source}};
            ui->write_headings++;
        }
        *file = row.event.source.file;
        *EXTEND(ui->write_rows, 1) = row;
    }
}

/* At line 0 they are those of the frame just ended, and any that were made since. */
static void list_writes(struct ui *ui)
{
    const struct moment now = machine_now(ui->machine);
    const uint64_t last = ui_in_past(ui) ? latched_frame(now) : now.frame;
    int file = 0;

    for (uint64_t frame = latched_frame(now); frame <= last; frame++)
        if (history_has(&ui->live->history, frame))
            add_writes(ui, frame, &file);

    /* Stepping through a frame keeps the beam's line in sight. */
    size_t made = 0;

    while (made < ui->write_rows.count && is_before(ui->write_rows.items[made].at, now))
        made++;
    if (ui->paused && (now.line || made < ui->write_rows.count))
        ui->first_item[TAB_WRITES] = (int64_t)made - list_of(ui, TAB_WRITES).room / 2;
}

void lists_update(struct ui *ui)
{
    /* Rows point into the chip's latch and the history, and either may have moved. */
    const uint64_t version =
        ui->version + ui->live->moves + ui->live->history.bytes * 0x9E3779B97F4A7C15;

    if (ui->lists_version == version)
        return;
    ui->lists_version = version;
    list_sprites(ui);
    ui->write_rows.count = 0;
    ui->write_headings = 0;
    if (tab_shows(ui, TAB_WRITES))
        list_writes(ui);
}

static int64_t count_items(const struct ui *ui, enum tab tab)
{
    const uint32_t latched =
        inspect32(ui->machine->chip, tab == TAB_TILES ? SPRITECHIP_REG_TILE_CONTACT_COUNT
                                                      : SPRITECHIP_REG_CONTACT_COUNT);

    if (is_upper_tab(tab))
        return (int64_t)(tab == TAB_SPRITES ? ui->sprite_rows.count : ui->write_rows.count);
    return tab == TAB_LATCHES || latched == UINT32_MAX ? 0 : latched;
}

struct list list_of(const struct ui *ui, enum tab tab)
{
    const struct layout *layout = &ui->layout;
    const struct machine *machine = ui->machine;
    /* A contact takes two rows when its numbers are too long for one. */
    const bool is_long = machine->sprites > 1000 || max64(machine->width, machine->height) > 10000;
    struct list list = {
        .area = tab == TAB_SPRITES  ? layout->sprites
                : tab == TAB_WRITES ? layout->writes
                                    : layout->contacts,
        .rows_per_item = !is_upper_tab(tab) && is_long ? 2 : 1,
        .count = count_items(ui, tab),
    };

    list.room = (layout_rows(layout, list.area) - 1) / list.rows_per_item;
    list.first = clamp(ui->first_item[tab], 0, list.count - list.room);
    return list;
}

struct area list_row(const struct ui *ui, struct list list, int64_t item)
{
    return layout_row(&ui->layout, list.area, 1 + (item - list.first) * list.rows_per_item);
}

int64_t pointed_item(const struct ui *ui, enum tab tab)
{
    const struct list list = list_of(ui, tab);
    const int64_t row = (ui->pointer_y - list.area.y) / (GLYPH_H * ui->layout.unit) - 1;

    if (!ui->pointing || !tab_shows(ui, tab) ||
        !area_contains(list.area, ui->pointer_x, ui->pointer_y) || row < 0)
        return -1;
    return row / list.rows_per_item < min64(list.room, list.count - list.first)
               ? list.first + row / list.rows_per_item
               : -1;
}

enum tab pointed_tab(const struct ui *ui)
{
    struct area title = {0};

    for (enum tab tab = TAB_SPRITES; tab < TABS; tab++) {
        const int64_t x = title.x + title.w;

        title = layout_row(&ui->layout, list_of(ui, tab).area, 0);
        title.x = tab == TAB_SPRITES || tab == TAB_CONTACTS ? title.x : x;
        title.w = ((int64_t)strlen(tab_titles[tab]) + 1) * GLYPH_W * ui->layout.unit;
        if (tab_shows(ui, is_upper_tab(tab) ? ui->upper_tab : ui->lower_tab) &&
            area_contains(title, ui->pointer_x, ui->pointer_y))
            return tab;
    }
    return TABS;
}

static int64_t lines_away(const struct sprite_row *row, uint32_t line)
{
    return row->appearance ? max64(max64((int64_t)row->appearance->first - line,
                                         (int64_t)line - row->appearance->last),
                                   0)
                           : 0;
}

size_t row_of_pick(const struct ui *ui, struct pick pick)
{
    const struct sprite_row *rows = ui->sprite_rows.items;
    size_t best = pick.sprite; /* each sprite has a row, so its first is here or later */

    while (rows[best].sprite < pick.sprite)
        best++;
    for (size_t i = best; i < ui->sprite_rows.count && rows[i].sprite == pick.sprite; i++)
        if (lines_away(&rows[i], pick.line) < lines_away(&rows[best], pick.line))
            best = i;
    return best;
}

void ui_select(struct ui *ui, struct pick pick)
{
    ui->selected = pick;
    ui->other.sprite = SPRITECHIP_NO_SPRITE;
    if (pick.sprite == SPRITECHIP_NO_SPRITE)
        return;
    lists_update(ui);

    const struct list list = list_of(ui, TAB_SPRITES);
    const int64_t row = (int64_t)row_of_pick(ui, pick);

    ui->first_item[TAB_SPRITES] = clamp(list.first, row - list.room + 1, row);
}
