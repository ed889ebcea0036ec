#include "trace/symbol_formats.h"

#include <ctype.h>
#include <string.h>

#include "util/text.h"

enum { MAX_WORDS = 8, MAX_NAME_LENGTH = 100 };

static const char decimal_digits[] = "0123456789";
static const char hex_digits[] = "0123456789ABCDEFabcdef";

struct line {
    char *words[MAX_WORDS]; /* those past `count` are empty */
    size_t count;
    const char *comment; /* what follows a semicolon */
};

struct label_reader {
    struct label_list *list;
    bool skipping; /* this part of the file lists no code */
};

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

static bool is_all(const char *text, const char *characters)
{
    return *text && !text[strspn(text, characters)];
}

static struct line split_line(char *text)
{
    static const char spaces[] = " \t\f";
    struct line line = {.comment = ""};
    char *end = text + strcspn(text, ";");

    if (*end)
        line.comment = end + 1;
    *end = '\0';
    for (size_t i = 0; i < MAX_WORDS; i++) {
        text += strspn(text, spaces);
        line.words[i] = text;
        line.count += *text != '\0';
        text += strcspn(text, spaces);
        if (*text)
            *text++ = '\0';
    }
    return line;
}

/* Reads hex digits, which `ending` must follow. */
static bool parse_hex(const char *text, const char *ending, uint64_t *value)
{
    const size_t digits = strspn(text, hex_digits);

    *value = strtoull(text, NULL, 16);
    return digits && equals_any_case(text + digits, ending);
}

/* Reads $4000, 0x4000, 4000h or 16384. */
static bool parse_number(const char *text, uint64_t *value)
{
    if (*text == '$')
        return parse_hex(text + 1, "", value);
    if (starts_with_any_case(text, "0x"))
        return parse_hex(text + 2, "", value);
    if (!is_all(text, decimal_digits))
        return parse_hex(text, "h", value);
    *value = strtoull(text, NULL, 10);
    return true;
}

static bool is_made_by_a_tool(const char *name)
{
    static const char *const starts[] = {
        "l__",         "s__",         ".__.",      /* SDCC's areas */
        "__C_LINE_",   "__ASM_LINE_", "__CDBINFO", /* z88dk's lines of source */
        "_sizeof_",                                /* WLA-DX */
        "LOCAL-MACRO",                             /* ca65 */
    };
    const size_t length = strlen(name);

    for (size_t i = 0; i < LENGTH(starts); i++)
        if (starts_with(name, starts[i]))
            return true;
    /* ld65 describes a segment as __BSS_RUN__, and pasmo numbers its local labels. */
    return (starts_with(name, "__") && !strcmp(name + length - 2, "__")) ||
           (isdigit((unsigned char)*name) && is_all(name, hex_digits));
}

