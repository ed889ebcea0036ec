#include "image/canvas.h"

#include <stdio.h>
#include <string.h>

#include "util/memory.h"

enum { TEXT_BYTES = 1024 };

void canvas_fill(const struct canvas *canvas, struct area area, uint32_t ink)
{
    area = area_intersect(area, canvas->clip);
    for (int64_t y = area.y; y < area.y + area.h; y++) {
        uint32_t *row = picture_row(&canvas->picture, (uint32_t)y);

        for (int64_t x = area.x; x < area.x + area.w; x++)
            row[x] = ink;
    }
}

void canvas_fade(const struct canvas *canvas)
{
    for (size_t i = 0; i < (size_t)canvas->picture.pitch * canvas->picture.height; i++)
        canvas->picture.pixels[i] = faded(canvas->picture.pixels[i]);
}

void canvas_outline(const struct canvas *canvas, struct area area, int64_t width, uint32_t ink)
{
    const struct area outer = inset(area, -width, -width);

    canvas_fill(canvas, (struct area){outer.x, outer.y, outer.w, width}, ink);
    canvas_fill(canvas, (struct area){outer.x, area.y + area.h, outer.w, width}, ink);
    canvas_fill(canvas, (struct area){outer.x, area.y, width, area.h}, ink);
    canvas_fill(canvas, (struct area){area.x + area.w, area.y, width, area.h}, ink);
}

/* Rewrites UTF-8 as one byte per character, with "?" for any outside ASCII. Returns the length. */
static int64_t to_glyphs(char *text)
{
    int64_t length = 0;

    for (const unsigned char *c = (unsigned char *)text; *c; c++)
        if ((*c & 0xC0) != 0x80)
            text[length++] = (char)(*c < 0x80 ? *c : '?');
    return length;
}

static void draw_glyphs(const struct canvas *canvas, int64_t x, int64_t y, const char *glyphs,
                        int64_t length, uint32_t ink)
{
    const int64_t unit = canvas->unit;

    for (int64_t i = 0; i < length; i++, x += GLYPH_W * unit)
        for (int64_t row = 0; row < 8; row++)
            for (int64_t column = 0; column < GLYPH_W; column++)
                if (canvas->font[(int)glyphs[i]][row] & 0x40 >> column)
                    canvas_fill(canvas,
                                (struct area){x + column * unit, y + (row + 1) * unit, unit, unit},
                                ink);
}

void canvas_text(const struct canvas *canvas, struct area *row, uint32_t ink, const char *format,
                 ...)
{
    char text[TEXT_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const int64_t wanted = to_glyphs(text), length = clamp(canvas_columns(canvas, *row), 0, wanted);

    for (int64_t i = max64(length - 2, 0); length < wanted && i < length; i++)
        text[i] = '.';
    draw_glyphs(canvas, row->x, row->y, text, length, ink);
    row->x += length * GLYPH_W * canvas->unit;
    row->w -= length * GLYPH_W * canvas->unit;
}

void canvas_text_right(const struct canvas *canvas, struct area *row, uint32_t ink,
                       const char *format, ...)
{
    char text[TEXT_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const int64_t length = to_glyphs(text);

    if (length > canvas_columns(canvas, *row))
        return;
    row->w -= length * GLYPH_W * canvas->unit;
    draw_glyphs(canvas, row->x + row->w, row->y, text, length, ink);
}

/* Reserves space for a label, with a gap at each side. Returns false if any of it is taken. */
static bool reserve_label_space(const struct canvas *canvas, struct labels *labels,
                                struct area label)
{
    const struct area clip = canvas->clip;
    const struct area place = area_intersect(inset(label, -canvas->unit, 0), clip);

    if (area_is_empty(place))
        return false;
    if (!labels->taken)
        labels->taken = check_alloc(calloc((size_t)clip.h, (size_t)clip.w));

    uint8_t *first = labels->taken + (place.y - clip.y) * clip.w + place.x - clip.x;

    for (int64_t y = 0; y < place.h; y++)
        if (memchr(first + y * clip.w, 1, (size_t)place.w))
            return false;
    for (int64_t y = 0; y < place.h; y++)
        memset(first + y * clip.w, 1, (size_t)place.w);
    return true;
}

void canvas_label(const struct canvas *canvas, struct labels *labels, int64_t x, int64_t y,
                  const char *text, uint32_t ink)
{
    static const int row_shifts[] = {0, -1, 1, -2, 2};
    const int64_t w = ((int64_t)strlen(text) * GLYPH_W + 1) * canvas->unit,
                  h = (GLYPH_H - 1) * canvas->unit;

    for (size_t i = 0; i < LENGTH(row_shifts); i++) {
        struct area label = {x, y + row_shifts[i] * h, w, h};
        const bool is_cut_by_moving = i && area_intersect(label, canvas->clip).h < h;

        if (is_cut_by_moving || !reserve_label_space(canvas, labels, label))
            continue;
        canvas_fill(canvas, label, INK_BACKGROUND);
        label.x += canvas->unit;
        canvas_text(canvas, &label, ink, "%s", text);
        return;
    }
}

void canvas_click(const struct canvas *canvas, int64_t x, int64_t y, bool hit)
{
    const struct area centre = {x, y, 1, 1};
    const int64_t reach = 2 * canvas->unit, thickness = divide_up(canvas->unit, 2) + 1;

    if (hit) {
        canvas_outline(canvas, inset(centre, 1 - reach, 1 - reach), thickness, INK_LIT);
        canvas_fill(canvas, centre, INK_LIT);
        return;
    }
    for (int64_t i = -reach; i <= reach; i++) {
        canvas_fill(canvas, (struct area){x + i, y + i, thickness, 1}, INK_ALARM);
        canvas_fill(canvas, (struct area){x + i, y - i, thickness, 1}, INK_ALARM);
    }
}
