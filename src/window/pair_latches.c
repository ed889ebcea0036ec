#include "window/pair_latches.h"

#include <inttypes.h>

#include "history/latch_fate.h"
#include "trace/source_name.h"
#include "window/playback/travel.h"

enum { GRID_COLUMNS = 2 };

static spritechip_pair_latch latch_of(const struct machine *machine, uint32_t index)
{
    return spritechip_describe_pair_latch(machine->chip, index);
}

/* The column and row of a latch. Those of one register stand side by side. */
static struct point place_in_grid(const struct machine *machine, uint32_t index)
{
    struct point place = {0};

    for (uint32_t i = 1; i <= index; i++)
        if (++place.x == GRID_COLUMNS ||
            latch_of(machine, i).address != latch_of(machine, i - 1).address)
            place = (struct point){0, place.y + 1};
    return place;
}

int64_t count_latch_rows(const struct machine *machine)
{
    uint32_t count = 0;

    while (latch_of(machine, count).name)
        count++;
    return count ? place_in_grid(machine, count - 1).y + 1 : 0;
}

struct area latch_cell(const struct ui *ui, uint32_t index)
{
    const struct point place = place_in_grid(ui->shown, index);
    struct area cell = layout_row(&ui->layout, ui->layout.contacts, 1 + place.y);

    cell.w /= GRID_COLUMNS;
    cell.x += place.x * cell.w;
    return area_intersect(cell, ui->layout.contacts);
}

spritechip_pair_latch pointed_latch(const struct ui *ui)
{
    if (tab_shows(ui, TAB_LATCHES) && !ui->show_help && !ui->toolbar.open_menu)
        for (uint32_t i = 0; latch_of(ui->shown, i).name; i++)
            if (ui_points_at(ui, latch_cell(ui, i)))
                return latch_of(ui->shown, i);
    return (spritechip_pair_latch){0};
}

/* If the sprite had several copies on the latch's line, says which one was at its pixel. */
static void append_copy(struct ui *ui, const spritechip_pair_latch *latch, uint32_t sprite)
{
    const int64_t x = latch_pixel(ui->shown, latch);
    const spritechip_row *rows;
    uint32_t copies = 0, number = 0;
    size_t count;

    spritechip_rows(ui->selection.replay.machine->chip, &rows, &count);
    for (size_t i = 0; i < count; i++) {
        if (rows[i].sprite != sprite || rows[i].line != latch->line || rows[i].withheld)
            continue;
        copies++;
        number += rows[i].x <= x;
    }
    if (copies > 1)
        append_format(&ui->latch_story, ", through copy %u of %s's %u", number,
                      ui_sprite_name(ui, sprite).text, copies);
}

static void append_origin(struct ui *ui, const spritechip_pair_latch *latch)
{
    text_buffer *story = &ui->latch_story;

    append_format(story, "%s was set in frame %" PRIu64 " at %u:%u, ", latch->name, latch->frame,
                  latch->line, latch->clock);
    if (latch->in_blank) {
        append_string(story, "in the blank, where there is no pixel");
        return;
    }
    append_format(story, "by pixel %s",
                  ui_point_text(ui, latch_pixel(ui->shown, latch), latch->line));
    /* A line's rows are listed once it has ended. */
    if (replay_seek(&ui->selection.replay, line_start(latch->frame, latch->line + 1))) {
        append_copy(ui, latch, latch->a);
        append_copy(ui, latch, latch->b);
    }
}

/* From the past, the search goes on to the present. */
static void append_fate(struct ui *ui, const spritechip_pair_latch *latch)
{
    const struct latch_fate fate =
        find_latch_fate(&ui->run->history, latch, latch_moment(latch), machine_now(ui->live));
    text_buffer *story = &ui->latch_story;

    if (fate.outcome == LATCH_UNKNOWN) {
        append_string(story, "The history does not go back so far.");
    } else if (fate.outcome == LATCH_WAITING) {
        append_string(story, "It has not been read yet.");
    } else {
        append_string(story, fate.outcome == LATCH_READ ? "It was first read by "
                                                        : "Before any read, it was cleared by ");
        append_source(story, ui->run, fate.source);
        append_format(story, ", in frame %" PRIu64 " at %u:%u.", fate.at.frame, fate.at.line,
                      fate.at.clock);
    }
}

void latch_story_update(struct ui *ui)
{
    const spritechip_pair_latch latch = pointed_latch(ui);

    ui->latch_story.count = 0;
    if (latch.name && !latch.is_set)
        append_format(&ui->latch_story, "%s is clear. It is bit $%02X at address $%02X.",
                      latch.name, latch.mask, latch.address);
    if (!latch.is_set)
        return;
    append_origin(ui, &latch);
    append_string(&ui->latch_story, ". ");
    append_fate(ui, &latch);
}

void go_to_pointed_latch(struct ui *ui)
{
    const spritechip_pair_latch latch = pointed_latch(ui);
    struct moment after = latch_moment(&latch);

    if (!latch.is_set)
        return;
    if (++after.clock == ui->shown->model->clocks)
        after = line_start(after.frame, after.line + 1);
    travel_and_pause(ui, after);
}
