#include "export/exporter.h"

#include <inttypes.h>

#include "sys/output_file.h"
#include "sys/signals.h"

static bool is_dumped(const struct export_options *options, enum dump_kind kind)
{
    return options->dumps >> kind & 1;
}

static struct needs needs_of_dumps(const struct export_options *options)
{
    struct needs needs = {.targets = is_dumped(options, DUMP_WRITES)};

    for (enum dump_kind kind = 0; kind < DUMP_KINDS; kind++) {
        needs.capture |= is_dumped(options, kind) ? dump_sources[kind].capture : 0;
        needs.explain |= is_dumped(options, kind) ? dump_sources[kind].explain : 0;
    }
    return needs;
}

static bool on_frame_starting(void *context, struct fault *fault)
{
    struct exporter *exporter = context;
    const struct machine *machine = exporter->run->machine;
    struct dump *dump = &exporter->dump;

    if (exporter->observer.needs.capture & ~inspect8(machine->chip, SPRITECHIP_REG_CAPTURE))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: --dump needs a latch that reg.CAPTURE has switched off");
    if (needs_of_dumps(&exporter->options).explain &
        ~inspect8(machine->chip, SPRITECHIP_REG_EXPLAIN))
        return fail(fault, STATUS_BAD_INPUT,
                    "spritechip: --dump needs a latch that reg.EXPLAIN has switched off");
    /* A case of clicks takes several frames. */
    if (!exporter->case_number || exporter->case_number != dump->number)
        exporter->rendering.pens.count = 0;
    dump->of_cases = exporter->case_number;
    dump->number = exporter->case_number ? exporter->case_number : machine->frame;
    return true;
}

static void on_line(void *context, uint32_t line, const uint32_t *sprites, size_t count)
{
    dump_line(&((struct exporter *)context)->dump, line, sprites, count);
}

/* The machine's own writes, which switch on latches, have no source. */
static void on_applied(void *context, const struct event *event)
{
    struct exporter *exporter = context;

    if (is_write(event) && event->source.file)
        dump_write(&exporter->dump, exporter->run, event);
}

static void on_objects(void *context, uint64_t frame)
{
    struct exporter *exporter = context;
    const sighting_array *sightings = &exporter->run->tracker->listed;

    (void)frame;
    for (size_t i = 0; i < sightings->count; i++)
        dump_sighting(&exporter->dump, &sightings->items[i]);
}

static void on_touch_ended(void *context, const struct touch *touch)
{
    dump_touch(&((struct exporter *)context)->dump, touch);
}

/* Dumps a latch that covers a whole frame. */
static bool dump_latch(struct exporter *exporter, enum dump_kind kind)
{
    const spritechip *chip = exporter->run->machine->chip;
    struct dump *dump = &exporter->dump;
    spritechip_status status = SPRITECHIP_OK;
    const spritechip_contact *contacts;
    const spritechip_appearance *appearances;
    spritechip_tile_contact tile;
    size_t count;

    /* The tracker hands over objects and touches. Here their latch is only checked for overflow. */
    if (kind == DUMP_OBJECTS) {
        status = spritechip_appearances(chip, &appearances, &count);
    } else if (kind == DUMP_TOUCHES) {
        status = spritechip_contacts(chip, &contacts, &count);
    } else if (kind == DUMP_PAIRS) {
        status = spritechip_contacts(chip, &contacts, &count);
        for (size_t i = 0; i < count; i++)
            dump_pair(dump, &contacts[i]);
    } else if (kind == DUMP_SPRITES) {
        status = spritechip_appearances(chip, &appearances, &count);
        for (size_t i = 0; i < count; i++)
            dump_appearance(dump, &appearances[i]);
    } else if (kind == DUMP_TILES) {
        for (size_t i = 0; status = spritechip_tile_contacts(chip, i, &tile, 1, &count), i < count;
             i++)
            dump_tile_contact(dump, &tile);
    }
    return status == SPRITECHIP_OK ||
           fail(&exporter->run->fault, STATUS_LIMIT,
                "spritechip: %s %" PRIu64 " has too many %s to list; the limit is %d",
                dump->of_cases ? "case" : "frame", dump->number, dump_sources[kind].name,
                SPRITECHIP_MAX_PAIRS);
}

static bool add_to_gif(struct exporter *exporter, bool is_repeat)
{
    const struct machine *machine = exporter->run->machine;
    const struct picture frame =
        exporter->rendered ? exporter->rendering.canvas.picture : screen_picture(&machine->screen);

    if (has_varying_pictures(machine) && !exporter->options.style.fit)
        gif_writer_allow_heights(exporter->gif,
                                 usual_frame_lines(machine) *
                                     (uint32_t)max64(exporter->options.style.scale, 1));
    if (gif_writer_add(exporter->gif, is_repeat ? NULL : &frame,
                       inspect32(machine->chip, SPRITECHIP_REG_FRAME_RATE)))
        return false; /* exporter_close() says why */
    if (gif_writer_just_resized(exporter->gif))
        fprintf(stderr, "%s: %s\n", exporter->options.gif, gif_resized_warning);
    return true;
}

