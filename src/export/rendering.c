#include "export/rendering.h"

#include <inttypes.h>

enum {
    MIN_MARGIN = 2,
    MARGINS_PER_SIDE = 16,
    MAX_PIXELS = 1 << 26,
    MAX_SIDE = 65535,
    MAX_LABELS = 2000
};

void rendering_free(struct rendering *rendering)
{
    if (rendering->replay.machine)
        replay_free(&rendering->replay);
    free(rendering->pens.items);
    free(rendering->canvas.picture.pixels);
}

/* The box around the sprites and clicks, with a margin. It is empty if there are none. */
static struct area fit_sprites(const struct rendering *rendering, const struct machine *machine)
{
    const spritechip_appearance *list;
    struct area box = {0};
    size_t count;

    spritechip_appearances(machine->chip, &list, &count);
    for (size_t i = 0; i < count; i++)
        box = area_union(box, area_intersect(appearance_lines(&list[i]), machine->visible));
    for (size_t i = 0; i < rendering->pens.count; i++)
        box = area_union(
            box, (struct area){rendering->pens.items[i].x, rendering->pens.items[i].y, 1, 1});

    const int64_t margin = max64(max64(box.w, box.h) / MARGINS_PER_SIDE, MIN_MARGIN);

    const struct area frame = {0, 0, machine->width, machine->frame_lines};

    return area_is_empty(box) ? box : area_intersect(inset(box, -margin, -margin), frame);
}

static bool size_canvas(struct rendering *rendering, int64_t w, int64_t h, struct fault *fault)
{
    struct canvas *canvas = &rendering->canvas;

    if (w * h > MAX_PIXELS || max64(w, h) > MAX_SIDE)
        return fail(fault, STATUS_LIMIT,
                    "spritechip: at this --scale the picture would be %" PRId64 " x %" PRId64
                    "; the limit is %d pixels in all, and --view shows a part",
                    w, h, MAX_PIXELS);
    if (!canvas->unit)
        read_font(canvas->font);
    canvas->unit = rendering->style.scale >= 8 ? 2 : 1;
    canvas->clip = (struct area){0, 0, w, h};
    canvas->picture = (struct picture){
        check_alloc(realloc(canvas->picture.pixels, (size_t)(w * h) * sizeof(uint32_t))),
        (uint32_t)w, (uint32_t)h, (uint32_t)w};
    return true;
}

/* `part` is in the pixels of `view`. Below the frame's last line, the canvas is black. */
static void copy_pixels(const struct rendering *rendering, const spritechip_view *view,
                        struct area part, int64_t scale, uint32_t frame_lines)
{
    for (int64_t y = 0; y < part.h; y++) {
        for (int64_t x = 0; x < part.w; x++) {
            const size_t at = (size_t)((part.y + y) * view->width + part.x + x);
            const uint32_t rgb = rendering->style.annotate ? lit_pixel(view, at) : view->rgb[at];

            canvas_fill(&rendering->canvas, (struct area){x * scale, y * scale, scale, scale},
                        part.y + y < frame_lines ? rgb : 0);
        }
    }
}

/* From the raster to the picture, which starts at `area` and has `scale` pixels for each `step`. */
static struct area to_picture(struct area box, struct area area, int64_t scale, int64_t step)
{
    return (struct area){(box.x - area.x) * scale / step, (box.y - area.y) * scale / step,
                         divide_up(box.w * scale, step), divide_up(box.h * scale, step)};
}

static void annotate(const struct rendering *rendering, const struct machine *machine,
                     struct area area, int64_t scale, int64_t step)
{
    const struct canvas *canvas = &rendering->canvas;
    const spritechip_appearance *list;
    struct labels labels = {0};
    size_t count, in_view = 0;

