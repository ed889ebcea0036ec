/* Other processes, and the processors that this one may use. */
#ifndef SYS_PROCESS_H
#define SYS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

uint32_t count_processors(void);
uint32_t own_process_number(void);

/*
 * Replaces this program with another. It returns only on failure, with errno set. Not on Windows.
 */
void replace_process(const char *path, char **argv);

struct child_result {
    int status;
    const char *problem; /* NULL, or why there is no status */
};

enum { SLOW_CHILD_SECONDS = 3 };

struct child {
    const char *argument; /* see child_argument() */
    void *context;
    int (*work)(void *context); /* runs in the child, and gives its exit status */
    /* Gets its output and its errors. */
    void (*printed)(void *context, const char *bytes, size_t size);
    void (*slow)(void *context); /* NULL, or called once if it takes more than SLOW_CHILD_SECONDS */
    /* A stop also goes to what it has started, and after a second they are all killed. */
    bool is_other_program;
};

/* Runs a child to its end. A stop that is requested meanwhile is passed on to it. */
struct child_result run_child(const struct child *child);

/* A copy of this process that works alongside it, and shares its output. */
struct background {
    int64_t id;
    bool has_ended;
    struct child_result result; /* once it has ended */
};

/*
 * False if it cannot be started, as on Windows. On Linux it is asked to stop if this process is
 * killed.
 */
bool background_start(struct background *background, int (*work)(void *context), void *context);
bool background_is_running(struct background *background);

/* Asks it to stop, unless it has ended, and waits until it has. */
struct child_result background_stop(struct background *background);

struct variable {
    const char *name, *value;
};

struct program {
    const char *const *argv;          /* ends with NULL; the first is looked for on the PATH */
    const struct variable *variables; /* added to its environment, up to one with no name */
    void *context;
    void (*printed)(void *context, const char *bytes, size_t size);
};

/* The statuses that a shell gives. */
enum { PROGRAM_NOT_STARTED = 126, PROGRAM_NOT_FOUND = 127 };

/* As run_child(), for another program. On Linux that ends even if this one is killed. */
struct child_result run_program(const struct program *program);

/*
 * On Windows a child cannot call `work`, so it starts this program afresh. In such a child this
 * returns the child's `argument`. Everywhere else it returns NULL.
 */
const char *child_argument(void);

#endif
