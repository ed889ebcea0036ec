#include <SDL_clipboard.h>

#include "window/capture.h"
#include "window/input.h"

enum { STICK_THRESHOLD = 12000 };

static void set_buttons(struct desk *desk, uint32_t *held, uint32_t buttons, bool down)
{
    if (down)
        desk->pressed |= buttons & ~*held;
    *held = down ? *held | buttons : *held & ~buttons;
}

/* `codes` is in the order of enum button. */
static uint32_t button_of(const int codes[BUTTON_B + 1], int code)
{
    for (int button = 0; button <= BUTTON_B; button++)
        if (codes[button] == code)
            return 1U << button;
    return 0;
}

static uint32_t key_button(SDL_Keycode key)
{
    return button_of((const int[]){SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN, SDLK_z, SDLK_x}, key);
}

static uint32_t pad_button(int button)
{
    return button_of((const int[]){SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                   SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                   SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
                                   SDL_CONTROLLER_BUTTON_B},
                     button);
}

static void move_stick(struct desk *desk, const SDL_ControllerAxisEvent *event)
{
    const uint32_t less =
        1U << (event->axis == SDL_CONTROLLER_AXIS_LEFTX ? BUTTON_LEFT : BUTTON_UP);

    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY)
        return;
    set_buttons(desk, &desk->stick_held, less, event->value < -STICK_THRESHOLD);
    set_buttons(desk, &desk->stick_held, less << 1, event->value > STICK_THRESHOLD);
}

static void turn_case(struct desk *desk, int by)
{
    struct subject *subject = &desk->subject;
    const int64_t number = (int64_t)subject->case_number + by;

    if (number >= 1 && number <= (int64_t)subject->cases) {
        subject->case_number = (size_t)number;
        desk->request = REQUEST_CASE;
    }
}

/* Esc closes one thing at a time, and never the window. */
static void close_something(struct desk *desk)
{
    if (desk->help)
        desk->help = false;
    else if (desk->console.open)
        desk->console.open = false;
    else if (desk->error[0])
        desk->error[0] = '\0';
    else
        desk_select(desk, SPRITECHIP_NO_SPRITE);
}

static void toggle_pause(struct desk *desk)
{
    desk->paused = !desk->paused;
    desk->steps = 0;
}

static void step(struct desk *desk, bool whole_frame)
{
    const struct runner *runner = desk->runner;

    desk->paused = true;
    desk->steps += whole_frame ? runner->height - (runner->line + desk->steps) % runner->height : 1;
}

static void press_with_control(struct desk *desk, SDL_Keycode key)
{
    if (key == SDLK_r) {
        desk->request = REQUEST_RELOAD;
    } else if (key == SDLK_s) {
        capture_scene(desk);
    } else if (key == SDLK_v && desk->console.open) {
        char *text = SDL_GetClipboardText();

        console_type(&desk->console, text);
        SDL_free(text);
    }
}

/* Keys that act once however long they are held, and with the console open too. */
static void press_switch(struct desk *desk, SDL_Keycode key)
{
    switch (key) {
    case SDLK_BACKQUOTE:
        desk->console.open = !desk->console.open;
        break;
    case SDLK_ESCAPE:
        close_something(desk);
        break;
    case SDLK_PAUSE:
        toggle_pause(desk);
        break;
    case SDLK_F1:
        desk->help = !desk->help;
        break;
    case SDLK_F2:
        desk->panels = !desk->panels;
        desk_resize(desk, desk->layout.whole.w, desk->layout.whole.h, desk->density);
        break;
    case SDLK_F6:
        breakpoint_set(&desk->breakpoint, desk->runner->chip, !desk->breakpoint.on);
        desk_notice(desk, "break on collision is %s", desk->breakpoint.on ? "on" : "off");
        break;
    case SDLK_F9:
        capture_toggle_film(desk);
        break;
    case SDLK_F11:
        desk->full_screen = !desk->full_screen;
        break;
    case SDLK_F12:
        capture_screenshot(desk);
        break;
    default:
        break;
    }
}

/* Keys that the console takes for itself while it is open. */
static void press_plain(struct desk *desk, SDL_Keycode key, bool repeat)
{
    if (key == SDLK_SPACE && !repeat)
        toggle_pause(desk);
    else if (key == SDLK_TAB)
        desk->fast_forward = true;
    else if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
        pacer_change_speed(&desk->pacer, -1);
    else if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS)
        pacer_change_speed(&desk->pacer, 1);
    else if (key == SDLK_HOME)
        desk_fit(desk);
    else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN)
        turn_case(desk, key == SDLK_PAGEUP ? -1 : 1);
    else
        set_buttons(desk, &desk->keys_held, key_button(key), true);
}

static void press(struct desk *desk, const SDL_KeyboardEvent *event)
{
    /* Many layouts have no backquote of its own; the key left of 1 stands in. */
    const SDL_Keycode key =
        event->keysym.scancode == SDL_SCANCODE_GRAVE ? SDLK_BACKQUOTE : event->keysym.sym;
    const bool alt_enter = key == SDLK_RETURN && event->keysym.mod & KMOD_ALT;
    const bool control = event->keysym.mod & KMOD_CTRL;

    if (!event->repeat && control)
        press_with_control(desk, key);
    else if (!event->repeat)
        press_switch(desk, alt_enter ? SDLK_F11 : key);
    desk->console.opening = key == SDLK_BACKQUOTE;
    if (control || alt_enter)
        return;
    if (key == SDLK_F7 || key == SDLK_F8)
        step(desk, key == SDLK_F8);
    else if (desk->console.open)
        console_key(&desk->console, key);
    else
        press_plain(desk, key, event->repeat);
}

bool asks_to_quit(const SDL_Event *event)
{
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_q &&
            event->key.keysym.mod & KMOD_CTRL);
}

void handle_event(struct desk *desk, const SDL_Event *event)
{
    if (asks_to_quit(event))
        desk->request = REQUEST_QUIT;
    switch (event->type) {
    case SDL_DROPFILE:
        snprintf(desk->dropped, sizeof desk->dropped, "%s", event->drop.file);
        desk->request = REQUEST_OPEN;
        break;
    case SDL_KEYDOWN:
        press(desk, &event->key);
        break;
    case SDL_KEYUP:
        desk->fast_forward &= event->key.keysym.sym != SDLK_TAB;
        set_buttons(desk, &desk->keys_held, key_button(event->key.keysym.sym), false);
        break;
    case SDL_TEXTINPUT:
        if (desk->console.open && !desk->console.opening)
            console_type(&desk->console, event->text.text);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_buttons(desk, &desk->pad_held, pad_button(event->cbutton.button), event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_stick(desk, &event->caxis);
        break;
    default:
        handle_pointer(desk, event);
    }
}
