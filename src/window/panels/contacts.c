/* This frame's pairs, and its tile contacts. */
#include <inttypes.h>

#include "window/objects.h"
#include "window/panels/panels.h"

/* `who` names the two that met. Returns what is left of the row. */
static struct area draw_contact(const struct canvas *canvas, const struct ui *ui, struct list list,
                                int64_t item, const char *who, uint32_t ink,
                                spritechip_contact contact)
{
    struct area row = list_row(ui, list, item);

    if (contact.a == ui->selection.first.sprite || contact.b == ui->selection.first.sprite)
        highlight(canvas, (struct area){row.x, row.y, row.w, row.h * list.rows_per_item});
    canvas_text(canvas, &row, ink, "%s  ", who);
    canvas_text_right(canvas, &row, INK_DIM, " %" PRIu64 "px", contact.pixels);
    if (list.rows_per_item > 1) {
        row = layout_row(&ui->layout, list_row(ui, list, item), 1);
        canvas_text(canvas, &row, INK_DIM, "  at ");
    }
    canvas_text(canvas, &row, INK_TEXT, "%s", ui_point_text(ui, contact.x, contact.y));
    return row;
}

void draw_contacts(const struct canvas *canvas, const struct ui *ui)
{
    const int width = count_digits(ui->shown->sprites - 1);
    const spritechip_contact *contacts;
    size_t count;
    const spritechip_status status = spritechip_contacts(ui->shown->chip, &contacts, &count);
    const struct list list = draw_list_frame(canvas, ui, TAB_CONTACTS, status);
    const struct sightings sightings = ui_sightings(ui, ui_shown_frame(ui));
    char who[32];

    for (int64_t i = list.first; i < min64(list.first + list.capacity, (int64_t)count); i++) {
        snprintf(who, sizeof who, "%*s+%-*s", width, ui_sprite_name(ui, contacts[i].a).text, width,
                 ui_sprite_name(ui, contacts[i].b).text);

        struct area rest = draw_contact(canvas, ui, list, i, who, INK_LIT, contacts[i]);
        const uint32_t a =
            object_of(sightings, (struct pick){contacts[i].a, contacts[i].y, contacts[i].x});
        const uint32_t b =
            object_of(sightings, (struct pick){contacts[i].b, contacts[i].y, contacts[i].x});

        if (a != NO_OBJECT && b != NO_OBJECT)
            canvas_text_right(canvas, &rest, INK_ACCENT, " #%u #%u", a, b);
    }
}

void draw_tiles(const struct canvas *canvas, const struct ui *ui)
{
    const spritechip *chip = ui->shown->chip;
    size_t count;
    const spritechip_status status = spritechip_tile_contacts(chip, 0, NULL, 0, &count);
    const struct list list = draw_list_frame(canvas, ui, TAB_TILES, status);
    char who[48];

    for (int64_t i = list.first; i < min64(list.first + list.capacity, (int64_t)count); i++) {
        spritechip_tile_contact c;

        spritechip_tile_contacts(chip, (size_t)i, &c, 1, &count);
        snprintf(who, sizeof who, "%*s on %u,%u", count_digits(ui->shown->sprites - 1),
                 ui_sprite_name(ui, c.sprite).text, c.column, c.row);
        draw_contact(canvas, ui, list, i, who, INK_TILE,
                     (spritechip_contact){
                         .a = c.sprite, .b = c.sprite, .x = c.x, .y = c.y, .pixels = c.pixels});
    }
}
