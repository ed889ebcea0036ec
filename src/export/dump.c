#include "export/dump.h"

#include <inttypes.h>
#include <string.h>

#include "export/quote.h"
#include "machine/coordinates.h"
#include "machine/written.h"
#include "sys/streams.h"
#include "trace/source_name.h"

enum { FLUSH_BYTES = 1 << 16, MAX_RECORD_BYTES = 256 };

const struct dump_source dump_sources[DUMP_KINDS] = {
    [DUMP_LINES] = {"lines", SPRITECHIP_CAPTURE_LINE, 0},
    [DUMP_PAIRS] = {"pairs", SPRITECHIP_CAPTURE_CONTACTS, 0},
    [DUMP_PEN] = {"pen", SPRITECHIP_CAPTURE_PEN, 0},
    [DUMP_SPRITES] = {"sprites", 0, SPRITECHIP_EXPLAIN_APPEARANCES},
    [DUMP_TILES] = {"tiles", 0, SPRITECHIP_EXPLAIN_TILES},
    [DUMP_OBJECTS] = {"objects", 0, SPRITECHIP_EXPLAIN_APPEARANCES},
    [DUMP_TOUCHES] = {"touches", SPRITECHIP_CAPTURE_CONTACTS, SPRITECHIP_EXPLAIN_APPEARANCES},
    [DUMP_WRITES] = {"writes", 0, 0},
};

/* The record that is being written. The buffer has room for all of it. */
struct record {
    char *end;
    bool json;
};

static inline char *copy_text(char *to, const char *text)
{
    const size_t length = strlen(text);

    // NOLINTNEXTLINE(bugprone-not-null-terminated-result): a record is bytes, not a string
    return (char *)memcpy(to, text, length) + length;
}

static inline void put_text(struct record *record, const char *plain, const char *json)
{
    record->end = record->json ? copy_text(record->end, json) : copy_text(record->end, plain);
}

static void extend_numerals(struct dump *dump, size_t last)
{
    for (size_t number = dump->numerals.count; number <= last; number++) {
        struct numeral *numeral = EXTEND(dump->numerals, 1);

        *numeral = number < 10 ? (struct numeral){0} : dump->numerals.items[number / 10];
        numeral->digits[numeral->length++] = (char)('0' + number % 10);
    }
}

static inline char *copy_numeral(char *to, const struct numeral *numeral)
{
    return (char *)memcpy(to, numeral, sizeof *numeral) + numeral->length;
}

/* A dump can run to millions of numbers, and printf would be most of its time. */
static char *copy_number(struct dump *dump, char *to, int64_t number)
{
    if (number < 0 || number > SPRITECHIP_MAX_SIDE)
        return to + snprintf(to, sizeof "-9223372036854775808", "%lld", (long long)number);
    if ((size_t)number >= dump->numerals.count)
        extend_numerals(dump, (size_t)number);
    return copy_numeral(to, &dump->numerals.items[number]);
}

static inline void put(struct dump *dump, struct record *record, const char *plain,
                       const char *json, int64_t number)
{
    put_text(record, plain, json);
    record->end = copy_number(dump, record->end, number);
}

static void write_pending(struct dump *dump)
{
    if (!dump->error)
        dump->error = write_whole_lines(stdout, dump->pending.items, dump->pending.count);
    dump->pending.count = 0;
}

static inline struct record open_record(struct dump *dump, size_t sprites)
{
    struct record record = {
        EXTEND(dump->pending, MAX_RECORD_BYTES + sprites * sizeof(struct numeral)), dump->json};

    if (dump->of_cases)
        put(dump, &record, "case ", "{\"case\":", (int64_t)dump->number);
    else
        put(dump, &record, "frame ", "{\"frame\":", (int64_t)dump->number);
    return record;
}

static inline void close_record(struct dump *dump, struct record record)
{
    put_text(&record, "\n", "}\n");
    dump->pending.count = (size_t)(record.end - dump->pending.items);
    if (dump->pending.count >= FLUSH_BYTES)
        write_pending(dump);
}

void dump_line(struct dump *dump, uint32_t line, const uint32_t *sprites, size_t count)
{
    struct record record = open_record(dump, count);
    const char separator = dump->json ? ',' : ' ';

    put(dump, &record, " line ", ",\"line\":", user_y(dump->machine, line));
    put(dump, &record, ": ", ",\"sprites\":[", sprites[0]);
    extend_numerals(dump, sprites[count - 1]);

    const struct numeral *numerals = dump->numerals.items;
    char *end = record.end;

    for (size_t i = 1; i < count; i++) {
        *end = separator;
        end = copy_numeral(end + 1, &numerals[sprites[i]]);
    }
    record.end = end;
    put_text(&record, "", "]");
    close_record(dump, record);
}

static inline void put_place(struct dump *dump, struct record *record, int64_t x, int64_t y)
{
    put(dump, record, " at ", ",\"x\":", user_x(dump->machine, x));
    put(dump, record, ",", ",\"y\":", user_y(dump->machine, y));
}

void dump_pair(struct dump *dump, const spritechip_contact *contact)
{
    struct record record = open_record(dump, 0);

    put(dump, &record, " pair ", ",\"a\":", contact->a);
    put(dump, &record, " ", ",\"b\":", contact->b);
    put_place(dump, &record, contact->x, contact->y);
    put(dump, &record, " pixels ", ",\"pixels\":", (int64_t)contact->pixels);
    close_record(dump, record);
}

