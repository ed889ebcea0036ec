/* Watches some sprites through a frame that is replayed a line at a time. */
#ifndef EXPLAIN_OBSERVATION_H
#define EXPLAIN_OBSERVATION_H

#include "history/replay.h"
#include "objects/shape.h"

enum { MAX_NAMED_SPRITES = 8, MAX_SHAPES = 64 };

/* Of `count` sprites, the first MAX_NAMED_SPRITES are kept. */
struct sprite_list {
    uint32_t numbers[MAX_NAMED_SPRITES], count;
};

struct line_range {
    uint32_t first, last;
};

/* Ranges in rising order, with a gap between each and the next. */
typedef ARRAY(struct line_range) line_set;

/* Consecutive lines on which a sprite kept one box, whether or not it was dropped on them. */
struct showing {
    struct area box;
    struct line_range lines;
    spritechip_sprite sprite; /* as it stood on the first of those lines */
    uint8_t *shape;           /* its pixels then, a byte each, 1 where solid; a pair needs them */
    uint64_t solid, shown;    /* pixels in the picture, on lines where it was not dropped */
};

/* What kept a sprite in the state SPRITECHIP_SPRITE_OFF. */
enum { OFF_DISABLED = 1, OFF_NO_SIZE = 2, OFF_INVALID = 4 };

/* Pixels that two sprites had in common, or a sprite and the background. */
struct overlap {
    uint64_t pixels;
    uint32_t x, y; /* the first of them */
    line_set lines;
    spritechip_sprite sprites[2]; /* as they stood on line y */
    size_t withheld_from;         /* which of the two had its first pixel withheld, if one had */
};

/* What, if anything, kept two solid pixels in the same place from colliding. */
enum obstacle {
    NO_OBSTACLE,
    BY_GHOST,
    BY_LAYERS,
    BY_BLANK_COLUMN,
    BY_LINE_LIMIT,
    /* These withhold a pixel of one sprite. Where two differ, the later is the one to mend first.
     */
    BY_BLANKING,
    BY_BAR,
    BY_DELAY,
    BY_LOCK,
    OBSTACLES
};

struct sprite_pixel {
    bool is_solid;
    enum obstacle withheld_by;
};

struct withheld_pixels {
    uint64_t pixels;
    line_set lines;
};

struct observed_sprite {
    uint32_t number;
    ARRAY(struct showing) showings; /* by first line; the copies of a sprite share lines */
    ARRAY(spritechip_row) rows;     /* by line, on a model that lists them */
    line_set dropped;               /* on the whole raster */

    /* A bit for each spritechip_sprite_state that it had: on any line, and on its box's lines. */
    uint32_t states, states_on_its_lines;
    uint32_t off_causes;    /* OFF_* */
    spritechip_sprite last; /* as it stood at the end, or on the last line that it was on */
    uint32_t last_since;    /* the line from which it had that box */

    /* These are about the lines that it was on. */
    bool was_ghost, was_not_ghost;
    bool layers_changed; /* its layers or its ignore did */

    /* Pixels in the picture, on lines where it was not dropped. */
    uint64_t solid, drawn, shown, under_background, under_border;
    line_set shown_lines;
    struct sprite_list in_front;  /* its count stops at one more than it can name */
    bool has_edge;                /* a shown pixel is beside one that is not the sprite's */
    bool has_contrast;            /* a shown pixel is beside one of another colour */
    struct overlap on_background; /* with its solid pixels */
    struct withheld_pixels withheld[OBSTACLES];
};

struct observation {
    const struct machine *subject;
    ARRAY(spritechip_appearance) appearances; /* of every sprite */
    struct observed_sprite *sprites;
    size_t count;
    bool is_pair;
    struct area picture;
    uint32_t end;                       /* the first line that was not drawn */
    struct overlap overlaps[OBSTACLES]; /* only for a pair */
};

/* `chip` has the appearances of the subject's frame. */
void observation_start_pair(struct observation *observation, const struct machine *subject,
                            const spritechip *chip, uint32_t a, uint32_t b);

/* The same, for `count` sprites from `first` on, each by itself. */
void observation_start(struct observation *observation, const struct machine *subject,
                       const spritechip *chip, uint32_t first, uint32_t count);
void observation_free(struct observation *observation);

/* Replays that frame up to `at`. False if it is no longer in the history. */
bool observe(struct observation *observation, struct replay *replay, struct moment at);

/* The lines must not start before any that the set has. */
void line_set_add(line_set *set, uint32_t first, uint32_t last);
bool line_set_has(const line_set *set, uint32_t line);

static inline bool is_drawn(struct sprite_pixel pixel)
{
    return pixel.is_solid && pixel.withheld_by == NO_OBSTACLE;
}

/* The part of a showing's box that is on its lines. */
static inline struct area showing_area(const struct showing *showing)
{
    return (struct area){showing->box.x, showing->lines.first, showing->box.w,
                         showing->lines.last - showing->lines.first + 1};
}

/*
 * A chip that compares Y in eight bits meets a sprite again 256 lines further down. That showing
 * may run on into the top of the next frame.
 */
static inline bool is_repeat(const struct showing *showing)
{
    return showing->box.y - showing->sprite.y == 256 ||
           (showing->box.y < 0 && showing->sprite.y >= 0);
}

static inline enum obstacle obstacle_between(spritechip_sprite a, spritechip_sprite b)
{
    if ((a.flags | b.flags) & SPRITECHIP_SPRITE_GHOST)
        return BY_GHOST;
    return may_collide(a, b) ? NO_OBSTACLE : BY_LAYERS;
}

#endif
