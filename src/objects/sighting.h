/* What is known of an object, and of two that collide. docs/objects.md has the rules. */
#ifndef OBJECTS_SIGHTING_H
#define OBJECTS_SIGHTING_H

#include "machine/inspect.h"
#include "util/memory.h"

#define NO_OBJECT UINT32_MAX

/* An object or a touch goes on after this many frames of absence, which is how games flicker. */
enum { MAX_ABSENCE = 3 };

/* One object in one frame. It has several appearances if it was partly dropped, torn or has gaps.
 */
struct sighting {
    uint32_t object, sprite;
    int32_t x, y; /* its box on its first line, or around all its rows */
    uint16_t w, h;
    uint32_t first, last;    /* lines */
    uint32_t pattern, color; /* its sprite's fields; 0 on a model that lacks one */
    uint32_t shape_hash;     /* of its rows, which stand for a pattern on a model that has them */
    bool dropped;            /* on some line */
};

typedef ARRAY(struct sighting) sighting_array;

struct sightings {
    const struct sighting *items;
    size_t count;
};

/* A longest run of frames in which two objects collide. */
struct touch {
    uint64_t first, last; /* frames */
    uint32_t a, b;        /* objects; a < b */
    uint32_t x, y;        /* the first pixel of the first frame */
    uint64_t pixels;      /* the most in any frame */
};

typedef ARRAY(struct touch) touch_array;

static inline struct area sighting_box(const struct sighting *sighting)
{
    return (struct area){sighting->x, sighting->y, sighting->w, sighting->h};
}

/* The part of that box on the sighting's own lines. */
static inline struct area sighting_lines(const struct sighting *sighting)
{
    return (struct area){sighting->x, sighting->first, sighting->w,
                         sighting->last - sighting->first + 1};
}

static inline bool have_same_pattern(const struct sighting *a, const struct sighting *b)
{
    return a->pattern == b->pattern && a->shape_hash == b->shape_hash;
}

static inline uint64_t pair_key(uint32_t a, uint32_t b)
{
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

#endif
