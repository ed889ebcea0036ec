/* Another program that writes to a pipe which it opens by name. Not on Windows or the web. */
#ifndef SYS_PIPED_PROGRAM_H
#define SYS_PIPED_PROGRAM_H

#include <stdbool.h>
#include <stdio.h>

/* A name by which a child can open a file that it inherits. Nothing is made on disk. */
struct inherited_name {
    char text[24];
};

struct inherited_name name_for_child(FILE *file);

struct piped_program {
    FILE *from_program; /* the pipe's end for reading */
    FILE *to_us;        /* its other end, until the program starts */
    long id;
};

/* These two set errno if they fail. */
bool open_program_pipe(struct piped_program *program);

/*
 * `argv` ends with NULL, and its first is looked for on the PATH. The program's output and errors
 * go to `printed`. A signal that asks us to stop kills the program instead, which ends the pipe.
 * On Linux the program also ends if we are killed.
 */
bool start_piped_program(struct piped_program *program, const char *const *argv, FILE *printed);

/* Kills the program, and closes the pipe. */
void kill_piped_program(struct piped_program *program);

/* Waits for the program, and closes the pipe. True if it gave status 0, or a signal stopped us. */
bool wait_for_piped_program(struct piped_program *program);

#endif