void dump_appearance(struct dump *dump, const spritechip_appearance *appearance)
{
    struct record record = open_record(dump, 0);

    put(dump, &record, " sprite ", ",\"sprite\":", appearance->sprite);
    put(dump, &record, " lines ", ",\"first\":", user_y(dump->machine, appearance->first));
    put(dump, &record, "-", ",\"last\":", user_y(dump->machine, appearance->last));
    put_place(dump, &record, appearance->x, appearance->y);
    put(dump, &record, " size ", ",\"w\":", appearance->width);
    put(dump, &record, "x", ",\"h\":", appearance->height);
    if (appearance->dropped)
        put_text(&record, " dropped", ",\"dropped\":true");
    else
        put_text(&record, "", ",\"dropped\":false");
    close_record(dump, record);
}

void dump_tile_contact(struct dump *dump, const spritechip_tile_contact *contact)
{
    struct record record = open_record(dump, 0);

    put(dump, &record, " sprite ", ",\"sprite\":", contact->sprite);
    put(dump, &record, " tile ", ",\"column\":", contact->column);
    put(dump, &record, ",", ",\"row\":", contact->row);
    put_place(dump, &record, contact->x, contact->y);
    put(dump, &record, " pixels ", ",\"pixels\":", (int64_t)contact->pixels);
    close_record(dump, record);
}

void dump_sighting(struct dump *dump, const struct sighting *sighting)
{
    struct record record = open_record(dump, 0);

    put(dump, &record, " object ", ",\"object\":", sighting->object);
    put(dump, &record, " sprite ", ",\"sprite\":", sighting->sprite);
    put_place(dump, &record, sighting->x, sighting->y);
    put(dump, &record, " size ", ",\"w\":", sighting->w);
    put(dump, &record, "x", ",\"h\":", sighting->h);
    put(dump, &record, " pattern ", ",\"pattern\":", sighting->pattern);
    put(dump, &record, " color ", ",\"color\":", sighting->color);
    close_record(dump, record);
}

void dump_touch(struct dump *dump, const struct touch *touch)
{
    struct record record = {EXTEND(dump->pending, MAX_RECORD_BYTES), dump->json};

    put(dump, &record, "frames ", "{\"first\":", (int64_t)touch->first);
    put(dump, &record, "-", ",\"last\":", (int64_t)touch->last);
    put(dump, &record, " objects ", ",\"a\":", touch->a);
    put(dump, &record, " ", ",\"b\":", touch->b);
    put_place(dump, &record, touch->x, touch->y);
    put(dump, &record, " pixels ", ",\"pixels\":", (int64_t)touch->pixels);
    close_record(dump, record);
}

void dump_pen(struct dump *dump, uint64_t number, uint32_t x, uint32_t y, uint32_t sprite)
{
    struct record record = open_record(dump, 0);

    put(dump, &record, " pen ", ",\"pen\":", (int64_t)number);
    put_place(dump, &record, x, y);
    if (sprite == SPRITECHIP_NO_SPRITE)
        put_text(&record, ": none", ",\"sprite\":null");
    else
        put(dump, &record, ": sprite ", ",\"sprite\":", sprite);
    close_record(dump, record);
}

static void append_json_source(text_buffer *text, const struct run *run, struct event_source source)
{
    text_buffer symbol = {0};

    if (source.has_pc)
        append_format(text, ",\"pc\":%u,\"symbol\":", source.pc);
    else
        append_string(text, ",\"pc\":null,\"symbol\":");
    if (append_source_symbol(&symbol, run, source))
        append_quoted(text, symbol.items, symbol.count, QUOTE_JSON);
    else
        append_string(text, "null");
    free(symbol.items);
}

void dump_write(struct dump *dump, const struct run *run, const struct event *event)
{
    text_buffer source = {0};
    char clock[32] = "";

    if (machine_can(run->machine, SPRITECHIP_CAN_STOP_IN_LINE))
        snprintf(clock, sizeof clock, dump->json ? ",\"clock\":%u" : ":%u", event->at.clock);
    if (dump->json)
        append_json_source(&source, run, event->source);
    else
        append_source(&source, run, event->source);
    for (struct written written = {0}; next_written(run->machine->chip, event, &written);) {
        append_format(&dump->pending,
                      dump->json ? "{\"frame\":%" PRIu64
                                   ",\"line\":%u%s,\"what\":\"%s\",\"value\":%" PRId64 "%s}\n"
                                 : "frame %" PRIu64 " line %u%s %s %" PRId64 " at %s\n",
                      event->at.frame, event->at.line, clock, written.name.text, written.value,
                      source.items);
        if (dump->pending.count >= FLUSH_BYTES)
            write_pending(dump);
    }
    free(source.items);
}

bool dump_flush(struct dump *dump, struct fault *fault)
{
    if (dump->pending.count)
        write_pending(dump);

    const int error = dump->error;

    dump->error = 0;
    return !error || (check_not_stopped("spritechip", fault) && fail_to_write_output(fault, error));
}

void dump_free(struct dump *dump)
{
    free(dump->pending.items);
    free(dump->numerals.items);
}
