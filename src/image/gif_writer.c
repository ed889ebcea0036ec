#include "image/gif_writer.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "sys/output_file.h"
#include "util/area.h"
#include "util/memory.h"

enum {
    MIN_DELAY = 2, /* centiseconds: viewers show a shorter delay as ten */
    MAX_DELAY = 60000,
    COLORS = 256,
    LASTING_FRAMES = 8, /* so many taller frames in a row make the GIF grow */
    HEIGHT_OFFSET = 8,  /* of the height in the file's header */
    SLOTS = 1024,       /* of the hash table of colours */
};

struct gif_writer {
    struct output_file output;
    GifFileType *gif;
    const char *problem;
    uint32_t width, height;
    bool resized, warned;
    bool heights_vary;
    uint32_t taller_frames; /* how many in a row were cut */
    double clock;           /* centiseconds of chip time so far */

    /* A frame is held until a different one comes, since only then is its delay known. */
    uint32_t *pending_rgb;
    GifPixelType *pending;
    uint32_t pending_height;
    GifColorType palette[COLORS];
    long pending_since, last_start;
};

const char gif_resized_warning[] =
    "the picture changed its size; later frames are zoomed out or padded to fit";

static int write_for_giflib(GifFileType *gif, const GifByteType *bytes, int size)
{
    return (int)fwrite(bytes, 1, (size_t)size, gif->UserData);
}

const char *gif_writer_open(const char *path, struct gif_writer **writer)
{
    *writer = calloc(1, sizeof **writer);

    const char *problem = *writer ? output_file_open(&(*writer)->output, path) : strerror(ENOMEM);

    if (problem) {
        free(*writer);
        *writer = NULL;
    }
    return problem;
}

void gif_writer_allow_heights(struct gif_writer *writer, uint32_t height)
{
    if (writer->gif)
        return;
    writer->heights_vary = true;
    writer->height = height;
}

