#include "util/string_set.h"

#include <string.h>
#include <zlib.h>

static size_t size_of(const struct string_set *set, size_t number)
{
    return set->ends.items[number] - (number ? set->ends.items[number - 1] : 0);
}

static uint32_t *find_slot(const struct string_set *set, const void *string, size_t size)
{
    for (size_t at = crc32_z(0, string, size);; at++) {
        uint32_t *slot = &set->slots[at & (set->slot_count - 1)];

        if (!*slot || (size_of(set, *slot - 1) == size &&
                       !memcmp(string_set_get(set, *slot - 1), string, size)))
            return slot;
    }
}

static void grow_slots(struct string_set *set)
{
    free(set->slots);
    set->slot_count = set->slot_count ? set->slot_count * 2 : 64;
    set->slots = check_alloc(calloc(set->slot_count, sizeof *set->slots));
    for (uint32_t number = 0; number < set->ends.count; number++)
        *find_slot(set, string_set_get(set, number), size_of(set, number)) = number + 1;
}

uint32_t string_set_add(struct string_set *set, const void *string, size_t size)
{
    if (set->ends.count * 2 >= set->slot_count)
        grow_slots(set);

    uint32_t *slot = find_slot(set, string, size);

    if (!*slot) {
        memcpy(EXTEND(set->bytes, size), string, size);
        *EXTEND(set->ends, 1) = set->bytes.count;
        *slot = (uint32_t)set->ends.count;
    }
    return *slot - 1;
}

void string_set_free(struct string_set *set)
{
    free(set->bytes.items);
    free(set->ends.items);
    free(set->slots);
    *set = (struct string_set){0};
}
