/* What the commands do, and how each tells its state. The table in commands.c explains them. */
#ifndef WINDOW_CONTROLS_ACTIONS_H
#define WINDOW_CONTROLS_ACTIONS_H

#include "window/ui.h"

enum command_state {
    COMMAND_READY,
    COMMAND_ON,   /* what it switches is on */
    COMMAND_IDLE, /* it would do nothing now */
    COMMAND_ABSENT
};

void toggle_pause(struct ui *ui);
void step_line(struct ui *ui);
void step_frame(struct ui *ui);
void step_line_back(struct ui *ui);
void step_frame_back(struct ui *ui);
void go_to_present(struct ui *ui);
void start_rewind(struct ui *ui);
void stop_rewind(struct ui *ui);
void start_fast_forward(struct ui *ui);
void stop_fast_forward(struct ui *ui);
void run_slower(struct ui *ui);
void run_faster(struct ui *ui);
void run_at_normal_speed(struct ui *ui);
void toggle_breakpoint(struct ui *ui);
void toggle_watchpoint(struct ui *ui);
void request_reload(struct ui *ui);
void request_restart(struct ui *ui);
void request_quit(struct ui *ui);
void request_previous_case(struct ui *ui);
void request_next_case(struct ui *ui);
void toggle_gif(struct ui *ui);
void fit_camera(struct ui *ui);
void next_upper_tab(struct ui *ui);
void next_lower_tab(struct ui *ui);
void toggle_panels(struct ui *ui);
void toggle_details(struct ui *ui);
void toggle_full_screen(struct ui *ui);
void toggle_help(struct ui *ui);
void toggle_console(struct ui *ui);
void paste_into_console(struct ui *ui);
void close_something(struct ui *ui);

const char *pause_label(const struct ui *ui);
const char *speed_label(const struct ui *ui);

enum command_state pause_state(const struct ui *ui);
enum command_state present_state(const struct ui *ui);
enum command_state access_state(const struct ui *ui);
enum command_state breakpoint_state(const struct ui *ui);
enum command_state watchpoint_state(const struct ui *ui);
enum command_state finding_state(const struct ui *ui);
enum command_state speed_state(const struct ui *ui);
enum command_state previous_case_state(const struct ui *ui);
enum command_state next_case_state(const struct ui *ui);
enum command_state roms_state(const struct ui *ui);
enum command_state view_state(const struct ui *ui);
enum command_state gif_state(const struct ui *ui);
enum command_state details_state(const struct ui *ui);
enum command_state more_state(const struct ui *ui);
enum command_state console_state(const struct ui *ui);
enum command_state full_screen_state(const struct ui *ui);
enum command_state help_state(const struct ui *ui);

#endif
