#include "python/native/native.h"

enum { MAX_FIELDS = 32 };

/* New values of one field: `count` of them, or one for all. */
struct column {
    const spritechip_field *field;
    Py_buffer values;
};

static void pass_write(void *chip, uint32_t address, const void *data, size_t size)
{
    spritechip_write(chip, address, data, size);
}

static const spritechip_field *find_field(const struct chip_object *object, const char *name)
{
    for (const spritechip_field *field = object->model->fields; field->name; field++)
        if (!strcmp(field->name, name))
            return field;
    PyErr_SetString(PyExc_KeyError, name);
    return NULL;
}

static bool check_sprites(PyObject *self, uint32_t first, uint32_t count)
{
    if ((uint64_t)first + count <= ((struct chip_object *)self)->sprites)
        return open_chip(self);
    PyErr_SetString(PyExc_IndexError, "there is no such sprite");
    return false;
}

/* get_fields(name, first, count): that field of each sprite, as bytes of 64-bit numbers. */
PyObject *chip_get_fields(PyObject *self, PyObject *arguments)
{
    const struct chip_object *object = (struct chip_object *)self;
    const char *name;
    uint32_t first, count;

    if (!PyArg_ParseTuple(arguments, "sII", &name, &first, &count) ||
        !check_sprites(self, first, count))
        return NULL;

    const spritechip_field *field = find_field(object, name);
    PyObject *bytes = field ? PyBytes_FromStringAndSize(NULL, (Py_ssize_t)count * 8) : NULL;

    for (size_t i = 0; bytes && i < count; i++) {
        const int64_t value = spritechip_get_field(object->chip, first + (uint32_t)i, field);

        memcpy(PyBytes_AS_STRING(bytes) + i * sizeof value, &value, sizeof value);
    }
    return bytes;
}

/* A sprite that is all zeros is as at power-on, where it would be off or clear. */
static void start_if_unused(const struct chip_object *object, uint32_t sprite)
{
    const spritechip_field *field = object->model->fields;

    while (field->name && !spritechip_get_field(object->chip, sprite, field))
        field++;
    if (field->name)
        return;
    for (field = object->model->fields; field->name; field++)
        if (field->initial)
            spritechip_list_field_writes(object->chip, sprite, field, field->initial, pass_write,
                                         object->chip);
}

static void write_columns(const struct chip_object *object, uint32_t first, uint32_t count,
                          const struct column *columns, const struct column *end)
{
    for (uint32_t i = 0; i < count; i++) {
        start_if_unused(object, first + i);
        for (const struct column *column = columns; column < end; column++) {
            const int64_t *values = column->values.buf;
            const int64_t value = values[column->values.len > 8 ? i : 0];

            if (value != KEEP)
                spritechip_list_field_writes(object->chip, first + i, column->field, value,
                                             pass_write, object->chip);
        }
    }
}

static bool take_column(const struct chip_object *object, PyObject *pair, uint32_t count,
                        struct column *column)
{
    const char *name;

    if (!PyArg_Parse(pair, "(sy*)", &name, &column->values))
        return false;
    column->field = find_field(object, name);
    if (column->field && (column->values.len == 8 || column->values.len == (Py_ssize_t)count * 8))
        return true;
    if (column->field)
        PyErr_SetString(PyExc_ValueError, name);
    PyBuffer_Release(&column->values);
    return false;
}

/* set_fields(first, count, pairs): each pair is a field's name and an array of 64-bit numbers. */
PyObject *chip_set_fields(PyObject *self, PyObject *arguments)
{
    const struct chip_object *object = (struct chip_object *)self;
    struct column columns[MAX_FIELDS], *end = columns;
    uint32_t first, count;
    PyObject *pairs;

    if (!PyArg_ParseTuple(arguments, "IIO!", &first, &count, &PyTuple_Type, &pairs))
        return NULL;
    while (end - columns < Py_MIN(PyTuple_GET_SIZE(pairs), MAX_FIELDS) &&
           take_column(object, PyTuple_GET_ITEM(pairs, end - columns), count, end))
        end++;
    if (!PyErr_Occurred() && check_sprites(self, first, count))
        write_columns(object, first, count, columns, end);
    while (end > columns)
        PyBuffer_Release(&(--end)->values);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *encode(spritechip *chip, const spritechip_art *art)
{
    char *data = PyMem_Malloc((size_t)art->width * art->height + SPRITECHIP_MIN_ART_BYTES);

    if (!data)
        return PyErr_NoMemory();

    const spritechip_encoded_art e = spritechip_encode_art(chip, art, data, pass_write, chip);
    PyObject *result =
        e.refusal
            ? PyErr_Format(PyExc_ValueError, "art: %s", e.refusal)
            : Py_BuildValue("y#I(II)((II)(II))III((zL)(zL))", data, (Py_ssize_t)e.size, e.depth,
                            e.area.start, e.area.size, e.tables[0].start, e.tables[0].size,
                            e.tables[1].start, e.tables[1].size, e.alignment, e.unit,
                            e.colors_taken, e.settings[0].field, (long long)e.settings[0].value,
                            e.settings[1].field, (long long)e.settings[1].value);

    PyMem_Free(data);
    return result;
}

/* encode_art(values, width, colors, colors_taken): `colors` is empty, or 256 of 32 bits each. */
PyObject *chip_encode_art(PyObject *self, PyObject *arguments)
{
    spritechip_art art = {0};
    uint32_t colors[256];
    const char *values, *color_bytes;
    Py_ssize_t size, color_size;

    if (!PyArg_ParseTuple(arguments, "y#Iy#I", &values, &size, &art.width, &color_bytes,
                          &color_size, &art.colors_taken))
        return NULL;

    spritechip *chip = open_chip(self);

    art.values = (const uint8_t *)values;
    art.height = art.width ? (uint32_t)(size / art.width) : 0;
    if (color_size == sizeof colors)
        art.colors = memcpy(colors, color_bytes, sizeof colors);
    return chip ? encode(chip, &art) : NULL;
}
