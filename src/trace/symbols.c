#include "trace/symbols.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "trace/symbol_formats.h"

enum {
    MAX_FILE_BYTES = 64 << 20,
    /* A label names all up to the next one, if that is no further than this. */
    LONGEST_ROUTINE = 4096,
    /* Otherwise the program may end there, and a BIOS or RAM may follow. */
    LAST_ROUTINE = 1024,
    /* Most constants are below this. One of them must not name the BIOS above it. */
    SMALL_CONSTANTS = 256,
    /* An MSX or a ColecoVision has its BIOS below the cartridge, and calls enter near its start. */
    BIOS_ENTRIES_END = 0x200,
    BIOS_END = 0x4000,
    CARTRIDGE_END = 0xC000,
    FEW_CONSTANTS = 32,
    /* The smallest bank that the usual mappers switch. */
    BANK_BYTES = 8192,
    /* The Atari 2600's processor has 13 address lines, and the highest selects the cartridge. */
    ATARI_MIRROR_BYTES = 0x2000,
    ATARI_CARTRIDGE_BIT = 0x1000,
};

/* The addresses that one label names. */
struct span {
    struct label label;
    const char *routine; /* what goes before a local label's name; otherwise empty */
    uint32_t end;
};

struct symbols {
    char *text; /* holds the names */
    ARRAY(struct span) spans;
    bool is_atari_2600;
    bool has_several_banks[(UINT16_MAX + 1) / BANK_BYTES];
};

/* Such a name, as .loop or @loop, means little without that of its routine. */
static bool is_local(const char *name)
{
    return strchr(".@$", *name) != NULL;
}

/* Of the names at one address, the lowest rank is the most likely to be that of a routine. */
static int rank(const char *name)
{
    if (strpbrk(name, ".@$"))
        return 2;
    return isdigit((unsigned char)name[strlen(name) - 1]) || !strncmp(name, "__", 2);
}

static int compare_labels(const void *first, const void *second)
{
    const struct label *a = first, *b = second;

    if (a->address != b->address)
        return a->address - b->address;
    if (a->bank != b->bank)
        return a->bank - b->bank;
    if (rank(a->name) != rank(b->name))
        return rank(a->name) - rank(b->name);
    return (a->name > b->name) - (a->name < b->name); /* the order in the file */
}

/* Whether `name` is such as COPY.1, and `earlier` is COPY or another of its local labels. */
static bool continues_routine(const char *name, const char *earlier)
{
    const char *dot = strrchr(name, '.');
    const size_t length = dot ? (size_t)(dot - name) : 0;

    return length && !strncmp(name, earlier, length) &&
           (!earlier[length] || earlier[length] == '.');
}

/*
 * No label can come between COPY and COPY.1, or the second would have been named after it. So a
 * small number there is a constant, such as a port. The Master System has code at such addresses.
 */
static void drop_constants_before(struct symbols *symbols, const struct label *label)
{
    if (!label->may_be_constant || label->address >= SMALL_CONSTANTS)
        return;
    for (size_t count = symbols->spans.count; count > 0; count--) {
        if (continues_routine(label->name, symbols->spans.items[count - 1].label.name)) {
            symbols->spans.count = count;
            return;
        }
    }
}

static size_t count_between(const struct label_list *list, uint32_t start, uint32_t end)
{
    size_t count = 0;

    for (size_t i = 0; i < list->labels.count; i++)
        count += list->labels.items[i].address >= start && list->labels.items[i].address < end;
    return count;
}

/*
 * The file does not say whether a BIOS or the program has the low addresses. It is a BIOS if they
 * have only a few symbols, such as sizes and places in VRAM, and the cartridge above has more.
 */
static bool lies_above_bios(const struct label_list *list)
{
    const size_t low = count_between(list, BIOS_ENTRIES_END, BIOS_END);

    return list->is_z80_equates && low <= FEW_CONSTANTS &&
           count_between(list, BIOS_END, CARTRIDGE_END) > low;
}

