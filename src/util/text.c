#include "util/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void append_text(text_buffer *buffer, const char *text, size_t size)
{
    char *end = EXTEND(*buffer, size + 1);

    memcpy(end, text, size);
    end[size] = '\0';
    buffer->count--;
}

void append_string(text_buffer *buffer, const char *text)
{
    append_text(buffer, text, strlen(text));
}

void append_format(text_buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);

    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;

    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(EXTEND(*buffer, size), size, format, arguments);
    va_end(arguments);
    buffer->count--;
}

void append_listed(text_buffer *buffer, const char *item, size_t index, size_t count,
                   const char *conjunction)
{
    if (index && index + 1 == count)
        append_format(buffer, " %s %s", conjunction, item);
    else
        append_format(buffer, "%s%s", index ? ", " : "", item);
}

char *copy_string(const char *text)
{
    return memcpy(check_alloc(malloc(strlen(text) + 1)), text, strlen(text) + 1);
}

const char *find_or_end(const char *text, char character)
{
    return text + strcspn(text, (char[]){character, '\0'});
}

bool starts_with_any_case(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*start))
            return false;
    return true;
}

bool equals_any_case(const char *a, const char *b)
{
    return starts_with_any_case(a, b) && !a[strlen(b)];
}

bool has_extension(const char *path, const char *extension)
{
    return strlen(path) >= strlen(extension) &&
           equals_any_case(path + strlen(path) - strlen(extension), extension);
}
