#include "window/playback/breakpoint.h"

#include <inttypes.h>

#include "window/objects.h"
#include "window/selection.h"

static void pause_at_hit(struct ui *ui)
{
    playback_pause(&ui->playback);
    ui->lists.scroll[TAB_CONTACTS] = SCROLL_TO_END;
}

static bool break_at_new_touch(struct ui *ui)
{
    struct touch_list touches = selected_touches(ui);

    for (const struct touch *touch; (touch = next_touch(&touches));) {
        if (ui_is_at_line(ui, touch_start(ui, touch))) {
            pause_at_hit(ui);
            ui_notice(ui, "break: objects %u and %u first touch at %s", touch->a, touch->b,
                      ui_point_text(ui, touch->x, touch->y));
            return true;
        }
    }
    return false;
}

static void break_at_any_contact(struct ui *ui, uint32_t line)
{
    const uint32_t selected = ui->selection.first.sprite;
    const spritechip_contact *all;
    size_t count;

    spritechip_contacts(ui->shown->chip, &all, &count);
    for (size_t i = 0; i < count; i++) {
        if (all[i].y == line &&
            (!ui_has_selection(ui) || all[i].a == selected || all[i].b == selected)) {
            pause_at_hit(ui);
            ui_notice(ui, "break: sprites %s and %s first touch at %s",
                      ui_sprite_name(ui, all[i].a).text, ui_sprite_name(ui, all[i].b).text,
                      ui_point_text(ui, all[i].x, all[i].y));
            return;
        }
    }
}

static uint32_t last_line_drawn(const struct machine *machine)
{
    return machine_lines_drawn(machine) - 1;
}

static bool line_collided(const struct line_log *log, uint32_t line)
{
    const size_t at = line_log_seek(log, line);

    return log->full || (at < log->lines.count && log->lines.items[at].line == line);
}

void check_breakpoint(struct ui *ui)
{
    struct breakpoint *breakpoint = &ui->breakpoint;
    const uint32_t line = last_line_drawn(ui->shown);
    const bool is_due = breakpoint->on && breakpoint->line_was_drawn;

    breakpoint->line_was_drawn = false;
    if (!is_due || !line_collided(&ui->shown->log, line))
        return;
    follow_selection(ui);
    if (!break_at_new_touch(ui) && ui_shown_frame(ui) == breakpoint->first_frame)
        break_at_any_contact(ui, line);
}

/* Reads the selected sprite's fields, and pauses if they are not those that were last read. */
static void compare_fields(struct ui *ui, uint32_t object)
{
    struct watchpoint *watchpoint = &ui->watchpoint;
    const struct watchpoint before = *watchpoint;
    const spritechip_field *fields = ui->shown->model->fields;
    const bool is_object = object != NO_OBJECT;

    watchpoint->sprite = ui->selection.first.sprite;
    watchpoint->object = object;
    read_fields(ui->shown, watchpoint->sprite, watchpoint->fields);
    if (before.sprite == SPRITECHIP_NO_SPRITE || before.object != object ||
        (!is_object && before.sprite != watchpoint->sprite))
        return;
    for (size_t i = 0; fields[i].name; i++) {
        if (before.fields[i] != watchpoint->fields[i]) {
            char who[32];

            if (is_object)
                snprintf(who, sizeof who, "object %u", object);
            else
                snprintf(who, sizeof who, "sprite %s", ui_sprite_name(ui, before.sprite).text);
            playback_pause(&ui->playback);
            ui->version++;
            ui_notice(ui, "break: %s's %s went from %" PRId64 " to %" PRId64, who, fields[i].name,
                      before.fields[i], watchpoint->fields[i]);
            return;
        }
    }
}

/*
 * A write to a sprite may only be handing its slot to another object. So an object's registers are
 * read on the lines where it is drawn. Those of a sprite that shows no object are read at any time.
 */
void check_watchpoint(struct ui *ui)
{
    struct watchpoint *watchpoint = &ui->watchpoint;
    const bool line_was_drawn = watchpoint->line_was_drawn;

    watchpoint->line_was_drawn = false;
    if (!watchpoint->on || !ui_has_selection(ui) || ui->playback.mode == PLAYBACK_CATCHING_UP ||
        ui->drag.kind == DRAG_SPRITE) {
        watchpoint->sprite = SPRITECHIP_NO_SPRITE;
        return;
    }
    follow_selection(ui);

    const uint32_t object = selected_object(ui, 0), line = last_line_drawn(ui->shown);

    if (object == NO_OBJECT)
        compare_fields(ui, object);
    if (object == NO_OBJECT || !line_was_drawn)
        return;

    const struct sighting *own = find_object(ui_sightings(ui, ui_shown_frame(ui)), object);

    /* A sprite that is drawn by rows is rewritten on every line, so only its first is compared. */
    const bool is_by_rows = machine_can(ui->shown, SPRITECHIP_CAN_LIST_ROWS);

    if (own && own->first <= line && line <= (is_by_rows ? own->first : own->last)) {
        compare_fields(ui, object);
    } else if (!own && !ui->shown->line && watchpoint->sprite != SPRITECHIP_NO_SPRITE) {
        watchpoint->sprite = SPRITECHIP_NO_SPRITE;
        playback_pause(&ui->playback);
        ui_notice(ui, "break: object %u is not in this frame", object);
    }
}
