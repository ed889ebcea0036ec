/* Any bytes as a string in JSON or in Lua. */
#ifndef EXPORT_QUOTE_H
#define EXPORT_QUOTE_H

#include "util/text.h"

/* In quotes, and valid whatever the bytes: one that is not UTF-8 becomes the code point of its
 * value. */
void append_json_string(text_buffer *buffer, const char *text, size_t size);

/* In quotes, such that Lua reads the same bytes back. */
void append_lua_string(text_buffer *buffer, const char *text, size_t size);

#endif
