/* Puts a verdict into words. */
#ifndef EXPLAIN_WORDING_H
#define EXPLAIN_WORDING_H

#include "explain/source_namer.h"
#include "explain/verdict.h"

/* Appends the sentence, and any advice after it. Returns the one word that scripts compare. */
const char *word_verdict(const struct verdict *verdict, struct source_namer namer,
                         text_buffer *text);

#endif
