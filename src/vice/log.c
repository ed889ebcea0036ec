#include "vice/log.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 512, MNEMONIC_COLUMN = 21 };

/* Reads the number that follows `label`, and moves past it. Without one, `*text` becomes NULL. */
static uint64_t number_after(const char **text, const char *label, int base)
{
    const char *found = *text ? strstr(*text, label) : NULL;

    *text = NULL;
    if (!found)
        return 0;
    found += strlen(label);
    found += strspn(found, " ");
    *text = found + strspn(found, "0123456789ABCDEFabcdef");
    return strtoull(found, NULL, base);
}

static bool parse_hit(const char *text, struct log_entry *entry)
{
    const char *bracket = strchr(text, ')');

    if (*text != '#' || !bracket || bracket - text < 5)
        return false;

    const uint64_t number = number_after(&text, "#", 10);

    text = bracket - 5;
    entry->checkpoint = (enum checkpoint)number;
    entry->address = (uint16_t)number_after(&text, " ", 16);
    entry->line = (uint32_t)number_after(&text, ")", 10);
    entry->cycle = (uint32_t)number_after(&text, ",", 10);
    return text && number >= FRAME_BREAK && number <= JOYSTICK_1_LOAD;
}

static bool parse_instruction(const char *line, struct log_entry *entry)
{
    const char *text = line;

    entry->pc = (uint16_t)number_after(&text, ".C:", 16);
    entry->a = (uint8_t)number_after(&text, "- A:", 16);
    entry->x = (uint8_t)number_after(&text, "X:", 16);
    entry->y = (uint8_t)number_after(&text, "Y:", 16);
    number_after(&text, "SP:", 16);
    if (!text || strlen(text) < sizeof " NV-BDIZC")
        return false;
    entry->flags = 0;
    for (int i = 1; i <= 8; i++)
        entry->flags = (uint8_t)(entry->flags << 1 | (text[i] != '.'));
    entry->clock = strtoull(text + 9, NULL, 10);
    snprintf(entry->mnemonic, sizeof entry->mnemonic, "%.3s", line + MNEMONIC_COLUMN);
    entry->is_indexed = strstr(line, ",X ") || strstr(line, ",Y ");
    return true;
}

/* Reads what an `m` command printed. Its rows are as wide as the monitor's window allows. */
static bool read_peek(FILE *log, uint8_t *bytes, size_t size)
{
    char line[LINE_BYTES];

    for (size_t count = 0; count < size;) {
        if (!fgets(line, sizeof line, log))
            return false;
        if (strncmp(line, ">C:", 3) != 0)
            continue;
        /* Three spaces come before the row's text. */
        for (char *text = line + strcspn(line, " "); count < size && strspn(text, " ") < 3;)
            bytes[count++] = (uint8_t)strtoul(text, &text, 16);
    }
    return true;
}

static bool read_dump(FILE *log, uint8_t *bytes, size_t size)
{
    return fread(bytes, 1, size, log) == size;
}

/* This follows the commands in monitor.c. */
static bool read_output(FILE *log, enum checkpoint checkpoint, struct peeks *peeks)
{
    char echoed_command[LINE_BYTES];

    switch (checkpoint) {
    case ABOVE_DISPLAY:
        return fgets(echoed_command, sizeof echoed_command, log) &&
               read_dump(log, peeks->ram, sizeof peeks->ram);
    case COLOR_DUMP:
        return read_peek(log, peeks->cpu_port, sizeof peeks->cpu_port) &&
               read_peek(log, peeks->chip, sizeof peeks->chip) &&
               read_peek(log, peeks->cia_2, sizeof peeks->cia_2) &&
               read_peek(log, peeks->cia_1, sizeof peeks->cia_1) &&
               read_dump(log, peeks->colors, sizeof peeks->colors);
    case CPU_PORT_STORE:
        return read_peek(log, peeks->cpu_port, sizeof peeks->cpu_port);
    case JOYSTICK_1_LOAD:
    case JOYSTICK_2_LOAD:
        return read_peek(log, peeks->cia_1, sizeof peeks->cia_1);
    default:
        return true;
    }
}

bool read_log_start(FILE *log, struct peeks *peeks)
{
    return read_dump(log, peeks->character_rom, sizeof peeks->character_rom);
}

bool read_log_entry(FILE *log, uint64_t most_lines, struct log_entry *entry, struct peeks *peeks)
{
    char line[LINE_BYTES];

    while (most_lines-- && fgets(line, sizeof line, log))
        if (parse_hit(line, entry) && fgets(line, sizeof line, log) && strchr(line, '\n') &&
            parse_instruction(line, entry))
            return read_output(log, entry->checkpoint, peeks);
    return false;
}
