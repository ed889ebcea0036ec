/* The players, the missiles and the ball. */
#include "chip/tia/state.h"

enum {
    FIRST_LIT_AGE = 4, /* of a missile or the ball */
    WIDE_FIRST_AGE = 6,
    WIDEST_MISSILE = 8,
    COPY_SPACING = 16,
};

/* What the registers say of an object. */
struct looks {
    bool is_player;
    uint8_t starts; /* bit n is set if it starts at a count of 16n */
    uint8_t scale;  /* of a player */
    uint8_t first_age, width;
    /* A player's pixels, with the leftmost in bit 0; otherwise 1 if it is enabled. */
    uint8_t shape;
    uint8_t newest_shape; /* which differs while a vertical delay shows the old one */
};

static uint8_t player_shape(const struct tia *tia, enum tia_object player, uint32_t number)
{
    const uint8_t shape = tia->registers[number + player];

    return tia_has(tia, TIA_REFP0 + player, REFLECT_BIT) ? shape : (uint8_t)mirror_bytes(shape);
}

static inline uint8_t starts_of(const struct tia *tia, enum tia_object object)
{
    static const uint8_t copies[8] = {0x01, 0x03, 0x05, 0x07, 0x11, 0x01, 0x15, 0x01};

    if (object == BL)
        return 1;
    if (object >= M0 && tia_has(tia, TIA_RESMP0 + object % 2, SWITCH_BIT))
        return 0;
    return copies[tia->registers[TIA_NUSIZ0 + object % 2] & 7];
}

static inline struct looks looks_of(const struct tia *tia, enum tia_object object)
{
    static const uint8_t scales[8] = {1, 1, 1, 1, 1, 2, 1, 4};
    const uint8_t *registers = tia->registers;
    struct looks looks = {object <= P1, starts_of(tia, object), .first_age = FIRST_LIT_AGE};

    if (looks.is_player) {
        looks.scale = scales[registers[PLAYER_SIZE0 + object] & 7];
        looks.first_age = looks.scale > 1 ? WIDE_FIRST_AGE : PLAYER_FIRST_AGE;
        looks.width = (uint8_t)(SHAPE_BITS * looks.scale);
        looks.shape = looks.newest_shape = player_shape(tia, object, TIA_GRP0);
        if (tia_has(tia, TIA_VDELP0 + object, DELAY_BIT))
            looks.shape = player_shape(tia, object, OLD_GRP0);
        return looks;
    }
    looks.width =
        (uint8_t)(1 << (registers[object == BL ? TIA_CTRLPF : TIA_NUSIZ0 + object % 2] >> 4 & 3));
    looks.shape = looks.newest_shape =
        looks.starts && tia_has(tia, TIA_ENAM0 + (object - M0), SWITCH_BIT);
    if (object == BL && tia_has(tia, TIA_VDELBL, DELAY_BIT))
        looks.shape = tia_has(tia, OLD_ENABL, SWITCH_BIT);
    return looks;
}

/* How many steps an object takes before the one that starts it. 160 if it never starts. */
static inline int32_t steps_before_start(uint8_t starts, int32_t counter)
{
    const int32_t passed = (counter + COPY_SPACING - 1) / COPY_SPACING;
    const uint32_t ahead = (starts | (uint32_t)starts << TIA_WIDTH / COPY_SPACING) >> passed;

    return ahead ? (passed + first_bit(ahead)) * COPY_SPACING - counter : TIA_WIDTH;
}

static inline void add_to_counter(struct moving_object *object, int32_t steps)
{
    const int32_t counter = object->counter + steps;

    object->counter = (uint8_t)(counter < TIA_WIDTH ? counter : counter - TIA_WIDTH);
}

static inline void start_copy(struct moving_object *object)
{
    *object = (struct moving_object){object->counter, 0, BEFORE_SHAPE};
}

static inline void end_copy(struct moving_object *object)
{
    *object = (struct moving_object){object->counter, AGE_IDLE, BEFORE_SHAPE};
}

