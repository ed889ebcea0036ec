/* Text that grows, and JSON strings. */
#ifndef RUNNER_JSON_H
#define RUNNER_JSON_H

#include "runner/memory.h"

/* After any append, a NUL follows its `count` characters. */
typedef ARRAY(char) text_buffer;

void append_text(text_buffer *buffer, const char *text, size_t size);

/* In quotes, and valid whatever the bytes: one that is not UTF-8 becomes the code point of its
 * value. */
void append_json_string(text_buffer *buffer, const char *text, size_t size);

#endif
