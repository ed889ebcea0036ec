#include <string.h>

#include "chip/tms9918/state.h"

enum { END_OF_LIST = 0xD0, FIRST_SLIDING_Y = 0xE0, EARLY_PIXELS = 32, SPRITES_ON_A_LINE = 4 };

static const uint8_t *entry_of(const struct tms9918 *vdp, uint32_t number)
{
    return vdp->vram + entry_offset(vdp, number);
}

static int32_t drawn_side(const struct tms9918 *vdp)
{
    return (vdp->registers[R_CONTROL] & LARGE ? 16 : 8) << (vdp->registers[R_CONTROL] & MAGNIFY);
}

/*
 * The chip subtracts Y from the line in eight bits, and a sprite starts on the line after its Y.
 * So Y = $FF starts on line 0, and Y = $E0 to $FE slide in from the top.
 */
static int32_t row_on_line(const uint8_t *entry, int32_t line)
{
    return (uint8_t)(line - entry[ENTRY_Y] - 1);
}

static const uint8_t *stored_pattern(const struct tms9918 *vdp, uint32_t number)
{
    const uint32_t name =
        entry_of(vdp, number)[ENTRY_NAME] & (vdp->registers[R_CONTROL] & LARGE ? 0xFCU : 0xFF);

    return vdp->vram + (size_t)(vdp->registers[R_SPRITE_PATTERNS] & 7) * 0x800 + (size_t)name * 8;
}

/* A large sprite is stored as its left half and then its right. This puts it in `rows`. */
static struct pattern gather_rows(const struct tms9918 *vdp, const uint8_t *stored, uint8_t *rows)
{
    const bool large = vdp->registers[R_CONTROL] & LARGE;
    const uint8_t zoom = vdp->registers[R_CONTROL] & MAGNIFY, side = large ? 16 : 8;
    const uint32_t size = large ? 32 : 8;

    for (uint32_t i = 0; i < size; i++)
        rows[i] = stored[large ? i / 2 + i % 2 * 16 : i];
    return (struct pattern){rows, size, side, side, 1, zoom, .zoom_y = zoom};
}

/* Rebuilt only when it changes. */
static const struct mask *mask_of(struct tms9918 *vdp, uint32_t number)
{
    struct sprite_shape *shape = &vdp->shapes[number];
    const uint8_t *stored = stored_pattern(vdp, number);

    if (shape->mask.w != drawn_side(vdp) ||
        shape->mask.pattern.zoom_x != (vdp->registers[R_CONTROL] & MAGNIFY) ||
        memcmp(shape->stored, stored, shape->mask.pattern.size) != 0) {
        const struct pattern pattern = gather_rows(vdp, stored, shape->rows);

        memcpy(shape->stored, stored, pattern.size);
        mask_build(&shape->mask, &pattern, shape->mask_words);
    }
    return &shape->mask;
}

static struct sprite decode_entry(const struct tms9918 *vdp, uint32_t number, int32_t y)
{
    const uint8_t *entry = entry_of(vdp, number);
    const uint8_t color = entry[ENTRY_TAG] & 0x0F;

    return (struct sprite){
        .x = entry[ENTRY_X] - (entry[ENTRY_TAG] & EARLY_CLOCK ? EARLY_PIXELS : 0),
        .y = y,
        .w = (uint16_t)drawn_side(vdp),
        .h = (uint16_t)drawn_side(vdp),
        .flags = color ? 0 : SPRITE_HIDDEN,
        .color = color,
    };
}

void tms9918_decode_sprite(const void *state, uint32_t number, struct decoded_sprite *decoded)
{
    const struct tms9918 *vdp = state;
    const int32_t y = entry_of(vdp, number)[ENTRY_Y];

    decoded->state = shows_sprites(vdp) ? SPRITECHIP_SPRITE_ON : SPRITECHIP_SPRITE_BLANKED;
    for (uint32_t earlier = 0; earlier <= number; earlier++)
        if (entry_of(vdp, earlier)[ENTRY_Y] == END_OF_LIST)
            decoded->state = SPRITECHIP_SPRITE_LIST_ENDED;
    decoded->sprite = decode_entry(vdp, number, y + 1 - (y >= FIRST_SLIDING_Y ? 256 : 0));
    decoded->pattern = gather_rows(vdp, stored_pattern(vdp, number), decoded->rows);
}

