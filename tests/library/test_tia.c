/*
 * Random programs on the TIA and on the plain model in tia_reference.c. One chip is stopped at
 * every line, cut at random clocks, and moved from instance to instance by saving and loading. It
 * must agree with the reference. Another runs from access to access in one go, and must save the
 * same bytes.
 */
#include <stdlib.h>
#include <string.h>

#include <spritechip/describe.h>
#include <spritechip/tia.h>

#include "library/tia_reference.h"
#include "support/chips.h"
#include "support/random.h"
#include "support/suite.h"

enum { SEEDS = 20, COLUMNS = 40, STATE_BYTES = 1 << 21 };

static const struct style {
    int lines;
    int cycle;      /* accesses come at multiples of this many clocks */
    int most_gap;   /* cycles between two accesses, at most */
    uint32_t frame; /* a frame has about this many accesses */
    bool has_rsync;
    uint8_t favorites[6]; /* if there are any, most writes go to these */
} styles[] = {
    {600, 3, 20, 800, false, {0}},
    {1100, 1, 2000, 200, true, {0}},
    {150, 1, 2, 4000, true, {0}},
    {300, 1, 30, 100, true, {0}},
    {300,
     1,
     8,
     2000,
     false,
     {TIA_NUSIZ0, TIA_NUSIZ1, TIA_NUSIZ0, TIA_CTRLPF, TIA_RESP0, TIA_RESM0}},
    {400, 1, 60, 500, false, {TIA_HMOVE, TIA_HMOVE, TIA_HMP0, TIA_HMM0, TIA_HMBL, TIA_CXCLR}},
    {300, 1, 10, 1000, false, {TIA_RESP0, TIA_RESP1, TIA_RESM0, TIA_RESBL, TIA_RESMP1, TIA_HMOVE}},
};

struct picture {
    uint8_t colors[MOST_LINES][LINE_PIXELS], collisions[MOST_LINES][LINE_PIXELS];
    uint8_t tile_hits[MOST_LINES][LINE_PIXELS];
    uint32_t sprites[MOST_LINES][LINE_PIXELS];
};

struct meeting {
    uint32_t x, y;
    uint64_t pixels;
};

static uint64_t rng, seed;
static struct tia_reference reference;
static spritechip *cut, *spare, *whole;
static struct picture cut_picture, whole_picture;
static uint32_t clocks_owed_to_whole;
static int lines_run;
/* What the reference has lit in this frame. */
static struct meeting pairs[MOVING_OBJECTS][MOVING_OBJECTS], cells[MOVING_OBJECTS][COLUMNS];
/* What the chip's contacts say: each pair's pixels in this frame, and if any came since a clear. */
static uint64_t contact_pixels[OBJECTS][OBJECTS];
static bool has_contact[OBJECTS][OBJECTS], line_has_clear;

/* Check's own assertions are too slow to call for each pixel. */
#define AGREE(got, wanted, item) agree((int64_t)(got), (int64_t)(wanted), #got, (int)(item))

static void agree(int64_t got, int64_t wanted, const char *what, int item)
{
    if (got != wanted)
        ck_abort_msg("seed %d, before frame %d, %d:%d, item %d: %s is %lld, not %lld", (int)seed,
                     reference.frame, reference.line, reference.clock, item, what, (long long)got,
                     (long long)wanted);
}

static spritechip *power_on_drawing(struct picture *picture)
{
    const spritechip_view view = {sizeof view,
                                  .width = LINE_PIXELS,
                                  .height = MOST_LINES,
                                  .indexes = *picture->colors,
                                  .sprites = *picture->sprites,
                                  .collisions = *picture->collisions,
                                  .tile_hits = *picture->tile_hits};
    spritechip *chip = power_on_model(SPRITECHIP_TIA);

    memset(picture, 0, sizeof *picture);
    ck_assert_int_eq(spritechip_set_view(chip, 0, &view), SPRITECHIP_OK);
    spritechip_poke(chip, SPRITECHIP_REG_EXPLAIN, SPRITECHIP_EXPLAIN_ALL, 1);
    return chip;
}

static void check_pixels(uint32_t y)
{
    unsigned line_hits = 0;

    for (int x = 0; x < LINE_PIXELS; x++) {
        const struct reference_pixel pixel = reference.last_line[x];
        const unsigned sprites = pixel.lit & ~(1U << PF);
        const bool collides = sprites & (sprites - 1);

        AGREE(cut_picture.colors[y][x], pixel.color, x);
        AGREE(cut_picture.sprites[y][x], pixel.front < PF ? pixel.front : SPRITECHIP_NO_SPRITE, x);
        AGREE(cut_picture.collisions[y][x], collides, x);
        AGREE(cut_picture.tile_hits[y][x], sprites && pixel.lit >> PF, x);
        line_hits |= collides ? sprites : 0;
    }
    AGREE(spritechip_peek(cut, SPRITECHIP_REG_LINE_HITS, 1), line_hits, 0);
}

