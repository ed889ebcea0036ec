#include "window/selection.h"

#include <string.h>

#include "window/lists.h"
#include "window/view/viewport.h"
#include "window/writers.h"

enum { MAX_SNAPSHOT_SIDE = 512 };

static const double running_period = 0.1;

void read_fields(const struct machine *machine, uint32_t sprite, int64_t fields[MAX_FIELDS])
{
    for (size_t i = 0; machine->model->fields[i].name; i++)
        fields[i] = spritechip_get_field(machine->chip, sprite, &machine->model->fields[i]);
}

bool is_multiplexed(const struct ui *ui, uint32_t sprite)
{
    const struct sprite_row *first =
        &ui->lists.sprites.items[row_of_pick(ui, (struct pick){sprite, 0, 0})];

    for (const struct sprite_row *row = first + 1;
         row < ui->lists.sprites.items + ui->lists.sprites.count && row->sprite == sprite; row++)
        if (!areas_equal(appearance_box(row->appearance), appearance_box(first->appearance)))
            return true;
    return false;
}

/* If so, the registers are still as they were at that moment, and no replay is needed. */
static bool nothing_written_since(const struct ui *ui, struct moment at)
{
    const struct moment now = machine_now(ui->shown);
    struct event event;

    for (uint64_t frame = at.frame; frame <= now.frame; frame++)
        for (struct event_list events = history_events(&ui->run->history, frame);
             next_event(&events, &event);)
            if (is_edit(&event) && is_before(at, event.at))
                return false;
    return is_before(at, now);
}

const struct machine *machine_at_pick(struct ui *ui, struct pick pick)
{
    const spritechip_appearance *appearance = appearance_of_pick(ui, pick);

    if (!appearance)
        return ui->shown;

    struct moment at = line_start(latched_frame(machine_now(ui->shown)),
                                  (uint32_t)clamp(pick.line, appearance->first, appearance->last));

    /* The registers may be written again on the same line, once the beam has passed the sprite. */
    if (machine_can(ui->shown, SPRITECHIP_CAN_STOP_IN_LINE)) {
        at.clock = ui->shown->model->first_pixel_clock + (uint32_t)max64(appearance->x, 0);
        return replay_seek(&ui->selection.replay, at) ? ui->selection.replay.machine : ui->shown;
    }
    if (!history_has(&ui->run->history, at.frame) || nothing_written_since(ui, at) ||
        !replay_seek(&ui->selection.replay, at))
        return ui->shown;
    replay_apply_events(&ui->selection.replay);
    return ui->selection.replay.machine;
}

static uint32_t opaque_color(const struct machine *machine, uint32_t entry)
{
    return 0xFF000000 | inspect_color(machine->chip, entry);
}

/* The registers hold only one row of such a sprite, so its shape is taken from the rows latch. */
static void copy_rows(const struct machine *machine, const spritechip_appearance *appearance,
                      const struct snapshot *snapshot)
{
    const struct picture *picture = &snapshot->pixels;
    const spritechip_appearance *all;
    const spritechip_row *rows;
    size_t count;

    memset(picture->pixels, 0, sizeof *picture->pixels * picture->width * picture->height);
    spritechip_appearances(machine->chip, &all, &count);
    spritechip_rows(machine->chip, &rows, &count);
    for (const spritechip_row *row = rows; row < rows + count; row++) {
        if (row->withheld || all + row->appearance != appearance)
            continue;
        for (uint64_t rest = row->pixels; rest; rest &= rest - 1) {
            const int64_t x = row->x + __builtin_ctzll(rest);

            if (area_contains(snapshot->box, x, row->line))
                picture_row(picture, (uint32_t)(row->line - snapshot->box.y))[x - snapshot->box.x] =
                    opaque_color(machine, row->color);
        }
    }
}

/* Returns the machine that it was taken from. */
static const struct machine *take_snapshot(struct ui *ui, struct pick pick,
                                           struct snapshot *snapshot)
{
    const spritechip_appearance *appearance = appearance_of_pick(ui, pick);
    const struct machine *machine = machine_at_pick(ui, pick);
    const struct area box = sprite_box(machine, pick.sprite, appearance);
    const int64_t step = max64(divide_up(max64(box.w, box.h), MAX_SNAPSHOT_SIDE), 1);
    const uint32_t w = (uint32_t)divide_up(box.w, step), h = (uint32_t)divide_up(box.h, step);
    uint32_t *pixels =
        check_alloc(realloc(snapshot->pixels.pixels, ((size_t)w * h + 1) * sizeof *pixels));

    *snapshot =
        (struct snapshot){.pick = pick, .box = box, .step = step, .pixels = {pixels, w, h, w}};
    read_fields(machine, pick.sprite, snapshot->fields);
    if (appearance && machine_can(machine, SPRITECHIP_CAN_LIST_ROWS)) {
        copy_rows(ui->shown, appearance, snapshot);
        return machine;
    }
    for (uint32_t i = 0; i < w * h; i++) {
        const int entry = spritechip_sprite_pixel(machine->chip, pick.sprite,
                                                  i % w * (uint32_t)step, i / w * (uint32_t)step);

        pixels[i] = entry < 0 ? 0 : opaque_color(machine, (uint32_t)entry);
    }
    return machine;
}

/* The selected sprite; or else the one under the pointer; or else the first that appeared. */
static struct pick pick_to_show(const struct ui *ui)
{
    struct pick pick = ui->selection.first;
    int64_t x, y;

    if (pick.sprite == SPRITECHIP_NO_SPRITE && ui_pixel_under_pointer(ui, &x, &y))
        pick = (struct pick){viewport_sprite_at(ui, x, y), (uint32_t)y, x};
    for (size_t i = 0; pick.sprite == SPRITECHIP_NO_SPRITE && i < ui->lists.sprites.count; i++)
        if (ui->lists.sprites.items[i].appearance)
            pick = (struct pick){ui->lists.sprites.items[i].sprite, 0, 0};
    return pick.sprite == SPRITECHIP_NO_SPRITE ? (struct pick){0} : pick;
}

static bool is_same_pick(struct pick a, struct pick b)
{
    return a.sprite == b.sprite &&
           (a.sprite == SPRITECHIP_NO_SPRITE || (a.line == b.line && a.x == b.x));
}

void selection_update(struct ui *ui)
{
    struct selection *selection = &ui->selection;
    struct explanation *why = &selection->explanation;
    const struct pick pick = pick_to_show(ui);
    const bool is_pair = selection->second.sprite != SPRITECHIP_NO_SPRITE;
    const bool wants_sentence = ui_has_selection(ui) && ui->drag.kind != DRAG_SPRITE;
    const bool is_recent = selection->version && ui->time - selection->time < running_period;
    const bool is_current = selection->version == ui->version || (is_recent && !ui_paused(ui));

    if (is_current && is_same_pick(pick, selection->snapshots[0].pick) &&
        is_same_pick(selection->second, selection->snapshots[1].pick) &&
        wants_sentence == (why->word != NULL))
        return;
    selection->version = ui->version;
    selection->time = ui->time;

    const struct machine *machine = take_snapshot(ui, pick, &selection->snapshots[0]);

    if (!ui_has_selection(ui) || is_pair)
        ui->writers.rows.count = 0;
    else if (wants_sentence)
        list_writers(ui, machine, pick.sprite);
    lists_share_panel(ui);
    selection->snapshots[1].pick = selection->second;
    if (is_pair)
        take_snapshot(ui, selection->second, &selection->snapshots[1]);
    why->word = NULL;
    if (wants_sentence)
        explain(&selection->replay, ui->shown, pick.sprite, selection->second.sprite, why);
}
