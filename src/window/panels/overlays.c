/* What opens over the picture: an error, a finding, a latch's story, the console and the key help.
 */

#include <inttypes.h>

#include "sys/page.h"
#include "window/controls/commands.h"
#include "window/pair_latches.h"
#include "window/panels/panels.h"
#include "window/tour.h"

enum { CONSOLE_ROWS = 10, ERROR_ROWS = 8, KEY_COLUMNS = 13 };

enum box_place { BOX_TOP, BOX_BOTTOM };

/* Draws a box over the picture, and returns the area for its text. */
static struct area draw_box(const struct canvas *canvas, const struct ui *ui, int64_t columns,
                            int64_t rows, enum box_place place, uint32_t edge)
{
    const int64_t unit = canvas->unit, padding = 4 * unit;
    const struct area body = {0, ui->layout.picture.y, ui->layout.whole.w, ui->layout.picture.h};
    const struct area room = inset(body, padding, padding);
    const int64_t w = min64(columns * GLYPH_W * unit + 2 * padding, room.w);
    const int64_t h = rows * GLYPH_H * unit + 2 * padding;
    const struct area box = {room.x, room.y + (place == BOX_BOTTOM ? room.h - h : 0), w, h};

    canvas_fill(canvas, box, INK_INSET);
    canvas_outline(canvas, box, 1, edge);
    return inset(box, padding, padding);
}

/* Boxes stop short of the panel, so that it can be watched while typing. */
static int64_t box_columns(const struct canvas *canvas, const struct ui *ui)
{
    const struct area room = {0, 0, ui->layout.picture.w + ui->layout.strip.w, 1};

    return max64(canvas_columns(canvas, inset(room, 8 * canvas->unit, 0)), 8);
}

static void draw_error(const struct canvas *canvas, const struct ui *ui)
{
    const int64_t columns = box_columns(canvas, ui);
    const int64_t rows = min64(count_rows(ui->messages.error, columns), ERROR_ROWS);
    const struct area box = draw_box(canvas, ui, columns, rows + 1, BOX_TOP, INK_ALARM);
    struct area hint = layout_row(&ui->layout, box, rows);

    draw_wrapped(canvas, ui, box, 0, rows, INK_ALARM, ui->messages.error);
    canvas_text(canvas, &hint, INK_DIM, "%s",
                advice_for("Saving the file reloads it. Esc hides this.",
                           "Run starts it again. Esc hides this."));
}

static void draw_finding(const struct canvas *canvas, const struct ui *ui,
                         const struct finding *finding, enum box_place place)
{
    const int64_t columns = box_columns(canvas, ui), rows = 1 + count_rows(finding->text, columns);
    const uint32_t ink = finding_inks[finding->kind];
    const struct area box = draw_box(canvas, ui, columns, rows, place, ink);
    struct area heading = layout_row(&ui->layout, box, 0);

    canvas_text(canvas, &heading, ink, "%s", finding_names[finding->kind]);
    canvas_text(canvas, &heading, INK_DIM, ", frame %" PRIu64, finding->first);
    draw_wrapped(canvas, ui, box, 1, rows, INK_TEXT, finding->text);
}

/* The finding that is pointed at, or else the one that was gone to, clear of its own place. */
static void draw_findings(const struct canvas *canvas, const struct ui *ui)
{
    const struct finding *pointed = pointed_finding(ui), *visited = visited_finding(ui);
    const struct area frame = ui->layout.picture;

    if (pointed) {
        draw_finding(canvas, ui, pointed, BOX_BOTTOM);
    } else if (visited && ui->show_panels) {
        const struct area place =
            camera_to_window(&ui->camera, (struct area){visited->place.x, visited->place.y, 1, 1});

        draw_finding(canvas, ui, visited, place.y < frame.y + frame.h / 2 ? BOX_BOTTOM : BOX_TOP);
    }
}

