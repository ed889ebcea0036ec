/* The selected sprite's pattern and fields, or a pair's masks; and the sentence of why(). */
#include <inttypes.h>
#include <string.h>

#include "window/objects.h"
#include "window/panels/panels.h"

enum { PREVIEW_ROWS = 5, INK_FIRST = 0x6F9BD3, INK_SECOND = 0xB07FD3 };

static const char first_hint[] =
    "Ask why: click a sprite, then Shift+click another. Or click a contact below.";

/* The pixel at a place in the raster, or 0 where the sprite is clear. */
static uint32_t snapshot_pixel(const struct snapshot *snapshot, int64_t x, int64_t y)
{
    const struct area box = snapshot->box;
    const int64_t column = (x - box.x) / snapshot->step, row = (y - box.y) / snapshot->step;

    return area_contains(box, x, y) ? picture_row(&snapshot->pixels, (uint32_t)row)[column] : 0;
}

/* One sprite is shown in its own colours. A pair is shown as two masks, with the overlap lit. */
static uint32_t preview_ink(const struct snapshot *a, const struct snapshot *b, int64_t x,
                            int64_t y)
{
    const uint32_t first = snapshot_pixel(a, x, y), second = b ? snapshot_pixel(b, x, y) : 0;
    const bool in_box = area_contains(a->box, x, y) || (b && area_contains(b->box, x, y));

    if (first && b)
        return second ? INK_LIT : INK_FIRST;
    if (first || second)
        return first ? first & 0xFFFFFF : INK_SECOND;
    return in_box ? INK_RULE : INK_BACKGROUND;
}

static void draw_preview(const struct canvas *canvas, const struct ui *ui, const struct snapshot *a,
                         const struct snapshot *b, struct area frame)
{
    const struct area box = b ? area_union(a->box, b->box) : a->box;
    struct camera camera = {.has_wide_pixels = ui->camera.has_wide_pixels};

    canvas_fill(canvas, frame, INK_BACKGROUND);
    if (area_is_empty(box))
        return;
    camera_fit(&camera, box, frame);
    for (int64_t y = frame.y; y < frame.y + frame.h; y++) {
        const int64_t line = camera_raster_y(&camera, y);

        for (int64_t x = frame.x; x < frame.x + frame.w; x++)
            canvas_fill(canvas, (struct area){x, y, 1, 1},
                        preview_ink(a, b, camera_raster_x(&camera, x), line));
    }
}

/* Writes "name value" where the row has room for it, or else on the next of the area's rows. */
static void draw_field(const struct canvas *canvas, struct area *row, struct area *area,
                       const char *name, const char *value)
{
    const int64_t height = GLYPH_H * canvas->unit;

    if ((int64_t)(strlen(name) + strlen(value)) > canvas_columns(canvas, *row)) {
        if (area->h < height)
            return;
        *row = (struct area){area->x, area->y, area->w, height};
        area->y += height;
        area->h -= height;
    }
    canvas_text(canvas, row, *value ? INK_DIM : INK_TEXT, "%s", name);
    canvas_text(canvas, row, INK_TEXT, "%s", value);
    row->x += GLYPH_W * canvas->unit;
    row->w -= GLYPH_W * canvas->unit;
}

/* Draws numeric fields in `numbers`, and set flags in `flags`. Returns the rows used in `flags`. */
static int64_t draw_fields(const struct canvas *canvas, const struct ui *ui, struct area numbers,
                           struct area flags)
{
    const spritechip_field *fields = ui->shown->model->fields;
    const int64_t flags_top = flags.y;
    struct area number_row = {0}, flag_row = {0};

    for (const spritechip_field *field = fields; field->name; field++) {
        int64_t value = ui->selection.snapshots[0].fields[field - fields];
        char text[24];

        if (!strcmp(field->name, "x"))
            value = user_x(ui->shown, value);
        if (!strcmp(field->name, "y"))
            value = user_y(ui->shown, value);
        snprintf(text, sizeof text,
                 field->kind == SPRITECHIP_FIELD_PATTERN ? " $%" PRIX64 : " %" PRId64, value);
        /* A place and a size each have a row of their own. */
        if (!strcmp(field->name, "w") || !strcmp(field->name, "color"))
            number_row.w = 0;
        if (field->kind != SPRITECHIP_FIELD_FLAG)
            draw_field(canvas, &number_row, &numbers, field->name, text);
        else if (value && !field->initial)
            draw_field(canvas, &flag_row, &flags, field->name, "");
    }
    return (flags.y - flags_top) / (GLYPH_H * canvas->unit);
}

