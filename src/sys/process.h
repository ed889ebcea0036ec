/* Other processes, and the processors that this one may use. */
#ifndef SYS_PROCESS_H
#define SYS_PROCESS_H

#include <stdint.h>
#include <stdio.h>

uint32_t count_processors(void);

/* Goes on as another program. Returns only if that fails, with errno. */
void replace_process(const char *path, char **argv);

struct child_result {
    int status;
    const char *problem; /* NULL, or why there is no status */
};

/* Runs `work` in a process of its own. `read_output` gets all that it prints, as one stream. */
struct child_result run_child(int (*work)(void *context), void *context,
                              void (*read_output)(FILE *output));

#endif
