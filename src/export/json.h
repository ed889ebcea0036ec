#ifndef EXPORT_JSON_H
#define EXPORT_JSON_H

#include "util/text.h"

/* In quotes, and valid whatever the bytes: one that is not UTF-8 becomes the code point of its
 * value. */
void append_json_string(text_buffer *buffer, const char *text, size_t size);

#endif