static bool end_frame(struct exporter *exporter)
{
    const struct picture_style style = exporter->options.style;
    /* --fit and --annotate need latches that the next frame overwrites, even if it never ends. */
    const bool cannot_render_later =
        (style.fit || style.annotate) && exporter->run->machine->screen.has_frame;

    const bool is_repeat = exporter->run->machine->screen.quiet_frames > FRAMES_TO_STILL &&
                           !exporter->rendering.pens.count;

    /* A --view may reach below the frame, where the screen still has an earlier one. */
    const struct machine *machine = exporter->run->machine;
    const bool is_as_on_screen =
        style_is_plain(style) &&
        machine->screen.crop.y + machine->screen.crop.h <= machine->frame_lines;

    exporter->rendered = exporter->gif ? !is_as_on_screen : cannot_render_later;
    if (exporter->rendered && !is_repeat &&
        !render_frame(&exporter->rendering, &exporter->run->history, &exporter->run->fault))
        return exporter->rendered = false;
    if (exporter->gif && !add_to_gif(exporter, is_repeat))
        return false;
    for (enum dump_kind kind = DUMP_PAIRS; kind < DUMP_KINDS; kind++)
        if (is_dumped(&exporter->options, kind) && !dump_latch(exporter, kind))
            return false;
    return true;
}

static void take_pen(struct exporter *exporter)
{
    const spritechip *chip = exporter->run->machine->chip;
    const uint32_t x = inspect32(chip, SPRITECHIP_REG_PEN_HIT_X),
                   y = inspect32(chip, SPRITECHIP_REG_PEN_HIT_Y),
                   sprite = inspect32(chip, SPRITECHIP_REG_PEN_SPRITE);

    if (is_dumped(&exporter->options, DUMP_PEN))
        dump_pen(&exporter->dump, exporter->rendering.pens.count, x, y, sprite);
    *EXTEND(exporter->rendering.pens, 1) = (struct pen_mark){x, y, sprite != SPRITECHIP_NO_SPRITE};
}

static bool on_stepped(void *context, struct step step, struct fault *fault)
{
    struct exporter *exporter = context;

    if (step.pen_latched)
        take_pen(exporter);

    const bool going = !step.frame_ended || end_frame(exporter);

    return dump_flush(&exporter->dump, fault) && going;
}

static struct needs needs_of(const struct export_options *options, const struct machine *machine)
{
    struct needs needs = needs_of_dumps(options);

    needs.planes = options->gif ? PLANE_RGB : 0;
    if (options->style.fit || options->style.annotate)
        needs.explain |= SPRITECHIP_EXPLAIN_APPEARANCES;
    if (options->style.annotate && (machine->options.planes || options->gif))
        needs.planes |= PLANE_HITS;
    return needs;
}

bool exporter_open(struct exporter *exporter, struct run *run, const struct export_options *options)
{
    const char *png = options->png, *gif = options->gif, *record = options->record;

    *exporter = (struct exporter){
        .options = *options,
        .run = run,
        .observer = {exporter, needs_of(options, run->machine), .frame_starting = on_frame_starting,
                     .line = is_dumped(options, DUMP_LINES) ? on_line : NULL,
                     .applied = is_dumped(options, DUMP_WRITES) ? on_applied : NULL,
                     .stepped = on_stepped},
        .dump = {run->machine, .json = options->json},
        .rendering = {.style = options->style, .keeps_fit = gif},
    };
    if (is_dumped(options, DUMP_OBJECTS) || is_dumped(options, DUMP_TOUCHES))
        tracker_add_listener(
            run_follow_objects(run),
            (struct tracker_listener){
                exporter, .frame_ended = is_dumped(options, DUMP_OBJECTS) ? on_objects : NULL,
                .touch_ended = is_dumped(options, DUMP_TOUCHES) ? on_touch_ended : NULL});
    machine_add_observer(run->machine, &exporter->observer);
    return (!png || check_written(png, output_file_check(png), &run->fault)) &&
           (!record || check_written(record, trace_writer_open(record, run, &exporter->recorder),
                                     &run->fault)) &&
           (!gif || check_written(gif, gif_writer_open(gif, &exporter->gif), &run->fault));
}

static bool save_last_frame(struct exporter *exporter)
{
    const char *path = exporter->options.png;
    struct fault *fault = &exporter->run->fault;

    if (!exporter->run->machine->frame)
        return check_written(path, "no whole frame was drawn", fault);
    if (stop_requested() && !exporter->run->machine->screen.has_frame)
        return check_written(path, "the run was stopped before it was drawn", fault);
    return (exporter->rendered ||
            render_frame(&exporter->rendering, &exporter->run->history, fault)) &&
           check_written(path, picture_save(path, &exporter->rendering.canvas.picture), fault);
}

int exporter_close(struct exporter *exporter, int status)
{
    struct run *run = exporter->run;
    /* A run that failed before its first frame has said why there is no picture. */
    const bool explained = status > STATUS_CHECK_FAILED && !run->frames_drawn;

    if (is_dumped(&exporter->options, DUMP_TOUCHES))
        tracker_finish(run->tracker);
    if (exporter->dump.pending.count && !dump_flush(&exporter->dump, &run->fault))
        status = worse_status(status, fault_report(&run->fault));
    if (exporter->options.png && !explained && !save_last_frame(exporter))
        status = worse_status(status, fault_report(&run->fault));
    if (exporter->gif &&
        !check_written(exporter->options.gif, gif_writer_close(exporter->gif), &run->fault) &&
        !explained)
        status = worse_status(status, fault_report(&run->fault));
    if (exporter->recorder &&
        !check_written(exporter->options.record, trace_writer_close(exporter->recorder, !explained),
                       &run->fault) &&
        !explained)
        status = worse_status(status, fault_report(&run->fault));
    machine_remove_observer(run->machine, &exporter->observer);
    dump_free(&exporter->dump);
    rendering_free(&exporter->rendering);
    return status;
}
