/* Holds a frame to a reference picture, for scripts and traces. */
#ifndef IMAGE_EXPECTED_H
#define IMAGE_EXPECTED_H

#include "image/picture.h"
#include "util/text.h"

struct expected_picture {
    const char *path;
    const char *home; /* the folder of the script or trace: see util/confine.h */
    bool update;      /* a picture that is missing or differs is written */
};

enum comparison { PICTURE_SAME, PICTURE_DIFFERS, PICTURE_WRITTEN, PICTURE_NOT_WRITTEN };

/* Unless they are the same, it appends what happened. A mismatch writes NAME.diff.png. */
enum comparison compare_picture(const struct expected_picture *expected, const struct picture *got,
                                text_buffer *message);

/* As picture_save(), where a script or trace may write. */
const char *picture_save_confined(const char *home, const char *path,
                                  const struct picture *picture);

#endif
