#include "chip/archive.h"

#include <string.h>

#include "chip/bytes.h"

bool archive_check(struct archive *archive, bool holds)
{
    if (!holds && archive->status == SPRITECHIP_OK)
        archive->status = SPRITECHIP_ERROR_STATE;
    return archive->status == SPRITECHIP_OK;
}

void archive_bytes(struct archive *archive, uint8_t *bytes, size_t size)
{
    const bool fits =
        archive->size <= archive->capacity && size <= archive->capacity - archive->size;

    if (archive->loading && !archive_check(archive, fits))
        return;
    if (archive->loading)
        memcpy(bytes, archive->input + archive->size, size);
    else if (archive->output && fits)
        memcpy(archive->output + archive->size, bytes, size);
    archive->size += size;
}

/* Returns `value`, or what was loaded in its place. */
static inline uint64_t archive_number(struct archive *archive, uint64_t value, size_t size,
                                      uint64_t max)
{
    uint8_t bytes[8];

    store32(bytes, (uint32_t)value);
    store32(bytes + 4, (uint32_t)(value >> 32));
    archive_bytes(archive, bytes, size);

    const uint64_t loaded = load32(bytes) | (uint64_t)load32(bytes + 4) << 32;

    return archive->loading && archive_check(archive, loaded <= max) ? loaded : value;
}

/* Saving must not write to the chip, even the same value: another thread may be saving it too. */
#define ARCHIVE_FIELD(type, size, max)                                                             \
    const type result = (type)archive_number(archive, archive->loading ? 0 : *value, size, max);   \
                                                                                                   \
    if (archive->loading)                                                                          \
    *value = result

void archive_bool(struct archive *archive, bool *value)
{
    ARCHIVE_FIELD(bool, 1, 1);
}

void archive_u8(struct archive *archive, uint8_t *value, uint8_t max)
{
    ARCHIVE_FIELD(uint8_t, 1, max);
}

void archive_u16(struct archive *archive, uint16_t *value, uint16_t max)
{
    ARCHIVE_FIELD(uint16_t, 2, max);
}

void archive_u32(struct archive *archive, uint32_t *value, uint32_t max)
{
    ARCHIVE_FIELD(uint32_t, 4, max);
}

void archive_u64(struct archive *archive, uint64_t *value)
{
    ARCHIVE_FIELD(uint64_t, 8, UINT64_MAX);
}

void archive_i32(struct archive *archive, int32_t *value, int32_t min, int32_t max)
{
    archive_u32(archive, (uint32_t *)value, UINT32_MAX);
    if (archive->loading && !archive_check(archive, *value >= min && *value <= max))
        *value = min;
}

void archive_row(struct archive *archive, spritechip_row *row, uint32_t sprites, int32_t width)
{
    archive_u32(archive, &row->sprite, sprites - 1);
    archive_i32(archive, &row->x, -63, width - 1);
    archive_u32(archive, &row->width, 64);
    archive_u32(archive, &row->color, UINT8_MAX);
    archive_u32(archive, &row->withheld, SPRITECHIP_ROW_LOCKED);
    archive_u64(archive, &row->pixels);
}

static bool page_is_blank(const uint8_t *bytes, size_t size, const uint8_t *written, size_t page)
{
    static const uint8_t zeros[MEMORY_PAGE];
    const size_t start = page * MEMORY_PAGE;

    return (written && !written[page]) ||
           !memcmp(bytes + start, zeros, bytes_that_fit((uint32_t)start, MEMORY_PAGE, size));
}

/* The first page from `page` on that is not blank, or `pages`. */
static uint32_t next_used_page(const uint8_t *bytes, size_t size, const uint8_t *written,
                               uint32_t page, uint32_t pages)
{
    for (; page < pages; page++) {
        const uint8_t *flag = written ? memchr(written + page, 1, pages - page) : NULL;

        if (written && !flag)
            return pages;
        page = flag ? (uint32_t)(flag - written) : page;
        if (!page_is_blank(bytes, size, written, page))
            break;
    }
    return page;
}

/* Each run of pages is stored as its first page, its length and its bytes. An empty run is last. */
void archive_memory(struct archive *archive, uint8_t *bytes, size_t size, uint8_t *written)
{
    const uint32_t pages = (uint32_t)((size + MEMORY_PAGE - 1) / MEMORY_PAGE);

    for (uint32_t end = 0;;) {
        uint32_t first = 0, count = 0;

        if (!archive->loading) {
            first = next_used_page(bytes, size, written, end, pages);
            while (first + count < pages && !page_is_blank(bytes, size, written, first + count))
                count++;
        }
        archive_u32(archive, &first, pages);
        archive_u32(archive, &count, pages - first);
        if (!count || !archive_check(archive, first >= end))
            return;
        archive_bytes(archive, bytes + (size_t)first * MEMORY_PAGE,
                      bytes_that_fit(first * MEMORY_PAGE, (size_t)count * MEMORY_PAGE, size));
        if (archive->loading && written)
            memset(written + first, 1, count);
        end = first + count;
    }
}

bool archive_section(struct archive *archive, uint32_t tag, bool in_use)
{
    if (archive->loading)
        in_use = archive->status == SPRITECHIP_OK && archive->capacity - archive->size >= 4 &&
                 load32(archive->input + archive->size) == tag;
    if (in_use)
        archive_u32(archive, &tag, UINT32_MAX);
    return in_use;
}
