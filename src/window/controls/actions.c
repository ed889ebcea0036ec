#include "window/controls/actions.h"

#include <SDL.h>

#include "window/capture.h"
#include "window/lists.h"
#include "window/objects.h"
#include "window/playback/live.h"
#include "window/playback/travel.h"
#include "window/tour.h"

void toggle_pause(struct ui *ui)
{
    playback_set_paused(&ui->playback, !ui_paused(ui));
}

void step_line(struct ui *ui)
{
    playback_step(&ui->playback, 1);
}

void step_frame(struct ui *ui)
{
    const uint32_t height = ui->shown->height, line = ui->shown->line + ui->playback.lines_left;

    playback_step(&ui->playback, height - line % height);
}

void step_line_back(struct ui *ui)
{
    travel_back(ui, false);
}

void step_frame_back(struct ui *ui)
{
    travel_back(ui, true);
}

void go_to_present(struct ui *ui)
{
    if (game_is_live(ui))
        follow_game(ui);
    else
        travel_to_present(ui);
}

/* Goes back one frame at once, so that a short tap does something too. */
void start_rewind(struct ui *ui)
{
    travel_back(ui, true);
    playback_rewind(&ui->playback, ui->time);
}

void stop_rewind(struct ui *ui)
{
    if (ui->playback.mode == PLAYBACK_REWINDING)
        playback_pause(&ui->playback);
}

void start_fast_forward(struct ui *ui)
{
    ui->pacer.fast_forward = true;
}

void stop_fast_forward(struct ui *ui)
{
    ui->pacer.fast_forward = false;
}

void run_slower(struct ui *ui)
{
    pacer_change_speed(&ui->pacer, -1);
}

void run_faster(struct ui *ui)
{
    pacer_change_speed(&ui->pacer, 1);
}

void run_at_normal_speed(struct ui *ui)
{
    pacer_change_speed(&ui->pacer, -ui->pacer.speed);
}

void toggle_breakpoint(struct ui *ui)
{
    ui_follow_objects(ui);
    ui->breakpoint = (struct breakpoint){.on = !ui->breakpoint.on, .first_frame = ui->shown->frame};
    ui_notice(ui, "break on collision is %s", ui->breakpoint.on ? "on" : "off");
}

void toggle_watchpoint(struct ui *ui)
{
    ui->watchpoint = (struct watchpoint){.on = !ui->watchpoint.on, .sprite = SPRITECHIP_NO_SPRITE};
    ui_notice(ui, "break on a change to the selected object is %s",
              ui->watchpoint.on ? "on" : "off");
}

void request_reload(struct ui *ui)
{
    ui->request = REQUEST_RELOAD;
}

/* A reload catches up to where it was paused, so a restart first forgets the pause. */
void request_restart(struct ui *ui)
{
    playback_restart(&ui->playback, false, (struct moment){0});
    ui->request = REQUEST_RELOAD;
}

void request_quit(struct ui *ui)
{
    ui->request = REQUEST_QUIT;
}

static void request_case(struct ui *ui, size_t number)
{
    if (number < 1 || number > ui->content.cases)
        return;
    ui->content.case_number = number;
    ui->request = REQUEST_CASE;
}

void request_previous_case(struct ui *ui)
{
    request_case(ui, ui->content.case_number - 1);
}

void request_next_case(struct ui *ui)
{
    request_case(ui, ui->content.case_number + 1);
}

void toggle_gif(struct ui *ui)
{
    capture_toggle_gif(ui);
}

void fit_camera(struct ui *ui)
{
    ui->viewer.camera.fitted = true;
    if (ui->viewer.number)
        return;
    if (machine_can(ui->shown, SPRITECHIP_CAN_END_FRAME))
        ui->visible = ui_raster(ui);
    ui_fit(ui);
}

void next_upper_tab(struct ui *ui)
{
    ui_show_tab(ui, ui->lists.upper_tab == TAB_SPRITES ? TAB_WRITES : TAB_SPRITES);
}

void next_lower_tab(struct ui *ui)
{
    ui_show_tab(ui, TAB_SPRITES);
    ui_show_tab(ui, ui->lists.lower_tab + 1 < TABS ? ui->lists.lower_tab + 1 : TAB_CONTACTS);
}

void toggle_panels(struct ui *ui)
{
    ui->show_panels = !ui->show_panels;
    ui_arrange(ui);
}

