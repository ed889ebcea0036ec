#include "judge/input.h"

const char *const format_names[] = {
    [FORMAT_RECTS] = "rects", [FORMAT_CLICKS] = "clicks", [FORMAT_MASKS] = "masks"};

const struct area save_button = {50, 20, 50, 20};

void input_free(struct input *input)
{
    for (size_t i = 0; i < input->cases.count; i++)
        free(input->cases.items[i].expected.items);
    free(input->cases.items);
    free(input->items.items);
    free(input->shapes.items);
    free(input->bitmaps.items);
    *input = (struct input){0};
}
