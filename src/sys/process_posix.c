#include "sys/process.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

uint32_t count_processors(void)
{
    cpu_set_t allowed;

    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
}

void replace_process(const char *path, char **argv)
{
    execv(path, argv);
}

struct child_result run_child(int (*work)(void *context), void *context,
                              void (*read_output)(FILE *output))
{
    int ends[2], outcome;

    if (pipe(ends) != 0)
        return (struct child_result){.problem = strerror(errno)};

    const pid_t child = fork();

    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        close(ends[1]);
        exit(work(context));
    }
    close(ends[1]);

    FILE *output = fdopen(ends[0], "r");

    if (output) {
        read_output(output);
        fclose(output);
    }
    if (child < 0 || waitpid(child, &outcome, 0) < 0)
        return (struct child_result){.problem = strerror(errno)};
    if (WIFSIGNALED(outcome))
        return (struct child_result){.problem = strsignal(WTERMSIG(outcome))};
    return (struct child_result){.status = WEXITSTATUS(outcome)};
}
