/* The list of sprites. */
#include <inttypes.h>

#include "window/panels/panels.h"
#include "window/panels/widgets.h"

void draw_sprites(const struct canvas *canvas, const struct ui *ui)
{
    const struct machine *machine = ui->machine;
    const struct area list = ui->layout.sprites;
    const int64_t room = list_room(ui, list, 1),
                  first = list_start(room, ui->first_sprite, machine->sprites);

    draw_heading(canvas, ui, list, "SPRITES");
    draw_extent(canvas, ui, list, room, first, machine->sprites);
    for (int64_t n = 1, s = first; n < layout_rows(&ui->layout, list) && s < machine->sprites;
         n++, s++) {
        const struct area box = inspect_box(machine->chip, (uint32_t)s);
        struct area row = layout_row(&ui->layout, list, n);

        if (s == ui->selected)
            highlight(canvas, row);
        canvas_text(canvas, &row, machine->log.collided.items[s] ? INK_LIT : INK_DIM,
                    "%*" PRId64 "  ", digits(machine->sprites - 1), s);
        if (!sprite_is_on(machine->chip, (uint32_t)s)) {
            canvas_text(canvas, &row, INK_DIM, "off");
            continue;
        }
        canvas_text(canvas, &row, INK_TEXT, "%" PRId64 ",%" PRId64, box.x + machine->origin_x,
                    box.y + machine->origin_y);
        canvas_text_right(canvas, &row, INK_DIM, " %" PRId64 "x%" PRId64, box.w, box.h);
    }
}
