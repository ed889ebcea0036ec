#include "window/controls/commands.h"

#include "window/capture.h"
#include "window/playback/accesses.h"
#include "window/playback/travel.h"
#include "window/tour.h"
#include "window/view/viewer.h"

/* The toolbar, the menus and the help all follow this order. */
const struct ui_command commands[] = {
    {"Space", .help = "Pause, or play on", .run = toggle_pause,
     .shortcuts = {{SDLK_SPACE, KMOD_NONE}, {SDLK_PAUSE, KMOD_NONE}}, .label = "Pause",
     .changing_label = pause_label, .icon = ICON_PAUSE, .icon_when_on = ICON_PLAY,
     .state = pause_state},
    {"Shift+F8", .help = "Go back one frame", .run = step_frame_back,
     .shortcuts = {{SDLK_F8, KMOD_SHIFT}}, .repeats = true, .label = "Frame", .compact_label = "",
     .icon = ICON_FRAME_BACK, .starts_group = true},
    {"Shift+F7", .help = "Go back one line", .run = step_line_back,
     .shortcuts = {{SDLK_F7, KMOD_SHIFT}}, .repeats = true, .label = "Line", .compact_label = "",
     .icon = ICON_LINE_BACK},
    {"Shift+A", .help = "Go back to the previous read or write", .run = go_to_previous_access,
     .shortcuts = {{SDLK_a, KMOD_SHIFT}}, .repeats = true, .label = "Previous access",
     .icon = ICON_PREVIOUS, .is_icon_only = true, .is_minor = true, .state = access_state},
    {"A", .help = "Go on to the next read or write of the chip", .run = go_to_next_access,
     .shortcuts = {{SDLK_a, KMOD_NONE}}, .repeats = true, .label = "Access", .icon = ICON_NEXT,
     .is_minor = true, .state = access_state},
    {"F7", .help = "Draw one more line", .run = step_line, .shortcuts = {{SDLK_F7, KMOD_NONE}},
     .repeats = true, .label = "Line", .compact_label = "", .icon = ICON_LINE},
    {"F8", .help = "Draw to the end of the frame", .run = step_frame,
     .shortcuts = {{SDLK_F8, KMOD_NONE}}, .repeats = true, .label = "Frame", .compact_label = "",
     .icon = ICON_FRAME},
    {"End", .help = "Return to the present, or to the live game", .run = go_to_present,
     .shortcuts = {{SDLK_END, KMOD_NONE}}, .label = "Present", .state = present_state},

    {"F6", .help = "Pause whenever two objects start to touch", .run = toggle_breakpoint,
     .shortcuts = {{SDLK_F6, KMOD_NONE}}, .label = "Break on hit", .compact_label = "Break",
     .icon = ICON_UNTICKED, .icon_when_on = ICON_TICKED, .state = breakpoint_state,
     .starts_group = true},
    {"Shift+F6", .help = "Go back to the last time a pair began to touch",
     .run = travel_to_last_hit, .shortcuts = {{SDLK_F6, KMOD_SHIFT}}, .repeats = true,
     .label = "Last hit"},
    {"Shift+N", .help = "Go to the previous finding", .run = go_to_previous_finding,
     .shortcuts = {{SDLK_n, KMOD_SHIFT}}, .repeats = true, .label = "Previous finding",
     .icon = ICON_PREVIOUS, .is_icon_only = true, .is_minor = true, .state = finding_state,
     .starts_group = true},
    {"N", .help = "Go to the next finding, such as a flicker", .run = go_to_next_finding,
     .shortcuts = {{SDLK_n, KMOD_NONE}}, .repeats = true, .label = "Next finding",
     .icon = ICON_NEXT, .is_minor = true, .state = finding_state},

    {"Click", .help = "Select a sprite, and learn why it shows or not"},
    {"Shift+click", .help = "Ask why it and the selected one collide or not"},
    {"Drag", .help = "Move a sprite"},
    {"Arrows", .help = "Steer in a game; a game pad works too"},
    {"Z", .help = "Press a game's button A"},
    {"X", .help = "Press a game's button B"},

    {"Backspace", .help = "Rewind while the key is held", .run = start_rewind,
     .shortcuts = {{SDLK_BACKSPACE, KMOD_NONE}}, .release = stop_rewind},
    {"Tab", .help = "Fast-forward while the key is held", .run = start_fast_forward,
     .shortcuts = {{SDLK_TAB, KMOD_NONE}}, .release = stop_fast_forward},
    {"-", .help = "Run slower, until you can watch the beam", .run = run_slower,
     .shortcuts = {{SDLK_MINUS, KMOD_NONE}, {SDLK_KP_MINUS, KMOD_NONE}}, .repeats = true,
     .label = "Slower", .icon = ICON_MINUS, .is_minor = true, .starts_group = true,
     .is_icon_only = true},
    {NULL, .help = "The speed. Click to make it normal", .run = run_at_normal_speed,
     .label = "1/1000", .changing_label = speed_label, .state = speed_state, .is_minor = true},
    /* On many layouts = is the + key without Shift. */
    {"+", .help = "Run faster", .run = run_faster,
     .shortcuts = {{SDLK_PLUS, KMOD_NONE}, {SDLK_EQUALS, KMOD_NONE}, {SDLK_KP_PLUS, KMOD_NONE}},
     .repeats = true, .label = "Faster", .icon = ICON_PLUS, .is_minor = true, .is_icon_only = true},

    {"PgUp", .help = "Show the judge's previous case", .run = request_previous_case,
     .shortcuts = {{SDLK_PAGEUP, KMOD_NONE}}, .repeats = true, .label = "Case",
     .icon = ICON_PREVIOUS, .state = previous_case_state, .starts_group = true},
    {"PgDn", .help = "Show the judge's next case", .run = request_next_case,
     .shortcuts = {{SDLK_PAGEDOWN, KMOD_NONE}}, .repeats = true, .label = "Case", .icon = ICON_NEXT,
     .state = next_case_state},

    {"Ctrl+Home", .help = "Start again from the first frame", .run = request_restart,
     .shortcuts = {{SDLK_HOME, KMOD_CTRL}}, .label = "Restart", .is_minor = true,
     .starts_group = true},
    {"Ctrl+R", .help = "Reload the file, and keep the place if paused", .run = request_reload,
     .shortcuts = {{SDLK_r, KMOD_CTRL}}},
    {"Drop a file", .help = "Open a script, a trace or a judge input"},
    {NULL, .help = "Open one of the games and demos", .label = "ROMs", .opens = MENU_ROMS,
     .state = roms_state},
    {NULL, .help = "Show the sprites, the contacts and why", .run = toggle_details,
     .label = "Details", .state = details_state},

    {"F4", .help = "View in turn the patterns, maps and palette", .run = viewer_cycle,
     .shortcuts = {{SDLK_F4, KMOD_NONE}}, .label = "View", .opens = MENU_VIEW, .state = view_state,
     .is_minor = true},
    {"Wheel", .help = "Zoom at the pointer, or scroll a list"},
    {"Right-drag", .help = "Move the picture"},
    {"Home", .help = "Fit the picture to the window", .run = fit_camera,
     .shortcuts = {{SDLK_HOME, KMOD_NONE}}, .label = "Fit the picture", .menu = MENU_VIEW},
    {"F5", .help = "Pause whenever the selected object changes", .run = toggle_watchpoint,
     .shortcuts = {{SDLK_F5, KMOD_NONE}}, .label = "Watch the selected object", .menu = MENU_VIEW,
     .state = watchpoint_state},
    {"Backquote", .help = "Open or close the Lua console", .run = toggle_console,
     .shortcuts = {{SDLK_BACKQUOTE, KMOD_NONE}}, .label = "Lua console", .menu = MENU_VIEW,
     .state = console_state},
    {"Ctrl+V", .help = "Paste into the console", .run = paste_into_console,
     .shortcuts = {{SDLK_v, KMOD_CTRL}}},
    {"F3", .help = "Switch between Sprites and Writes", .run = next_upper_tab,
     .shortcuts = {{SDLK_F3, KMOD_NONE}}},
    {"F10", .help = "Switch between Contacts, Tiles and Latches", .run = next_lower_tab,
     .shortcuts = {{SDLK_F10, KMOD_NONE}}},
    {"F2", .help = "Hide or show all but the picture", .run = toggle_panels,
     .shortcuts = {{SDLK_F2, KMOD_NONE}}},
    {"F11", .help = "Enter or leave full screen", .run = toggle_full_screen,
     .shortcuts = {{SDLK_F11, KMOD_NONE}, {SDLK_RETURN, KMOD_ALT}}, .label = "Full screen",
     .menu = MENU_VIEW, .state = full_screen_state},

    {NULL, .help = "Save a screenshot, a GIF or the scene", .label = "Save", .opens = MENU_SAVE,
     .state = gif_state, .is_minor = true},
    {"F12", .help = "Save a screenshot", .run = capture_screenshot,
     .shortcuts = {{SDLK_F12, KMOD_NONE}}, .label = "Screenshot", .menu = MENU_SAVE},
    {"F9", .help = "Start or stop recording a GIF", .run = toggle_gif,
     .shortcuts = {{SDLK_F9, KMOD_NONE}}, .label = "Record a GIF", .menu = MENU_SAVE,
     .state = gif_state},
    {"Ctrl+S", .help = "Save the scene as a Lua script", .run = capture_scene,
     .shortcuts = {{SDLK_s, KMOD_CTRL}}, .label = "Scene, as a script", .menu = MENU_SAVE},

    {"F1", .help = "Show or hide the list of keys", .run = toggle_help,
     .shortcuts = {{SDLK_F1, KMOD_NONE}}, .label = "Help", .state = help_state, .is_minor = true},
    {NULL, .help = "Findings, speed, restart, viewers, saving, help", .label = "More",
     .opens = MENU_MORE, .state = more_state},
    {"Esc", .help = "Close what is open, or clear the selection", .run = close_something,
     .shortcuts = {{SDLK_ESCAPE, KMOD_NONE}}},
    {"Ctrl+Q", .help = "Quit", .run = request_quit, .shortcuts = {{SDLK_q, KMOD_CTRL}}},
};

