#include "sys/process.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "sys/signals.h"

enum { POLL_MS = 100, POLLS_BEFORE_KILL = 10 };

uint32_t count_processors(void)
{
#ifdef __linux__
    cpu_set_t allowed;

    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
#else
    const long online = sysconf(_SC_NPROCESSORS_ONLN);

    return online > 0 ? (uint32_t)online : 1;
#endif
}

uint32_t own_process_number(void)
{
    return (uint32_t)getpid();
}

const char *child_argument(void)
{
    return NULL;
}

void replace_process(const char *path, char **argv)
{
    execv(path, argv);
}

static void follow_child(const struct child *child, pid_t id, int output)
{
    const time_t start = time(NULL);
    bool slow = false;
    int stops_sent = 0;
    char bytes[4096];

    for (;;) {
        if (stop_requested() && child->is_other_program)
            killpg(id, stops_sent++ < POLLS_BEFORE_KILL ? SIGTERM : SIGKILL);
        else if (stop_requested())
            kill(id, SIGTERM);
        if (child->slow && !slow && time(NULL) - start > SLOW_CHILD_SECONDS) {
            slow = true;
            child->slow(child->context);
        }
        if (poll(&(struct pollfd){.fd = output, .events = POLLIN}, 1, POLL_MS) <= 0)
            continue;

        const ssize_t got = read(output, bytes, sizeof bytes);

        if (got <= 0)
            return;
        child->printed(child->context, bytes, (size_t)got);
    }
}

static struct child_result result_of(int outcome)
{
    if (WIFSIGNALED(outcome))
        return (struct child_result){.problem = strsignal(WTERMSIG(outcome))};
    return (struct child_result){.status = WEXITSTATUS(outcome)};
}

static void signal_when_parent_ends(int number)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, number);
#else
    (void)number;
#endif
}

struct child_result run_child(const struct child *child)
{
    int ends[2], outcome;

    if (pipe(ends) != 0)
        return (struct child_result){.problem = strerror(errno)};

    const pid_t id = fork();

    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        close(ends[1]);
        exit(child->work(child->context));
    }
    close(ends[1]);
    if (id > 0)
        follow_child(child, id, ends[0]);
    close(ends[0]);
    if (id < 0 || waitpid(id, &outcome, 0) < 0)
        return (struct child_result){.problem = strerror(errno)};
    return result_of(outcome);
}

bool background_start(struct background *background, int (*work)(void *context), void *context)
{
    *background = (struct background){.id = fork()};
    if (background->id == 0) {
        signal_when_parent_ends(SIGTERM);
        exit(work(context));
    }
    return background->id > 0;
}

static void collect_result(struct background *background, int wait_options)
{
    int outcome;

    if (!background->has_ended && waitpid((pid_t)background->id, &outcome, wait_options) > 0) {
        background->has_ended = true;
        background->result = result_of(outcome);
    }
}

bool background_is_running(struct background *background)
{
    collect_result(background, WNOHANG);
    return !background->has_ended;
}

struct child_result background_stop(struct background *background)
{
    if (background_is_running(background))
        kill((pid_t)background->id, SIGTERM);
    collect_result(background, 0);
    return background->result;
}

static int become_program(void *context)
{
    const struct program *program = context;

    signal_when_parent_ends(SIGKILL);
    /* This groups it with what it starts. After setpgid(), reading the terminal would stop it. */
    setsid();
    for (const struct variable *variable = program->variables; variable->name; variable++)
        setenv(variable->name, variable->value, true);
    execvp(program->argv[0], (char *const *)program->argv);
    if (errno == ENOENT)
        return PROGRAM_NOT_FOUND;
    perror(program->argv[0]);
    return PROGRAM_NOT_STARTED;
}

static void pass_output_on(void *context, const char *bytes, size_t size)
{
    const struct program *program = context;

    program->printed(program->context, bytes, size);
}

struct child_result run_program(const struct program *program)
{
    struct program copy = *program;

    return run_child(&(struct child){.context = &copy,
                                     .work = become_program,
                                     .printed = pass_output_on,
                                     .is_other_program = true});
}
