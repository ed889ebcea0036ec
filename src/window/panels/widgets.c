#include "window/panels/widgets.h"

#include <inttypes.h>

struct area draw_heading(const struct canvas *canvas, const struct ui *ui, struct area part,
                         const char *title)
{
    struct area row = layout_row(&ui->layout, part, 0);

    if (part.y != ui->layout.sprites.y)
        canvas_fill(canvas, (struct area){part.x, part.y - canvas->unit, part.w, 1}, INK_RULE);
    canvas_text(canvas, &row, INK_ACCENT, "%s ", title);
    return row;
}

void highlight(const struct canvas *canvas, struct area row)
{
    canvas_fill(canvas, inset(row, -2 * canvas->unit, 0), INK_RULE);
}

int digits(int64_t number)
{
    return snprintf(NULL, 0, "%" PRId64, number);
}

void draw_extent(const struct canvas *canvas, const struct ui *ui, struct area list, int64_t room,
                 int64_t first, int64_t count)
{
    struct area row = layout_row(&ui->layout, list, 0);
    const int64_t track = list.h - row.h;

    canvas_text_right(canvas, &row, INK_DIM, "%" PRId64, count);
    if (count > room) {
        const int64_t thumb = max64(track * room / count, 4 * canvas->unit);

        canvas_fill(canvas,
                    (struct area){list.x + list.w + 2 * canvas->unit,
                                  list.y + row.h + (track - thumb) * first / (count - room),
                                  canvas->unit, thumb},
                    INK_DIM);
    }
}
