#include "window/writers.h"

/* While the run goes on, the list is made often, and only the newest frames can have changed it. */
enum { RECENT_FRAMES = 120 };

/* Forgets the writes of fields that have moved. Returns whether the whole history is needed. */
static bool locate_fields(struct ui *ui, const struct machine *machine, uint32_t sprite)
{
    const bool starts_afresh = ui_paused(ui) || ui_in_past(ui) || !ui->writers.rows.count;

    for (size_t i = 0; machine->model->fields[i].name; i++) {
        const struct extent now = field_extent(machine->chip, sprite, &machine->model->fields[i]);
        struct last_write *write = &ui->writers.of_fields[i];

        if (starts_afresh || write->address != now.address)
            *write = (struct last_write){.address = now.address, .size = (uint32_t)now.size};
    }
    return starts_afresh;
}

static bool is_same_source(struct event_source a, struct event_source b)
{
    return a.has_pc == b.has_pc && (a.has_pc ? a.pc == b.pc : a.file == b.file && a.line == b.line);
}

static void add_to_rows(struct writers *writers, size_t field)
{
    const struct last_write *write = &writers->of_fields[field];
    size_t row = 0;

    while (row < writers->rows.count &&
           !is_same_source(writers->rows.items[row].source, write->source))
        row++;
    if (row == writers->rows.count)
        *EXTEND(writers->rows, 1) = (struct writer_row){0, write->at, write->source};
    writers->rows.items[row].fields |= 1U << field;
    if (is_before(writers->rows.items[row].at, write->at))
        writers->rows.items[row].at = write->at;
}

void list_writers(struct ui *ui, const struct machine *machine, uint32_t sprite)
{
    const bool starts_afresh = locate_fields(ui, machine, sprite);
    struct moment end = machine_now(machine);
    size_t fields = 0;

    while (machine->model->fields[fields].name)
        fields++;
    /* Only the past is shown before the writes of its own moment. */
    if (machine != ui->past.machine)
        end.clock++;
    find_last_writes(&ui->run->history,
                     starts_afresh || end.frame < RECENT_FRAMES ? 0 : end.frame - RECENT_FRAMES,
                     end, ui->writers.of_fields, fields);
    ui->writers.rows.count = 0;
    for (size_t field = 0; field < fields; field++)
        if (ui->writers.of_fields[field].is_found)
            add_to_rows(&ui->writers, field);
}

void append_writer_fields(text_buffer *text, const struct ui *ui, const struct writer_row *row,
                          const char *separator)
{
    for (uint32_t rest = row->fields; rest; rest &= rest - 1)
        append_format(text, "%s%s", rest == row->fields ? "" : separator,
                      ui->shown->model->fields[__builtin_ctz(rest)].name);
}
