#include "trace/scanner.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "util/text_file.h"

enum { END_OF_FILE = -1, BUFFER_BYTES = 1 << 16, GZIP_FIRST_BYTE = 0x1F, GZIP_FORMAT = 16 };

static const char damaged_gzip[] = "the compressed file is cut short or damaged";

/* gzread() would wait for a pipe and stall the window, so a feed's gzip data is inflated here. */
struct gzip_pipe {
    z_stream stream;
    Bytef bytes[BUFFER_BYTES];
};

bool scanner_open(struct scanner *scanner, const char *path, const struct feed *feed,
                  struct fault *fault)
{
    *scanner = (struct scanner){.path = path, .fault = fault, .line_number = 1};
    if (feed)
        scanner->feed = *feed;
    else if (!(scanner->file = gzopen(path, "rb")))
        return fail(fault, STATUS_BAD_INPUT, "%s: %s", path, strerror(errno));
    scanner->buffer = check_alloc(malloc(BUFFER_BYTES));
    return true;
}

void scanner_close(struct scanner *scanner)
{
    if (scanner->file)
        gzclose(scanner->file);
    if (scanner->gzip_pipe)
        inflateEnd(&scanner->gzip_pipe->stream);
    free(scanner->gzip_pipe);
    free(scanner->buffer);
}

/* The buffer has been filled anew since the copy was made, so its unread part is read again. */
void scanner_resume(struct scanner *scanner)
{
    scanner->fed_bytes -= scanner->size - scanner->at;
    scanner->size = scanner->at = 0;
}

bool scanner_ended_in_mid_line(const struct scanner *scanner)
{
    return !scanner->size && scanner->in_mid_line;
}

bool scanner_refuse(struct scanner *scanner, const char *format, ...)
{
    char cause[512];
    va_list arguments;

    /* After a read error the file seems to end early. The read error is the cause to report. */
    if (scanner->fault->status != STATUS_FINE)
        return false;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return fail(scanner->fault, STATUS_BAD_INPUT, "%s:%" PRIu64 ": %s%s", scanner->path,
                scanner->line_number,
                scanner_ended_in_mid_line(scanner) ? "the trace seems cut short: " : "", cause);
}

bool scanner_refuse_word(struct scanner *scanner, const char *expected)
{
    for (char *c = scanner->word; *c; c++)
        *c = (char)(*c < ' ' || *c > '~' ? '?' : *c);
    if (!scanner->word[0])
        return scanner_refuse(scanner, "the line ends too soon; expected %s", expected);
    return scanner_refuse(scanner, "found \"%s\"; expected %s", scanner->word, expected);
}

static bool ends_line(int c)
{
    return c == '\n' || c == '\r' || c == END_OF_FILE;
}

static struct gzip_pipe *open_gzip_pipe(const char *first_bytes, size_t size)
{
    struct gzip_pipe *pipe = check_alloc(calloc(1, sizeof *pipe));

    pipe->stream.next_in = memcpy(pipe->bytes, first_bytes, size);
    pipe->stream.avail_in = (uInt)size;
    /* With these settings, it fails only for lack of memory. */
    return check_alloc(inflateInit2(&pipe->stream, GZIP_FORMAT + MAX_WBITS) == Z_OK ? pipe : NULL);
}

/* These three fill the buffer and set its size. They return NULL, or why the reading failed. */
static const char *read_from_file(struct scanner *scanner)
{
    const int got = gzread(scanner->file, scanner->buffer, BUFFER_BYTES);
    int error;

    gzerror(scanner->file, &error);
    if (got > 0)
        scanner->size = (size_t)got;
    else if (error != Z_OK)
        return error == Z_ERRNO ? strerror(errno) : damaged_gzip;
    return NULL;
}

static const char *read_from_gzip_pipe(struct scanner *scanner)
{
    struct gzip_pipe *pipe = scanner->gzip_pipe;
    z_stream *stream = &pipe->stream;

    stream->next_out = (Bytef *)scanner->buffer;
    stream->avail_out = BUFFER_BYTES;
    for (;;) {
        const int result = inflate(stream, Z_NO_FLUSH);

        if (result == Z_STREAM_END)
            inflateReset(stream); /* another member may follow */
        else if (result != Z_OK && result != Z_BUF_ERROR)
            return damaged_gzip;
        scanner->size = BUFFER_BYTES - stream->avail_out;
        if (scanner->size)
            return NULL;
        if (stream->avail_in)
            continue;

        const long got = feed_read(&scanner->feed, 0, (char *)pipe->bytes, BUFFER_BYTES);

        scanner->gave_up = got == FEED_GAVE_UP;
        if (got == FEED_FAILED)
            return strerror(errno);
        if (got <= 0)
            return !got && stream->total_in ? damaged_gzip : NULL;
        stream->next_in = pipe->bytes;
        stream->avail_in = (uInt)got;
    }
}

static const char *read_from_feed(struct scanner *scanner)
{
    if (scanner->gzip_pipe)
        return read_from_gzip_pipe(scanner);

    const long got = feed_read(&scanner->feed, scanner->fed_bytes, scanner->buffer, BUFFER_BYTES);

    if (got > 0 && !scanner->fed_bytes && !scanner->feed.writer &&
        scanner->buffer[0] == GZIP_FIRST_BYTE) {
        scanner->gzip_pipe = open_gzip_pipe(scanner->buffer, (size_t)got);
        return read_from_gzip_pipe(scanner);
    }
    scanner->gave_up = got == FEED_GAVE_UP;
    scanner->size = got > 0 ? (size_t)got : 0;
    scanner->fed_bytes += scanner->size;
    return got == FEED_FAILED ? strerror(errno) : NULL;
}

