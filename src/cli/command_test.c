/* `spritechip test`: each script headless in a process of its own, reported as TAP. */
#include <errno.h>
#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/session.h"

struct test {
    char *path;
    const char *problem; /* why it cannot be run */
};

/* A file's global, since nftw() passes no context. */
static ARRAY(struct test) tests;

static void add_test(const char *path, const char *problem)
{
    *EXTEND(tests, 1) = (struct test){must(strdup(path)), problem};
}

static int visit(const char *path, const struct stat *about, int type, struct FTW *place)
{
    const char *dot = strrchr(path + place->base, '.');

    (void)about;
    if (type == FTW_DNR)
        add_test(path, "this folder cannot be read");
    else if (type != FTW_D && dot && !strcasecmp(dot, ".lua"))
        add_test(path, NULL);
    return 0;
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct test *)a)->path, ((const struct test *)b)->path);
}

static void find_tests(const char *path)
{
    const size_t first = tests.count;
    struct stat about;

    if (stat(path, &about) != 0 || (S_ISDIR(about.st_mode) && nftw(path, visit, 16, 0) != 0))
        add_test(path, strerror(errno));
    else if (!S_ISDIR(about.st_mode))
        add_test(path, NULL);
    else if (tests.count == first)
        add_test(path, "there is no .lua script in this folder");
    qsort(tests.items + first, tests.count - first, sizeof *tests.items, by_path);
}

/* In a description, "#" would start a directive such as SKIP, and a line end a new test. */
static void print_description(const char *text)
{
    for (; *text; text++) {
        if (*text == '#' || *text == '\\')
            putchar('\\');
        if ((unsigned char)*text < ' ')
            printf("\\x%02X", *text);
        else
            putchar(*text);
    }
    putchar('\n');
}

/* Whatever a script prints is a comment, so it cannot pass for a result. */
static void relay(FILE *from)
{
    int last = '\n';

    for (int c; (c = getc(from)) != EOF; last = c) {
        if (c == '\r' || c == '\0')
            c = ' ';
        if (last == '\n')
            fputs("# ", stdout);
        putchar(c);
    }
    if (last != '\n')
        putchar('\n');
}

static int cannot_run(const char *path, const char *problem)
{
    fputs("# ", stdout);
    print_description(path);
    printf("# cannot be run: %s\n", problem);
    return STATUS_BAD_INPUT;
}

static _Noreturn void run_child(const struct arguments *arguments, const char *path,
                                const int *pipe)
{
    struct source source = {.kind = SOURCE_SCRIPT};

    snprintf(source.path, sizeof source.path, "%s", path);
    dup2(pipe[1], STDOUT_FILENO);
    dup2(pipe[1], STDERR_FILENO);
    close(pipe[0]);
    close(pipe[1]);
    exit(run_headless(arguments, &source, true));
}

static int run_test(const struct arguments *arguments, const char *path)
{
    int ends[2], outcome;

    if (pipe(ends) != 0)
        return cannot_run(path, strerror(errno));

    const pid_t child = fork();

    if (child == 0)
        run_child(arguments, path, ends);
    close(ends[1]);

    FILE *output = must(fdopen(ends[0], "r"));

    relay(output);
    fclose(output);
    if (child < 0 || waitpid(child, &outcome, 0) < 0)
        return cannot_run(path, strerror(errno));
    if (WIFSIGNALED(outcome))
        return cannot_run(path, strsignal(WTERMSIG(outcome)));
    if (WEXITSTATUS(outcome))
        printf("# exit status %d\n", WEXITSTATUS(outcome));
    return WEXITSTATUS(outcome) > STATUS_LIMIT ? STATUS_CHECK_FAILED : WEXITSTATUS(outcome);
}

int command_test(const struct arguments *arguments)
{
    struct fault fault = {0};
    size_t failed = 0;
    int status = STATUS_FINE;

    for (int i = 0; i < arguments->path_count; i++)
        find_tests(arguments->paths[i]);
    printf("TAP version 13\n1..%zu\n", tests.count);
    /* The flush also keeps a child from printing our buffer again. */
    for (size_t i = 0; i < tests.count && output_is_written(&fault); i++) {
        const struct test *test = &tests.items[i];
        const int result =
            test->problem ? cannot_run(test->path, test->problem) : run_test(arguments, test->path);

        printf("%s %zu - ", result == STATUS_FINE ? "ok" : "not ok", i + 1);
        print_description(test->path);
        failed += result != STATUS_FINE;
        status = worse(status, result);
    }
    printf("# %zu passed, %zu failed\n", tests.count - failed, failed);
    return worse(status, fault_report(&fault));
}
