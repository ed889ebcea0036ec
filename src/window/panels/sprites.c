/* Every appearance, and the sprites that have none. */
#include <inttypes.h>

#include "window/objects.h"
#include "window/panels/panels.h"

static void draw_fold(const struct canvas *canvas, const struct ui *ui, struct area row)
{
    canvas_text(canvas, &row, INK_DIM, "%zu off or parked", ui->lists.folded);
    canvas_text_right(canvas, &row, INK_ACCENT, ui->lists.is_unfolded ? "hide" : "show");
}

static bool is_picked(const struct ui *ui, size_t row, struct pick pick, size_t n)
{
    return ui->lists.sprites.items[row].sprite == pick.sprite &&
           !ui->selection.followed[n].is_displaced && row_of_pick(ui, pick) == row;
}

static bool rows_meet(const spritechip_row *a, const spritechip_row *b)
{
    const int64_t gap = (int64_t)b->x - a->x;

    if (a->line != b->line || a->sprite == b->sprite || a->withheld || b->withheld ||
        llabs(gap) >= 64)
        return false;
    return gap < 0 ? a->pixels & b->pixels >> -gap : b->pixels & a->pixels >> gap;
}

/* Where a sprite is drawn by rows, one copy or reuse of it may collide while the others do not. */
static bool has_collided(const struct machine *machine, struct sprite_row listed)
{
    const spritechip_appearance *all;
    const spritechip_row *rows;
    size_t count;

    if (!machine->log.collided.items[listed.sprite])
        return false;
    if (!machine_can(machine, SPRITECHIP_CAN_LIST_ROWS))
        return true;
    spritechip_appearances(machine->chip, &all, &count);
    spritechip_rows(machine->chip, &rows, &count);
    for (size_t i = 0; i < count; i++) {
        if (rows[i].withheld || all + rows[i].appearance != listed.appearance)
            continue;
        for (size_t other = 0; other < count; other++)
            if (rows_meet(&rows[i], &rows[other]))
                return true;
    }
    return false;
}

void draw_sprites(const struct canvas *canvas, const struct ui *ui)
{
    const struct machine *machine = ui->shown;
    const struct list list = draw_list_frame(canvas, ui, TAB_SPRITES, SPRITECHIP_OK);
    const struct sightings sightings = ui_sightings(ui, ui_shown_frame(ui));

    for (int64_t i = list.first; i < list.end; i++) {
        const size_t index = ui->lists.sprite_order.items[i];

        if (index == FOLD_ROW) {
            draw_fold(canvas, ui, list_row(ui, list, i));
            continue;
        }

        const uint32_t sprite = ui->lists.sprites.items[index].sprite;
        const spritechip_appearance *appearance = ui->lists.sprites.items[index].appearance;
        const struct area box = sprite_box(machine, sprite, appearance);
        const uint32_t object =
            appearance
                ? object_of(sightings, (struct pick){sprite, appearance->first, appearance->x})
                : NO_OBJECT;
        struct area row = list_row(ui, list, i);

        if (is_picked(ui, index, ui->selection.first, 0) ||
            is_picked(ui, index, ui->selection.second, 1))
            highlight(canvas, row);
        canvas_text(canvas, &row,
                    has_collided(machine, ui->lists.sprites.items[index]) ? INK_LIT : INK_DIM,
                    "%*s  ", count_digits(machine->sprites - 1), ui_sprite_name(ui, sprite).text);
        if (!appearance && !has_box(machine, sprite)) {
            canvas_text(canvas, &row, INK_DIM, "off");
            continue;
        }
        canvas_text(canvas, &row, appearance ? INK_TEXT : INK_DIM, "%s",
                    ui_point_text(ui, box.x, box.y));
        if (appearance && appearance->dropped)
            canvas_text_right(canvas, &row, INK_ALARM, " drop %u-%u", appearance->first,
                              appearance->last);
        else if (appearance && appearance->last - appearance->first + 1 < box.h)
            canvas_text_right(canvas, &row, INK_DIM, " on %u-%u", appearance->first,
                              appearance->last);
        else
            canvas_text_right(canvas, &row, INK_DIM, " %" PRId64 "x%" PRId64, box.w, box.h);
        if (object != NO_OBJECT)
            canvas_text_right(canvas, &row, INK_ACCENT, " #%u", object);
    }
}