static void note_meeting(struct meeting *meeting, uint32_t x, uint32_t y)
{
    if (!meeting->pixels)
        *meeting = (struct meeting){x, y, 0};
    meeting->pixels++;
}

static void note_meetings(uint32_t y)
{
    if (!y) {
        memset(pairs, 0, sizeof pairs);
        memset(cells, 0, sizeof cells);
        memset(contact_pixels, 0, sizeof contact_pixels);
    }
    for (uint32_t x = 0; x < LINE_PIXELS; x++) {
        const int lit = reference.last_line[x].lit;

        for (int a = 0; a < MOVING_OBJECTS; a++)
            for (int b = a + 1; lit >> a & 1 && b < OBJECTS; b++)
                if (lit >> b & 1)
                    note_meeting(b == PF ? &cells[a][x / 4] : &pairs[a][b], x, y);
    }
}

static size_t count_met(const struct meeting *meetings, int count)
{
    size_t met = 0;

    while (count--)
        met += meetings[count].pixels > 0;
    return met;
}

/* Also adds up the pixels of each pair, as the chip gives them. */
static void check_contacts(uint64_t pixels[OBJECTS][OBJECTS])
{
    spritechip_tile_contact tiles[MOVING_OBJECTS * COLUMNS];
    const spritechip_contact *contacts;
    size_t count, tile_count, wanted = 0, wanted_tiles = 0;

    for (int a = 0; a < MOVING_OBJECTS; a++) {
        wanted += count_met(pairs[a], MOVING_OBJECTS);
        wanted_tiles += count_met(cells[a], COLUMNS);
    }
    AGREE(spritechip_contacts(cut, &contacts, &count), SPRITECHIP_OK, 0);
    AGREE(spritechip_tile_contacts(cut, 0, tiles, COUNT(tiles), &tile_count), SPRITECHIP_OK, 0);
    AGREE(count, wanted, 0);
    AGREE(tile_count, wanted_tiles, 0);
    for (size_t i = 0; i < count; i++) {
        const struct meeting meeting = pairs[contacts[i].a][contacts[i].b];

        AGREE(contacts[i].x, meeting.x, i);
        AGREE(contacts[i].y, meeting.y, i);
        AGREE(contacts[i].pixels, meeting.pixels, i);
        pixels[contacts[i].a][contacts[i].b] += contacts[i].pixels;
    }
    for (size_t i = 0; i < tile_count; i++) {
        const struct meeting meeting = cells[tiles[i].sprite][tiles[i].column];

        AGREE(tiles[i].row, 0, i);
        AGREE(tiles[i].x, meeting.x, i);
        AGREE(tiles[i].y, meeting.y, i);
        AGREE(tiles[i].pixels, meeting.pixels, i);
        pixels[tiles[i].sprite][PF] += tiles[i].pixels;
    }
}

static const struct reference_latch *reference_latch_of(spritechip_pair_latch latch)
{
    return &reference.latches[latch.a][latch.b == SPRITECHIP_NO_SPRITE ? PF : latch.b];
}

static void check_latch_origins(void)
{
    for (uint32_t i = 0; i < 15; i++) {
        const spritechip_pair_latch latch = spritechip_describe_pair_latch(cut, i);
        const struct reference_latch *wanted = reference_latch_of(latch);

        AGREE(latch.is_set, wanted->is_set, i);
        AGREE((spritechip_peek(cut, latch.address, 1) & latch.mask) != 0, wanted->is_set, i);
        AGREE(latch.in_blank, wanted->in_blank, i);
        AGREE(latch.frame, wanted->frame, i);
        AGREE(latch.line, wanted->line, i);
        AGREE(latch.clock, wanted->clock, i);
    }
}

/* A latch is set exactly if its pair has had a contact since the last clear, or met in the blank.
 */