static bool write_header(struct gif_writer *writer, const struct picture *frame)
{
    static const GifByteType loop_forever[] = {1, 0, 0};

    writer->width = frame->width;
    writer->height = writer->heights_vary ? writer->height : frame->height;
    writer->pending = malloc((size_t)writer->width * writer->height);
    writer->pending_rgb =
        calloc((size_t)writer->width * writer->height, sizeof *writer->pending_rgb);
    writer->gif = writer->pending && writer->pending_rgb
                      ? EGifOpen(writer->output.file, write_for_giflib, NULL)
                      : NULL;
    if (!writer->gif)
        return false;
    EGifSetGifVersion(writer->gif, true);
    return EGifPutScreenDesc(writer->gif, (int)writer->width, (int)writer->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(writer->gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(writer->gif, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(writer->gif, sizeof loop_forever, loop_forever) &&
           EGifPutExtensionTrailer(writer->gif);
}

/* Rewrites the height in the header. A pipe cannot be rewritten, so there the GIF stays as it is.
 */
static bool grow(struct gif_writer *writer, uint32_t height)
{
    const uint8_t bytes[] = {(uint8_t)height, (uint8_t)(height >> 8)};
    const size_t before = (size_t)writer->width * writer->height,
                 after = (size_t)writer->width * height;
    FILE *file = writer->output.file;

    if (fseek(file, HEIGHT_OFFSET, SEEK_SET) != 0)
        return true;
    writer->taller_frames = 0;
    writer->pending = check_alloc(realloc(writer->pending, after));
    writer->pending_rgb = check_alloc(realloc(writer->pending_rgb, after * sizeof(uint32_t)));
    memset(writer->pending_rgb + before, 0, (after - before) * sizeof(uint32_t));
    writer->height = height;
    return fwrite(bytes, sizeof bytes, 1, file) == 1 && fseek(file, 0, SEEK_END) == 0;
}

static bool has_varying_height(const struct gif_writer *writer, const struct picture *frame)
{
    return writer->heights_vary && frame->width == writer->width;
}

/* Copies a frame to `pending_rgb`, zoomed out or padded to fit. Returns whether that changed it. */
static bool take_frame(struct gif_writer *writer, const struct picture *frame)
{
    const bool is_cut = has_varying_height(writer, frame);
    const uint32_t step = is_cut ? 1
                                 : (uint32_t)max64(divide_up(frame->width, writer->width),
                                                   divide_up(frame->height, writer->height));
    const bool fits = frame->width == writer->width && frame->height == writer->height;
    bool changed = false;

    writer->resized |= !fits && !is_cut;
    for (uint32_t y = 0; y < writer->height; y++) {
        uint32_t *row = writer->pending_rgb + (size_t)y * writer->width;

        if (fits && !memcmp(row, picture_row(frame, y), writer->width * sizeof *row))
            continue;
        for (uint32_t x = 0; x < writer->width; x++) {
            const uint32_t rgb = x * step < frame->width && y * step < frame->height
                                     ? picture_row(frame, y * step)[x * step]
                                     : 0;

            changed |= row[x] != rgb;
            row[x] = rgb;
        }
    }
    return changed;
}

/*
 * Builds the palette and indexes of the pending frame, ignoring the low `dropped_bits` of each
 * channel. Returns false if that still needs more than 256 colours.
 */
static bool index_frame(struct gif_writer *writer, int dropped_bits)
{
    const uint32_t kept = (0xFFU << dropped_bits & 0xFF) * 0x010101;
    uint32_t keys[SLOTS] = {0}, count = 0;
    uint8_t indexes[SLOTS];

    for (size_t i = 0; i < (size_t)writer->width * writer->height; i++) {
        const uint32_t rgb = writer->pending_rgb[i], key = (rgb & kept) + 1;
        uint32_t slot = key * 0x9E3779B1 >> 22;

        while (keys[slot] && keys[slot] != key)
            slot = (slot + 1) % SLOTS;
        if (!keys[slot]) {
            if (count == COLORS)
                return false;
            keys[slot] = key;
            indexes[slot] = (uint8_t)count;
            writer->palette[count++] =
                (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
        }
        writer->pending[i] = indexes[slot];
    }
    return true;
}

static bool write_pending(struct gif_writer *writer, long delay)
{
    const GraphicsControlBlock control = {.DelayTime = (int)delay,
                                          .TransparentColor = NO_TRANSPARENT_COLOR};
    const ColorMapObject map = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = writer->palette};
    GifByteType block[4];

    EGifGCBToExtension(&control, block);
    return EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE, sizeof block, block) &&
           EGifPutImageDesc(writer->gif, 0, 0, (int)writer->width, (int)writer->pending_height,
                            false, &map) &&
           EGifPutLine(writer->gif, writer->pending, (int)(writer->width * writer->pending_height));
}

/*
 * A frame starts on the even centisecond nearest its true time. It is skipped if the previous frame
 * starts there too. So no delay is under MIN_DELAY and no error builds up: a second of frames
 * becomes 50 frames of 2 centiseconds.
 */
const char *gif_writer_add(struct gif_writer *writer, const struct picture *frame, uint32_t rate)
{
    const long start = (long)(writer->clock / MIN_DELAY + 0.5) * MIN_DELAY;
    const bool first = !writer->gif;

    writer->clock += 100000.0 / rate;
    if (writer->problem || (!first && start == writer->last_start))
        return writer->problem;
    writer->last_start = start;
    if (first && !write_header(writer, frame))
        return writer->problem = strerror(errno);
    if (frame && has_varying_height(writer, frame))
        writer->taller_frames = frame->height > writer->height ? writer->taller_frames + 1 : 0;
    if (frame && writer->taller_frames == LASTING_FRAMES && !grow(writer, frame->height))
        return writer->problem = strerror(errno);

    const bool changed = frame && take_frame(writer, frame);

    if (!changed && !first && start - writer->pending_since < MAX_DELAY)
        return NULL;
    if (!first && !write_pending(writer, start - writer->pending_since))
        return writer->problem = strerror(errno);
    for (int dropped_bits = 0; !index_frame(writer, dropped_bits);)
        dropped_bits++;
    writer->pending_height = writer->height;
    writer->pending_since = start;
    return NULL;
}

bool gif_writer_just_resized(struct gif_writer *writer)
{
    const bool fresh = writer->resized && !writer->warned;

    writer->warned = writer->resized;
    return fresh;
}

const char *gif_writer_close(struct gif_writer *writer)
{
    const long delay = (long)(writer->clock + 0.5) - writer->pending_since;
    const char *problem = writer->problem;

    if (!problem && !writer->gif)
        problem = "no whole frame was drawn";
    if (!problem && !write_pending(writer, delay < MIN_DELAY ? MIN_DELAY : delay))
        problem = strerror(errno);
    if (writer->gif)
        EGifCloseFile(writer->gif, NULL);
    problem = output_file_close(&writer->output, problem);
    free(writer->pending);
    free(writer->pending_rgb);
    free(writer);
    return problem;
}
