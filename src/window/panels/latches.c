/* The panel: the sprite list, the selected sprite, the contacts and the other latches. */
#include <inttypes.h>
#include <string.h>

#include "window/draw.h"

/* Returns what is left of the heading's row. */
static struct area draw_heading(const struct canvas *canvas, const struct desk *desk,
                                struct area part, const char *title)
{
    struct area row = layout_row(&desk->layout, part, 0);

    if (part.y != desk->layout.sprites.y)
        canvas_fill(canvas, (struct area){part.x, part.y - canvas->unit, part.w, 1}, INK_RULE);
    canvas_text(canvas, &row, INK_ACCENT, "%s ", title);
    return row;
}

static void highlight(const struct canvas *canvas, struct area row)
{
    canvas_fill(canvas, inset(row, -2 * canvas->unit, 0), INK_RULE);
}

static int digits(int64_t number)
{
    return snprintf(NULL, 0, "%" PRId64, number);
}

/* How many a list has, and a scroll bar if they do not all show. */
static void draw_extent(const struct canvas *canvas, const struct desk *desk, struct area list,
                        int64_t first, int64_t count)
{
    struct area row = layout_row(&desk->layout, list, 0);
    const int64_t rows = layout_rows(&desk->layout, list) - 1, track = list.h - row.h;

    canvas_text_right(canvas, &row, INK_DIM, "%" PRId64, count);
    if (count > rows) {
        const int64_t thumb = most(track * rows / count, 4 * canvas->unit);

        canvas_fill(canvas,
                    (struct area){list.x + list.w + 2 * canvas->unit,
                                  list.y + row.h + (track - thumb) * first / (count - rows),
                                  canvas->unit, thumb},
                    INK_DIM);
    }
}

static void draw_sprites(const struct canvas *canvas, const struct desk *desk)
{
    const struct runner *runner = desk->runner;
    const struct area list = desk->layout.sprites;
    const int64_t first = list_start(desk, list, desk->first_sprite, runner->sprites);

    draw_heading(canvas, desk, list, "SPRITES");
    draw_extent(canvas, desk, list, first, runner->sprites);
    for (int64_t n = 1, s = first; n < layout_rows(&desk->layout, list) && s < runner->sprites;
         n++, s++) {
        const struct look look = runner->face->look(runner->chip, (uint32_t)s);
        struct area row = layout_row(&desk->layout, list, n);

        if (s == desk->selected)
            highlight(canvas, row);
        canvas_text(canvas, &row, runner->log.collided.items[s] ? INK_LIT : INK_DIM,
                    "%*" PRId64 "  ", digits(runner->sprites - 1), s);
        if (!look.on) {
            canvas_text(canvas, &row, INK_DIM, "off");
            continue;
        }
        canvas_text(canvas, &row, INK_TEXT, "%" PRId64 ",%" PRId64,
                    look.box.x + runner->dump.origin_x, look.box.y + runner->dump.origin_y);
        canvas_text_right(canvas, &row, INK_DIM, " %" PRId64 "x%" PRId64, look.box.w, look.box.h);
    }
}

static void draw_portrait(const struct canvas *canvas, const struct desk *desk, struct area frame)
{
    const struct runner *runner = desk->runner;
    struct area box = runner->face->look(runner->chip, desk->selected).box;
    struct camera camera;

    box.x = box.y = 0;
    canvas_fill(canvas, frame, INK_DESK);
    if (area_is_empty(box))
        return;
    camera_fit(&camera, box, frame);
    for (int64_t y = 0; y < box.h; y += camera.step) {
        for (int64_t x = 0; x < box.w; x += camera.step) {
            const int entry =
                runner->face->pixel(runner->chip, desk->selected, (uint32_t)x, (uint32_t)y);

            canvas_fill(canvas, camera_to_window(&camera, (struct area){x, y, 1, 1}),
                        entry < 0 ? INK_RULE : inspect_color(runner->chip, (uint32_t)entry));
        }
    }
}

/* Writes "name value" where the row has room for it, or else on the next of the area's rows. */
static void flow(const struct canvas *canvas, struct area *row, struct area *area, const char *name,
                 const char *value)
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

static void draw_fields(const struct canvas *canvas, const struct desk *desk, struct area numbers,
                        struct area flags)
{
    const struct runner *runner = desk->runner;
    struct area number_row = {0}, flag_row = {0};

    for (const struct field *field = runner->face->fields; field->name; field++) {
        int64_t value = face_get(runner->face, runner->chip, desk->selected, field);
        char text[24];

        value += !strcmp(field->name, "x") ? runner->dump.origin_x : 0;
        value += !strcmp(field->name, "y") ? runner->dump.origin_y : 0;
        snprintf(text, sizeof text, field->kind == FIELD_PATTERN ? " $%" PRIX64 : " %" PRId64,
                 value);
        /* A place and a size each have a row of their own. */
        if (!strcmp(field->name, "w") || !strcmp(field->name, "color"))
            number_row.w = 0;
        if (field->kind != FIELD_FLAG)
            flow(canvas, &number_row, &numbers, field->name, text);
        else if (value)
            flow(canvas, &flag_row, &flags, field->name, "");
    }
}

static void draw_selected(const struct canvas *canvas, const struct desk *desk)
{
    const struct area part = desk->layout.selected;
    const int64_t line = GLYPH_H * canvas->unit, side = 48 * canvas->unit,
                  gap = GLYPH_W * canvas->unit;
    struct area row = draw_heading(canvas, desk, part, "SELECTED");

    if (desk->selected == SPRITECHIP_NO_SPRITE) {
        row = layout_row(&desk->layout, part, 1);
        canvas_text(canvas, &row, INK_DIM, "click a sprite, or drag it");
        return;
    }
    canvas_text_right(canvas, &row, INK_TEXT, "sprite %u", desk->selected);
    draw_portrait(canvas, desk, (struct area){part.x, part.y + line + canvas->unit, side, side});
    draw_fields(canvas, desk,
                (struct area){part.x + side + gap, part.y + line, part.w - side - gap, 5 * line},
                (struct area){part.x, part.y + 6 * line, part.w, part.h - 6 * line});
}