static void keep_sprite(struct tms9918 *vdp, struct band *band, uint32_t number, int32_t y)
{
    struct sprite *sprite = &vdp->sprites[number];

    *sprite = decode_entry(vdp, number, y);
    if (sprite->x + sprite->w <= 0)
        return;
    sprite->mask = mask_of(vdp, number);
    vdp->present[band->present.count++] = number;
}

/* How far below `line` the entry's sprite starts; 0 or less if it is on that line. */
static int32_t lines_to_start(const uint8_t *entry, int32_t line, int32_t side)
{
    const int32_t row = row_on_line(entry, line);

    return row < side ? -row : 256 - row;
}

/* The lines from the band's top that have no fifth sprite. */
static int32_t uncrowded_lines(const struct band *band, const int32_t *starts, uint32_t count,
                               int32_t side)
{
    const int32_t lines = band->bottom - band->top;
    int16_t changes[PICTURE_LINES + 1] = {0};
    int32_t line = 0;

    for (uint32_t number = 0; number < count; number++) {
        changes[min32(max32(starts[number], 0), lines)]++;
        changes[min32(starts[number] + side, lines)]--;
    }
    for (int32_t on_line = changes[0]; line < lines && on_line <= SPRITES_ON_A_LINE;)
        on_line += changes[++line];
    return line;
}

/* The scan stops at the fifth sprite, and goes the same way until one it saw starts or ends. */
static void scan_crowded(struct tms9918 *vdp, struct band *band, const int32_t *starts,
                         uint32_t count, int32_t side)
{
    for (uint32_t number = 0, on_line = 0; number < count && on_line <= SPRITES_ON_A_LINE;
         number++) {
        const int32_t start = starts[number];

        band->bottom = min32(band->bottom, band->top + (start > 0 ? start : start + side));
        if (start <= 0 && ++on_line <= SPRITES_ON_A_LINE)
            keep_sprite(vdp, band, number, band->top + start);
        vdp->last_scanned = (uint8_t)number;
    }
}

void tms9918_scan_sprites(struct tms9918 *vdp, struct band *band)
{
    const int32_t side = drawn_side(vdp);
    const uint8_t *entry = entry_of(vdp, 0);
    int32_t starts[SPRITE_ENTRIES];
    uint32_t count = 0;

    for (; count < SPRITE_ENTRIES && entry[ENTRY_Y] != END_OF_LIST; entry += ENTRY_BYTES)
        starts[count++] = lines_to_start(entry, band->top, side);

    const int32_t lines = uncrowded_lines(band, starts, count, side);

    band->sprites = vdp->sprites;
    band->present = (struct sprite_list){vdp->present, 0};
    vdp->found_fifth = !lines;
    if (vdp->found_fifth) {
        scan_crowded(vdp, band, starts, count, side);
        return;
    }
    band->bottom = band->top + lines;
    vdp->last_scanned = (uint8_t)min32((int32_t)count, SPRITE_ENTRIES - 1);
    for (uint32_t number = 0; number < count; number++)
        if (starts[number] < lines)
            keep_sprite(vdp, band, number, band->top + starts[number]);
}

void tms9918_list_appearances(const void *state, const struct band *band,
                              struct appearance_log *log)
{
    const struct tms9918 *vdp = state;

    for (uint32_t number = 0;
         vdp->scanned && number < SPRITE_ENTRIES && entry_of(vdp, number)[ENTRY_Y] != END_OF_LIST;
         number++) {
        const int32_t y =
            band->top + lines_to_start(entry_of(vdp, number), band->top, drawn_side(vdp));
        const struct sprite sprite = decode_entry(vdp, number, y);

        if (y < band->bottom)
            appearance_log_box(log, band, number, &sprite,
                               vdp->found_fifth && number >= vdp->last_scanned);
    }
}
