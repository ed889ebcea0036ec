/* What last wrote the selected sprite's fields. */
#include "window/writers.h"

#include <inttypes.h>

#include "trace/source_name.h"
#include "window/panels/panels.h"

void describe_writer(const struct ui *ui, const struct writer_row *row, text_buffer *text)
{
    append_source(text, ui->run, row->source);
    append_format(text, ", in frame %" PRIu64 " on line %u", row->at.frame, row->at.line);
    if (machine_can(ui->shown, SPRITECHIP_CAN_STOP_IN_LINE))
        append_format(text, ":%u", row->at.clock);
    append_string(text, ", wrote ");
    append_writer_fields(text, ui, row, ", ");
}

/* Drops whole words from the end until the rest fits, with two dots for what was dropped. */
static void shorten(text_buffer *text, size_t columns)
{
    if (text->count <= columns)
        return;
    for (size_t end = columns; end-- > 0;) {
        if (end + 2 <= columns && text->items[end] == ' ') {
            text->count = end;
            append_string(text, "..");
            return;
        }
    }
}

void draw_writers(const struct canvas *canvas, const struct ui *ui)
{
    enum { LEAST_FIELD_COLUMNS = 7 };
    const struct list list = list_of(ui, WRITER_LIST);
    text_buffer text = {0};

    if (area_is_empty(list.area))
        return;

    struct area row = draw_heading(canvas, ui, list.area);

    canvas_text(canvas, &row, INK_ACCENT, "LAST WRITTEN BY");
    draw_scroll_bar(canvas, ui, WRITER_LIST);
    for (int64_t i = list.first; i < list.end; i++) {
        const struct writer_row *writer = &ui->writers.rows.items[i];

        row = list_row(ui, list, i);
        text.count = 0;
        append_source(&text, ui->run, writer->source);

        const int64_t room = canvas_columns(canvas, row) - LEAST_FIELD_COLUMNS - 1;

        canvas_text_right(canvas, &row, INK_TEXT, " %.*s", (int)max64(room, 0), text.items);
        text.count = 0;
        append_writer_fields(&text, ui, writer, " ");
        shorten(&text, (size_t)canvas_columns(canvas, row));
        canvas_text(canvas, &row, INK_DIM, "%s", text.items);
    }
    free(text.items);
}
