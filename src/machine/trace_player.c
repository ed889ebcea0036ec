#include "machine/trace_player.h"

#include <inttypes.h>
#include <string.h>

#include "image/expected.h"
#include "machine/trace_reader.h"

enum { REPORTED_FAILURES = 20 };

static void say(const struct trace_player *player, text_buffer *text)
{
    fprintf(stderr, "%s\n", text->items);
    if (player->echo)
        player->echo(player->context, text->items, true);
    free(text->items);
}

static void report(const struct trace_player *player, const struct trace_event *event,
                   const char *what)
{
    text_buffer text = {0};

    append_format(&text, "%s:%" PRIu64 ": %s (frame %" PRIu64 ", line %u)", player->path,
                  event->line_number, what, event->at.frame, event->at.line);
    say(player, &text);
}

static void fail_check(struct trace_player *player, const struct trace_event *event,
                       const char *what)
{
    if (++player->failures <= REPORTED_FAILURES)
        report(player, event, what);
}

static void check_read(struct trace_player *player, const struct trace_event *event)
{
    const unsigned got = (unsigned)machine_peek(player->machine, event->address, 1);
    char what[80], mask[32] = "";

    player->checks += event->mask != 0;
    if (!((got ^ event->bytes[0]) & event->mask))
        return;
    if (event->mask != UINT8_MAX)
        snprintf(mask, sizeof mask, " under mask %02X", event->mask);
    snprintf(what, sizeof what, "read %X gave %02X, expected %02X%s", event->address, got,
             event->bytes[0], mask);
    fail_check(player, event, what);
}

static bool check_picture(struct trace_player *player, const struct trace_event *event,
                          struct fault *fault)
{
    const char *name = (const char *)event->bytes;
    text_buffer home = {0}, path = {0}, message = {0};

    if (!player->machine->screen.has_frame)
        return fail(fault, STATUS_BAD_INPUT,
                    "%s:%" PRIu64
                    ": no whole frame has been drawn yet; frame 0 is checked at \"1 0\"",
                    player->path, event->line_number);
    append_text(&home, player->path, (size_t)(base_name(player->path) - player->path));
    append_format(&path, "%s%s", path_is_absolute(name) ? "" : home.items, name);

    const struct picture got = screen_picture(&player->machine->screen);
    const enum comparison result = compare_picture(
        &(struct expected_picture){path.items, home.items, player->update}, &got, &message);

    player->checks++;
    if (result == PICTURE_DIFFERS)
        fail_check(player, event, message.items);
    else if (result == PICTURE_WRITTEN)
        report(player, event, message.items);
    else if (result == PICTURE_NOT_WRITTEN)
        fail(fault, STATUS_BAD_INPUT, "%s:%" PRIu64 ": %s", player->path, event->line_number,
             message.items);
    free(home.items);
    free(path.items);
    free(message.items);
    return result != PICTURE_NOT_WRITTEN;
}

static bool wait_until(struct machine *machine, struct moment at, struct fault *fault)
{
    while (is_before(machine_now(machine), at)) {
        if (!machine_wait(machine, machine->frame < at.frame ? 0 : at.line, false)) {
            *fault = machine->fault;
            return false;
        }
    }
    return true;
}

static bool play_event(struct trace_player *player, const struct trace_event *event,
                       struct fault *fault)
{
    struct machine *machine = player->machine;

    if (machine->options.history == HISTORY_LONG)
        machine_set_source(machine, player->path, strlen(player->path),
                           (uint32_t)event->line_number);
    switch (event->kind) {
    case TRACE_CHIP:
        return machine_power_on(machine, &event->chip) == SPRITECHIP_OK ||
               fail(fault, STATUS_LIMIT, "%s:%" PRIu64 ": out of memory", player->path,
                    event->line_number);
    case TRACE_WRITE:
    case TRACE_SEND:
        (event->kind == TRACE_SEND ? machine_send : machine_write)(machine, event->address,
                                                                   event->bytes, event->size);
        return true;
    case TRACE_READ:
        check_read(player, event);
        return true;
    case TRACE_PICTURE:
        return check_picture(player, event, fault);
    case TRACE_INPUT:
        machine_set_controls(machine, event->controls);
        return true;
    default:
        return true;
    }
}

bool trace_play(struct trace_player *player, struct fault *fault)
{
    struct trace_reader *reader = trace_reader_open(player->path, fault);
    struct trace_event event;
    bool ended = false;

    while (reader && !ended && trace_reader_next(reader, &event) &&
           wait_until(player->machine, event.at, fault) && play_event(player, &event, fault))
        ended = event.kind == TRACE_END;
    trace_reader_close(reader);
    if (player->failures > REPORTED_FAILURES) {
        text_buffer text = {0};

        append_format(&text, "%s: %" PRIu64 " checks failed in all", player->path,
                      player->failures);
        say(player, &text);
    }
    return ended;
}
