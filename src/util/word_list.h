/* A program and its arguments, gathered for starting it. */
#ifndef UTIL_WORD_LIST_H
#define UTIL_WORD_LIST_H

#include "util/memory.h"

typedef ARRAY(const char *) word_list;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Adds the words before the first NULL. `more` may itself be NULL. */
static inline void add_words(word_list *words, const char *const *more)
{
    while (more && *more)
        *EXTEND(*words, 1) = *more++;
}

#endif
