/* race INPUT SPRITECHIP PEER: runs the two in turn, checks that they agree, and prints one row. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"

enum { MAX_ROUNDS = 21, SECONDS_OF_ROUNDS = 12, TIMEOUT_SECONDS = 90 };

struct result {
    double seconds, megabytes;
    bool gave_up;
    char output[1 << 16];
};

static void run(char *const *command, struct result *result)
{
    FILE *output = tmpfile();
    const double start = seconds();
    const pid_t child = output ? fork() : -1;
    struct rusage usage;
    int outcome;

    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        alarm(TIMEOUT_SECONDS);
        execvp(command[0], command);
        _exit(127);
    }
    if (child < 0 || wait4(child, &outcome, 0, &usage) < 0)
        exit(2);
    result->seconds = seconds() - start;
    result->megabytes = (double)usage.ru_maxrss / 1024;
    result->gave_up = WIFSIGNALED(outcome) && WTERMSIG(outcome) == SIGALRM;
    if (outcome && !result->gave_up) {
        fprintf(stderr, "%s failed\n", command[0]);
        exit(2);
    }
    rewind(output);
    result->output[fread(result->output, 1, sizeof result->output - 1, output)] = '\0';
    fclose(output);
}

int main(int argc, char **argv)
{
    static struct result ours, theirs;
    double our_times[MAX_ROUNDS], their_times[MAX_ROUNDS], ratios[MAX_ROUNDS];
    int rounds = 0;

    if (argc != 4)
        return fputs("usage: race INPUT SPRITECHIP PEER\n", stderr), 2;
    for (const double start = seconds();
         !rounds || (rounds < MAX_ROUNDS && seconds() - start < SECONDS_OF_ROUNDS); rounds++) {
        run((char *[]){argv[2], "judge", argv[1], NULL}, &ours);
        run((char *[]){argv[3], argv[1], NULL}, &theirs);
        if (ours.gave_up || (!theirs.gave_up && strcmp(ours.output, theirs.output) != 0))
            return fprintf(stderr, "%s: the answers differ\n", argv[1]), 1;
        our_times[rounds] = ours.seconds;
        their_times[rounds] = theirs.seconds;
        ratios[rounds] = theirs.seconds / ours.seconds;
    }
    printf("%-16s %-10s %6d %9.1f %9.1f %7.1fx %7.0f %7.0f", basename(argv[1]), basename(argv[3]),
           rounds, 1000 * median(our_times, rounds), 1000 * median(their_times, rounds),
           median(ratios, rounds), ours.megabytes, theirs.megabytes);
    printf(theirs.gave_up ? "  the peer was stopped; ours alone: %s" : "\n", ours.output);
    return 0;
}
