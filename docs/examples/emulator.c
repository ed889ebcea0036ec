/*
 * The TMS9918A inside an emulator: a CPU runs for a line, then the chip draws it. The CPU here
 * stands in for yours. Its interrupt handler moves a sprite until the status shows a collision.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <spritechip/spritechip.h>
#include <spritechip/tms9918.h>

enum { LINES = 262, ATTRIBUTES = 0x1B00, PATTERNS = 0x3800 };

struct cpu {
    uint8_t x;
    bool halted;
};

/* What OUT ($99) twice, then OTIR to port $98, do on an MSX. */
static void write_vram(spritechip *chip, unsigned address, const uint8_t *bytes, size_t size)
{
    const uint8_t setup[] = {address & 0xFF, (uint8_t)(address >> 8 | 0x40)};

    spritechip_send(chip, TMS9918_CONTROL, setup, sizeof setup);
    spritechip_send(chip, TMS9918_DATA, bytes, size);
}

static void boot(spritechip *chip)
{
    /* Display and interrupts on; the two tables' places. */
    static const uint8_t registers[] = {0xE0, 0x81, ATTRIBUTES >> 7, 0x85, PATTERNS >> 11, 0x86};
    static const uint8_t ball[] = {0x3C, 0x7E, 0xFF, 0xFF, 0xFF, 0xFF, 0x7E, 0x3C};
    static const uint8_t sprites[] = {49, 0, 0, 15, 52, 100, 0, 8, 0xD0};

    spritechip_send(chip, TMS9918_CONTROL, registers, sizeof registers);
    write_vram(chip, PATTERNS, ball, sizeof ball);
    write_vram(chip, ATTRIBUTES, sprites, sizeof sprites);
}

/* A real one would run 228 cycles here. Reading the status drops the interrupt line. */
static void run_cpu(struct cpu *cpu, spritechip *chip, bool interrupt)
{
    if (!interrupt)
        return;
    cpu->halted = spritechip_peek(chip, TMS9918_STATUS, 1) & TMS9918_STATUS_COINCIDENCE;
    cpu->x++;
    write_vram(chip, ATTRIBUTES + 1, &cpu->x, 1);
}

static void run_lines(struct cpu *cpu, spritechip *chip, unsigned lines)
{
    while (lines-- && !cpu->halted) {
        run_cpu(cpu, chip, spritechip_peek(chip, SPRITECHIP_REG_IRQ_PENDING, 1));
        if (spritechip_run(chip, 1, NULL) != SPRITECHIP_OK)
            exit(1);
    }
}

static void play_on(struct cpu cpu, spritechip *chip)
{
    const spritechip_contact *contact;
    size_t count;

    run_lines(&cpu, chip, 200 * LINES);
    if (spritechip_contacts(chip, &contact, &count) == SPRITECHIP_OK && count)
        printf("frame %u: sprites %u and %u meet at %u,%u\n",
               (unsigned)spritechip_peek(chip, SPRITECHIP_REG_BEAM_FRAME, 4), contact->a,
               contact->b, contact->x, contact->y);
}

int main(void)
{
    const spritechip_options options = {.size = sizeof options, .model = SPRITECHIP_TMS9918};
    struct cpu cpu = {0};
    spritechip *chip;
    size_t size;

    if (spritechip_create(&options, &chip) != SPRITECHIP_OK)
        return 1;
    boot(chip);
    run_lines(&cpu, chip, 30 * LINES + 100);

    /* Save in mid-frame, play on, go back, and see the same again. */
    spritechip_save(chip, NULL, 0, &size);

    void *state = malloc(size);
    bool fine = state && spritechip_save(chip, state, size, &size) == SPRITECHIP_OK;

    play_on(cpu, chip);
    fine = fine && spritechip_load(chip, state, size) == SPRITECHIP_OK;
    play_on(cpu, chip);
    free(state);
    spritechip_destroy(chip);
    return !fine;
}
