#include "sys/piped_program.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "sys/interrupts.h"
#include "sys/process.h"

static volatile sig_atomic_t running_id, was_interrupted;

struct inherited_name name_for_child(FILE *file)
{
    struct inherited_name name;

    snprintf(name.text, sizeof name.text, "/dev/fd/%d", fileno(file));
    return name;
}

bool open_program_pipe(struct piped_program *program)
{
    int ends[2];

    if (pipe(ends) != 0)
        return false;
    program->from_program = fdopen(ends[0], "rb");
    program->to_us = fdopen(ends[1], "wb");
    return program->from_program && program->to_us;
}

static void on_interrupt(bool is_ctrl_c)
{
    (void)is_ctrl_c;
    was_interrupted = true;
    if (running_id)
        kill(running_id, SIGKILL);
}

bool start_piped_program(struct piped_program *program, const char *const *argv, FILE *printed)
{
    const pid_t parent = getpid(), id = fork();

    if (id < 0)
        return false;
    if (id == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        close(fileno(program->from_program));
        dup2(fileno(printed), STDOUT_FILENO);
        dup2(fileno(printed), STDERR_FILENO);
        if (getppid() == parent)
            execvp(argv[0], (char *const *)argv);
        perror(argv[0]);
        _exit(PROGRAM_NOT_STARTED);
    }
    program->id = running_id = id;
    fclose(program->to_us);
    catch_interrupts(on_interrupt, true);
    return true;
}

void kill_piped_program(struct piped_program *program)
{
    kill((pid_t)program->id, SIGKILL);
    wait_for_piped_program(program);
}

bool wait_for_piped_program(struct piped_program *program)
{
    int outcome;
    const bool ended = waitpid((pid_t)program->id, &outcome, 0) > 0;

    running_id = 0;
    fclose(program->from_program);
    return was_interrupted || (ended && WIFEXITED(outcome) && WEXITSTATUS(outcome) == 0);
}
