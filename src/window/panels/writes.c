/* This frame's writes: the line, what was reached, the value, and the routine or script line. */
#include <inttypes.h>

#include "machine/names.h"
#include "machine/written.h"
#include "trace/source_name.h"
#include "window/panels/panels.h"
#include "window/playback/accesses.h"

enum { MAX_SHOWN_VALUES = 32, VALUE_COLUMNS = sizeof " 000" - 1 };

/* Gives the first thing that the write reached, and appends its value and those that follow. */
static struct written append_values(text_buffer *text, const spritechip *chip,
                                    const struct event *write)
{
    struct written first = {0}, written = {0};

    for (int i = 0; i < MAX_SHOWN_VALUES && next_written(chip, write, &written); i++) {
        append_format(text, " %" PRId64, written.value);
        first = i ? first : written;
    }
    return first;
}

/* A heading names only the file. */
static struct event_source file_of(struct event_source source)
{
    return (struct event_source){.file = source.file};
}

void describe_write(const struct ui *ui, const struct event *row, text_buffer *text)
{
    text_buffer values = {0};

    append_source(text, ui->run, row->size ? row->source : file_of(row->source));
    if (!row->size)
        return;

    const struct written first = append_values(&values, ui->shown->chip, row);
    /* An address in a chip's memory is worth knowing. Without memory, a target is only a back door.
     */
    const bool has_memory = inspect32(ui->shown->chip, SPRITECHIP_REG_VRAM_SIZE) > 0;

    append_format(text, " wrote %s ($%02X):%s", first.name.text,
                  has_memory ? row->target.address : row->address, values.items);
    free(values.items);
}

void describe_access(const struct ui *ui, text_buffer *text)
{
    struct event access;
    const size_t count = find_accesses_now(ui, &access);

    if (!count)
        return;
    if (ui->shown->clock && beam_pixel(ui->shown) < 0)
        append_string(text, "in the blank: ");
    else if (ui->shown->clock)
        append_format(text, "at pixel %" PRId64 ": ", beam_pixel(ui->shown));
    if (is_write(&access) && access.target.address != SPRITECHIP_NO_TARGET) {
        describe_write(ui, &access, text);
    } else {
        const spritechip_symbol *status =
            is_write(&access)
                ? NULL
                : status_register_at(ui->shown->chip, ui->shown->model, access.address);

        append_source(text, ui->run, access.source);
        if (status)
            append_format(text, " read %s ($%02X):", status->name, access.address);
        else
            append_format(text, " %s $%02X:", is_write(&access) ? "wrote" : "read", access.address);
        for (size_t i = 0; i < access.size && i < MAX_SHOWN_VALUES; i++)
            append_format(text, " $%02X", access.bytes[i]);
    }
    if (count > 1)
        append_format(text, "; and %zu more", count - 1);
}

static void draw_write(const struct canvas *canvas, const struct ui *ui, struct area row,
                       const struct event *write, text_buffer *values)
{
    const struct machine *machine = ui->shown;
    const struct moment now = machine_now(machine);
    const int64_t value_room = canvas->unit * GLYPH_W * VALUE_COLUMNS;
    const struct written first = append_values(values, machine->chip, write);
    /* In the past, the writes that are still to come are dim. */
    const bool is_made = !ui_in_past(ui) || is_before(write->at, now);

    if (is_same_moment(write->at, now))
        highlight(canvas, row);
    canvas_text(canvas, &row, INK_DIM, "%*u", count_digits(machine->height - 1), write->at.line);
    if (machine_can(machine, SPRITECHIP_CAN_STOP_IN_LINE))
        canvas_text(canvas, &row, INK_DIM, ":%-3u", write->at.clock);
    canvas_text(canvas, &row, INK_DIM, " ");
    if (write->source.has_pc)
        canvas_text_right(canvas, &row, INK_DIM, " @%04X", write->source.pc);
    else if (write->source.line)
        canvas_text_right(canvas, &row, INK_DIM, " :%u", write->source.line);
    /* A long name must leave room for the start of the value. */
    row.w -= value_room;
    canvas_text(canvas, &row, is_made ? INK_TEXT : INK_DIM, "%s", first.name.text);
    row.w += value_room;
    canvas_text(canvas, &row, is_made ? INK_LIT : INK_DIM, "%s", values->items);
}

void draw_writes(const struct canvas *canvas, const struct ui *ui)
{
    const struct list list = draw_list_frame(canvas, ui, TAB_WRITES, SPRITECHIP_OK);
    text_buffer text = {0};

    for (int64_t i = list.first; i < list.end; i++) {
        const struct event *write = &ui->lists.writes.items[i];
        struct area row = list_row(ui, list, i);

        text.count = 0;
        if (write->size) {
            draw_write(canvas, ui, row, write, &text);
        } else {
            describe_write(ui, write, &text);
            canvas_text(canvas, &row, INK_ACCENT, "%s", text.items);
        }
    }
    free(text.items);
}
