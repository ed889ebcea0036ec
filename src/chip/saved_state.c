/*
 * A saved state, version 1, little-endian: the magic, the version, the model and its four sizes;
 * the beam; the model's own state; the palette and latches; and a checksum of all that.
 */
#include <string.h>

#include "chip/bytes.h"
#include "chip/chip.h"

enum { STATE_VERSION = 1, CHECKSUM_BYTES = 8 };

/* The tags of the parts that a state may lack. */
enum { SECTION_EXPLAIN = 0x4C505845, SECTION_CLOCK = 0x4B434C43 };

/* Each step is reversible, so changing any one word always changes the checksum. */
static uint64_t checksum(const uint8_t *bytes, size_t size)
{
    uint64_t sum = size;

    for (size_t at = 0; at < size; at += 8) {
        uint8_t word[8] = {0};

        if (size - at >= 8)
            memcpy(word, bytes + at, 8);
        else
            memcpy(word, bytes + at, size - at);
        sum = (sum ^ load32(word) ^ (uint64_t)load32(word + 4) << 32) * 0x9E3779B97F4A7C15;
        sum ^= sum >> 32;
    }
    return sum;
}

static void archive_header(struct archive *archive, const spritechip *chip)
{
    const struct geometry *sizes = &chip->geometry;
    const uint32_t identity[] = {chip->model->description->model, sizes->width, sizes->height,
                                 sizes->sprites, sizes->vram};
    uint8_t magic[8] = "spritest";
    uint32_t version = STATE_VERSION;

    archive_bytes(archive, magic, sizeof magic);
    archive_u32(archive, &version, STATE_VERSION);
    archive_check(archive, version && !memcmp(magic, "spritest", sizeof magic));
    for (size_t i = 0; i < sizeof identity / sizeof *identity; i++) {
        uint32_t value = identity[i];

        archive_u32(archive, &value, UINT32_MAX);
        if (archive->status == SPRITECHIP_OK && value != identity[i])
            archive->status = SPRITECHIP_ERROR_MODEL;
    }
}

static void archive_sprite_bits(struct archive *archive, uint8_t *bits, uint32_t sprites)
{
    archive_memory(archive, bits, (sprites + 7) / 8, NULL);
    archive_check(archive, !(sprites % 8) || !(bits[sprites / 8] >> sprites % 8));
}

static void archive_pen(struct archive *archive, struct pen *pen, const struct geometry *sizes)
{
    archive_i32(archive, &pen->x, INT32_MIN, INT32_MAX);
    archive_i32(archive, &pen->y, INT32_MIN, INT32_MAX);
    archive_bool(archive, &pen->armed);
    archive_bool(archive, &pen->latched);
    archive_u32(archive, &pen->hit_x, sizes->width - 1);
    archive_u32(archive, &pen->hit_y, sizes->height - 1);
    archive_u32(archive, &pen->sprite, UINT32_MAX);
    archive_check(archive, pen->sprite < sizes->sprites || pen->sprite == SPRITECHIP_NO_SPRITE);
}

/*
 * Positions and pixel counts are stored only if they were `measured`. If `of_sprites` is true, `b`
 * is a sprite with a higher number than `a`. Otherwise it is a map cell.
 */
static void archive_pairs(struct archive *archive, struct pair_store *store,
                          const struct geometry *sizes, bool measured, bool of_sprites)
{
    uint32_t count = store->lost ? 0 : store->count;

    archive_bool(archive, &store->lost);
    archive_u32(archive, &count, store->lost ? 0 : SPRITECHIP_MAX_PAIRS);
    for (uint32_t i = 0; i < count && archive->status == SPRITECHIP_OK; i++) {
        spritechip_contact contact =
            archive->loading ? (spritechip_contact){0} : store->contacts[i];

        archive_u32(archive, &contact.a, sizes->sprites - 1);
        archive_u32(archive, &contact.b, of_sprites ? sizes->sprites - 1 : UINT32_MAX);
        archive_check(archive, !of_sprites || contact.a < contact.b);
        if (measured) {
            archive_u32(archive, &contact.x, sizes->width - 1);
            archive_u32(archive, &contact.y, sizes->height - 1);
            archive_u64(archive, &contact.pixels);
        }
        if (archive->loading)
            pair_store_add(store, &contact);
        if (store->lost)
            archive->status = SPRITECHIP_ERROR_MEMORY;
    }
}