static void check_latches_against_contacts(uint64_t pixels[OBJECTS][OBJECTS])
{
    for (uint32_t i = 0; i < 15; i++) {
        const spritechip_pair_latch latch = spritechip_describe_pair_latch(cut, i);
        const struct reference_latch *wanted = reference_latch_of(latch);
        const uint32_t a = latch.a, b = latch.b == SPRITECHIP_NO_SPRITE ? PF : latch.b;
        const bool has_grown = pixels[a][b] > contact_pixels[a][b];

        /* A contact does not say on which side of a clear in this line its pixels lie. */
        if (line_has_clear)
            has_contact[a][b] = has_grown && wanted->met_in_picture;
        else
            has_contact[a][b] |= has_grown;
        contact_pixels[a][b] = pixels[a][b];
        AGREE(latch.is_set, has_contact[a][b] || wanted->met_in_blank, i);
    }
    line_has_clear = false;
}

static void check_appearance_holds(const spritechip_row *row)
{
    const spritechip_appearance *appearances;
    size_t count;

    AGREE(spritechip_appearances(cut, &appearances, &count), SPRITECHIP_OK, 0);
    AGREE(row->appearance < count, true, row->x);

    const spritechip_appearance *box = &appearances[row->appearance];

    AGREE(box->sprite, row->sprite, row->x);
    AGREE(box->last, row->line, row->x);
    AGREE(box->y + (int32_t)box->height, row->line + 1, row->x);
    AGREE(box->x <= row->x && row->x + (int32_t)row->width <= box->x + (int32_t)box->width, true,
          row->x);
}

/* Sets the sprite's bit at each of the row's pixels. No two rows draw the same pixel. */
static void add_row(uint8_t *sum, const spritechip_row *row)
{
    AGREE(row->width < 64 && row->pixels >> row->width, false, row->x);
    for (int x = row->x; x < row->x + (int)row->width; x++) {
        if (!(row->pixels >> (x - row->x) & 1))
            continue;
        AGREE(x >= 0 && x < LINE_PIXELS, true, x);
        AGREE(!row->withheld && sum[x] >> row->sprite & 1, false, x);
        sum[x] |= (uint8_t)(1 << row->sprite);
    }
}

/* A line has a row for each missile that is enabled and locked as the line ends. */
static unsigned locked_missiles(void)
{
    const uint8_t *r = reference.registers;
    const unsigned m0 = r[TIA_ENAM0] & r[TIA_RESMP0] & 2, m1 = r[TIA_ENAM1] & r[TIA_RESMP1] & 2;

    return r[TIA_VBLANK] & 2 ? 0 : (m0 ? 1U << M0 : 0) | (m1 ? 1U << M1 : 0);
}

/* The rows that were drawn add up to what was lit, and the others to what was withheld. */
static void check_rows(uint32_t y)
{
    uint8_t sums[SPRITECHIP_ROW_LOCKED][LINE_PIXELS] = {0};
    const spritechip_row *rows;
    unsigned locked = 0;
    size_t count;

    AGREE(spritechip_rows(cut, &rows, &count), SPRITECHIP_OK, 0);
    for (; count && rows[count - 1].line == y; count--) {
        const spritechip_row *row = &rows[count - 1];

        if (!row->withheld)
            check_appearance_holds(row);
        if (row->withheld == SPRITECHIP_ROW_LOCKED)
            locked |= 1U << row->sprite;
        else
            add_row(sums[row->withheld], row);
    }
    AGREE(locked, locked_missiles(), 0);
    for (int x = 0; x < LINE_PIXELS; x++) {
        const struct reference_pixel pixel = reference.last_line[x];

        AGREE(sums[0][x], pixel.lit & ~(1 << PF), x);
        AGREE(sums[SPRITECHIP_ROW_DELAYED][x], pixel.delayed, x);
        /* The reference does not guess what the bar hides. */
        if (pixel.is_under_bar)
            continue;
        AGREE(sums[SPRITECHIP_ROW_BLANKED][x], pixel.blanked & ~(1 << PF), x);
        AGREE(sums[SPRITECHIP_ROW_UNDER_BAR][x], 0, x);
    }
}

static void check_line(uint32_t y)
{
    uint64_t pixels[OBJECTS][OBJECTS] = {0};

    check_pixels(y);
    check_rows(y);
    note_meetings(y);
    check_contacts(pixels);
    check_latches_against_contacts(pixels);
    check_latch_origins();
    if (!reference.line)
        AGREE(spritechip_peek(cut, SPRITECHIP_REG_FRAME_LINES, 4), y + 1, 0);
}

/* A run stops early at the end of a frame. */
static void catch_whole_up(void)
{
    for (uint32_t passed; clocks_owed_to_whole; clocks_owed_to_whole -= passed)
        AGREE(spritechip_run_clocks(whole, clocks_owed_to_whole, &passed), SPRITECHIP_OK, 0);
}

