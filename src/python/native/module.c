#include "python/native/native.h"

static PyObject *chip_error;

bool check_status(spritechip_status status, const char *what)
{
    if (status != SPRITECHIP_OK)
        PyErr_Format(status == SPRITECHIP_ERROR_MEMORY ? PyExc_MemoryError : chip_error, "%s: %s",
                     what, spritechip_status_text(status));
    return status == SPRITECHIP_OK;
}

/* Takes over `item`, which may be NULL after an error. The list is NULL from then on. */
static void append(PyObject **list, PyObject *item)
{
    if (*list && (!item || PyList_Append(*list, item) != 0))
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

static void append_symbols(PyObject **list, const spritechip_symbol *symbol)
{
    for (; *list && symbol->name; symbol++)
        append(list, Py_BuildValue("sI", symbol->name, symbol->value));
}

static PyObject *describe_model(const spritechip_description *model)
{
    PyObject *symbols = PyList_New(0), *fields = PyList_New(0);

    append_symbols(&symbols, spritechip_monitor_symbols());
    append_symbols(&symbols, model->symbols);
    for (const spritechip_field *field = model->fields; fields && field->name; field++)
        append(&fields, Py_BuildValue("sLLii", field->name, (long long)field->min,
                                      (long long)field->max, field->kind == SPRITECHIP_FIELD_FLAG,
                                      field->kind == SPRITECHIP_FIELD_DEPTH));
    return Py_BuildValue(
        "siiiI(IIII)NN", model->name, (model->abilities & SPRITECHIP_CAN_RESIZE) != 0,
        (model->abilities & SPRITECHIP_CAN_SET_PALETTE) != 0,
        (model->abilities & SPRITECHIP_CAN_END_FRAME) != 0, model->pattern_memory, model->visible_x,
        model->visible_y, model->visible_width, model->visible_height, symbols, fields);
}

static PyObject *describe_models(void)
{
    PyObject *models = PyList_New(0);

    for (spritechip_model number = 0; models && spritechip_describe(number); number++)
        append(&models, describe_model(spritechip_describe(number)));
    return models;
}

static bool add_members(PyObject *module)
{
    PyObject *models = describe_models(), *keep = PyLong_FromLongLong(KEEP);

    chip_error = PyErr_NewExceptionWithDoc(
        "spritechip.ChipError", "The chip cannot do what was asked, or a limit was passed.", NULL,
        NULL);

    const bool added =
        !PyModule_AddObjectRef(module, "MODELS", models) &&
        !PyModule_AddObjectRef(module, "KEEP", keep) &&
        !PyModule_AddObjectRef(module, "ChipError", chip_error) &&
        !PyModule_AddType(module, &chip_type) &&
        !PyModule_AddStringConstant(module, "VERSION", spritechip_version()) &&
        !PyModule_AddIntConstant(module, "MAX_SIDE", SPRITECHIP_MAX_SIDE) &&
        !PyModule_AddIntConstant(module, "MAX_SPRITES", SPRITECHIP_MAX_SPRITES) &&
        !PyModule_AddIntConstant(module, "MAX_SPRITE_SIDE", SPRITECHIP_MAX_SPRITE_SIDE) &&
        !PyModule_AddIntConstant(module, "MAX_VRAM", SPRITECHIP_MAX_VRAM);

    Py_XDECREF(models);
    Py_XDECREF(keep);
    return added;
}

PyMODINIT_FUNC PyInit__native(void); // NOLINT(bugprone-reserved-identifier): Python's name for it

PyMODINIT_FUNC PyInit__native(void)
{
    static PyMethodDef functions[] = {{"collide", collide, METH_VARARGS, NULL}, {0}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "spritechip._native", .m_size = -1,
                                     .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);

    if (module && !add_members(module))
        Py_CLEAR(module);
    return module;
}