void toggle_details(struct ui *ui)
{
    ui->show_details = !ui->show_details;
    ui_arrange(ui);
}

void toggle_full_screen(struct ui *ui)
{
    ui->full_screen = !ui->full_screen;
}

void toggle_help(struct ui *ui)
{
    ui->show_help = !ui->show_help;
}

void toggle_console(struct ui *ui)
{
    ui->console.open = !ui->console.open;
}

void paste_into_console(struct ui *ui)
{
    if (!ui->console.open)
        return;

    char *text = SDL_GetClipboardText();

    console_type(&ui->console, text);
    SDL_free(text);
}

/* Closes one thing at a time, and never the window. */
void close_something(struct ui *ui)
{
    if (ui->toolbar.open_menu)
        ui->toolbar.open_menu = MENU_NONE;
    else if (ui->show_help)
        ui->show_help = false;
    else if (ui->console.open)
        ui->console.open = false;
    else if (ui->messages.error[0])
        ui->messages.error[0] = '\0';
    else if (ui->viewer.number)
        ui->viewer.number = 0;
    else if (visited_finding(ui))
        ui->tour.stage = TOUR_NOWHERE;
    else
        ui_select(ui, (struct pick){SPRITECHIP_NO_SPRITE, 0, 0});
}

const char *pause_label(const struct ui *ui)
{
    return ui_paused(ui) ? "Play" : "Pause";
}

const char *speed_label(const struct ui *ui)
{
    static char text[16];
    const double factor = pacer_factor(&ui->pacer);

    if (ui->pacer.fast_forward)
        return "max";
    if (factor < 1)
        snprintf(text, sizeof text, "1/%.0f", 1 / factor);
    else
        snprintf(text, sizeof text, "x%.0f", factor);
    return text;
}

static enum command_state on_if(bool on)
{
    return on ? COMMAND_ON : COMMAND_READY;
}

static enum command_state ready_if(bool ready)
{
    return ready ? COMMAND_READY : COMMAND_IDLE;
}

enum command_state pause_state(const struct ui *ui)
{
    return on_if(ui_paused(ui));
}

enum command_state present_state(const struct ui *ui)
{
    return ready_if(game_is_live(ui) ? ui->playback.mode != PLAYBACK_FOLLOWING : ui_in_past(ui));
}

/* Where accesses have no clock, the line steps do nearly as well, so the buttons are left out. */
enum command_state access_state(const struct ui *ui)
{
    return machine_can(ui->live, SPRITECHIP_CAN_STOP_IN_LINE) ? COMMAND_READY : COMMAND_ABSENT;
}

enum command_state breakpoint_state(const struct ui *ui)
{
    return on_if(ui->breakpoint.on);
}

enum command_state watchpoint_state(const struct ui *ui)
{
    return on_if(ui->watchpoint.on);
}

enum command_state finding_state(const struct ui *ui)
{
    struct finding_list findings = list_findings(ui);

    return ui->content.cases ? COMMAND_ABSENT : ready_if(next_finding(&findings));
}

enum command_state speed_state(const struct ui *ui)
{
    return on_if(ui->pacer.speed || ui->pacer.fast_forward);
}

enum command_state previous_case_state(const struct ui *ui)
{
    return ui->content.cases ? ready_if(ui->content.case_number > 1) : COMMAND_ABSENT;
}

enum command_state next_case_state(const struct ui *ui)
{
    return ui->content.cases ? ready_if(ui->content.case_number < ui->content.cases)
                             : COMMAND_ABSENT;
}

enum command_state roms_state(const struct ui *ui)
{
    return ui->roms.count ? COMMAND_READY : COMMAND_ABSENT;
}

enum command_state view_state(const struct ui *ui)
{
    return on_if(ui->viewer.number);
}

enum command_state gif_state(const struct ui *ui)
{
    return on_if(ui->gif.writer);
}

enum command_state details_state(const struct ui *ui)
{
    return ui->layout.panel_is_optional ? on_if(ui->show_details) : COMMAND_ABSENT;
}

enum command_state more_state(const struct ui *ui)
{
    return ui->layout.is_compact ? COMMAND_READY : COMMAND_ABSENT;
}

enum command_state console_state(const struct ui *ui)
{
    return on_if(ui->console.open);
}

enum command_state full_screen_state(const struct ui *ui)
{
    return on_if(ui->full_screen);
}

enum command_state help_state(const struct ui *ui)
{
    return on_if(ui->show_help);
}
