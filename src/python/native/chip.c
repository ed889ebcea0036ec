#include "python/native/native.h"

/* The same as _checks.CONTACT. Its numbers are signed, so that arithmetic on them cannot wrap. */
struct contact_record {
    int32_t a, b, x, y;
    int64_t pixels;
};

spritechip *open_chip(PyObject *self)
{
    const struct chip_object *object = (struct chip_object *)self;

    if (!object->chip)
        PyErr_SetString(PyExc_ValueError, "the chip is closed");
    else if (object->is_running)
        PyErr_SetString(PyExc_RuntimeError, "another thread is running the chip");
    return object->is_running ? NULL : object->chip;
}

static PyObject *chip_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    spritechip_options options = {.size = sizeof options};
    int model;

    (void)keywords;
    if (!PyArg_ParseTuple(arguments, "iIIIII", &model, &options.width, &options.height,
                          &options.sprites, &options.vram, &options.threads))
        return NULL;
    options.model = (spritechip_model)model;

    struct chip_object *object = (struct chip_object *)type->tp_alloc(type, 0);

    if (!object || !check_status(spritechip_create(&options, &object->chip), "Chip")) {
        Py_XDECREF(object);
        return NULL;
    }
    object->model = spritechip_describe(options.model);
    object->sprites = (uint32_t)spritechip_peek(object->chip, SPRITECHIP_REG_SPRITE_COUNT, 4);
    return &object->base;
}

static void release(struct chip_object *object)
{
    spritechip_destroy(object->chip);
    object->chip = NULL;
    PyBuffer_Release(&object->pixels);
}

static void chip_dealloc(PyObject *self)
{
    release((struct chip_object *)self);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *chip_close(PyObject *self, PyObject *unused)
{
    struct chip_object *object = (struct chip_object *)self;

    (void)unused;
    if (object->chip && !open_chip(self))
        return NULL;
    release(object);
    Py_RETURN_NONE;
}

/* write(address, bytes, to_port) */
static PyObject *chip_write(PyObject *self, PyObject *arguments)
{
    spritechip *chip;
    uint32_t address;
    const char *bytes;
    Py_ssize_t size;
    int to_port;

    if (!PyArg_ParseTuple(arguments, "Iy#p", &address, &bytes, &size, &to_port) ||
        !(chip = open_chip(self)))
        return NULL;
    (to_port ? spritechip_send : spritechip_write)(chip, address, bytes, (size_t)size);
    Py_RETURN_NONE;
}

/* read(address, size, with_side_effects) */
static PyObject *chip_read(PyObject *self, PyObject *arguments)
{
    uint32_t address;
    Py_ssize_t size;
    int with_side_effects;

    if (!PyArg_ParseTuple(arguments, "Inp", &address, &size, &with_side_effects))
        return NULL;

    spritechip *chip = open_chip(self);
    PyObject *bytes = chip ? PyBytes_FromStringAndSize(NULL, size) : NULL;

    if (bytes && with_side_effects)
        spritechip_read(chip, address, PyBytes_AS_STRING(bytes), (size_t)size);
    else if (bytes)
        spritechip_inspect(chip, address, PyBytes_AS_STRING(bytes), (size_t)size);
    return bytes;
}

/* run(count, by_clocks) */
static PyObject *chip_run(PyObject *self, PyObject *arguments)
{
    struct chip_object *object = (struct chip_object *)self;
    uint32_t count, done;
    int by_clocks;

    if (!PyArg_ParseTuple(arguments, "Ip", &count, &by_clocks) || !open_chip(self))
        return NULL;
    object->is_running = true;

    PyThreadState *thread = PyEval_SaveThread();
    const spritechip_status status =
        (by_clocks ? spritechip_run_clocks : spritechip_run)(object->chip, count, &done);

    PyEval_RestoreThread(thread);
    object->is_running = false;
    return check_status(status, by_clocks ? "run_clocks" : "run") ? PyLong_FromUnsignedLong(done)
                                                                  : NULL;
}

/* draw_into(pixels, x, y, width): once, with a buffer of 32-bit pixels that the chip then holds. */
static PyObject *chip_draw_into(PyObject *self, PyObject *arguments)
{
    struct chip_object *object = (struct chip_object *)self;
    spritechip_view view = {.size = sizeof view};
    Py_buffer pixels;

    if (!open_chip(self) ||
        !PyArg_ParseTuple(arguments, "w*III", &pixels, &view.x, &view.y, &view.width))
        return NULL;
    view.rgb = pixels.buf;
    view.height = view.width ? (uint32_t)((size_t)pixels.len / sizeof *view.rgb / view.width) : 0;
    if (!check_status(spritechip_set_view(object->chip, 0, &view), "picture")) {
        PyBuffer_Release(&pixels);
        return NULL;
    }
    PyBuffer_Release(&object->pixels);
    object->pixels = pixels;
    Py_RETURN_NONE;
}

static PyObject *chip_save(PyObject *self, PyObject *unused)
{
    const spritechip *chip = open_chip(self);
    size_t size;

    (void)unused;
    if (!chip || !check_status(spritechip_save(chip, NULL, 0, &size), "save"))
        return NULL;

    PyObject *state = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);

    if (state &&
        !check_status(spritechip_save(chip, PyBytes_AS_STRING(state), size, &size), "save"))
        Py_CLEAR(state);
    return state;
}

