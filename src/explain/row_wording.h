/* The sentences for chips whose sprites are drawn by rows, and that have a latch for each pair. */
#ifndef EXPLAIN_ROW_WORDING_H
#define EXPLAIN_ROW_WORDING_H

#include "explain/sentence.h"

/* Like those of wording.c, these write what follows the sprites' names, and return advice. */
const char *say_withheld(const struct sentence *s);
const char *say_withheld_where_they_met(const struct sentence *s);

/* Each of these adds sentences after one that has its full stop, if there is anything to say. */
void add_copies(const struct sentence *s);
void add_latching(const struct sentence *s);

#endif
