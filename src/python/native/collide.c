/* Finds contacts on an SC-140 that is made to fit the sprites, as the judge does. */
#include "python/native/native.h"

#include <spritechip/sc140.h>

enum { RECORDS_PER_WRITE = 256 };

/* A mask of one bit a pixel, and where it is among the others' bytes. */
struct shape {
    int64_t width, height, offset;
};

struct scene {
    Py_buffer bitmaps, shapes, ids, xs, ys;
    uint32_t threads;
    size_t count;
    int64_t left, top, right, bottom; /* of all the sprites */
};

static int64_t number_at(const Py_buffer *numbers, size_t i)
{
    return ((const int64_t *)numbers->buf)[i];
}

static const struct shape *shape_of(const struct scene *scene, size_t i)
{
    return (const struct shape *)scene->shapes.buf + number_at(&scene->ids, i);
}

static bool is_in_range(int64_t place)
{
    return place >= INT32_MIN && place <= INT32_MAX - SPRITECHIP_MAX_SPRITE_SIDE;
}

/* Finds the scene's edges. False if a number is out of range, or no raster is large enough. */
static bool measure(struct scene *scene)
{
    const uint64_t shapes = (uint64_t)scene->shapes.len / sizeof(struct shape);

    scene->count = (size_t)Py_MIN(scene->ids.len, Py_MIN(scene->xs.len, scene->ys.len)) / 8;
    scene->left = scene->top = INT32_MAX;
    scene->right = scene->bottom = INT32_MIN;
    for (size_t i = 0; i < scene->count; i++) {
        const int64_t x = number_at(&scene->xs, i), y = number_at(&scene->ys, i);

        if ((uint64_t)number_at(&scene->ids, i) >= shapes || !is_in_range(x) || !is_in_range(y))
            return false;
        scene->left = Py_MIN(scene->left, x);
        scene->top = Py_MIN(scene->top, y);
        scene->right = Py_MAX(scene->right, x + shape_of(scene, i)->width);
        scene->bottom = Py_MAX(scene->bottom, y + shape_of(scene, i)->height);
    }
    return scene->right - scene->left <= SPRITECHIP_MAX_SIDE &&
           scene->bottom - scene->top <= SPRITECHIP_MAX_SIDE;
}

static void store(uint8_t *bytes, int64_t value, int size)
{
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static void write_records(spritechip *chip, const struct scene *scene, size_t first, size_t count)
{
    uint8_t records[RECORDS_PER_WRITE][SC140_SPRITE_SIZE] = {0};

    for (size_t i = 0; i < count; i++) {
        const struct shape shape = *shape_of(scene, first + i);

        store(records[i] + SC140_SPRITE_X, number_at(&scene->xs, first + i) - scene->left, 4);
        store(records[i] + SC140_SPRITE_Y, number_at(&scene->ys, first + i) - scene->top, 4);
        store(records[i] + SC140_SPRITE_W, shape.width, 2);
        store(records[i] + SC140_SPRITE_H, shape.height, 2);
        store(records[i] + SC140_SPRITE_PATTERN, shape.offset, 4);
        records[i][SC140_SPRITE_FLAGS] = SC140_ON;
        records[i][SC140_SPRITE_FORMAT] = 1;
    }
    spritechip_write(chip, SC140_SPRITES + (uint32_t)first * SC140_SPRITE_SIZE, records,
                     count * sizeof *records);
}

static spritechip_status run_frame(spritechip *chip, uint32_t lines)
{
    PyThreadState *thread = PyEval_SaveThread();
    const spritechip_status status = spritechip_run(chip, lines, NULL);

    PyEval_RestoreThread(thread);
    return status;
}

/* The arrays are read with the interpreter's lock held, so they stay as they were measured. */
static PyObject *find_contacts(const struct scene *scene)
{
    const spritechip_options options = {sizeof options,
                                        SPRITECHIP_SC140,
                                        .width = (uint32_t)Py_MAX(scene->right - scene->left, 1),
                                        .height = (uint32_t)Py_MAX(scene->bottom - scene->top, 1),
                                        .sprites = (uint32_t)scene->count,
                                        .vram = (uint32_t)scene->bitmaps.len,
                                        .threads = scene->threads};
    PyObject *contacts = NULL;
    spritechip *chip;

    if (!check_status(spritechip_create(&options, &chip), "collide"))
        return NULL;
    spritechip_write(chip, SC140_VRAM, scene->bitmaps.buf, (size_t)scene->bitmaps.len);
    spritechip_poke(chip, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_CONTACTS, 1);
    for (size_t first = 0; first < scene->count; first += RECORDS_PER_WRITE)
        write_records(chip, scene, first, Py_MIN(scene->count - first, RECORDS_PER_WRITE));
    if (check_status(run_frame(chip, options.height), "collide"))
        contacts = copy_contacts(chip, scene->left, scene->top);
    spritechip_destroy(chip);
    return contacts;
}

/*
 * collide(bitmaps, shapes, ids, xs, ys, threads): the last four arrays are of 64-bit numbers. Gives
 * None if the sprites do not fit one chip, or if a number is out of range.
 */
PyObject *collide(PyObject *module, PyObject *arguments)
{
    struct scene scene;

    (void)module;
    if (!PyArg_ParseTuple(arguments, "y*y*y*y*y*I", &scene.bitmaps, &scene.shapes, &scene.ids,
                          &scene.xs, &scene.ys, &scene.threads))
        return NULL;

    PyObject *contacts = measure(&scene) ? find_contacts(&scene) : Py_NewRef(Py_None);

    PyBuffer_Release(&scene.bitmaps);
    PyBuffer_Release(&scene.shapes);
    PyBuffer_Release(&scene.ids);
    PyBuffer_Release(&scene.xs);
    PyBuffer_Release(&scene.ys);
    return contacts;
}
