/*
 * spritechip._native: the C library's calls, for the Python files beside it. Those check what a
 * user gives. The checks here only keep a mistake from reaching memory.
 *
 *     module.c    the module, errors and descriptions
 *     chip.c      a chip's bus, beam, state and latches
 *     sprites.c   fields and art
 *     collide.c   contacts with no chip to set up
 */
#ifndef PYTHON_NATIVE_H
#define PYTHON_NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>

#include <spritechip/describe.h>

/* Among the new values of a field, this leaves that sprite's value as it is. */
#define KEEP INT64_MIN

struct chip_object {
    PyObject base;
    spritechip *chip; /* NULL once it is closed */
    const spritechip_description *model;
    uint32_t sprites;
    bool is_running;  /* on some thread, which has released the interpreter's lock */
    Py_buffer pixels; /* what the chip draws into; its `obj` is NULL if there is none */
};

extern PyTypeObject chip_type;

/* Unless the status is SPRITECHIP_OK, raises an exception that starts with `what`. */
bool check_status(spritechip_status status, const char *what);

/* The object's chip. NULL, with an exception, if it is closed or another thread is running it. */
spritechip *open_chip(PyObject *self);

/* The chip's contacts as a bytearray of _checks.CONTACT records, moved by `dx` and `dy`. */
PyObject *copy_contacts(const spritechip *chip, int64_t dx, int64_t dy);

PyObject *chip_get_fields(PyObject *self, PyObject *arguments);
PyObject *chip_set_fields(PyObject *self, PyObject *arguments);
PyObject *chip_encode_art(PyObject *self, PyObject *arguments);
PyObject *collide(PyObject *module, PyObject *arguments);

#endif
