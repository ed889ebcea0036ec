#include "image/film.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "image/output.h"

enum {
    MIN_DELAY = 2, /* centiseconds: viewers show a shorter delay as ten */
    COLORS = 256,
    SLOTS = 1024,
};

struct film {
    struct output output;
    GifFileType *gif;
    const char *problem;
    uint32_t width, height;
    double clock; /* centiseconds of chip time so far */

    /* A frame is held until the next one comes, since only then is its delay known. */
    GifPixelType *held;
    GifColorType palette[COLORS];
    long held_since;
};

static int write_for_giflib(GifFileType *gif, const GifByteType *bytes, int size)
{
    return (int)fwrite(bytes, 1, (size_t)size, gif->UserData);
}

const char *film_start(const char *path, struct film **film)
{
    *film = calloc(1, sizeof **film);

    const char *problem = *film ? output_open(&(*film)->output, path) : strerror(ENOMEM);

    if (problem) {
        free(*film);
        *film = NULL;
    }
    return problem;
}

static bool write_header(struct film *film, const struct picture *frame)
{
    static const GifByteType loop_forever[] = {1, 0, 0};

    film->width = frame->width;
    film->height = frame->height;
    film->held = malloc((size_t)frame->width * frame->height);
    film->gif = film->held ? EGifOpen(film->output.file, write_for_giflib, NULL) : NULL;
    if (!film->gif)
        return false;
    EGifSetGifVersion(film->gif, true);
    return EGifPutScreenDesc(film->gif, (int)film->width, (int)film->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(film->gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(film->gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(film->gif, sizeof loop_forever, loop_forever) &&
           EGifPutExtensionTrailer(film->gif);
}

/* Indexes the frame without the low `dropped` bits of each channel. False past 256 colours. */
static bool hold(struct film *film, const struct picture *frame, int dropped)
{
    const uint32_t kept = (0xFFU << dropped & 0xFF) * 0x010101;
    uint32_t keys[SLOTS] = {0}, count = 0;
    uint8_t indexes[SLOTS];

    for (uint32_t y = 0; y < film->height; y++) {
        for (uint32_t x = 0; x < film->width; x++) {
            const uint32_t rgb =
                x < frame->width && y < frame->height ? picture_row(frame, y)[x] : 0;
            const uint32_t key = (rgb & kept) + 1;
            uint32_t slot = key * 0x9E3779B1 >> 22;

            while (keys[slot] && keys[slot] != key)
                slot = (slot + 1) % SLOTS;
            if (!keys[slot]) {
                if (count == COLORS)
                    return false;
                keys[slot] = key;
                indexes[slot] = (uint8_t)count;
                film->palette[count++] =
                    (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
            }
            film->held[(size_t)y * film->width + x] = indexes[slot];
        }
    }
    return true;
}

static bool write_held(struct film *film, long delay)
{
    const GraphicsControlBlock control = {.DelayTime = (int)delay,
                                          .TransparentColor = NO_TRANSPARENT_COLOR};
    const ColorMapObject map = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = film->palette};
    GifByteType block[4];

    EGifGCBToExtension(&control, block);
    return EGifPutExtension(film->gif, GRAPHICS_EXT_FUNC_CODE, sizeof block, block) &&
           EGifPutImageDesc(film->gif, 0, 0, (int)film->width, (int)film->height, false, &map) &&
           EGifPutLine(film->gif, film->held, (int)(film->width * film->height));
}

static long whole_centiseconds(const struct film *film)
{
    return (long)(film->clock + 0.5);
}

/*
 * A frame starts on the even centisecond nearest its true time, and is skipped if another has that
 * one. So no delay is under 2, and no error builds up: one second is 50 frames of 2.
 */
const char *film_add(struct film *film, const struct picture *frame, uint32_t rate)
{
    const long start = (long)(film->clock / MIN_DELAY + 0.5) * MIN_DELAY;
    const bool first = !film->gif;

    film->clock += 100000.0 / rate;
    if (film->problem || (!first && start == film->held_since))
        return film->problem;
    if (first ? !write_header(film, frame) : !write_held(film, start - film->held_since))
        return film->problem = strerror(errno);
    for (int dropped = 0; !hold(film, frame, dropped);)
        dropped++;
    film->held_since = start;
    return NULL;
}

const char *film_finish(struct film *film)
{
    const long delay = whole_centiseconds(film) - film->held_since;
    const char *problem = film->problem;

    if (!problem && !film->gif)
        problem = "no whole frame was drawn";
    if (!problem && !write_held(film, delay < MIN_DELAY ? MIN_DELAY : delay))
        problem = strerror(errno);
    if (film->gif)
        EGifCloseFile(film->gif, NULL);
    problem = output_close(&film->output, problem);
    free(film->held);
    free(film);
    return problem;
}
