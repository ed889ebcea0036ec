/* Records frames as a looping GIF that keeps the chip's time. */
#ifndef IMAGE_GIF_WRITER_H
#define IMAGE_GIF_WRITER_H

#include <stdbool.h>

#include "image/picture.h"

struct gif_writer;

/* Each call returns NULL, or a phrase that says what failed. */
const char *gif_writer_open(const char *path, struct gif_writer **writer);

/* `rate` is in frames per 1,000 seconds. The GIF has the size of the first frame. A later one may
 * be NULL, if the last two were alike and it is like them. */
const char *gif_writer_add(struct gif_writer *writer, const struct picture *frame, uint32_t rate);

/* True once: after the first frame of another size, which is zoomed out or padded to fit. */
bool gif_writer_just_resized(struct gif_writer *writer);
extern const char gif_resized_warning[];

/* Frees the writer. If it failed or has no frame, a file already at its path is as it was. */
const char *gif_writer_close(struct gif_writer *writer);

#endif
