#include "explain/sentence.h"

#include <inttypes.h>

#include "machine/coordinates.h"

enum { MAX_NAMED_RANGES = 4 };

void put_place(const struct sentence *s, int64_t x, int64_t y)
{
    append_format(s->text, "%" PRId64 ",%" PRId64, user_x(s->subject, x), user_y(s->subject, y));
}

void put_lines(const struct sentence *s, int64_t first, int64_t last)
{
    append_format(s->text, "line%s %" PRId64, first == last ? "" : "s", user_y(s->subject, first));
    if (first != last)
        append_format(s->text, "-%" PRId64, user_y(s->subject, last));
}

void put_line_set(const struct sentence *s, const line_set *set)
{
    const uint32_t first = set->items[0].first, last = set->items[set->count - 1].last;
    uint32_t count = 0;

    if (set->count > MAX_NAMED_RANGES) {
        for (size_t i = 0; i < set->count; i++)
            count += set->items[i].last - set->items[i].first + 1;
        append_format(s->text, "%u of ", count);
        put_lines(s, first, last);
        return;
    }
    append_string(s->text, first == last ? "line " : "lines ");
    for (size_t i = 0; i < set->count; i++) {
        const struct line_range range = set->items[i];
        char item[48];

        snprintf(item, sizeof item, range.first == range.last ? "%" PRId64 : "%" PRId64 "-%" PRId64,
                 user_y(s->subject, range.first), user_y(s->subject, range.last));
        append_listed(s->text, item, i, set->count, "and");
    }
}

void put_pixels(const struct sentence *s, uint64_t pixels)
{
    append_format(s->text, "%" PRIu64 " pixel%s", pixels, pixels == 1 ? "" : "s");
}

void put_sprite(const struct sentence *s, uint32_t number)
{
    put_sprites(s, &(struct sprite_list){{number}, 1}, true);
}

void put_sprites(const struct sentence *s, const struct sprite_list *list, bool count_rest)
{
    const size_t items = (size_t)min64(list->count, MAX_NAMED_SPRITES + 1);
    const char *const *names = s->subject->model->sprite_names;

    if (!names)
        append_string(s->text, list->count == 1 ? "sprite " : "sprites ");
    for (size_t i = 0; i < items; i++) {
        char item[32];

        snprintf(item, sizeof item, i < MAX_NAMED_SPRITES ? "%u" : "%u more",
                 i < MAX_NAMED_SPRITES ? list->numbers[i] : list->count - MAX_NAMED_SPRITES);
        if (names && i < MAX_NAMED_SPRITES)
            snprintf(item, sizeof item, "%s", names[list->numbers[i]]);
        append_listed(s->text, i < MAX_NAMED_SPRITES || count_rest ? item : "others", i, items,
                      "and");
    }
}