/* The bits of `value` above the address are its bank. */
static void add_label(struct label_reader *reader, char *name, uint64_t value, bool may_be_constant)
{
    if (!strcmp(name, "WSYNC"))
        reader->list->is_atari_2600 = true;
    if (reader->skipping || !*name || value > UINT32_MAX || is_made_by_a_tool(name))
        return;
    if (strlen(name) > MAX_NAME_LENGTH)
        name[MAX_NAME_LENGTH] = '\0';
    for (char *at = name; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~')
            *at = '?';
    *EXTEND(reader->list->labels, 1) =
        (struct label){name, (uint16_t)value, (uint16_t)(value >> 16), may_be_constant};
}

/* For a format that has no banks, and that does not mark its constants. */
static void add_label_or_constant(struct label_reader *reader, char *name, uint64_t value)
{
    if (value <= UINT16_MAX)
        add_label(reader, name, value, true);
}

/*
 * gasm80, sjasm:  START: equ 00004010h
 * sjasmplus:      start: EQU 0x00004010
 * pasmo:          start EQU 04010H
 */
static bool is_equate(const struct line *line)
{
    return line->count == 3 &&
           (equals_any_case(line->words[1], "equ") || !strcmp(line->words[1], "="));
}

static bool read_equate(struct label_reader *reader, const struct line *line)
{
    char *name = line->words[0], *last = name + strlen(name) - 1;
    uint64_t value;

    if (!is_equate(line) || !parse_number(line->words[2], &value))
        return false;
    if (*last == ':')
        *last = '\0';
    reader->list->is_z80_equates = equals_any_case(line->words[1], "equ");
    add_label_or_constant(reader, name, value);
    return true;
}

/* z88dk:  _main = $0210 ; addr, public, , main_c, code_compiler, main.c:7 */
static bool is_z88dk(const struct line *line)
{
    return is_equate(line) &&
           (starts_with(line->comment, " addr,") || starts_with(line->comment, " const,"));
}

/* The compilers' own jump targets are such as i_12 and l_main_00102. */
static bool is_z88dk_jump_target(const char *name)
{
    return (starts_with(name, "i_") || starts_with(name, "l_")) &&
           is_all(strrchr(name, '_') + 1, decimal_digits);
}

static bool read_z88dk(struct label_reader *reader, const struct line *line)
{
    enum { FIELDS_BEFORE_SECTION = 4 };
    const char *section = line->comment;
    uint64_t value;

    for (int i = 0; i < FIELDS_BEFORE_SECTION && strchr(section, ','); i++)
        section = strchr(section, ',') + 1;
    if (starts_with(line->comment, " addr,") && !starts_with(section, " bss_") &&
        !starts_with(section, " data_") && !is_z88dk_jump_target(line->words[0]) &&
        parse_number(line->words[2], &value))
        add_label(reader, line->words[0], value, false);
    return true;
}

/* WLA-DX:  01:4000 DrawSprites. If the file has sections, only [labels] is of use. */
static bool parse_bank_and_address(const char *text, uint64_t *value)
{
    const size_t digits = strspn(text, hex_digits);

    if (!digits || digits > 4 || text[digits] != ':' || !parse_hex(text + digits + 1, "", value) ||
        *value > UINT16_MAX)
        return false;
    *value |= strtoull(text, NULL, 16) << 16;
    return true;
}

static bool is_wla(const struct line *line)
{
    uint64_t value;

    return !strcmp(line->words[0], "[information]") || !strcmp(line->words[0], "[labels]") ||
           (line->count == 2 && parse_bank_and_address(line->words[0], &value));
}

static bool read_wla(struct label_reader *reader, const struct line *line)
{
    uint64_t value;

    if (*line->words[0] == '[')
        reader->skipping = strcmp(line->words[0], "[labels]") != 0;
    else if (parse_bank_and_address(line->words[0], &value))
        add_label(reader, line->words[1], value, false);
    return true;
}

/*
 * With --debug, SDCC adds names with dollar signs. Only those such as Fmain$draw$0$0 are of use,
 * since a static function has no other name. Returns an empty name for the rest.
 */
static char *sdcc_name(char *name)
{
    char *dollar = strchr(name, '$');

    if (!dollar)
        return name;
    if (*name != 'F')
        return name + strlen(name);
    name = dollar + 1;
    name[strcspn(name, "$")] = '\0';
    return name;
}

/* SDCC's .noi:  DEF _main 0x212 */
static bool is_noice(const struct line *line)
{
    return line->count == 3 && equals_any_case(line->words[0], "DEF");
}

static bool read_noice(struct label_reader *reader, const struct line *line)
{
    uint64_t value;

    if (is_noice(line) && parse_number(line->words[2], &value))
        add_label(reader, sdcc_name(line->words[1]), value, true);
    return true;
}

/*
 * SDCC's .map has a heading for each area, and then its labels, one or three to a line:
 *
 *     _CODE     00000200    0000001D =          29. bytes (REL,CON)
 *          00000212  _main                              main
 *          00000204  _exit     |    00000212  _main     |    00000230  _draw
 */
static bool is_sdcc_map(const struct line *line)
{
    return !strcmp(line->words[0], "ASxxxx") && !strcmp(line->words[1], "Linker");
}

static bool read_sdcc_map(struct label_reader *reader, const struct line *line)
{
    const char *area = line->words[0];
    uint64_t value;

    if (!strcmp(area, ".")) { /* the area ".  .ABS." holds the constants */
        reader->skipping = true;
    } else if (!strcmp(line->words[3], "=")) {
        reader->skipping =
            !strcmp(area, "_DATA") || !strcmp(area, "_BSS") || !strcmp(area, "_INITIALIZED");
    } else {
        for (size_t i = 0; i + 1 < line->count && parse_hex(line->words[i], "", &value); i += 3)
            add_label(reader, sdcc_name(line->words[i + 1]), value, false);
    }
    return true;
}

/* DASM:  NextFrame    f038    (R ) */
static bool is_dasm(const struct line *line)
{
    return !strcmp(line->words[0], "---") && !strcmp(line->words[1], "Symbol");
}

static bool read_dasm(struct label_reader *reader, const struct line *line)
{
    char *name = line->words[0];
    const bool is_undefined = !strcmp(line->words[2], "????");
    const bool is_string = !strcmp(line->words[2], "str");
    uint64_t value;

    /* The number in 12.loop only counts the subroutines and macros before it. */
    name += strspn(name, decimal_digits);
    if (!is_undefined && !is_string && parse_hex(line->words[1], "", &value))
        add_label_or_constant(reader, name, value);
    return true;
}

/* VICE's monitor commands:  al C:0810 .start. ld65 leaves out the "C:". */
static bool is_add_label(const struct line *line)
{
    return line->count == 3 && !strcmp(line->words[0], "al");
}

static bool is_vice(const struct line *line)
{
    return is_add_label(line) || (line->count == 2 && !strcmp(line->words[0], "break"));
}

/* The compiler's own jump targets are such as L0012. */
static bool is_cc65_jump_target(const char *name)
{
    return strlen(name) == 5 && name[0] == 'L' && isdigit((unsigned char)name[1]) &&
           is_all(name + 1, hex_digits);
}

static bool read_vice(struct label_reader *reader, const struct line *line)
{
    const char *address = line->words[1];
    char *name = line->words[2];
    uint64_t value;

    if (starts_with_any_case(address, "C:"))
        address += 2;
    if (*name == '.')
        name++;
    if (is_add_label(line) && parse_hex(address, "", &value) && !is_cc65_jump_target(name))
        add_label_or_constant(reader, name, value);
    return true;
}

static const struct format {
    bool (*starts_with_line)(const struct line *line);
    /* False if a file of this format cannot have such a line. */
    bool (*read_line)(struct label_reader *reader, const struct line *line);
} formats[] = {
    {is_z88dk, read_z88dk},       {is_equate, read_equate}, {is_wla, read_wla},
    {is_noice, read_noice},       {is_dasm, read_dasm},     {is_vice, read_vice},
    {is_sdcc_map, read_sdcc_map},
};

static const struct format *find_format(const struct line *first_line)
{
    for (size_t i = 0; i < LENGTH(formats); i++)
        if (formats[i].starts_with_line(first_line))
            return &formats[i];
    return NULL;
}

bool read_labels(struct text_file *file, struct label_list *list, struct fault *fault)
{
    struct label_reader reader = {.list = list};
    const struct format *format = NULL;
    char *next = file->text;

    for (unsigned long number = 1; *next; number++) {
        char *text = next;

        next += strcspn(next, "\n");
        if (*next)
            *next++ = '\0';

        const struct line line = split_line(text);

        if (!line.count)
            continue;
        if (!format)
            format = find_format(&line);
        if (!format)
            break;
        if (!format->read_line(&reader, &line))
            return fail(fault, STATUS_BAD_INPUT,
                        "%s:%lu: expected a symbol, such as \"START: equ 4010h\"", file->name,
                        number);
    }
    return format || fail(fault, STATUS_BAD_INPUT,
                          "%s: this is no known kind of symbol file; expected that of gasm80, "
                          "sjasm, pasmo, WLA-DX, SDCC (.noi or .map), z88dk, DASM or VICE",
                          file->name);
}