    spritechip_appearances(machine->chip, &list, &count);
    for (size_t i = 0; i < count; i++) {
        canvas_outline(canvas,
                       inset(to_picture(appearance_lines(&list[i]), area, scale, step), 1, 1), 1,
                       list[i].dropped ? INK_ALARM : INK_TEXT);
        in_view += areas_overlap(appearance_lines(&list[i]), area);
    }
    /* Thousands of numbers would hide the picture. */
    for (size_t i = 0; i < count && in_view <= MAX_LABELS; i++) {
        const struct area box =
            area_intersect(to_picture(appearance_lines(&list[i]), area, scale, step), canvas->clip);
        const int64_t height = (GLYPH_H - 1) * canvas->unit;
        /* A number would hide much of a small sprite, so there it goes above. */
        const bool above = min64(box.w, box.h) < 2 * height && box.y >= height;
        const char *const *names = machine->model->sprite_names;
        char number[12];

        snprintf(number, sizeof number, "%u", list[i].sprite);
        if (!area_is_empty(box))
            canvas_label(canvas, &labels, box.x, above ? box.y - height : box.y,
                         names ? names[list[i].sprite] : number,
                         list[i].dropped ? INK_ALARM : INK_TEXT);
    }
    free(labels.taken);
    for (const struct pen_mark *pen = rendering->pens.items;
         pen && pen < rendering->pens.items + rendering->pens.count; pen++) {
        const struct area spot = to_picture((struct area){pen->x, pen->y, 1, 1}, area, scale, step);

        canvas_click(canvas, spot.x + spot.w / 2, spot.y + spot.h / 2, pen->hit);
    }
}

static bool choose_area(struct rendering *rendering, const struct machine *machine,
                        struct area *area, struct fault *fault)
{
    *area = rendering->fitted;
    if (rendering->style.fit && area_is_empty(*area))
        *area = fit_sprites(rendering, machine);
    if (!area_is_empty(*area))
        return true;
    if (!machine_view_area(machine, area, fault))
        return false;
    /* A program's first frame may have any height, and this size is kept. */
    if (rendering->style.fit && rendering->keeps_fit && has_varying_pictures(machine))
        area->h = usual_frame_lines(machine);
    return true;
}

/*
 * Draws the last whole frame into a new screen. A replay shows the changes that were made in
 * mid-frame. Without a history, as for the judge, it is painted from the registers as they stand.
 */
static bool draw_again(struct rendering *rendering, const struct history *history, struct area area,
                       struct screen *screen, struct fault *fault)
{
    const uint64_t end = history->machine->frame;
    const unsigned planes = PLANE_RGB | (rendering->style.annotate ? PLANE_HITS : 0);
    struct replay *replay = &rendering->replay;

    if (!replay->machine) {
        replay_init(replay, history, (struct machine_options){0});
        replay->capture = 0;
    }
    if (!replay_seek(replay, line_start(end - 1, 0)))
        return machine_paint_screen(history->machine, area, planes, screen, fault);
    screen_open(screen, replay->machine->chip, area, planes);
    machine_set_view(replay->machine, 0, &screen->view);

    const bool drawn = replay_seek(replay, line_start(end, 0));

    machine_set_view(replay->machine, 0, NULL);
    screen_flip(screen);
    if (drawn)
        return true;
    screen_close(screen);
    return check_not_stopped("spritechip", fault) &&
           fail(fault, STATUS_LIMIT, "spritechip: out of memory");
}

bool render_frame(struct rendering *rendering, const struct history *history, struct fault *fault)
{
    const struct machine *machine = history->machine;
    const int64_t scale = max64(rendering->style.scale, 1);
    const struct screen *screen = &machine->screen;
    /* A large raster's screen holds only the view, which is not enough for --fit or --annotate. */
    const bool is_on_screen =
        screen->has_frame &&
        (screen->whole_raster || !(rendering->style.fit || rendering->style.annotate));
    struct screen painted = {0};
    struct area area;

    if (!choose_area(rendering, machine, &area, fault) ||
        (!is_on_screen && !draw_again(rendering, history, area, &painted, fault)))
        return false;
    screen = is_on_screen ? screen : &painted;

    const struct area part = screen->whole_raster ? area : screen->crop;
    spritechip_view view = screen->view;
    const bool sized = size_canvas(rendering, part.w * scale, part.h * scale, fault);

    view.rgb = screen->last_frame;
    if (sized)
        copy_pixels(rendering, &view, part, scale, machine->frame_lines);
    if (sized && rendering->style.annotate)
        annotate(rendering, machine, area, scale, view.step);
    if (rendering->style.fit && rendering->keeps_fit)
        rendering->fitted = area;
    screen_close(&painted);
    return sized;
}
