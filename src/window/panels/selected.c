/* The selected sprite's pattern and fields. */
#include <inttypes.h>
#include <string.h>

#include "window/panels/panels.h"
#include "window/panels/widgets.h"
#include "window/viewport.h"

static void draw_preview(const struct canvas *canvas, const struct ui *ui, uint32_t sprite,
                         struct area frame)
{
    const struct machine *machine = ui->machine;
    struct area box = inspect_box(machine->chip, sprite);
    struct camera camera;

    box.x = box.y = 0;
    canvas_fill(canvas, frame, INK_BACKGROUND);
    if (area_is_empty(box))
        return;
    camera_fit(&camera, box, frame);
    for (int64_t y = 0; y < box.h; y += camera.step) {
        for (int64_t x = 0; x < box.w; x += camera.step) {
            const int entry =
                spritechip_sprite_pixel(machine->chip, sprite, (uint32_t)x, (uint32_t)y);

            canvas_fill(canvas, camera_to_window(&camera, (struct area){x, y, 1, 1}),
                        entry < 0 ? INK_RULE : inspect_color(machine->chip, (uint32_t)entry));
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

static void draw_fields(const struct canvas *canvas, const struct ui *ui, uint32_t sprite,
                        struct area numbers, struct area flags)
{
    const struct machine *machine = ui->machine;
    struct area number_row = {0}, flag_row = {0};

    for (const spritechip_field *field = machine->model->fields; field->name; field++) {
        int64_t value = spritechip_get_field(machine->chip, sprite, field);
        char text[24];

        value += !strcmp(field->name, "x") ? machine->origin_x : 0;
        value += !strcmp(field->name, "y") ? machine->origin_y : 0;
        snprintf(text, sizeof text,
                 field->kind == SPRITECHIP_FIELD_PATTERN ? " $%" PRIX64 : " %" PRId64, value);
        /* A place and a size each have a row of their own. */
        if (!strcmp(field->name, "w") || !strcmp(field->name, "color"))
            number_row.w = 0;
        if (field->kind != SPRITECHIP_FIELD_FLAG)
            flow(canvas, &number_row, &numbers, field->name, text);
        else if (value)
            flow(canvas, &flag_row, &flags, field->name, "");
    }
}

/* With no selection, the sprite under the pointer or else the first that is on. */
static uint32_t sprite_to_show(const struct ui *ui)
{
    enum { MAX_SEARCHED = 1000 };
    uint32_t sprite = ui->selected;
    int64_t x, y;

    if (sprite == SPRITECHIP_NO_SPRITE && ui_pixel_under_pointer(ui, &x, &y))
        sprite = viewport_sprite_at(ui, x, y);
    for (uint32_t s = 0;
         sprite == SPRITECHIP_NO_SPRITE && s < min64(ui->machine->sprites, MAX_SEARCHED); s++)
        if (sprite_is_on(ui->machine->chip, s))
            sprite = s;
    return sprite == SPRITECHIP_NO_SPRITE ? 0 : sprite;
}

void draw_selected(const struct canvas *canvas, const struct ui *ui)
{
    const struct area part = ui->layout.selected;
    const int64_t line = GLYPH_H * canvas->unit, side = 48 * canvas->unit,
                  gap = GLYPH_W * canvas->unit;
    const uint32_t sprite = sprite_to_show(ui);
    struct area row =
        draw_heading(canvas, ui, part, sprite == ui->selected ? "SELECTED" : "SPRITE");

    canvas_text(canvas, &row, INK_TEXT, "%u", sprite);
    if (sprite != ui->selected)
        canvas_text_right(canvas, &row, INK_DIM, "click to pick");
    draw_preview(canvas, ui, sprite,
                 (struct area){part.x, part.y + line + canvas->unit, side, side});
    draw_fields(canvas, ui, sprite,
                (struct area){part.x + side + gap, part.y + line, part.w - side - gap, 5 * line},
                (struct area){part.x, part.y + 6 * line, part.w, part.h - 6 * line});
}
