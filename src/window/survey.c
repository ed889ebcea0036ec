#include "window/survey.h"

static void end_survey(struct survey *survey)
{
    tracker_finish(survey->run.tracker);
    trace_reader_close(survey->reader);
    survey->reader = NULL;
}

struct survey *survey_start(const char *path, const struct feed *feed,
                            const struct run_options *options)
{
    struct survey *survey = check_alloc(calloc(1, sizeof *survey));

    run_init(&survey->run,
             &(struct run_options){.limited = options->limited, .frames = options->frames});
    findings_init(&survey->findings, run_follow_objects(&survey->run));
    survey->reader = trace_reader_follow(path, feed, &survey->fault);
    survey->is_fed = feed;
    return survey;
}

void survey_free(struct survey *survey)
{
    if (!survey)
        return;
    trace_reader_close(survey->reader);
    findings_free(&survey->findings);
    run_free(&survey->run);
    free(survey->frames.items);
    free(survey);
}

static bool play_entry(struct survey *survey)
{
    struct trace_entry *entry = &survey->entry;

    if (entry->kind == TRACE_END)
        return false;
    if (is_same_line(machine_now(survey->run.machine), entry->event.at))
        machine_move_to_clock(survey->run.machine, entry->event.at.clock);
    if (entry->kind == TRACE_EVENT &&
        machine_apply(survey->run.machine, &entry->event) != SPRITECHIP_OK)
        return false;
    if (survey->frames.count < survey->run.machine->power_ons)
        *EXTEND(survey->frames, 1) = 0;
    survey->has_entry = false;
    return true;
}

static bool read_entry(struct survey *survey)
{
    survey->has_entry = trace_reader_try_next(survey->reader, &survey->entry);
    survey->is_waiting = !survey->has_entry && survey->fault.status == STATUS_FINE;
    return survey->has_entry || survey->is_waiting;
}

void survey_step(struct survey *survey)
{
    const struct machine *machine = survey->run.machine;
    const struct moment due = survey->entry.event.at;
    bool going;

    if (!survey->has_entry) {
        going = read_entry(survey);
    } else if (is_before(machine_now(machine), line_start(due.frame, due.line))) {
        going = run_step(&survey->run, machine_lines_until(machine, due));
        survey->frames.items[survey->frames.count - 1] = machine->frame;
    } else {
        going = play_entry(survey);
    }
    if (!going)
        end_survey(survey);
}