/* Writes an object's number, or else that of the sprite. */
static void draw_name(const struct canvas *canvas, const struct ui *ui, struct area *row, size_t n,
                      uint32_t ink)
{
    const uint32_t object = selected_object(ui, n);

    if (object == NO_OBJECT)
        canvas_text(canvas, row, ink, "%s ",
                    ui_sprite_name(ui, ui->selection.snapshots[n].pick.sprite).text);
    else
        canvas_text(canvas, row, ink, "#%u ", object);
    if (object != NO_OBJECT && ui->shown->model->sprite_names &&
        ui->selection.second.sprite == SPRITECHIP_NO_SPRITE)
        canvas_text(canvas, row, INK_DIM, "%s ",
                    ui_sprite_name(ui, ui->selection.first.sprite).text);
}

/* Returns what is left of the title's row. */
static struct area draw_title(const struct canvas *canvas, const struct ui *ui)
{
    struct area row = draw_heading(canvas, ui, ui->layout.selected);
    const bool is_pair = ui->selection.second.sprite != SPRITECHIP_NO_SPRITE;
    const char *title = ui_has_selection(ui) ? "SELECTED" : "SPRITE";

    if (selected_object(ui, 0) != NO_OBJECT)
        title = "OBJECT";
    canvas_text(canvas, &row, INK_ACCENT, "%s ", is_pair ? "PAIR" : title);
    draw_name(canvas, ui, &row, 0, is_pair ? INK_FIRST : INK_TEXT);
    if (is_pair)
        draw_name(canvas, ui, &row, 1, INK_SECOND);
    return row;
}

/* If a selected object's sprite now shows another, says so in place of that one's details. */
static bool draw_absence(const struct canvas *canvas, const struct ui *ui)
{
    const struct area part = ui->layout.selected;
    char text[96];

    for (size_t n = 0; n < LENGTH(ui->selection.followed); n++) {
        if (selected_object(ui, n) == NO_OBJECT || !ui->selection.followed[n].is_displaced)
            continue;
        snprintf(text, sizeof text, "Object %u is not in this frame%s.", selected_object(ui, n),
                 ui->shown->line ? " so far" : "");
        draw_wrapped(canvas, ui, part, 1, layout_rows(&ui->layout, part), INK_TEXT, text);
        return true;
    }
    return false;
}

void draw_selected(const struct canvas *canvas, const struct ui *ui)
{
    const struct area part = ui->layout.selected;
    const bool is_pair = ui->selection.second.sprite != SPRITECHIP_NO_SPRITE;
    const struct snapshot *snapshots = ui->selection.snapshots;
    const struct explanation *why = &ui->selection.explanation;
    const char *hint = ui_has_selection(ui) ? "" : first_hint;
    const char *sentence = why->word ? why->sentence.items : hint;
    const int64_t line = GLYPH_H * canvas->unit, gap = GLYPH_W * canvas->unit;
    const int64_t rows = layout_rows(&ui->layout, part) - 1;
    /* The sentence is never cut short, so the picture gets the rows that it leaves. */
    const int64_t spare = rows - count_rows(sentence, canvas_columns(canvas, part));
    int64_t used = clamp(spare, 0, is_pair ? rows : PREVIEW_ROWS);
    const int64_t side = used * line - 2 * canvas->unit;
    const struct area preview = {part.x, part.y + line + canvas->unit, is_pair ? part.w : side,
                                 side};
    const struct area beside = {part.x + side + gap, part.y + line, part.w - side - gap,
                                used * line};
    const struct area below = {part.x, part.y + (used + 1) * line, part.w, (spare - used) * line};
    struct area title = draw_title(canvas, ui);

    if (draw_absence(canvas, ui))
        return;
    if (why->word)
        canvas_text_right(canvas, &title, INK_LIT, "%s", why->word);
    draw_preview(canvas, ui, &snapshots[0], is_pair ? &snapshots[1] : NULL, preview);
    if (!is_pair)
        used += draw_fields(canvas, ui, beside, below);
    draw_wrapped(canvas, ui, part, used + 1, rows + 1, why->word ? INK_TEXT : INK_ACCENT, sentence);
}
