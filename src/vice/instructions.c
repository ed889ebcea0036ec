#include "vice/instructions.h"

#include <string.h>

/* After the documented instructions, each list here has the undocumented ones that do the same. */
static bool is_one_of(const struct log_entry *entry, const char *mnemonics)
{
    return strstr(mnemonics, entry->mnemonic);
}

static struct partial_byte partly(int value, int known)
{
    return (struct partial_byte){(uint8_t)(value & known), (uint8_t)known};
}

bool modifies_memory(const struct log_entry *entry)
{
    return is_one_of(entry, "INC DEC ASL LSR ROL ROR ISB DCP SLO SRE RLA RRA");
}

struct partial_byte stored_byte(const struct log_entry *entry, uint8_t old)
{
    if (is_one_of(entry, "STA"))
        return partly(entry->a, 0xFF);
    if (is_one_of(entry, "STX"))
        return partly(entry->x, 0xFF);
    if (is_one_of(entry, "STY"))
        return partly(entry->y, 0xFF);
    if (is_one_of(entry, "SAX"))
        return partly(entry->a & entry->x, 0xFF);
    if (is_one_of(entry, "INC ISB"))
        return partly(old + 1, 0xFF);
    if (is_one_of(entry, "DEC DCP"))
        return partly(old - 1, 0xFF);
    if (is_one_of(entry, "ASL SLO"))
        return partly(old << 1, 0xFF);
    if (is_one_of(entry, "LSR SRE"))
        return partly(old >> 1, 0xFF);
    /* The carry that a rotation took in is gone, unless a flag shows it. */
    if (is_one_of(entry, "ROR"))
        return partly(old >> 1 | (entry->flags & FLAG_NEGATIVE), 0xFF);
    if (is_one_of(entry, "ROL") && !(old & 0x7F))
        return partly(!(entry->flags & FLAG_ZERO), 0xFF);
    if (is_one_of(entry, "ROL RLA"))
        return partly(old << 1, 0xFE);
    if (is_one_of(entry, "RRA"))
        return partly(old >> 1, 0x7F);
    return partly(0, 0);
}

struct partial_byte loaded_byte(const struct log_entry *entry)
{
    const bool is_zero = entry->flags & FLAG_ZERO;

    if (is_one_of(entry, "LDA LAX") || (is_one_of(entry, "CMP") && is_zero))
        return partly(entry->a, 0xFF);
    if (is_one_of(entry, "LDX") || (is_one_of(entry, "CPX") && is_zero))
        return partly(entry->x, 0xFF);
    if (is_one_of(entry, "LDY") || (is_one_of(entry, "CPY") && is_zero))
        return partly(entry->y, 0xFF);
    if (is_one_of(entry, "AND"))
        return partly(0xFF, entry->a);
    if (is_one_of(entry, "ORA"))
        return partly(0, ~entry->a);
    if (is_one_of(entry, "BIT"))
        return partly(entry->flags & (FLAG_NEGATIVE | FLAG_OVERFLOW),
                      FLAG_NEGATIVE | FLAG_OVERFLOW | (is_zero ? entry->a : 0));
    if (is_one_of(entry, "LSR ROR"))
        return partly(entry->flags & FLAG_CARRY, 0x01);
    if (is_one_of(entry, "ASL ROL"))
        return partly((entry->flags & FLAG_CARRY) << 7, 0x80);
    return partly(0, 0);
}
