/* The parts that sentences are made of. */
#ifndef EXPLAIN_SENTENCE_H
#define EXPLAIN_SENTENCE_H

#include "explain/source_namer.h"
#include "explain/verdict.h"

struct sentence {
    const struct verdict *verdict;
    const struct observed_sprite *sprite;
    const struct machine *subject;
    const spritechip_hints *hints;
    struct source_namer namer;
    text_buffer *text;
};

void put_place(const struct sentence *s, int64_t x, int64_t y);
void put_lines(const struct sentence *s, int64_t first, int64_t last);

/* A set that is too ragged to list is given by its count and its ends. */
void put_line_set(const struct sentence *s, const line_set *set);
void put_pixels(const struct sentence *s, uint64_t pixels);

/* Sprites are called by their names, if the model has any. */
void put_sprite(const struct sentence *s, uint32_t number);

/* `count_rest` says whether the number of sprites that the list cannot name is known. */
void put_sprites(const struct sentence *s, const struct sprite_list *list, bool count_rest);

static inline const char *so_far(const struct sentence *s)
{
    return s->subject->line ? " so far" : "";
}

#endif
