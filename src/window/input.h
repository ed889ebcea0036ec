/* What SDL's events do to the desk. */
#ifndef WINDOW_INPUT_H
#define WINDOW_INPUT_H

#include <SDL_events.h>

#include "window/desk.h"

bool asks_to_quit(const SDL_Event *event);
void handle_event(struct desk *desk, const SDL_Event *event);
void handle_pointer(struct desk *desk, const SDL_Event *event);

/* Pokes the dragged sprite to where the pointer has it. */
void hold_dragged_sprite(struct desk *desk);

#endif
