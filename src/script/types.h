/* How a script is set up, and how a run of it can end. */
#ifndef SCRIPT_TYPES_H
#define SCRIPT_TYPES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct script_options {
    const char *path; /* the script's; if NULL, paths are relative to the working folder */
    bool update;      /* expect_picture() writes its picture */
    bool is_probe;    /* it runs beside something else, and may only look */
    FILE *output;     /* for print() */
    /* Optional: also receives each printed line, warning and failed check. */
    void (*echo)(void *context, const char *text, bool warning);
    /* Optional: is told of each file that the script is about to read, or has written. */
    void (*file_used)(void *context, const char *path, bool written);
    void *context;
};

enum script_result {
    SCRIPT_DONE,
    SCRIPT_INCOMPLETE, /* the chunk needs more lines */
    SCRIPT_ERROR,      /* see the fault; more chunks may follow */
    SCRIPT_HALTED,     /* the run is over, with a fault or without */
    SCRIPT_EXITED,     /* it called exit() */
};

#endif