/*
 * When pairs are only counted, their order depends on how the frame was cut into bands. A sorted
 * copy is saved, so that equal states give equal bytes.
 */
static void archive_counted_pairs(struct archive *archive, const spritechip *chip,
                                  struct pair_store *store)
{
    /* At line 0 the frame is over and no pair can be met again, so none is saved. */
    struct pair_store copy = {.lost = store->lost};

    for (uint32_t i = 0; chip->line && !store->lost && i < store->count; i++)
        pair_store_add(&copy, &store->contacts[i]);
    if (copy.lost != store->lost)
        archive->status = SPRITECHIP_ERROR_MEMORY;
    pair_store_sort(&copy);
    archive_pairs(archive, archive->loading ? store : &copy, &chip->geometry, false, true);
    pair_store_free(&copy);
}

static void archive_latches(struct archive *archive, spritechip *chip)
{
    struct latches *latches = &chip->raster.latches;
    const uint32_t sprites = chip->geometry.sprites;
    uint64_t pair_count = latches->pairs.lost ? 0 : latches->pair_count;

    archive_u32(archive, &latches->capture, SPRITECHIP_CAPTURE_ALL);
    archive_u32(archive, &latches->capturing, SPRITECHIP_CAPTURE_ALL);
    archive_sprite_bits(archive, latches->line.bits, sprites);
    archive_sprite_bits(archive, latches->hits, sprites);
    archive_sprite_bits(archive, latches->background, sprites);
    archive_pen(archive, &latches->pen, &chip->geometry);
    archive_u64(archive, &pair_count);
    if (latches->capturing & SPRITECHIP_CAPTURE_CONTACTS)
        archive_pairs(archive, &latches->pairs, &chip->geometry, true, true);
    else
        archive_counted_pairs(archive, chip, &latches->pairs);
    if (archive->loading && archive->status == SPRITECHIP_OK) {
        latches->pair_count = pair_count;
        sprite_set_list_bits(&latches->line, sprites);
    }
}

static void archive_appearances(struct archive *archive, struct appearance_log *log,
                                const struct geometry *sizes)
{
    uint32_t count = log->lost ? 0 : log->count;

    archive_bool(archive, &log->lost);
    archive_u32(archive, &count, log->lost ? 0 : SPRITECHIP_MAX_PAIRS);
    if (archive->loading && count)
        appearance_log_open(log, sizes->sprites);
    for (uint32_t i = 0; i < count && archive->status == SPRITECHIP_OK; i++) {
        spritechip_appearance a = archive->loading ? (spritechip_appearance){0} : log->items[i];

        archive_u32(archive, &a.sprite, sizes->sprites - 1);
        archive_u32(archive, &a.last, sizes->height - 1);
        archive_u32(archive, &a.first, a.last);
        archive_i32(archive, &a.x, INT32_MIN, INT32_MAX);
        archive_i32(archive, &a.y, INT32_MIN, INT32_MAX);
        archive_u32(archive, &a.width, UINT16_MAX);
        archive_u32(archive, &a.height, UINT16_MAX);
        archive_u32(archive, &a.dropped, 1);
        if (archive->loading)
            appearance_log_add(log, a);
        if (log->lost)
            archive->status = SPRITECHIP_ERROR_MEMORY;
    }
    if (archive->loading)
        appearance_log_close(log);
}

/* Adding the rows again makes the same appearances of them. */
static void archive_rows(struct archive *archive, struct appearance_log *log,
                         const struct geometry *sizes)
{
    uint32_t count = log->lost ? 0 : log->row_count, earlier_line = 0;

    archive_bool(archive, &log->lost);
    archive_u32(archive, &count, log->lost ? 0 : SPRITECHIP_MAX_PAIRS);
    for (uint32_t i = 0; i < count && archive->status == SPRITECHIP_OK; i++) {
        spritechip_row row = archive->loading ? (spritechip_row){0} : log->rows[i];

        archive_u32(archive, &row.line, sizes->height - 1);
        archive_row(archive, &row, sizes->sprites, (int32_t)sizes->width);
        if (archive_check(archive, row.line >= earlier_line) && archive->loading)
            appearance_log_row(log, row, row.line);
        if (log->lost)
            archive->status = SPRITECHIP_ERROR_MEMORY;
        earlier_line = row.line;
    }
}

