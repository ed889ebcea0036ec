#include "report/pictures.h"

#include "trace/reader.h"

/* In pixels across. A picture of a wider area is scaled down, to keep the page small. */
enum { MIN_CLOSE_UP = 80, MAX_CLOSE_UP = 256, MAX_SCREEN = 960, CLOSE_UP_MARGIN = 12 };

struct second_pass {
    struct machine *machine;
    struct pictures *pictures;
    finding_list wanted;
    size_t next; /* the first of those that has no picture yet */
};

/* An area around a finding that is 4:3 when shown, moved and cut to lie within `bounds`. */
static struct area close_up_area(const struct finding *finding, struct area bounds,
                                 int64_t pixel_width)
{
    struct area subject = {finding->place.x, finding->place.y, 1, 1};

    for (size_t i = 0; i < LENGTH(finding->objects) && finding->objects[i] != NO_OBJECT; i++)
        subject = area_union(subject, finding->boxes[i]);
    subject = inset(subject, -CLOSE_UP_MARGIN / pixel_width, -CLOSE_UP_MARGIN);

    const int64_t wide =
        max64(MIN_CLOSE_UP, max64(subject.w * pixel_width, divide_up(subject.h * 4, 3)));
    const int64_t w = min64(wide / pixel_width, bounds.w), h = min64(wide * 3 / 4, bounds.h);

    return (struct area){clamp(subject.x + (subject.w - w) / 2, bounds.x, bounds.x + bounds.w - w),
                         clamp(subject.y + (subject.h - h) / 2, bounds.y, bounds.y + bounds.h - h),
                         w, h};
}

static int64_t pixel_width_of(const struct machine *machine)
{
    return machine->model->has_wide_pixels ? 2 : 1;
}

static struct snapshot take_snapshot(const struct machine *machine, struct area area, int64_t most)
{
    const struct screen *screen = &machine->screen;
    const spritechip_view *view = &screen->view;
    const int64_t step = divide_up(max64(area.w, area.h), most);
    const uint32_t width = (uint32_t)divide_up(area.w, step);
    const uint32_t height = (uint32_t)divide_up(area.h, step);
    const struct picture picture = {check_alloc(calloc((size_t)width * height, sizeof(uint32_t))),
                                    width, height, width};
    struct snapshot snapshot = {.area = area, .pixel_width = pixel_width_of(machine)};

    for (uint32_t y = 0; y < height; y++) {
        const uint32_t *row =
            screen->last_frame + (area.y + y * step - view->y) / view->step * view->width;

        for (uint32_t x = 0; x < width; x++)
            picture_row(&picture, y)[x] = row[(area.x + x * step - view->x) / view->step];
    }
    snapshot.png = check_alloc(picture_encode(&picture, &snapshot.png_size));
    free(picture.pixels);
    return snapshot;
}

static void take_pictures(struct second_pass *pass, struct ranked_finding wanted)
{
    const struct machine *machine = pass->machine;
    const struct finding *finding = wanted.finding;
    struct finding_pictures *pictures = &pass->pictures->of[finding->kind][wanted.rank];
    /* What happened under a border is shown with the border. */
    const struct area bounds =
        machine->screen.whole_raster &&
                !area_contains(machine->visible, finding->place.x, finding->place.y)
            ? machine_raster(machine)
            : machine->visible;

    pictures->close_up = take_snapshot(
        machine, close_up_area(finding, bounds, pixel_width_of(machine)), MAX_CLOSE_UP);
    if (wanted.rank < FEATURED_FINDINGS)
        pictures->screen = take_snapshot(machine, bounds, MAX_SCREEN);
}

static bool is_done(const struct second_pass *pass)
{
    return pass->next == pass->wanted.count;
}

/* Whether the next finding is in that frame of the present chip. */
static bool is_wanted(const struct second_pass *pass, uint64_t frame)
{
    if (is_done(pass))
        return false;

    const struct finding *finding = pass->wanted.items[pass->next].finding;

    return finding->chip == pass->machine->power_ons && finding->first == frame;
}

static bool run_until(struct second_pass *pass, struct moment to, struct fault *fault)
{
    struct machine *machine = pass->machine;

    while (!is_done(pass) && is_before(machine_now(machine), line_start(to.frame, to.line))) {
        const uint64_t frame = machine->frame;

        machine_skip_drawing(machine, !is_wanted(pass, frame));
        if (!machine_step(machine, machine_lines_until(machine, to), fault))
            return false;
        while (machine->frame > frame && is_wanted(pass, frame))
            take_pictures(pass, pass->wanted.items[pass->next++]);
    }
    if (is_same_line(machine_now(machine), to))
        machine_move_to_clock(machine, to.clock);
    return true;
}

/* The trace's checks were made in the first pass, and are not made again. */
static bool play(struct second_pass *pass, struct trace_reader *reader, struct fault *fault)
{
    struct trace_entry entry = {.kind = TRACE_EVENT};

    while (!is_done(pass) && entry.kind != TRACE_END) {
        if (!trace_reader_next(reader, &entry) || !run_until(pass, entry.event.at, fault))
            return false;
        if (entry.kind == TRACE_EVENT &&
            machine_apply(pass->machine, &entry.event) != SPRITECHIP_OK)
            return fail(fault, STATUS_LIMIT, "spritechip: out of memory");
        /* A chip that was replaced in mid-frame never finished that frame's picture. */
        while (!is_done(pass) &&
               pass->wanted.items[pass->next].finding->chip < pass->machine->power_ons)
            pass->next++;
    }

    /* A run may go on after its trace's end. */
    const uint64_t last = pass->wanted.items[pass->wanted.count - 1].finding->first;

    return run_until(pass, line_start(last + 1, 0), fault);
}

struct pictures *pictures_draw(const struct report *report, const char *trace, struct fault *fault)
{
    struct second_pass pass = {
        .machine = machine_create(&(struct machine_options){.planes = PLANE_RGB}),
        .pictures = check_alloc(calloc(1, sizeof *pass.pictures)),
        .wanted = findings_by_time(report),
    };
    struct trace_reader *reader = is_done(&pass) ? NULL : trace_reader_open(trace, fault);

    if (!is_done(&pass) && (!reader || !play(&pass, reader, fault))) {
        pictures_free(pass.pictures);
        pass.pictures = NULL;
    }
    trace_reader_close(reader);
    machine_destroy(pass.machine);
    free(pass.wanted.items);
    return pass.pictures;
}

void pictures_free(struct pictures *pictures)
{
    for (enum finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        for (size_t rank = 0; rank < MAX_FINDINGS_OF_A_KIND; rank++) {
            free(pictures->of[kind][rank].close_up.png);
            free(pictures->of[kind][rank].screen.png);
        }
    }
    free(pictures);
}