static void save_compare_and_load(void)
{
    static uint8_t state[STATE_BYTES], other[STATE_BYTES];
    spritechip *saved = cut;
    size_t size, other_size;

    catch_whole_up();
    AGREE(spritechip_save(cut, state, sizeof state, &size), SPRITECHIP_OK, 0);
    AGREE(spritechip_save(whole, other, sizeof other, &other_size), SPRITECHIP_OK, 0);
    AGREE(size, other_size, 0);
    AGREE(memcmp(state, other, size), 0, 0);
    AGREE(spritechip_load(spare, state, size), SPRITECHIP_OK, 0);
    cut = spare;
    spare = saved;
}

static void run_clocks(int clocks)
{
    while (clocks) {
        const int most = one_in(&rng, 4) ? random_between(&rng, 1, clocks) : clocks;
        const uint32_t y = (uint32_t)reference.line;
        bool has_ended_line = false;
        uint32_t count = 0, passed;

        for (; (int)count < most && !has_ended_line; count++)
            has_ended_line = tia_reference_run_clock(&reference);
        AGREE(spritechip_run_clocks(cut, count, &passed), SPRITECHIP_OK, 0);
        AGREE(passed, count, 0);
        AGREE(spritechip_peek(cut, SPRITECHIP_REG_BEAM_FRAME, 8), reference.frame, 0);
        AGREE(spritechip_peek(cut, SPRITECHIP_REG_BEAM_LINE, 4), reference.line, 0);
        AGREE(spritechip_peek(cut, SPRITECHIP_REG_BEAM_CLOCK, 4), reference.clock, 0);
        clocks_owed_to_whole += count;
        clocks -= (int)count;
        lines_run += has_ended_line;
        if (has_ended_line)
            check_line(y);
        if (random_between(&rng, 1, 3000) <= (int)count)
            save_compare_and_load();
    }
}

static void write_all(int address, int value)
{
    catch_whole_up();
    tia_reference_write(&reference, address, value);
    spritechip_poke(cut, (uint32_t)address, (uint64_t)value, 1);
    spritechip_poke(whole, (uint32_t)address, (uint64_t)value, 1);
    line_has_clear |= address % 0x40 == TIA_CXCLR;
}

static void access_at_random(const struct style *style)
{
    const int mirror = one_in(&rng, 8) ? 0x40 : 0;
    int address = random_between(&rng, TIA_VBLANK, TIA_CXCLR + 1);
    int value = random_between(&rng, 0, 255);

    if (one_in(&rng, style->frame / 2))
        address = TIA_VSYNC;
    else if (style->favorites[0] && !one_in(&rng, 3))
        address = style->favorites[random_between(&rng, 0, COUNT(style->favorites) - 1)];
    /* These would hide most of the picture if they came as often as the others. */
    if (address == TIA_RSYNC && !(style->has_rsync && one_in(&rng, 8)))
        address = TIA_WSYNC;
    if ((address == TIA_VBLANK || address == TIA_RESMP0) && !one_in(&rng, 4))
        value &= ~2;
    write_all(address + mirror, value);
    address = random_between(&rng, 0, 0x7F);
    AGREE(spritechip_peek(cut, (uint32_t)address, 1), tia_reference_read(&reference, address),
          address);
    if (one_in(&rng, 8))
        check_latch_origins();
}

static void run_program(const struct style *style)
{
    tia_reference_power_on(&reference);
    cut = power_on_drawing(&cut_picture);
    spare = power_on_drawing(&cut_picture);
    whole = power_on_drawing(&whole_picture);
    memset(has_contact, 0, sizeof has_contact);
    /* No rule says where the objects are at power-on. */
    for (int address = TIA_RESP0; address <= TIA_RESBL; address++)
        write_all(address, 0);
    for (lines_run = 0; lines_run < style->lines;) {
        if (!one_in(&rng, 8))
            run_clocks(style->cycle * random_between(&rng, 0, style->most_gap));
        access_at_random(style);
    }
    save_compare_and_load();
    AGREE(memcmp(&cut_picture, &whole_picture, sizeof cut_picture), 0, 0);
    spritechip_destroy(cut);
    spritechip_destroy(spare);
    spritechip_destroy(whole);
}

START_TEST(the_chip_agrees_with_the_reference)
{
    for (seed = 0; seed < SEEDS; seed++) {
        rng = seed * 100 + (uint64_t)_i;
        run_program(&styles[_i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_chip_agrees_with_the_reference, 0, COUNT(styles));
}
