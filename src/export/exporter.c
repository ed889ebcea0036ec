#include "export/exporter.h"

#include <inttypes.h>

#include "sys/output_file.h"
#include "sys/signals.h"

static bool check_written(struct exporter *exporter, const char *path, const char *problem)
{
    return !problem ||
           fail(&exporter->machine->fault, STATUS_BAD_INPUT, "%s: not written: %s", path, problem);
}

static bool on_frame_starting(void *context)
{
    struct exporter *exporter = context;
    struct machine *machine = exporter->machine;
    struct dump *dump = &exporter->dump;

    if (exporter->listener.latches & ~inspect8(machine->chip, SPRITECHIP_REG_CAPTURE))
        return fail(&machine->fault, STATUS_BAD_INPUT,
                    "spritechip: --dump needs a latch that reg.CAPTURE has switched off");
    if (dump_sources[exporter->options.dump].explain &
        ~inspect8(machine->chip, SPRITECHIP_REG_EXPLAIN))
        return fail(&machine->fault, STATUS_BAD_INPUT,
                    "spritechip: --dump needs a latch that reg.EXPLAIN has switched off");
    /* A case of clicks takes several frames. */
    if (!machine->case_number || machine->case_number != dump->number)
        exporter->rendering.pens.count = 0;
    dump->of_cases = machine->case_number;
    dump->number = machine->case_number ? machine->case_number : machine->frame;
    dump->origin_x = machine->origin_x;
    dump->origin_y = machine->origin_y;
    return true;
}

static void on_line(void *context, uint32_t line, const uint32_t *sprites, size_t count)
{
    dump_line(&((struct exporter *)context)->dump, line, sprites, count);
}

/* Dumps a latch that covers a whole frame. */
static bool dump_frame(struct exporter *exporter)
{
    const spritechip *chip = exporter->machine->chip;
    const enum dump_kind kind = exporter->options.dump;
    struct dump *dump = &exporter->dump;
    spritechip_status status = SPRITECHIP_OK;
    const spritechip_contact *contacts;
    const spritechip_appearance *appearances;
    spritechip_tile_contact tile;
    size_t count;

    if (kind == DUMP_PAIRS) {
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
           fail(&exporter->machine->fault, STATUS_LIMIT,
                "spritechip: %s %" PRIu64 " has too many %s to list; the limit is %d",
                dump->of_cases ? "case" : "frame", dump->number, dump_sources[kind].name,
                SPRITECHIP_MAX_PAIRS);
}

static bool add_to_gif(struct exporter *exporter, bool is_repeat)
{
    const struct machine *machine = exporter->machine;
    const struct picture frame =
        exporter->rendered ? exporter->rendering.canvas.picture : screen_picture(&machine->screen);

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
    /* The next frame overwrites the latches that these two need, and it may never be finished. */
    const bool is_perishable = (style.fit || style.annotate) && exporter->machine->screen.has_frame;

    const bool is_repeat =
        exporter->machine->screen.quiet_frames > FRAMES_TO_STILL && !exporter->rendering.pens.count;

    exporter->rendered = exporter->gif ? !style_is_plain(style) : is_perishable;
    if (exporter->rendered && !is_repeat && !render_frame(&exporter->rendering, exporter->machine))
        return exporter->rendered = false;
    return (!exporter->gif || add_to_gif(exporter, is_repeat)) && dump_frame(exporter);
}

static void take_pen(struct exporter *exporter)
{
    const spritechip *chip = exporter->machine->chip;
    const uint32_t x = inspect32(chip, SPRITECHIP_REG_PEN_HIT_X),
                   y = inspect32(chip, SPRITECHIP_REG_PEN_HIT_Y),
                   sprite = inspect32(chip, SPRITECHIP_REG_PEN_SPRITE);

    if (exporter->options.dump == DUMP_PEN)
        dump_pen(&exporter->dump, exporter->rendering.pens.count, x, y, sprite);
    *EXTEND(exporter->rendering.pens, 1) = (struct pen_mark){x, y, sprite != SPRITECHIP_NO_SPRITE};
}

static bool on_stepped(void *context, struct step step)
{
    struct exporter *exporter = context;

    if (step.pen_latched)
        take_pen(exporter);

    const bool going = !step.frame_ended || end_frame(exporter);

    return dump_flush(&exporter->dump, &exporter->machine->fault) && going;
}

bool exporter_open(struct exporter *exporter, struct machine *machine,
                   const struct export_options *options)
{
    *exporter = (struct exporter){
        .options = *options,
        .machine = machine,
        .listener = {exporter, dump_sources[options->dump].capture, on_frame_starting, on_line,
                     on_stepped},
        .dump.json = options->json,
        .rendering = {.style = options->style, .keeps_fit = options->gif},
    };
    machine->listener = &exporter->listener;
    machine->options.explain |= dump_sources[options->dump].explain;
    if (options->style.fit || options->style.annotate)
        machine->options.explain |= SPRITECHIP_EXPLAIN_APPEARANCES;
    if (options->style.annotate && (machine->options.planes || options->gif))
        machine->options.planes |= PLANE_HITS;
    if (options->png && !check_written(exporter, options->png, output_file_check(options->png)))
        return false;
    if (options->record && !check_written(exporter, options->record,
                                          trace_writer_open(options->record, &machine->recorder)))
        return false;
    if (!options->gif)
        return true;
    machine->options.planes |= PLANE_RGB;
    return check_written(exporter, options->gif, gif_writer_open(options->gif, &exporter->gif));
}

static bool save_last_frame(struct exporter *exporter)
{
    const char *path = exporter->options.png;

    if (!exporter->machine->frame)
        return check_written(exporter, path, "no whole frame was drawn");
    if (stop_requested() && !exporter->machine->screen.has_frame)
        return check_written(exporter, path, "the run was stopped before it was drawn");
    return (exporter->rendered || render_frame(&exporter->rendering, exporter->machine)) &&
           check_written(exporter, path, picture_save(path, &exporter->rendering.canvas.picture));
}

int exporter_close(struct exporter *exporter, int status)
{
    struct machine *machine = exporter->machine;
    /* A run that failed before its first frame has said why there is no picture. */
    const bool explained = status > STATUS_CHECK_FAILED && !machine->frames_drawn;

    if (exporter->options.png && !explained && !save_last_frame(exporter))
        status = worse_status(status, fault_report(&machine->fault));
    if (exporter->gif &&
        !check_written(exporter, exporter->options.gif, gif_writer_close(exporter->gif)) &&
        !explained)
        status = worse_status(status, fault_report(&machine->fault));
    if (machine->recorder &&
        !check_written(exporter, exporter->options.record,
                       trace_writer_close(machine->recorder, machine_now(machine), !explained)) &&
        !explained)
        status = worse_status(status, fault_report(&machine->fault));
    machine->recorder = NULL;
    machine->listener = NULL;
    dump_free(&exporter->dump);
    rendering_free(&exporter->rendering);
    return status;
}
