/*
 * contacts INPUT ROUNDS: the library's own time to list the contacts of a masks input's first case,
 * from power-on to freeing the chip. It prints their number, and the best time in seconds.
 */
#include <stdio.h>

#include "clock.h"
#include "judge/judge.h"
#include "judge/parse.h"

int main(int argc, char **argv)
{
    struct fault fault = {0};
    struct text_file file;
    struct input input;
    double best = 1e9;
    size_t count = 0;

    if (argc != 3 || !text_file_read(argv[1], TEXT_FILE_MAX_BYTES, &file, &fault) ||
        !input_parse(&input, &file, FORMAT_MASKS, false, &fault) || !input.cases.count)
        return fprintf(stderr, "usage: contacts INPUT ROUNDS\n%s\n", fault.text), 2;
    for (long round = atol(argv[2]); round > 0; round--) {
        const double start = seconds();
        const spritechip_contact *contacts;
        struct run run;
        struct judge judge = {.input = &input, .run = &run};

        run_init(&run, &(struct run_options){0});
        if (!judge_power_on(&judge, 0, 1))
            return fault_report(&run.fault);
        judge_load(&judge, 0);
        machine_poke(run.machine, SPRITECHIP_REG_CAPTURE, SPRITECHIP_CAPTURE_CONTACTS, 1);
        run_step(&run, run.machine->height);
        spritechip_contacts(run.machine->chip, &contacts, &count);
        run_free(&run);

        const double taken = seconds() - start;

        best = taken < best ? taken : best;
    }
    printf("%zu %.9f\n", count, best);
    return 0;
}
