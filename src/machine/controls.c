#include "machine/controls.h"

const struct controls no_controls = {.x = -1, .y = -1};
const char *const button_names[BUTTONS] = {"left", "right", "up", "down", "a", "b"};

uint32_t button_named(const char *name)
{
    if (equals_any_case(name, "z") || equals_any_case(name, "x"))
        return 1U << (equals_any_case(name, "z") ? BUTTON_A : BUTTON_B);
    for (int button = 0; button < BUTTONS; button++)
        if (equals_any_case(name, button_names[button]))
            return 1U << button;
    return 0;
}

bool controls_equal(struct controls a, struct controls b)
{
    return a.held == b.held && a.pointer_down == b.pointer_down && a.x == b.x && a.y == b.y;
}