/* Keeps the best label at each address. `list` is sorted. */
static void choose_labels(struct symbols *symbols, const struct label_list *list)
{
    const bool has_bios = lies_above_bios(list);
    const struct label *previous = NULL;

    for (size_t i = 0; i < list->labels.count; i++) {
        const struct label *label = &list->labels.items[i];

        if (has_bios && label->address < BIOS_END)
            continue;
        if (symbols->is_atari_2600 && !(label->address & ATARI_CARTRIDGE_BIT))
            continue;
        if (previous && previous->bank != label->bank &&
            previous->address / BANK_BYTES == label->address / BANK_BYTES)
            symbols->has_several_banks[label->address / BANK_BYTES] = true;
        if (!previous || previous->address != label->address) {
            drop_constants_before(symbols, label);
            *EXTEND(symbols->spans, 1) = (struct span){.label = *label, .routine = ""};
        }
        previous = label;
    }
}

static void measure_spans(struct symbols *symbols)
{
    const char *routine = "";

    for (size_t i = 0; i < symbols->spans.count; i++) {
        struct span *span = &symbols->spans.items[i];
        const uint32_t start = span->label.address;
        const uint32_t next = i + 1 < symbols->spans.count ? span[1].label.address : UINT32_MAX;

        if (span->label.may_be_constant && start < SMALL_CONSTANTS)
            span->end = start + SMALL_CONSTANTS;
        else
            span->end = next - start <= LONGEST_ROUTINE ? next : start + LAST_ROUTINE;

        if (is_local(span->label.name))
            span->routine = routine;
        else
            routine = span->label.name;
        if (span->end < next)
            routine = "";
    }
}

struct symbols *symbols_load(const char *path, struct fault *fault)
{
    struct text_file file;
    struct label_list list = {0};
    struct symbols *symbols = NULL;

    if (!text_file_read(path, MAX_FILE_BYTES, &file, fault))
        return NULL;
    text_file_plain_spaces(&file);
    if (read_labels(&file, &list, fault)) {
        symbols = check_alloc(malloc(sizeof *symbols));
        *symbols = (struct symbols){.text = file.text, .is_atari_2600 = list.is_atari_2600};
        if (list.labels.count)
            qsort(list.labels.items, list.labels.count, sizeof *list.labels.items, compare_labels);
        choose_labels(symbols, &list);
        measure_spans(symbols);
    } else {
        free(file.text);
    }
    free(list.labels.items);
    return symbols;
}

void symbols_free(struct symbols *symbols)
{
    if (!symbols)
        return;
    free(symbols->spans.items);
    free(symbols->text);
    free(symbols);
}

static bool append_name(text_buffer *text, const struct symbols *symbols, uint32_t address)
{
    size_t low = 0, high = symbols->spans.count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;

        if (symbols->spans.items[middle].label.address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low || address >= symbols->spans.items[low - 1].end)
        return false;

    const struct span *span = &symbols->spans.items[low - 1];

    append_format(text, "%s%s", span->routine, span->label.name);
    if (address > span->label.address)
        append_format(text, "+%" PRIu32, address - span->label.address);
    if (symbols->has_several_banks[address / BANK_BYTES])
        append_string(text, "?");
    return true;
}

bool append_symbol(text_buffer *text, const struct symbols *symbols, uint32_t pc)
{
    if (!symbols || pc > UINT16_MAX)
        return false;
    if (!symbols->is_atari_2600)
        return append_name(text, symbols, pc);
    if (!(pc & ATARI_CARTRIDGE_BIT))
        return false;

    /* The address itself comes first, since banks are usually assembled at different mirrors. */
    for (uint32_t offset = 0; offset <= UINT16_MAX; offset += ATARI_MIRROR_BYTES)
        if (append_name(text, symbols, (pc + offset) & UINT16_MAX))
            return true;
    return false;
}
