/* Records frames as a looping GIF that keeps the chip's time. */
#ifndef IMAGE_FILM_H
#define IMAGE_FILM_H

#include "image/picture.h"

struct film;

/* Each call returns NULL, or a phrase that says what failed. */
const char *film_start(const char *path, struct film **film);

/* `rate` is in frames per 1,000 seconds. Every frame is cut to the size of the first. */
const char *film_add(struct film *film, const struct picture *frame, uint32_t rate);

/* Frees the film. If it failed or has no frame, a file already at its path is as it was. */
const char *film_finish(struct film *film);

#endif
