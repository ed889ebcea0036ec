/*
 * race NAME COMMAND OTHER [agree]: runs two shell commands in turn, and prints a row with their
 * times and the first's as a multiple of the other's. With `agree` they must print the same.
 */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"

enum { MAX_ROUNDS = 21, SECONDS_OF_ROUNDS = 6, TIMEOUT_SECONDS = 30 };

struct result {
    double seconds, megabytes;
    bool gave_up;
    char output[1 << 16];
};

static void run(const char *command, struct result *result)
{
    FILE *output = tmpfile();
    char line[4096];
    const double start = seconds();
    const pid_t child = output ? fork() : -1;
    struct rusage usage;
    int outcome;

    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        alarm(TIMEOUT_SECONDS);
        snprintf(line, sizeof line, "exec %s", command);
        execlp("sh", "sh", "-c", line, NULL);
        _exit(127);
    }
    if (child < 0 || wait4(child, &outcome, 0, &usage) < 0)
        exit(2);
    result->seconds = seconds() - start;
    result->megabytes = (double)usage.ru_maxrss / 1024;
    result->gave_up = WIFSIGNALED(outcome) && WTERMSIG(outcome) == SIGALRM;
    if (outcome && !result->gave_up) {
        fprintf(stderr, "%s failed\n", command);
        exit(2);
    }
    rewind(output);
    result->output[fread(result->output, 1, sizeof result->output - 1, output)] = '\0';
    fclose(output);
}

int main(int argc, char **argv)
{
    static struct result first, other;
    double first_times[MAX_ROUNDS], other_times[MAX_ROUNDS], ratios[MAX_ROUNDS];
    int rounds = 0;

    if (argc < 4)
        return fputs("usage: race NAME COMMAND OTHER [agree]\n", stderr), 2;
    for (const double start = seconds();
         !rounds || (rounds < MAX_ROUNDS && seconds() - start < SECONDS_OF_ROUNDS); rounds++) {
        run(argv[2], &first);
        run(argv[3], &other);
        if (argc > 4 && !first.gave_up && !other.gave_up && strcmp(first.output, other.output) != 0)
            return fprintf(stderr, "%s: the answers differ\n", argv[1]), 1;
        first_times[rounds] = first.seconds;
        other_times[rounds] = other.seconds;
        ratios[rounds] = first.seconds / other.seconds;
    }
    printf("%-44s %6d %9.1f %9.1f %7.2fx %5.0f %5.0f%s\n", argv[1], rounds,
           1000 * median(first_times, rounds), 1000 * median(other_times, rounds),
           median(ratios, rounds), first.megabytes, other.megabytes,
           first.gave_up || other.gave_up ? "  one was stopped" : "");
    return 0;
}
