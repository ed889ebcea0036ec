#include "runner/memory.h"

#include <stdio.h>

#include "runner/fault.h"

void *must(void *memory)
{
    if (!memory) {
        fputs("spritechip: out of memory\n", stderr);
        exit(STATUS_LIMIT);
    }
    return memory;
}

void *make_room(void *items, size_t item_size, size_t *capacity, size_t needed)
{
    *capacity = *capacity * 2 > needed ? *capacity * 2 : needed + 16;
    return must(realloc(items, *capacity * item_size));
}
