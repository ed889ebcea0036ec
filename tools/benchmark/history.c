/* history ROM: what keeping the past costs, on a script of 64 moving sprites and on that ROM. */
#include <string.h>

#include "clock.h"
#include "history/replay.h"
#include "script/script.h"
#include "support/random.h"

enum { ROUNDS = 15, FRAMES = 1000, TEN_MINUTES = 36000, STEPS = 300 };

static const char moving[] =
    "local ball = pattern(('0123456789ABCDEF\\n'):rep(16))\n"
    "for i = 0, 63 do sprite[i] = {pattern = ball} end\n"
    "while true do\n"
    "  for i = 0, 63 do sprite[i].x, sprite[i].y = math.random(240), math.random(240) end\n"
    "  wait_frame()\n"
    "end";

/* As the window has it, but for the history. */
static const struct machine_options shown = {
    .planes = PLANE_RGB | PLANE_INDEXES | PLANE_SPRITES,
    .log_lines = true,
    .explain = SPRITECHIP_EXPLAIN_ALL,
};

/* Runs the ROM, or with none the moving sprites, and returns the seconds that it took. */
static double time_run(struct run *run, struct machine_options options, enum history_length history,
                       uint64_t frames, const char *rom)
{
    struct fault fault = {0};
    const text_buffer *values;

    run_init(run, &(struct run_options){options, history, .limited = true, .frames = frames});
    if (machine_power_on(run->machine, &(spritechip_options){.size = sizeof(spritechip_options)}))
        abort();

    struct script *script = script_create(run, &(struct script_options){.path = rom});
    const double start = seconds();

    if (rom)
        script_run_file(script, &fault);
    else
        script_run_chunk(script, &(struct chunk){moving, strlen(moving), "moving", 1, true, false},
                         &values, &fault);

    const double taken = seconds() - start;

    script_destroy(script, &fault);
    if (run->frames_drawn != frames)
        abort();
    return taken;
}

static void compare(const char *name, struct machine_options options, enum history_length history)
{
    double ratios[ROUNDS], times[2] = {0};
    struct run run;

    for (int round = 0; round < ROUNDS; round++) {
        for (int kept = 0; kept < 2; kept++) {
            times[kept] = time_run(&run, options, kept ? history : HISTORY_NONE, FRAMES, NULL);
            run_free(&run);
        }
        ratios[round] = times[1] / times[0];
    }
    printf("%-46s %+5.1f %% of %.0f us\n", name, (median(ratios, ROUNDS) - 1) * 100,
           times[0] / FRAMES * 1e6);
}

int main(int argc, char **argv)
{
    struct run run;
    struct replay past;
    double steps[STEPS];
    uint64_t rng = 1;

    if (argc != 2)
        return 2;
    compare("the window's history, 64 moving sprites", shown, HISTORY_LONG);
    compare("being ready for why(), headless", (struct machine_options){.log_lines = true},
            HISTORY_SHORT);

    time_run(&run, shown, HISTORY_LONG, TEN_MINUTES, argv[1]);
    printf("%-46s %5.1f MiB, from frame %llu\n", "ten minutes of the ROM",
           (double)run.history.bytes / (1 << 20),
           (unsigned long long)history_first_frame(&run.history));
    replay_init(&past, &run.history, shown);
    for (int i = 0; i < STEPS; i++) {
        const struct moment to = line_start(random_bits(&rng) % TEN_MINUTES,
                                            (uint32_t)(random_bits(&rng) % run.machine->height));
        const double start = seconds();

        if (!replay_seek(&past, to))
            abort();
        steps[i] = (seconds() - start) * 1000;
    }
    printf("%-46s %5.1f ms", "going to a random line of them", median(steps, STEPS));
    printf(", at worst %.1f ms\n", steps[STEPS - 1]);
    replay_free(&past);
    run_free(&run);
    return 0;
}
