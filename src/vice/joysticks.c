#include "vice/joysticks.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { LINE_BYTES = 128 };

/* In the order of a port's bits. */
static const char *const buttons[] = {"up", "down", "left", "right", "a"};
static const char replay_heading[] = "spritechip vice replay 1";

/* False if time goes back. */
static bool add_change(joystick_changes *changes, struct joysticks change)
{
    const struct joysticks *last = changes->count ? &changes->items[changes->count - 1] : NULL;

    if (last && change.frame < last->frame)
        return false;
    if (last && change.frame == last->frame)
        changes->count--;
    *EXTEND(*changes, 1) = change;
    return true;
}

/* Gives 0 for a button that a joystick lacks. */
static uint8_t switch_named(const char *name)
{
    for (size_t i = 0; i < LENGTH(buttons); i++)
        if (!strcmp(name, buttons[i]))
            return (uint8_t)(1 << i);
    return 0;
}

/* Takes the next line, without its end. */
static bool read_line(FILE *file, char line[LINE_BYTES])
{
    if (!fgets(line, LINE_BYTES, file))
        return false;
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

bool read_input(const char *path, joystick_changes *changes, struct fault *fault)
{
    FILE *input = fopen(path, "rb");
    char line[LINE_BYTES];
    bool is_good = true;

    if (!input)
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", path, strerror(errno));
    while (is_good && read_line(input, line)) {
        char *rest;
        struct joysticks change = {.frame = strtoull(line, &rest, 10)};

        for (const char *name = strtok(rest, " "); name; name = strtok(NULL, " "))
            change.held[CONTROL_PORT_2] |= switch_named(name);
        is_good = isdigit((unsigned char)*line) && add_change(changes, change);
    }
    fclose(input);
    return is_good ||
           fail(fault, STATUS_BAD_INPUT,
                "%s: expected a line \"FRAME BUTTON...\" for each change, in order", path);
}

void append_buttons(text_buffer *text, uint8_t held)
{
    for (size_t i = 0; i < LENGTH(buttons); i++)
        if (held >> i & 1)
            append_format(text, " %s", buttons[i]);
}

void start_replay(FILE *replay)
{
    fprintf(replay, "%s\n", replay_heading);
}

void add_to_replay(FILE *replay, const struct joysticks *change)
{
    fprintf(replay, "%" PRIu64 " %02X %02X\n", change->frame, change->held[CONTROL_PORT_1],
            change->held[CONTROL_PORT_2]);
}

bool read_replay(const char *path, joystick_changes *changes, struct fault *fault)
{
    FILE *replay = fopen(path, "rb");
    char line[LINE_BYTES];

    if (!replay)
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", path, strerror(errno));

    bool is_good = read_line(replay, line) && !strcmp(line, replay_heading);

    while (is_good && read_line(replay, line)) {
        char *rest;
        struct joysticks change = {.frame = strtoull(line, &rest, 10)};

        for (int port = 0; port < CONTROL_PORTS; port++)
            change.held[port] = strtoul(rest, &rest, 16) & JOYSTICK_SWITCHES;
        is_good = rest != line && !*rest && add_change(changes, change);
    }
    fclose(replay);
    return is_good || fail(fault, STATUS_BAD_INPUT, "%s: this is not a replay for VICE", path);
}
