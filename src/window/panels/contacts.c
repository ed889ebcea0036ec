/* This frame's pairs. */
#include <inttypes.h>

#include "window/panels/panels.h"
#include "window/panels/widgets.h"

void draw_contacts(const struct canvas *canvas, const struct ui *ui)
{
    const struct machine *machine = ui->machine;
    const struct area list = ui->layout.contacts;
    struct area row = draw_heading(canvas, ui, list, "CONTACTS");
    const spritechip_contact *contacts;
    size_t count;
    const spritechip_status status = spritechip_contacts(machine->chip, &contacts, &count);
    const int64_t rows = rows_per_contact(ui), room = list_room(ui, list, rows);
    const int64_t first = list_start(room, ui->first_contact, (int64_t)count);

    if (status != SPRITECHIP_OK)
        canvas_text_right(canvas, &row, INK_ALARM,
                          status == SPRITECHIP_ERROR_LIMIT ? "too many to keep" : "off");
    else
        draw_extent(canvas, ui, list, room, first, (int64_t)count);
    for (int64_t i = first; i < min64(first + room, (int64_t)count); i++) {
        const spritechip_contact *c = &contacts[i];
        const int64_t n = 1 + (i - first) * rows;

        row = layout_row(&ui->layout, list, n);
        if (c->a == ui->selected || c->b == ui->selected)
            highlight(canvas, (struct area){row.x, row.y, row.w, row.h * rows});
        canvas_text(canvas, &row, INK_LIT, "%*u+%-*u  ", digits(machine->sprites - 1), c->a,
                    digits(machine->sprites - 1), c->b);
        canvas_text_right(canvas, &row, INK_DIM, "  %" PRIu64 "px", c->pixels);
        if (rows > 1) {
            row = layout_row(&ui->layout, list, n + 1);
            canvas_text(canvas, &row, INK_DIM, "  at ");
        }
        canvas_text(canvas, &row, INK_TEXT, "%" PRId64 ",%" PRId64, c->x + machine->origin_x,
                    c->y + machine->origin_y);
    }
}
