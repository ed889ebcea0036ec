/* The chip's picture, and the marks on it. */
#include <math.h>
#include <string.h>

#include "window/objects.h"
#include "window/pair_latches.h"
#include "window/panels/panels.h"
#include "window/view/viewport.h"

static void draw_line(const struct ui *ui, int64_t y, struct area seen, uint32_t *pixels)
{
    const struct camera *camera = &ui->camera;
    const spritechip_view line = viewport_line(ui, y);
    /* The part that the beam has yet to draw shows the frame before. */
    const bool is_stale = shows_beam(ui) && y >= ui->shown->line;

    if (!line.rgb) {
        memset(pixels, 0, (size_t)seen.w * sizeof *pixels);
        return;
    }
    for (int64_t x = 0; x < seen.w;) {
        const int64_t column = camera_raster_x(camera, seen.x + x);
        const int64_t end = min64(camera_window_x(camera, column + 1) - seen.x, seen.w);
        const uint32_t rgb = lit_pixel(&line, (size_t)((column - line.x) / line.step));

        while (x < end)
            pixels[x++] = is_stale ? faded(rgb) : rgb;
    }
}

static void draw_raster(const struct canvas *canvas, const struct ui *ui, struct area seen)
{
    for (int64_t row = seen.y, last = -1; seen.w > 0 && row < seen.y + seen.h; row++) {
        const int64_t y = camera_raster_y(&ui->camera, row);
        uint32_t *pixels = picture_row(&canvas->picture, (uint32_t)row) + seen.x;

        if (y == last)
            memcpy(pixels, pixels - canvas->picture.pitch, (size_t)seen.w * sizeof *pixels);
        else
            draw_line(ui, y, seen, pixels);
        last = y;
    }
}

/* A ring spreads from a new hit's first pixel. A hit that has ended leaves a spot. Both fade. */
static void draw_hit(const struct canvas *canvas, const struct ui *ui,
                     const struct glowing_hit *hit)
{
    const struct area place =
        camera_to_window(&ui->camera, (struct area){hit->contact.x, hit->contact.y, 1, 1});
    const struct area centre = {place.x + place.w / 2, place.y + place.h / 2, 1, 1};
    /* In a small picture, marks of the usual size would hide too much. */
    const double unit =
        fmin((double)canvas->unit, (double)min64(canvas->clip.w, canvas->clip.h) / 256);
    const double ring_left =
        fmax(1 - (double)(ui->glow.next_frame - hit->first_frame) / GLOW_FRAMES, 0);
    const double ring_radius = (6 + 14 * (1 - ring_left * ring_left)) * unit,
                 spot_radius = 9 * unit;
    const bool is_present = hit->last_frame == latched_frame(machine_now(ui->shown));
    const double spot = is_present ? 0 : glow_strength(&ui->glow, hit);
    const int64_t reach = (int64_t)(ring_left > 0 ? ring_radius + 2 * unit : spot_radius);
    const struct area box = area_intersect(inset(centre, -reach, -reach), canvas->clip);

    for (int64_t y = box.y; y < box.y + box.h; y++) {
        uint32_t *row = picture_row(&canvas->picture, (uint32_t)y);

        for (int64_t x = box.x; x < box.x + box.w; x++) {
            const double distance =
                sqrt((double)((x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y)));
            const double in_ring =
                ring_left * FULL_GLOW * (1.25 - fabs(distance - ring_radius) / unit);
            const double strength = fmax(in_ring, spot * 1.5 * (1 - distance / spot_radius));

            if (strength > 0 && row[x] != INK_LIT)
                row[x] = glowing(row[x], (uint32_t)fmin(strength, FULL_GLOW));
        }
    }
}

/* Zoomed out, the picture has only some of the raster's pixels, and would miss most contacts. */
static void mark_contacts(const struct canvas *canvas, const struct ui *ui)
{
    enum { MAX_LARGE_MARKS = 2000 };
    const uint32_t step = (uint32_t)ui->camera.step, width = ui->camera.has_wide_pixels ? 2 : 1;
    const spritechip_contact *contacts;
    size_t count;

    spritechip_contacts(ui->shown->chip, &contacts, &count);

    const int64_t reach = count <= MAX_LARGE_MARKS ? canvas->unit : 0;

    for (size_t i = 0; i < count; i++) {
        const struct area pixel = {ui->camera.x + contacts[i].x * width / step,
                                   ui->camera.y + contacts[i].y / step, 1, 1};

        canvas_fill(canvas, inset(pixel, -reach, -reach), INK_LIT);
    }
}

/* Outlines the lines that were dropped, and numbers the sprites. */
static void draw_appearances(const struct canvas *canvas, const struct ui *ui)
{
    const bool numbered = ui->content.numbered && !camera_is_zoomed_out(&ui->camera);
    const spritechip_appearance *all;
    struct labels labels = {0};
    size_t count;

    spritechip_appearances(ui->shown->chip, &all, &count);
    for (size_t i = 0; i < count; i++) {
        if (!numbered && !all[i].dropped)
            continue;

        const struct area box = camera_to_window(&ui->camera, appearance_lines(&all[i]));

        if (!areas_overlap(box, canvas->clip))
            continue;
        if (all[i].dropped)
            canvas_outline(canvas, inset(box, 1, 1), 1, INK_ALARM);
        /* A number is drawn only if it fits in its box. */
        if ((count_digits(all[i].sprite) * GLYPH_W + 1) * canvas->unit <= box.w &&
            GLYPH_H * canvas->unit <= box.h)
            canvas_label(canvas, &labels, box.x, box.y, ui_sprite_name(ui, all[i].sprite).text,
                         all[i].dropped ? INK_ALARM : INK_TEXT);
    }
    free(labels.taken);
}

