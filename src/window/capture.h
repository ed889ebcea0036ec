/* Files that the window writes. They go to the working folder, under names that are not taken. */
#ifndef WINDOW_CAPTURE_H
#define WINDOW_CAPTURE_H

#include "window/ui.h"

void capture_screenshot(struct ui *ui);
void capture_scene(struct ui *ui);

/* Starts or stops a GIF. False if it could not be written. */
bool capture_toggle_gif(struct ui *ui);

/* Adds the frame just finished to the GIF, if one is being made. */
void capture_frame(struct ui *ui);

#endif