static int refill(struct scanner *scanner)
{
    scanner->at = scanner->size = 0;
    if (scanner->gave_up || !check_not_stopped(scanner->path, scanner->fault))
        return END_OF_FILE;

    const char *problem = scanner->file ? read_from_file(scanner) : read_from_feed(scanner);

    if (scanner->size)
        scanner->in_mid_line = !ends_line(scanner->buffer[scanner->size - 1]);
    if (problem) {
        scanner->in_mid_line = false; /* it is the reading that ended, not the text */
        scanner_refuse(scanner, "%s", problem);
    }
    return scanner->size ? (unsigned char)scanner->buffer[0] : END_OF_FILE;
}

static inline int peek(struct scanner *scanner)
{
    return scanner->at < scanner->size ? (unsigned char)scanner->buffer[scanner->at]
                                       : refill(scanner);
}

/* C2 A0 is a no-break space. Its bytes are taken singly, as no other word is outside ASCII. */
static bool is_space(int c)
{
    return c == ' ' || c == '\t' || c == 0xC2 || c == 0xA0;
}

/* Gives the first character that is not a space, and leaves it to be taken. */
static inline int skip_spaces(struct scanner *scanner)
{
    int c;

    while (is_space(c = peek(scanner)))
        scanner->at++;
    return c;
}

bool scanner_has_word(struct scanner *scanner)
{
    const int c = skip_spaces(scanner);

    return !ends_line(c) && c != '#';
}

const char *scanner_take_word(struct scanner *scanner)
{
    size_t length = 0;

    skip_spaces(scanner);
    for (int c; c = peek(scanner), !ends_line(c) && !is_space(c) && c != '#'; scanner->at++) {
        if (length && (c == ',' || c == '/' || c == '=' || c == ':' || c == '@'))
            break;
        /* Extra leading zeros are skipped, so that any number of them fits. */
        if (length == 2 && c == '0' && scanner->word[0] == '0' && scanner->word[1] == '0')
            continue;
        if (length < WORD_BYTES - 1)
            scanner->word[length++] = (char)(c ? c : '?');
    }
    scanner->word[length] = '\0';
    return scanner->word;
}

bool scanner_take_mark(struct scanner *scanner, char mark)
{
    const bool found = skip_spaces(scanner) == mark;

    scanner->at += found;
    return found;
}

bool parse_trace_number(const char *text, unsigned base, uint64_t max, uint64_t *number)
{
    if (base == 16)
        text += *text == '$' ? 1 : text[0] == '0' && (text[1] | 0x20) == 'x' ? 2 : 0;
    *number = 0;
    for (const char *c = text; *c; c++) {
        const unsigned letter = (unsigned)(*c | 0x20) - 'a';
        const unsigned digit = *c >= '0' && *c <= '9' ? (unsigned)*c - '0'
                               : letter < 6           ? letter + 10
                                                      : base;

        if (digit >= base || __builtin_mul_overflow(*number, base, number) ||
            __builtin_add_overflow(*number, digit, number))
            return false;
    }
    return *text && *number <= max;
}

bool scanner_take_number(struct scanner *scanner, unsigned base, uint64_t max, const char *what,
                         uint64_t *number)
{
    return parse_trace_number(scanner_take_word(scanner), base, max, number) ||
           scanner_refuse_word(scanner, what);
}

bool scanner_take_byte(struct scanner *scanner, uint8_t *byte)
{
    uint64_t number;
    const bool taken =
        scanner_take_number(scanner, 16, UINT8_MAX, "a byte in hex, 00 to FF", &number);

    *byte = (uint8_t)number;
    return taken;
}

bool scanner_ended_in_mid_byte(const struct scanner *scanner)
{
    return scanner_ended_in_mid_line(scanner) && strlen(scanner->word) == 1;
}

bool scanner_at_line_end(struct scanner *scanner)
{
    return !*scanner_take_word(scanner) || scanner_refuse_word(scanner, "the end of the line");
}

bool scanner_find_line(struct scanner *scanner)
{
    while (!scanner_has_word(scanner)) {
        while (!ends_line(peek(scanner)))
            scanner->at++;

        const int end = peek(scanner);

        if (end == END_OF_FILE)
            return false;
        scanner->at++;
        scanner->at += end == '\r' && peek(scanner) == '\n';
        scanner->line_number += peek(scanner) != END_OF_FILE;
    }
    return true;
}

bool scanner_take_path(struct scanner *scanner, uint8_t path[PATH_BYTES])
{
    size_t length = 0;

    while (peek(scanner) == ' ' || peek(scanner) == '\t')
        scanner->at++;
    for (; !ends_line(peek(scanner)); scanner->at++) {
        if (length == PATH_BYTES - 1 || !peek(scanner))
            return scanner_refuse(scanner, "this is too long for a path, or is not text");
        path[length++] = (uint8_t)peek(scanner);
    }
    while (length && (path[length - 1] == ' ' || path[length - 1] == '\t'))
        length--;
    path[length] = '\0';
    return length || scanner_refuse(scanner, "the line ends too soon; expected a picture's file");
}

bool scanner_start_text(struct scanner *scanner)
{
    peek(scanner);

    const char *problem = text_file_problem(scanner->buffer, scanner->size);

    if (problem)
        return scanner_refuse(scanner, "%s", problem);
    scanner->at = scanner->size >= 3 && !memcmp(scanner->buffer, "\xEF\xBB\xBF", 3) ? 3 : 0;
    return true;
}
