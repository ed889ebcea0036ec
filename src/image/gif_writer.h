/* Records frames as a looping GIF that plays at the chip's speed. */
#ifndef IMAGE_GIF_WRITER_H
#define IMAGE_GIF_WRITER_H

#include <stdbool.h>

#include "image/picture.h"

struct gif_writer;

/* Each call returns NULL, or a phrase that says what failed. */
const char *gif_writer_open(const char *path, struct gif_writer **writer);

/*
 * Adds a frame. `rate` is in frames per 1,000 seconds. The GIF has the size of the first frame.
 * `frame` may be NULL to repeat the picture, but only if the last two frames were identical.
 */
const char *gif_writer_add(struct gif_writer *writer, const struct picture *frame, uint32_t rate);

/*
 * For frames that vary in height; it does nothing once a frame has been added. The GIF starts at
 * `height`, and each frame is cut or padded at the bottom. It grows if frames stay taller.
 */
void gif_writer_allow_heights(struct gif_writer *writer, uint32_t height);

/* A frame of another size is zoomed out or padded to fit. Returns true once, after the first. */
bool gif_writer_just_resized(struct gif_writer *writer);
extern const char gif_resized_warning[];

/*
 * Finishes the file and frees the writer. After a failure, or if no frame was added, an existing
 * file at that path is left unchanged.
 */
const char *gif_writer_close(struct gif_writer *writer);

#endif