static void draw_segment(const struct canvas *canvas, struct point from, struct point to,
                         uint32_t ink)
{
    enum { MAX_DOTS = 1024 };
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const int64_t dots = min64(max64(llabs(dx), llabs(dy)), MAX_DOTS);

    for (int64_t i = 0; i < dots; i++)
        canvas_fill(canvas, (struct area){from.x + dx * i / dots, from.y + dy * i / dots, 1, 1},
                    ink);
}

/* A dot for the object's middle in each recent frame, joined by lines. It is red where dropped. */
static void draw_path(const struct canvas *canvas, const struct ui *ui, uint32_t object)
{
    enum { PATH_FRAMES = 60 };
    const uint64_t last = ui_shown_frame(ui);
    struct point before = {0};
    bool has_started = false;

    if (object == NO_OBJECT)
        return;
    for (uint64_t frame = last > PATH_FRAMES ? last - PATH_FRAMES : 0; frame <= last; frame++) {
        const struct sighting *sighting = find_object(ui_sightings(ui, frame), object);

        if (!sighting)
            continue;

        const struct area box = camera_to_window(&ui->camera, sighting_box(sighting));
        const struct point middle = {box.x + box.w / 2, box.y + box.h / 2};
        const int64_t reach = canvas->unit / 2;

        /* A still object has no path, and nothing is drawn over it. */
        if (has_started && (middle.x != before.x || middle.y != before.y)) {
            draw_segment(canvas, before, middle, INK_ACCENT);
            canvas_fill(canvas, inset((struct area){middle.x, middle.y, 1, 1}, -reach, -reach),
                        sighting->dropped ? INK_ALARM : INK_ACCENT);
        }
        before = middle;
        has_started = true;
    }
}

static void mark_pick(const struct canvas *canvas, const struct ui *ui, struct pick pick, size_t n)
{
    draw_path(canvas, ui, selected_object(ui, n));
    if (pick.sprite == SPRITECHIP_NO_SPRITE || ui->selection.followed[n].is_displaced)
        return;

    const spritechip_appearance *appearance = appearance_of_pick(ui, pick);
    const struct area box = sprite_box(ui->shown, pick.sprite, appearance);

    if (appearance || has_box(ui->shown, pick.sprite))
        canvas_outline(canvas, inset(camera_to_window(&ui->camera, box), -1, -1), 1, INK_ACCENT);
}

/* A judge input's clicks. */
static void draw_clicks(const struct canvas *canvas, const struct ui *ui)
{
    for (size_t i = 0; i < ui->content.clicks.count; i++) {
        const struct pen_mark at = ui->content.clicks.items[i];
        const struct area spot = camera_to_window(&ui->camera, (struct area){at.x, at.y, 1, 1});

        canvas_click(canvas, spot.x + spot.w / 2, spot.y + spot.h / 2, at.hit);
    }
}

/* Rings the pixel that the beam is about to draw. In the blank, the ring is left of the picture. */
static void mark_beam_pixel(const struct canvas *canvas, const struct ui *ui)
{
    const int64_t x = beam_pixel(ui->shown), gap = 2 * canvas->unit;
    struct area pixel =
        camera_to_window(&ui->camera, (struct area){max64(x, -1), ui->shown->line, 1, 1});

    if (!ui->shown->clock || !shows_beam(ui))
        return;
    if (x < 0)
        pixel.x = max64(pixel.x - 2 * gap, canvas->clip.x + 2 * gap);
    canvas_outline(canvas, inset(pixel, -gap, -gap), canvas->unit, x < 0 ? INK_DIM : INK_TEXT);
    canvas_fill(canvas, pixel, INK_ALARM);
}

static void mark_pointed_latch(const struct canvas *canvas, const struct ui *ui)
{
    const spritechip_pair_latch latch = pointed_latch(ui);
    const struct area pixel = {latch_pixel(ui->shown, &latch), latch.line, 1, 1};
    const int64_t gap = 4 * canvas->unit;

    if (latch.is_set && !latch.in_blank)
        canvas_outline(canvas, inset(camera_to_window(&ui->camera, pixel), -gap, -gap),
                       canvas->unit, INK_LIT);
}

void draw_picture(struct canvas *canvas, const struct ui *ui)
{
    const struct area frame = ui->layout.picture;
    const struct area raster = camera_to_window(&ui->camera, ui_shown_part(ui));
    const struct area seen = area_intersect(raster, frame);

    canvas->clip = area_intersect(frame, ui->layout.whole);
    if (area_is_empty(seen)) {
        canvas_fill(canvas, frame, INK_BACKGROUND);
        return;
    }
    canvas_outline(canvas, seen, frame.w + frame.h, INK_BACKGROUND);
    canvas_outline(canvas, raster, 1, INK_RULE);
    draw_raster(canvas, ui, area_intersect(seen, canvas->clip));
    for (size_t i = 0; i < ui->glow.count; i++)
        draw_hit(canvas, ui, &ui->glow.hits[i]);
    if (camera_is_zoomed_out(&ui->camera))
        mark_contacts(canvas, ui);
    draw_appearances(canvas, ui);
    draw_clicks(canvas, ui);
    mark_pick(canvas, ui, ui->selection.first, 0);
    mark_pick(canvas, ui, ui->selection.second, 1);
    draw_beam(canvas, ui, frame);
    mark_beam_pixel(canvas, ui);
    mark_pointed_latch(canvas, ui);
}
