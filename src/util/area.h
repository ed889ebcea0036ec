#ifndef RUNNER_AREA_H
#define RUNNER_AREA_H

#include <stdbool.h>
#include <stdint.h>

/* A rectangle. 64 bits hold any sum of places and sizes. */
struct area {
    int64_t x, y, w, h;
};

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    return most(low, least(value, high));
}

static inline int64_t divide_up(int64_t a, int64_t b)
{
    return (a + b - 1) / b;
}

static inline bool area_is_empty(struct area a)
{
    return a.w <= 0 || a.h <= 0;
}

static inline bool area_holds(struct area a, int64_t x, int64_t y)
{
    return x >= a.x && x < a.x + a.w && y >= a.y && y < a.y + a.h;
}

static inline struct area area_meet(struct area a, struct area b)
{
    const int64_t x = most(a.x, b.x), y = most(a.y, b.y);

    return (struct area){x, y, least(a.x + a.w, b.x + b.w) - x, least(a.y + a.h, b.y + b.h) - y};
}

/* The least area that holds both. An empty one adds nothing. */
static inline struct area area_join(struct area a, struct area b)
{
    const int64_t x = least(a.x, b.x), y = least(a.y, b.y);

    if (area_is_empty(a) || area_is_empty(b))
        return area_is_empty(b) ? a : b;
    return (struct area){x, y, most(a.x + a.w, b.x + b.w) - x, most(a.y + a.h, b.y + b.h) - y};
}

#endif
