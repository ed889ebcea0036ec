#include "util/memory.h"

#include <stdio.h>

#include "util/fault.h"

void *check_alloc(void *memory)
{
    if (!memory) {
        fputs("spritechip: out of memory\n", stderr);
        exit(STATUS_LIMIT);
    }
    return memory;
}

void *grow_array(void *items, size_t item_size, size_t *capacity, size_t needed)
{
    *capacity = *capacity * 2 > needed ? *capacity * 2 : needed + 16;
    return check_alloc(realloc(items, *capacity * item_size));
}
