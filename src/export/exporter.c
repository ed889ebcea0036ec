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
    /* A case of clicks takes several frames. */
    if (!machine->case_number || machine->case_number != dump->number)
        exporter->pens = 0;
    dump->unit = machine->case_number ? "case" : "frame";
    dump->number = machine->case_number ? machine->case_number : machine->frame;
    dump->origin_x = machine->origin_x;
    dump->origin_y = machine->origin_y;
    return true;
}

static void on_line(void *context, uint32_t line, const uint32_t *sprites, size_t count)
{
    dump_line(&((struct exporter *)context)->dump, line, sprites, count);
}

static bool dump_pairs(struct exporter *exporter)
{
    struct dump *dump = &exporter->dump;
    const spritechip_contact *contacts;
    size_t count;

    if (spritechip_contacts(exporter->machine->chip, &contacts, &count) != SPRITECHIP_OK)
        return fail(&exporter->machine->fault, STATUS_LIMIT,
                    "spritechip: %s %" PRIu64 " has too many pairs to list; the limit is %d",
                    dump->unit, dump->number, SPRITECHIP_MAX_PAIRS);
    for (size_t i = 0; i < count; i++)
        dump_pair(dump, &contacts[i]);
    return true;
}

static bool end_frame(struct exporter *exporter)
{
    const struct machine *machine = exporter->machine;

    if (exporter->gif) {
        const struct picture frame = screen_picture(&machine->screen);

        if (gif_writer_add(exporter->gif, &frame,
                           inspect32(machine->chip, SPRITECHIP_REG_FRAME_RATE)))
            return false; /* exporter_close() says why */
        if (gif_writer_just_resized(exporter->gif))
            fprintf(stderr, "%s: %s\n", exporter->options.gif, gif_resized_warning);
    }
    return exporter->options.dump != DUMP_PAIRS || dump_pairs(exporter);
}

static bool on_stepped(void *context, struct step step)
{
    struct exporter *exporter = context;
    const spritechip *chip = exporter->machine->chip;

    if (step.pen_latched)
        dump_pen(&exporter->dump, exporter->pens++, inspect32(chip, SPRITECHIP_REG_PEN_HIT_X),
                 inspect32(chip, SPRITECHIP_REG_PEN_HIT_Y),
                 inspect32(chip, SPRITECHIP_REG_PEN_SPRITE));

    const bool going = !step.frame_ended || end_frame(exporter);

    return dump_flush(&exporter->dump, &exporter->machine->fault) && going;
}

bool exporter_open(struct exporter *exporter, struct machine *machine,
                   const struct export_options *options)
{
    *exporter = (struct exporter){
        .options = *options,
        .machine = machine,
        .listener = {exporter, dumped_latch(options->dump), on_frame_starting, on_line, on_stepped},
        .dump.json = options->json,
    };
    machine->listener = &exporter->listener;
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
    if (!machine_ensure_picture(exporter->machine))
        return false;

    const struct picture picture = screen_picture(&exporter->machine->screen);

    return check_written(exporter, path, picture_save(path, &picture));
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
    free(exporter->dump.pending.items);
    return status;
}
