/* Files that the window writes. They go to the working folder, under names that are not taken. */
#ifndef WINDOW_CAPTURE_H
#define WINDOW_CAPTURE_H

#include "window/desk.h"

void capture_screenshot(struct desk *desk);
void capture_scene(struct desk *desk);

/* Starts or stops a GIF. False if it could not be written. */
bool capture_toggle_film(struct desk *desk);

/* Adds the frame just finished to the GIF, if one is being made. */
void capture_frame(struct desk *desk);

#endif
