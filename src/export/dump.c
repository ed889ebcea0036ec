#include "export/dump.h"

#include "sys/streams.h"

enum { FLUSH_BYTES = 1 << 16 };

const struct dump_source dump_sources[DUMP_KINDS] = {
    [DUMP_NOTHING] = {"", 0, 0},
    [DUMP_LINES] = {"lines", SPRITECHIP_CAPTURE_LINE, 0},
    [DUMP_PAIRS] = {"pairs", SPRITECHIP_CAPTURE_CONTACTS, 0},
    [DUMP_PEN] = {"pen", SPRITECHIP_CAPTURE_PEN, 0},
    [DUMP_SPRITES] = {"sprites", 0, SPRITECHIP_EXPLAIN_APPEARANCES},
    [DUMP_TILES] = {"tiles", 0, SPRITECHIP_EXPLAIN_TILES},
};

static void put_text(struct dump *dump, const char *text)
{
    append_string(&dump->pending, text);
}

/* Written out since a dump can run to millions of numbers, and printf would be most of its time. */
static void put(struct dump *dump, const char *plain, const char *json, int64_t number)
{
    char digits[24], *start = digits + sizeof digits - 1;
    uint64_t rest = (uint64_t)llabs(number);

    *start = '\0';
    do
        *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--start = '-';
    put_text(dump, dump->json ? json : plain);
    put_text(dump, start);
}

static void write_pending(struct dump *dump)
{
    if (!dump->error)
        dump->error = write_whole_lines(stdout, dump->pending.items, dump->pending.count);
    dump->pending.count = 0;
}

static void open_record(struct dump *dump)
{
    put_text(dump, dump->json ? "{\"" : "");
    put_text(dump, dump->unit);
    put(dump, " ", "\":", (int64_t)dump->number);
}

static void close_record(struct dump *dump)
{
    put_text(dump, dump->json ? "}\n" : "\n");
    if (dump->pending.count >= FLUSH_BYTES)
        write_pending(dump);
}

void dump_line(struct dump *dump, uint32_t line, const uint32_t *sprites, size_t count)
{
    open_record(dump);
    put(dump, " line ", ",\"line\":", line + dump->origin_y);
    put(dump, ": ", ",\"sprites\":[", sprites[0]);
    for (size_t i = 1; i < count; i++)
        put(dump, " ", ",", sprites[i]);
    put_text(dump, dump->json ? "]" : "");
    close_record(dump);
}

static void put_place(struct dump *dump, int64_t x, int64_t y)
{
    put(dump, " at ", ",\"x\":", x + dump->origin_x);
    put(dump, ",", ",\"y\":", y + dump->origin_y);
}

void dump_pair(struct dump *dump, const spritechip_contact *contact)
{
    open_record(dump);
    put(dump, " pair ", ",\"a\":", contact->a);
    put(dump, " ", ",\"b\":", contact->b);
    put_place(dump, contact->x, contact->y);
    put(dump, " pixels ", ",\"pixels\":", (int64_t)contact->pixels);
    close_record(dump);
}

void dump_appearance(struct dump *dump, const spritechip_appearance *appearance)
{
    open_record(dump);
    put(dump, " sprite ", ",\"sprite\":", appearance->sprite);
    put(dump, " lines ", ",\"first\":", appearance->first + dump->origin_y);
    put(dump, "-", ",\"last\":", appearance->last + dump->origin_y);
    put_place(dump, appearance->x, appearance->y);
    put(dump, " size ", ",\"w\":", appearance->width);
    put(dump, "x", ",\"h\":", appearance->height);
    if (dump->json)
        put_text(dump, appearance->dropped ? ",\"dropped\":true" : ",\"dropped\":false");
    else if (appearance->dropped)
        put_text(dump, " dropped");
    close_record(dump);
}

void dump_tile_contact(struct dump *dump, const spritechip_tile_contact *contact)
{
    open_record(dump);
    put(dump, " sprite ", ",\"sprite\":", contact->sprite);
    put(dump, " tile ", ",\"column\":", contact->column);
    put(dump, ",", ",\"row\":", contact->row);
    put_place(dump, contact->x, contact->y);
    put(dump, " pixels ", ",\"pixels\":", (int64_t)contact->pixels);
    close_record(dump);
}

void dump_pen(struct dump *dump, uint64_t number, uint32_t x, uint32_t y, uint32_t sprite)
{
    open_record(dump);
    put(dump, " pen ", ",\"pen\":", (int64_t)number);
    put_place(dump, x, y);
    if (sprite == SPRITECHIP_NO_SPRITE)
        put_text(dump, dump->json ? ",\"sprite\":null" : ": none");
    else
        put(dump, ": sprite ", ",\"sprite\":", sprite);
    close_record(dump);
}

bool dump_flush(struct dump *dump, struct fault *fault)
{
    if (dump->pending.count)
        write_pending(dump);

    const int error = dump->error;

    dump->error = 0;
    return !error || (check_not_stopped("spritechip", fault) && fail_to_write_output(fault, error));
}
