/* The latches that have a bit for each pair or sprite, the light pen, and the model's own status.
 */

#include "window/pair_latches.h"
#include "window/panels/panels.h"

static void draw_grid(const struct canvas *canvas, const struct ui *ui)
{
    spritechip_pair_latch latch;

    for (uint32_t i = 0; (latch = spritechip_describe_pair_latch(ui->shown->chip, i)).name; i++) {
        struct area cell = latch_cell(ui, i);

        if (area_is_empty(cell))
            continue;
        if (ui_points_at(ui, cell))
            canvas_fill(canvas, cell, INK_RULE);
        canvas_text(canvas, &cell, latch.is_set ? INK_LIT : INK_DIM, "%s ", latch.name);
        if (!latch.is_set)
            canvas_text(canvas, &cell, INK_DIM, "-");
        else
            canvas_text(canvas, &cell, INK_TEXT, "%s",
                        latch.in_blank
                            ? "blank"
                            : ui_point_text(ui, latch_pixel(ui->shown, &latch), latch.line));
    }
}

/* Row `n` below the grid, from 1. */
static struct area latch_row(const struct canvas *canvas, const struct ui *ui, int64_t n,
                             const char *name)
{
    const int64_t in_panel = count_latch_rows(ui->shown) + n;
    struct area row = layout_row(&ui->layout, ui->layout.contacts, in_panel);

    /* A row that a short panel has no room for gets no text. */
    if (in_panel >= layout_rows(&ui->layout, ui->layout.contacts))
        row.w = 0;
    canvas_text(canvas, &row, INK_DIM, "%-5s", name);
    return row;
}

/* Lists the sprites whose bits are set. Those that do not fit are only counted. */
static void draw_bits(const struct canvas *canvas, const struct ui *ui, struct area row,
                      uint32_t latch)
{
    const struct machine *machine = ui->shown;
    const int64_t reserve = count_digits(machine->sprites) * 2 + 3;
    uint32_t more = 0, shown = 0;

    for (uint32_t first = 0; first < machine->sprites; first += 32) {
        for (uint32_t bits = inspect32(machine->chip, latch + first / 8); bits; bits &= bits - 1) {
            if (canvas_columns(canvas, row) < reserve) {
                more++;
                continue;
            }
            canvas_text(canvas, &row, INK_LIT, "%s ",
                        ui_sprite_name(ui, first + (uint32_t)__builtin_ctz(bits)).text);
            shown++;
        }
    }
    if (more)
        canvas_text(canvas, &row, INK_DIM, "+%u", more);
    if (!shown)
        canvas_text(canvas, &row, INK_DIM, "-");
}

static void draw_pen(const struct canvas *canvas, const struct ui *ui, struct area row)
{
    const struct machine *machine = ui->shown;
    const uint32_t sprite = inspect32(machine->chip, SPRITECHIP_REG_PEN_SPRITE);
    const uint32_t x = inspect32(machine->chip, SPRITECHIP_REG_PEN_HIT_X);
    const uint32_t y = inspect32(machine->chip, SPRITECHIP_REG_PEN_HIT_Y);

    if (!inspect8(machine->chip, SPRITECHIP_REG_PEN_LATCHED)) {
        canvas_text(canvas, &row, INK_DIM,
                    inspect8(machine->chip, SPRITECHIP_REG_PEN_ARM) ? "armed" : "-");
        return;
    }
    canvas_text(canvas, &row, INK_TEXT, "%s: ", ui_point_text(ui, x, y));
    if (sprite == SPRITECHIP_NO_SPRITE)
        canvas_text(canvas, &row, INK_DIM, "none");
    else
        canvas_text(canvas, &row, INK_LIT, "%s", ui_sprite_name(ui, sprite).text);
}

void draw_latches(const struct canvas *canvas, const struct ui *ui)
{
    const struct machine *machine = ui->shown;
    struct area row;
    char own[64];

    draw_tabs(canvas, ui, TAB_LATCHES);
    draw_grid(canvas, ui);
    draw_bits(canvas, ui, latch_row(canvas, ui, 1, "line"), SPRITECHIP_REG_LINE_HITS);
    draw_bits(canvas, ui, latch_row(canvas, ui, 2, "hits"), SPRITECHIP_REG_HITS);
    draw_bits(canvas, ui, latch_row(canvas, ui, 3, "back"), SPRITECHIP_REG_BACKGROUND_HITS);
    draw_pen(canvas, ui, latch_row(canvas, ui, 4, "pen"));
    row = latch_row(canvas, ui, 5, "chip");
    spritechip_format_status(machine->chip, own, sizeof own);
    canvas_text(canvas, &row, INK_TEXT, "%s", own);
}