/* A wide player moves on to its next bit only at every second or fourth step. */
static inline void age_player(struct moving_object *player, const struct looks *looks)
{
    const int32_t age = ++player->age;

    if (age == looks->first_age || (age > looks->first_age && player->bit == BEFORE_SHAPE))
        player->bit = 0;
    else if (player->bit != BEFORE_SHAPE && !((age - WIDE_FIRST_AGE) & (looks->scale - 1)))
        player->bit++;
    if (player->bit == SHAPE_BITS || age > MAX_AGE)
        end_copy(player);
}

/* The ball is like a missile. Either may be widened until the widest would have ended. */
static inline void age_missile(struct moving_object *missile, int32_t steps)
{
    if (missile->age + steps < FIRST_LIT_AGE + WIDEST_MISSILE)
        missile->age = (uint8_t)(missile->age + steps);
    else
        end_copy(missile);
}

static int64_t row_order(const spritechip_row *row)
{
    return (int64_t)(row->sprite * 8 + row->withheld) * 512 + row->x;
}

/* Adds pixels to the line's row for that copy. Rows are kept in order, whatever the cuts. */
static void note_row(struct tia *tia, enum tia_object number, const struct looks *looks, int32_t x,
                     uint64_t pixels, uint32_t withheld)
{
    const spritechip_row row = {
        .sprite = number,
        .x = x,
        .width = (uint32_t)max32(looks->width, 64 - __builtin_clzll(pixels)),
        .color = tia->registers[TIA_COLUP0 + color_of(number)] / 2U,
        .withheld = tia_has(tia, TIA_VBLANK, SWITCH_BIT) ? SPRITECHIP_ROW_BLANKED : withheld,
        .pixels = pixels,
    };
    struct tia_line *drawn = &tia->drawn;
    uint32_t at = drawn->row_count;

    while (at && row_order(&drawn->rows[at - 1]) > row_order(&row))
        at--;
    if (at && row_order(&drawn->rows[at - 1]) == row_order(&row)) {
        spritechip_row *same = &drawn->rows[at - 1];

        same->pixels |= row.pixels;
        same->width = row.width > same->width ? row.width : same->width;
    } else if (drawn->row_count < MAX_LINE_ROWS) {
        for (uint32_t i = drawn->row_count++; i > at; i--)
            drawn->rows[i] = drawn->rows[i - 1];
        drawn->rows[at] = row;
    }
}

static void light_pixels(line_bits *lit, int32_t x, uint64_t pixels)
{
    if (x < 0) {
        lit->words[0] |= pixels >> -x;
        return;
    }
    lit->words[x / 64] |= pixels << x % 64;
    lit->words[x / 64 + 1] |= pixels >> 1 >> (63 - x % 64);
}

/* A player that is made wide just as its first pixel is due still shows that pixel. */
static bool is_lit_early(const struct moving_object *object, const struct looks *looks)
{
    return object->age < looks->first_age && object->bit != BEFORE_SHAPE;
}

static int32_t offset_in_copy(const struct moving_object *object, const struct looks *looks)
{
    return is_lit_early(object, looks) ? 0 : object->age - looks->first_age;
}

/* What a copy shows over some steps, and would show with no delay. Bit 0 is its first pixel. */
struct shown {
    uint64_t pixels, newest;
};

/* `offset` is the pixel of the copy that the beam is at. The object does not start again. */
static struct shown run_player(struct moving_object *player, const struct looks *looks,
                               int32_t offset, int32_t steps)
{
    struct moving_object now = *player;
    struct shown shown = {0};

    for (const int32_t end = offset + steps; offset < end && now.age != AGE_IDLE; offset++) {
        if (now.bit != BEFORE_SHAPE) {
            shown.pixels |= (uint64_t)(looks->shape >> now.bit & 1) << offset;
            shown.newest |= (uint64_t)(looks->newest_shape >> now.bit & 1) << offset;
        }
        age_player(&now, looks);
    }
    *player = now;
    return shown;
}