static void draw_latch_story(const struct canvas *canvas, const struct ui *ui)
{
    const char *story = ui->latch_story.items;
    const int64_t columns = box_columns(canvas, ui), rows = count_rows(story, columns);
    const spritechip_pair_latch latch = pointed_latch(ui);
    const struct area frame = ui->layout.picture;
    const struct area pixel = camera_to_window(
        &ui->camera, (struct area){latch_pixel(ui->shown, &latch), latch.line, 1, 1});
    const enum box_place place = pixel.y < frame.y + frame.h / 2 ? BOX_BOTTOM : BOX_TOP;

    draw_wrapped(canvas, ui, draw_box(canvas, ui, columns, rows, place, INK_LIT), 0, rows, INK_TEXT,
                 story);
}

static void draw_console(const struct canvas *canvas, const struct ui *ui)
{
    const struct console *console = &ui->console;
    const int64_t columns = box_columns(canvas, ui);
    const struct area box = draw_box(canvas, ui, columns, CONSOLE_ROWS + 1, BOX_BOTTOM, INK_ACCENT);
    const int64_t hidden = max64((int64_t)console->cursor - (columns - 6), 0);
    struct area row = layout_row(&ui->layout, box, CONSOLE_ROWS);
    int64_t n = CONSOLE_ROWS;

    if (!console->logged)
        draw_wrapped(canvas, ui, box, 0, CONSOLE_ROWS, INK_DIM,
                     "Type Lua, such as why(0, 1), and press Enter. Esc closes this.");
    for (size_t back = 1; back <= console->logged && back <= CONSOLE_LOG && n > 0; back++) {
        const char *text = console->log[(console->logged - back) % CONSOLE_LOG];

        n -= count_rows(text, columns);
        draw_wrapped(canvas, ui, box, n, CONSOLE_ROWS, text[0] == '>' ? INK_DIM : INK_TEXT, text);
    }
    canvas_text(canvas, &row, INK_ACCENT, "> ");
    canvas_text(canvas, &row, INK_TEXT, "%.*s", (int)((int64_t)console->cursor - hidden),
                console->line + hidden);
    canvas_fill(canvas, (struct area){row.x - canvas->unit / 2, row.y, canvas->unit, row.h},
                INK_ACCENT);
    canvas_text(canvas, &row, INK_TEXT, "%s", console->line + console->cursor);
}

static void draw_help(const struct canvas *canvas, const struct ui *ui)
{
    const struct list list = list_of(ui, HELP_LIST);
    const struct area box = inset(list.area, -10 * canvas->unit, -6 * canvas->unit);
    struct area heading = layout_row(&ui->layout, list.area, 0);

    canvas_fade(canvas);
    canvas_fill(canvas, box, INK_PANEL);
    canvas_outline(canvas, box, 1, INK_ACCENT);
    heading.y -= 2 * canvas->unit;
    canvas_text(canvas, &heading, INK_LIT, "KEYS");
    canvas_text_right(canvas, &heading, INK_DIM, "Click or Esc to close");
    draw_scroll_bar(canvas, ui, HELP_LIST);
    for (int64_t i = list.first; i < list.end; i++) {
        const struct ui_command *command = command_in_help(i);
        struct area row = list_row(ui, list, i);

        canvas_text(canvas, &row, INK_ACCENT, "%-*s", KEY_COLUMNS, command->key_name);
        if (list.rows_per_item == 1)
            canvas_text(canvas, &row, INK_TEXT, "%s", command->help);
        else
            draw_wrapped(canvas, ui, list_row(ui, list, i), 1, list.rows_per_item, INK_TEXT,
                         command->help);
    }
}

void draw_overlays(const struct canvas *canvas, const struct ui *ui)
{
    if (ui->latch_story.count)
        draw_latch_story(canvas, ui);
    else
        draw_findings(canvas, ui);
    if (ui->messages.error[0])
        draw_error(canvas, ui);
    if (ui->console.open)
        draw_console(canvas, ui);
    if (ui->show_help)
        draw_help(canvas, ui);
    else
        draw_tooltip(canvas, ui);
    draw_menu(canvas, ui);
}
