#include "trace/player.h"

#include <inttypes.h>
#include <string.h>

#include "image/expected.h"
#include "machine/names.h"
#include "trace/reader.h"

enum { REPORTED_FAILURES = 20 };

static void print_and_free(const struct trace_player *player, text_buffer *text)
{
    fprintf(stderr, "%s\n", text->items);
    if (player->echo)
        player->echo(player->context, text->items, true);
    free(text->items);
}

static void report(const struct trace_player *player, const struct trace_entry *entry,
                   const char *what, const char *detail)
{
    text_buffer text = {0};

    append_format(&text, "%s:%" PRIu64 ": %s (frame %" PRIu64 ", line %u", player->path,
                  entry->line_number, what, entry->event.at.frame, entry->event.at.line);
    if (entry->event.at.clock)
        append_format(&text, ", clock %u", entry->event.at.clock);
    append_format(&text, ")%s", detail);
    print_and_free(player, &text);
}

static void fail_check(struct trace_player *player, const struct trace_entry *entry,
                       const char *what, const char *detail)
{
    if (++player->failures <= REPORTED_FAILURES)
        report(player, entry, what, detail);
}

/* Says which of the named bits at an address differ, as "; STATUS_FRAME is clear in the model". */
static void name_wrong_bits(text_buffer *text, const struct machine *machine, uint32_t address,
                            unsigned got, unsigned wrong)
{
    const spritechip_symbol *reg = status_register_at(machine->chip, machine->model, address);

    for (const spritechip_symbol *bit = machine->model->symbols; reg && bit->name; bit++) {
        if (!is_bit_of(bit, reg) || !(bit->value & wrong))
            continue;
        if (bit->value & (bit->value - 1))
            append_format(text, "; %s is %u in the model", bit->name, got & bit->value);
        else
            append_format(text, "; %s is %s in the model", bit->name,
                          got & bit->value ? "set" : "clear");
    }
}

static void check_read(struct trace_player *player, const struct trace_entry *entry)
{
    const unsigned got = entry->event.value_read[0];
    const unsigned wrong = (got ^ entry->expected) & entry->mask;
    char what[80], mask[32] = "";
    text_buffer bits = {0};

    player->checks += entry->mask != 0;
    if (!wrong)
        return;
    if (entry->mask != UINT8_MAX)
        snprintf(mask, sizeof mask, " under mask %02X", entry->mask);
    snprintf(what, sizeof what, "read %X gave %02X, expected %02X%s", entry->event.address, got,
             entry->expected, mask);
    name_wrong_bits(&bits, player->run->machine, entry->event.address, got, wrong);
    fail_check(player, entry, what, bits.items ? bits.items : "");
    free(bits.items);
}

static bool check_picture(struct trace_player *player, const struct trace_entry *entry,
                          struct fault *fault)
{
    const char *name = (const char *)entry->bytes;
    text_buffer home = {0}, path = {0}, message = {0};

    if (!player->run->machine->screen.has_frame)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s:%" PRIu64
                    ": no whole frame has been drawn yet; frame 0 is checked at \"1 0\"",
                    player->path, entry->line_number);
    append_text(&home, player->path, (size_t)(base_name(player->path) - player->path));
    append_format(&path, "%s%s", path_is_absolute(name) ? "" : home.items, name);

    const struct picture got = screen_picture(&player->run->machine->screen);
    const enum comparison result = compare_picture(
        &(struct expected_picture){path.items, home.items, player->update}, &got, &message);

    player->checks++;
    if (result == PICTURE_DIFFERS)
        fail_check(player, entry, message.items, "");
    else if (result == PICTURE_WRITTEN)
        report(player, entry, message.items, "");
    else if (result == PICTURE_NOT_WRITTEN)
        fail(fault, STATUS_BAD_INPUT, "%s:%" PRIu64 ": %s", player->path, entry->line_number,
             message.items);
    free(home.items);
    free(path.items);
    free(message.items);
    return result != PICTURE_NOT_WRITTEN;
}

static bool wait_for_entry(const struct trace_player *player, const struct trace_entry *entry,
                           struct fault *fault)
{
    struct run *run = player->run;
    struct machine *machine = run->machine;
    const struct moment at = entry->event.at;

    while (is_before(machine_now(machine), line_start(at.frame, at.line))) {
        const bool is_in_frame = machine->frame == at.frame;

        if (!run_wait(run, is_in_frame ? at.line : 0, false)) {
            *fault = run->fault;
            return false;
        }
        if (is_in_frame && machine->frame > at.frame && machine->frame_lines <= at.line)
            return fail(
                fault, STATUS_BAD_INPUT,
                "%s:%" PRIu64 ": frame %" PRIu64 " has no line %u; the program ended it on line %u",
                player->path, entry->line_number, at.frame, at.line, machine->frame_lines - 1);
    }
    if (is_same_line(machine_now(machine), at))
        machine_move_to_clock(machine, at.clock);
    return true;
}

static bool play_event(struct trace_player *player, struct trace_entry *entry, struct fault *fault)
{
    struct event *event = &entry->event;

    if (event->kind == EVENT_INPUT)
        run_set_controls(player->run, event->controls);
    else if (machine_apply(player->run->machine, event) != SPRITECHIP_OK)
        return fail(fault, STATUS_LIMIT, "%s:%" PRIu64 ": out of memory", player->path,
                    entry->line_number);
    if (event->kind == EVENT_READ)
        check_read(player, entry);
    return true;
}

bool trace_play(struct trace_player *player, struct fault *fault)
{
    struct trace_reader *reader = trace_reader_follow(player->path, player->feed, fault);
    const uint8_t file =
        history_file_number(&player->run->history, player->path, strlen(player->path));
    struct trace_entry entry;
    bool going = reader, ended = false;

    while (going && trace_reader_next(reader, &entry) && wait_for_entry(player, &entry, fault)) {
        entry.event.source.line = (uint32_t)entry.line_number;
        entry.event.source.file = file;
        run_offer_seed(player->run, trace_reader_seed(reader));
        ended = entry.kind == TRACE_END;
        going = !ended && (entry.kind == TRACE_PICTURE ? check_picture(player, &entry, fault)
                                                       : play_event(player, &entry, fault));
        if (going && entry.seems_cut)
            report(player, &entry, "the trace seems cut short; this line was played as it stands",
                   "");
    }
    trace_reader_close(reader);
    if (player->failures > REPORTED_FAILURES) {
        text_buffer text = {0};

        append_format(&text, "%s: %" PRIu64 " checks failed in all", player->path,
                      player->failures);
        print_and_free(player, &text);
    }
    return ended;
}