static struct shown run_missile(struct moving_object *missile, const struct looks *looks,
                                int32_t offset, int32_t steps)
{
    const uint64_t pixels = pixels_in_word(0, offset, min32(offset + steps, looks->width));

    age_missile(missile, steps);
    return (struct shown){looks->shape ? pixels : 0, looks->newest_shape ? pixels : 0};
}

/* One step that shows on no pixel. Returns whether the object was lit. */
static bool step_object(struct moving_object *object, const struct looks *looks)
{
    const int32_t offset = offset_in_copy(object, looks);
    struct shown shown = {0};

    if (object->age != AGE_IDLE)
        shown = looks->is_player ? run_player(object, looks, offset, 1)
                                 : run_missile(object, looks, offset, 1);
    if (!steps_before_start(looks->starts, object->counter))
        start_copy(object);
    add_to_counter(object, 1);
    return shown.pixels;
}

/* Runs the copy that has started, over `steps` pixels from `x`. Returns whether it lit any. */
static bool run_copy(struct tia *tia, enum tia_object number, int32_t x, int32_t steps)
{
    const struct looks looks = looks_of(tia, number);
    struct moving_object *object = &tia->objects[number];
    const int32_t offset = offset_in_copy(object, &looks);
    const struct shown shown = looks.is_player ? run_player(object, &looks, offset, steps)
                                               : run_missile(object, &looks, offset, steps);
    const uint64_t delayed = shown.newest & ~shown.pixels;
    const bool is_blanked = tia_has(tia, TIA_VBLANK, SWITCH_BIT);

    if (shown.pixels)
        note_row(tia, number, &looks, x - offset, shown.pixels, 0);
    if (is_blanked)
        return false;
    if (delayed)
        note_row(tia, number, &looks, x - offset, delayed, SPRITECHIP_ROW_DELAYED);
    if (shown.pixels)
        light_pixels(&tia->drawn.lit[number], x - offset, shown.pixels);
    return shown.pixels;
}

/* It goes from one start to the next. The step that starts a copy also ends the one before. */
bool tia_run_object(struct tia *tia, enum tia_object number, int32_t from, int32_t to)
{
    struct moving_object *object = &tia->objects[number];
    const uint8_t starts = starts_of(tia, number);
    bool lit = false;

    for (int32_t x = from; x < to;) {
        const int32_t before_start = steps_before_start(starts, object->counter);
        /* That step is run alone, since the copy may begin again after it: see is_lit_early(). */
        const bool is_first_pixel = object->age == PLAYER_FIRST_AGE && number <= P1;
        const int32_t steps = is_first_pixel ? 1 : min32(before_start + 1, to - x);

        if (object->age != AGE_IDLE)
            lit |= run_copy(tia, number, x, steps);
        add_to_counter(object, steps);
        if (steps > before_start)
            start_copy(object);
        x += steps;
    }
    return lit;
}

bool tia_step_in_blank(struct tia *tia, enum tia_object number, int32_t x)
{
    struct moving_object *object = &tia->objects[number];

    if (object->age == AGE_IDLE && object->counter % COPY_SPACING) {
        add_to_counter(object, 1);
        return false;
    }

    const struct looks looks = looks_of(tia, number);
    const int32_t offset = offset_in_copy(object, &looks);
    const bool is_lit = step_object(object, &looks);

    if (is_lit && x >= 0 && x < next_pixel(tia))
        note_row(tia, number, &looks, x - offset, (uint64_t)1 << offset, SPRITECHIP_ROW_UNDER_BAR);
    return is_lit;
}

/*
 * The counter skips 0, so the first copy of a player or a missile waits for the next line. The ball
 * starts at once, and so does an object that had started but was not yet lit.
 */
void tia_reset_object(struct tia *tia, enum tia_object number)
{
    struct moving_object *object = &tia->objects[number];

    if (tia->clock >= blank_end(tia))
        object->counter = 1;
    else
        object->counter = tia->has_bar && tia->clock == blank_end(tia) - 1 ? 2 : 3;
    if (number == BL || object->age < FIRST_LIT_AGE)
        *object = (struct moving_object){object->counter, object->counter - 1, BEFORE_SHAPE};
}