const size_t command_count = LENGTH(commands);

static const struct ui_command *find_shortcut(SDL_Keycode key, SDL_Keymod modifier)
{
    for (const struct ui_command *command = commands; command < commands + command_count; command++)
        for (size_t i = 0; i < LENGTH(command->shortcuts) && command->shortcuts[i].key; i++)
            if (command->shortcuts[i].key == key && command->shortcuts[i].modifier == modifier)
                return command;
    return NULL;
}

/* Some layouts need Shift or Alt to type a key at all, so those count only where they are bound. */
const struct ui_command *command_for_key(SDL_Keycode key, unsigned modifiers)
{
    const struct ui_command *command = NULL;

    if (modifiers & KMOD_CTRL)
        return find_shortcut(key, KMOD_CTRL);
    if (modifiers & KMOD_SHIFT)
        command = find_shortcut(key, KMOD_SHIFT);
    if (!command && modifiers & KMOD_ALT)
        command = find_shortcut(key, KMOD_ALT);
    return command ? command : find_shortcut(key, KMOD_NONE);
}

enum command_state command_state(const struct ui *ui, const struct ui_command *command)
{
    return command->state ? command->state(ui) : COMMAND_READY;
}

const struct ui_command *command_in_help(int64_t n)
{
    for (size_t i = 0; i < command_count; i++)
        if (commands[i].key_name && n-- == 0)
            return &commands[i];
    return NULL;
}

void commands_init(struct ui *ui)
{
    while (command_in_help(ui->lists.help_items))
        ui->lists.help_items++;
}