static void archive_explanations(struct archive *archive, spritechip *chip)
{
    struct latches *latches = &chip->raster.latches;

    if (!archive_section(archive, SECTION_EXPLAIN, latches->explain | latches->explaining))
        return;
    archive_u32(archive, &latches->explain, SPRITECHIP_EXPLAIN_ALL);
    archive_u32(archive, &latches->explaining, SPRITECHIP_EXPLAIN_ALL);
    if (latches->explaining & SPRITECHIP_EXPLAIN_APPEARANCES)
        (model_can(chip->model, SPRITECHIP_CAN_LIST_ROWS) ? archive_rows : archive_appearances)(
            archive, &latches->appearances, &chip->geometry);
    if (latches->explaining & SPRITECHIP_EXPLAIN_TILES)
        archive_pairs(archive, &latches->tiles, &chip->geometry, true, false);
}

static void archive_clock(struct archive *archive, spritechip *chip)
{
    const spritechip_description *model = chip->model->description;
    const int32_t last = (int32_t)model->cut_off;

    if (archive->loading)
        chip->clock = 0;
    if (model->clocks && !chip->model->clock &&
        archive_section(archive, SECTION_CLOCK, chip->clock))
        archive_i32(archive, &chip->clock, last + 1 - (int32_t)model->clocks, last);
}

static void archive_chip(struct archive *archive, spritechip *chip)
{
    archive_header(archive, chip);
    archive_u64(archive, &chip->frame);
    archive_i32(archive, &chip->line, 0, (int32_t)chip->geometry.height - 1);
    if (model_can(chip->model, SPRITECHIP_CAN_END_FRAME)) {
        archive_u32(archive, &chip->frame_lines, chip->geometry.height);
        archive_check(archive, chip->frame_lines);
    }
    chip->model->archive(chip->state, archive, chip->line);
    if (model_can(chip->model, SPRITECHIP_CAN_SET_PALETTE))
        for (size_t entry = 0; entry < PALETTE_ENTRIES; entry++)
            archive_u32(archive, &chip->palette[entry], 0xFFFFFF);
    archive_latches(archive, chip);
    archive_explanations(archive, chip);
    archive_clock(archive, chip);
}

spritechip_status spritechip_save(const spritechip *chip, void *data, size_t capacity, size_t *size)
{
    struct archive archive = {.output = data, .capacity = capacity};

    archive_chip(&archive, (spritechip *)chip);

    uint64_t sum = data && archive.size <= capacity ? checksum(data, archive.size) : 0;

    archive_u64(&archive, &sum);
    *size = archive.size;
    return data && archive.size > capacity ? SPRITECHIP_ERROR_ARGUMENT : archive.status;
}

static bool is_intact(const uint8_t *bytes, size_t size)
{
    return size >= CHECKSUM_BYTES &&
           checksum(bytes, size - CHECKSUM_BYTES) ==
               (load32(bytes + size - 8) | (uint64_t)load32(bytes + size - 4) << 32);
}

/* The state is loaded into a copy of the chip, so that a failure changes nothing. */
spritechip_status spritechip_load(spritechip *chip, const void *data, size_t size)
{
    if (!data || !is_intact(data, size))
        return SPRITECHIP_ERROR_STATE;

    struct archive archive = {.loading = true, .input = data, .capacity = size - CHECKSUM_BYTES};
    spritechip loaded = *chip;
    const bool has_state = model_state_init(&loaded);

    if (latches_init(&loaded.raster.latches, chip->geometry.sprites) && has_state)
        archive_chip(&archive, &loaded);
    else
        archive.status = SPRITECHIP_ERROR_MEMORY;
    if (archive_check(&archive, archive.size == archive.capacity)) {
        const spritechip old = *chip;

        *chip = loaded;
        loaded = old;
    }
    latches_free(&loaded.raster.latches);
    model_state_free(&loaded);
    return archive.status;
}