/* How far behind its player's counter a missile's is put, so that it shows at the player's middle.
 */
static int32_t lock_distance(const struct tia *tia, enum tia_object player)
{
    const uint8_t scale = looks_of(tia, player).scale;

    return scale == 1 ? 5 : scale == 2 ? 8 : 12;
}

void tia_release_missile(struct tia *tia, enum tia_object missile)
{
    const enum tia_object player = missile - M0;

    tia->objects[missile].counter = tia->objects[player].counter;
    add_to_counter(&tia->objects[missile], TIA_WIDTH - lock_distance(tia, player));
}

/* The X of the first copy, for a counter as it stands at the next pixel. */
static int32_t place_by_counter(const struct tia *tia, enum tia_object number, int32_t counter)
{
    return (next_pixel(tia) + TIA_WIDTH - counter + 1 + looks_of(tia, number).first_age) %
           TIA_WIDTH;
}

void tia_note_locked_missiles(struct tia *tia)
{
    for (enum tia_object player = P0; player <= P1; player++) {
        if (!tia_has(tia, TIA_RESMP0 + player, SWITCH_BIT) ||
            !tia_has(tia, TIA_ENAM0 + player, SWITCH_BIT) || tia_has(tia, TIA_VBLANK, SWITCH_BIT))
            continue;

        const enum tia_object missile = M0 + player;
        const int32_t counter = tia->objects[player].counter - lock_distance(tia, player);
        const struct looks looks = looks_of(tia, missile);

        note_row(tia, missile, &looks, place_by_counter(tia, missile, counter),
                 bit_range(0, looks.width), SPRITECHIP_ROW_LOCKED);
    }
}

int32_t tia_place(const struct tia *tia, enum tia_object number)
{
    if (tia->clock >= blank_end(tia) || !(tia->moving || tia->delayed_count))
        return place_by_counter(tia, number, tia->objects[number].counter);

    struct tia later = *tia;

    while (later.clock < blank_end(&later))
        tia_run_to(&later, blank_end(&later));
    return place_by_counter(&later, number, later.objects[number].counter);
}

void tia_set_place(struct tia *tia, enum tia_object number, int32_t x)
{
    const struct looks looks = looks_of(tia, number);
    const int32_t to_the_left = (tia_place(tia, number) - x + TIA_WIDTH) % TIA_WIDTH;
    struct moving_object *object = &tia->objects[number];

    /* Going once round as well leaves it part of the way through any copy that it should be. */
    for (int32_t i = 0; to_the_left && i < TIA_WIDTH + to_the_left; i++)
        step_object(object, &looks);
}

/* It has no Y, so it is one row on the beam's line. */
void tia_decode_sprite(const void *state, uint32_t number, struct decoded_sprite *decoded)
{
    const struct tia *tia = state;
    const struct looks looks = looks_of(tia, number);

    if (!looks.is_player && !looks.shape)
        decoded->state = SPRITECHIP_SPRITE_OFF;
    else
        decoded->state =
            tia_has(tia, TIA_VBLANK, SWITCH_BIT) ? SPRITECHIP_SPRITE_BLANKED : SPRITECHIP_SPRITE_ON;
    decoded->sprite = (struct sprite){.x = tia_place(tia, number),
                                      .y = tia->line,
                                      .w = looks.width,
                                      .h = 1,
                                      .color = tia->registers[TIA_COLUP0 + color_of(number)] / 2};
    decoded->rows[0] = (uint8_t)mirror_bytes(looks.shape);
    decoded->pattern = (struct pattern){.bytes = decoded->rows,
                                        .size = 1,
                                        .w = SHAPE_BITS,
                                        .h = 1,
                                        .depth = looks.is_player,
                                        .zoom_x = looks.scale / 2};
}