static void draw_contacts(const struct canvas *canvas, const struct desk *desk)
{
    const struct runner *runner = desk->runner;
    const struct area list = desk->layout.contacts;
    struct area row = draw_heading(canvas, desk, list, "CONTACTS");
    const spritechip_contact *contacts;
    size_t count;
    const spritechip_status status = spritechip_contacts(runner->chip, &contacts, &count);
    const int64_t first = list_start(desk, list, desk->first_contact, (int64_t)count);

    if (status != SPRITECHIP_OK)
        canvas_text_right(canvas, &row, INK_ALARM,
                          status == SPRITECHIP_ERROR_LIMIT ? "too many to keep" : "off");
    else
        draw_extent(canvas, desk, list, first, (int64_t)count);
    for (int64_t n = 1, i = first; n < layout_rows(&desk->layout, list) && i < (int64_t)count;
         n++, i++) {
        const spritechip_contact *c = &contacts[i];

        row = layout_row(&desk->layout, list, n);
        if (c->a == desk->selected || c->b == desk->selected)
            highlight(canvas, row);
        canvas_text(canvas, &row, INK_LIT, "%*u+%-*u ", digits(runner->sprites - 1), c->a,
                    digits(runner->sprites - 1), c->b);
        canvas_text(canvas, &row, INK_TEXT, "%" PRId64 ",%" PRId64, c->x + runner->dump.origin_x,
                    c->y + runner->dump.origin_y);
        canvas_text_right(canvas, &row, INK_DIM, " %" PRIu64 "px", c->pixels);
    }
}

static struct area latch_row(const struct canvas *canvas, const struct desk *desk, int64_t n,
                             const char *name)
{
    struct area row = layout_row(&desk->layout, desk->layout.latches, n);

    canvas_text(canvas, &row, INK_DIM, "%-5s", name);
    return row;
}

/* As many of the sprites as fit, and then how many more. */
static void draw_bits(const struct canvas *canvas, const struct desk *desk, struct area row,
                      uint32_t latch)
{
    const struct runner *runner = desk->runner;
    const int64_t reserve = digits(runner->sprites) * 2 + 3;
    uint32_t more = 0, shown = 0;

    for (uint32_t first = 0; first < runner->sprites; first += 32) {
        for (uint32_t bits = inspect32(runner->chip, latch + first / 8); bits; bits &= bits - 1) {
            if (canvas_columns(canvas, row) < reserve) {
                more++;
                continue;
            }
            canvas_text(canvas, &row, INK_LIT, "%u ", first + (uint32_t)__builtin_ctz(bits));
            shown++;
        }
    }
    if (more)
        canvas_text(canvas, &row, INK_DIM, "+%u", more);
    if (!shown)
        canvas_text(canvas, &row, INK_DIM, "-");
}

static void draw_pen(const struct canvas *canvas, const struct desk *desk, struct area row)
{
    const struct runner *runner = desk->runner;
    const uint32_t sprite = inspect32(runner->chip, SPRITECHIP_REG_PEN_SPRITE);

    if (!inspect8(runner->chip, SPRITECHIP_REG_PEN_LATCHED)) {
        canvas_text(canvas, &row, INK_DIM,
                    inspect8(runner->chip, SPRITECHIP_REG_PEN_ARM) ? "armed" : "-");
        return;
    }
    canvas_text(canvas, &row, INK_TEXT, "%" PRId64 ",%" PRId64 ": ",
                inspect32(runner->chip, SPRITECHIP_REG_PEN_HIT_X) + runner->dump.origin_x,
                inspect32(runner->chip, SPRITECHIP_REG_PEN_HIT_Y) + runner->dump.origin_y);
    if (sprite == SPRITECHIP_NO_SPRITE)
        canvas_text(canvas, &row, INK_DIM, "none");
    else
        canvas_text(canvas, &row, INK_LIT, "%u", sprite);
}

static void draw_latches(const struct canvas *canvas, const struct desk *desk)
{
    const struct runner *runner = desk->runner;
    struct area row;
    char own[64];

    draw_heading(canvas, desk, desk->layout.latches, "LATCHES");
    draw_bits(canvas, desk, latch_row(canvas, desk, 1, "line"), SPRITECHIP_REG_LINE_HITS);
    draw_bits(canvas, desk, latch_row(canvas, desk, 2, "hits"), SPRITECHIP_REG_HITS);
    draw_bits(canvas, desk, latch_row(canvas, desk, 3, "back"), SPRITECHIP_REG_BACKGROUND_HITS);
    draw_pen(canvas, desk, latch_row(canvas, desk, 4, "pen"));
    row = latch_row(canvas, desk, 5, "chip");
    runner->face->describe_status(runner->chip, own, sizeof own);
    canvas_text(canvas, &row, INK_TEXT, "%s", own);
}

void draw_panel(const struct canvas *canvas, const struct desk *desk)
{
    const struct area panel = desk->layout.panel;

    canvas_fill(canvas, panel, INK_PANEL);
    canvas_fill(canvas, (struct area){panel.x, panel.y, 1, panel.h}, INK_RULE);
    draw_sprites(canvas, desk);
    draw_selected(canvas, desk);
    draw_contacts(canvas, desk);
    draw_latches(canvas, desk);
}