static PyObject *chip_load(PyObject *self, PyObject *arguments)
{
    Py_buffer state;

    if (!PyArg_ParseTuple(arguments, "y*:load", &state))
        return NULL;

    spritechip *chip = open_chip(self);
    const spritechip_status status =
        chip ? spritechip_load(chip, state.buf, (size_t)state.len) : SPRITECHIP_OK;

    PyBuffer_Release(&state);
    if (!chip || !check_status(status, status == SPRITECHIP_ERROR_MODEL
                                           ? "load of a state of another model or other sizes"
                                           : "load"))
        return NULL;
    Py_RETURN_NONE;
}

PyObject *copy_contacts(const spritechip *chip, int64_t dx, int64_t dy)
{
    const spritechip_contact *contacts;
    size_t count;
    const spritechip_status status = spritechip_contacts(chip, &contacts, &count);

    if (!check_status(status,
                      status == SPRITECHIP_ERROR_LIMIT ? "over 4,194,304 contacts" : "contacts"))
        return NULL;

    PyObject *bytes =
        PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(count * sizeof(struct contact_record)));
    struct contact_record *records = bytes ? (void *)PyByteArray_AS_STRING(bytes) : NULL;

    for (size_t i = 0; records && i < count; i++)
        records[i] = (struct contact_record){
            (int32_t)contacts[i].a, (int32_t)contacts[i].b, (int32_t)(contacts[i].x + dx),
            (int32_t)(contacts[i].y + dy), (int64_t)contacts[i].pixels};
    return bytes;
}

static PyObject *chip_contacts(PyObject *self, PyObject *unused)
{
    const spritechip *chip = open_chip(self);

    (void)unused;
    return chip ? copy_contacts(chip, 0, 0) : NULL;
}

static PyMethodDef chip_methods[] = {
    {"close", chip_close, METH_NOARGS, NULL},
    {"write", chip_write, METH_VARARGS, NULL},
    {"read", chip_read, METH_VARARGS, NULL},
    {"run", chip_run, METH_VARARGS, NULL},
    {"draw_into", chip_draw_into, METH_VARARGS, NULL},
    {"save", chip_save, METH_NOARGS, NULL},
    {"load", chip_load, METH_VARARGS, NULL},
    {"contacts", chip_contacts, METH_NOARGS, NULL},
    {"get_fields", chip_get_fields, METH_VARARGS, NULL},
    {"set_fields", chip_set_fields, METH_VARARGS, NULL},
    {"encode_art", chip_encode_art, METH_VARARGS, NULL},
    {0},
};

// clang-format off
PyTypeObject chip_type = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "spritechip._native.Chip",
    .tp_basicsize = sizeof(struct chip_object),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = chip_new,
    .tp_dealloc = chip_dealloc,
    .tp_methods = chip_methods,
};
// clang-format on
