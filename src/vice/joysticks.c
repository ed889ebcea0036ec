#include "vice/joysticks.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* In the order of a port's bits. */
static const char *const buttons[] = {"up", "down", "left", "right", "a"};
static const char replay_heading[] = "spritechip vice replay 1\n";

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
static uint8_t switch_named(const char *name, size_t length)
{
    for (size_t i = 0; i < LENGTH(buttons); i++)
        if (strlen(buttons[i]) == length && !strncmp(name, buttons[i], length))
            return (uint8_t)(1 << i);
    return 0;
}

bool parse_input(const char *text, joystick_changes *changes, struct fault *fault)
{
    while (*(text += strspn(text, " ;"))) {
        const bool has_frame = isdigit((unsigned char)*text);
        char *after_frame;
        struct joysticks change = {.frame = strtoull(text, &after_frame, 10)};

        for (text = after_frame; *text && *text != ';'; text += strspn(text, " ")) {
            const size_t length = strcspn(text, " ;");

            change.held[CONTROL_PORT_2] |= switch_named(text, length);
            text += length;
        }
        if (!has_frame || !add_change(changes, change))
            return fail(fault, STATUS_BAD_INPUT,
                        "$SPRITECHIP_INPUT must be \"FRAME BUTTON...;\" for each change, in order");
    }
    return true;
}

void append_buttons(text_buffer *text, uint8_t held)
{
    for (size_t i = 0; i < LENGTH(buttons); i++)
        if (held >> i & 1)
            append_format(text, " %s", buttons[i]);
}

void start_replay(FILE *replay)
{
    fputs(replay_heading, replay);
}

void add_to_replay(FILE *replay, const struct joysticks *change)
{
    fprintf(replay, "%" PRIu64 " %02X %02X\n", change->frame, change->held[CONTROL_PORT_1],
            change->held[CONTROL_PORT_2]);
}

bool read_replay(const char *path, joystick_changes *changes, struct fault *fault)
{
    FILE *replay = fopen(path, "rb");
    char line[64];

    if (!replay)
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", path, strerror(errno));

    bool is_good = fgets(line, sizeof line, replay) && !strcmp(line, replay_heading);

    while (is_good && fgets(line, sizeof line, replay)) {
        char *rest;
        struct joysticks change = {.frame = strtoull(line, &rest, 10)};

        for (int port = 0; port < CONTROL_PORTS; port++)
            change.held[port] = strtoul(rest, &rest, 16) & JOYSTICK_SWITCHES;
        is_good = *rest == '\n' && add_change(changes, change);
    }
    fclose(replay);
    return is_good || fail(fault, STATUS_BAD_INPUT, "%s: this is not a replay for VICE", path);
}
