#include "chip/sc140/vram.h"

#include <stdlib.h>
#include <string.h>

#include "chip/archive.h"

enum { PAGE_BYTES = MEMORY_PAGE, FIRST_BUCKETS = 64 };

struct cached_mask {
    struct mask mask;
    struct cached_mask *next_in_bucket, *older;
    uint64_t key;
    uint64_t words[];
};

bool vram_init(struct vram *vram, uint32_t size)
{
    vram->size = size;
    vram->bytes = calloc(size, 1);
    vram->changed = calloc(size / PAGE_BYTES + 1, 1);
    vram->first_changed = UINT32_MAX;
    vram->written = calloc(size / PAGE_BYTES + 1, 1);
    return vram->bytes && vram->changed && vram->written;
}

void vram_free(struct vram *vram)
{
    vram_drop_masks(vram);
    free(vram->changed);
    free(vram->written);
    free(vram->bytes);
}

void vram_drop_masks(struct vram *vram)
{
    while (vram->newest) {
        struct cached_mask *cached = vram->newest;

        vram->newest = cached->older;
        free(cached);
    }
    free(vram->buckets);
    vram->buckets = NULL;
    vram->bucket_count = vram->mask_count = 0;
    vram->mask_bytes = 0;
}

void vram_write(struct vram *vram, uint32_t offset, const uint8_t *data, size_t size)
{
    const uint32_t first = offset / PAGE_BYTES,
                   end = (uint32_t)(offset + size - 1) / PAGE_BYTES + 1;

    memcpy(vram->bytes + offset, data, size);
    memset(vram->changed + first, 1, end - first);
    memset(vram->written + first, 1, end - first);
    if (first < vram->first_changed)
        vram->first_changed = first;
    if (end > vram->end_changed)
        vram->end_changed = end;
}

void vram_locate(const struct vram *vram, uint32_t offset, struct pattern *pattern)
{
    if (offset > vram->size)
        offset = vram->size;
    pattern->bytes = vram->bytes + offset;
    pattern->size = vram->size - offset;
}

/* Every field of a pattern, in 29 + 13 + 13 + 4 + 4 bits. */
static uint64_t key_of(const struct pattern *p)
{
    const uint64_t shape = (uint64_t)p->size << 26 | (uint64_t)p->w << 13 | p->h;

    return shape << 8 |
           (uint64_t)(p->depth << 4 | p->zoom_x << 3 | p->zoom_y << 2 | p->flip_x << 1 | p->flip_y);
}

static struct cached_mask **bucket_of(const struct vram *vram, uint64_t key)
{
    const uint64_t hash = (key ^ key >> 32) * 0x9E3779B97F4A7C15;

    return &vram->buckets[hash >> 40 & (vram->bucket_count - 1)];
}

static void link_mask(struct vram *vram, struct cached_mask *cached)
{
    struct cached_mask **bucket = bucket_of(vram, cached->key);

    cached->next_in_bucket = *bucket;
    *bucket = cached;
}

static bool grow_buckets(struct vram *vram)
{
    const uint32_t count = vram->bucket_count ? vram->bucket_count * 2 : FIRST_BUCKETS;
    struct cached_mask **buckets = calloc(count, sizeof(struct cached_mask *));

    if (!buckets)
        return false;
    free(vram->buckets);
    vram->buckets = buckets;
    vram->bucket_count = count;
    for (struct cached_mask *cached = vram->newest; cached; cached = cached->older)
        link_mask(vram, cached);
    return true;
}

static spritechip_status add_mask(struct vram *vram, const struct pattern *pattern,
                                  const struct mask **mask)
{
    const size_t bytes = sizeof(struct cached_mask) + mask_words(pattern) * sizeof(uint64_t);

    if (vram->mask_bytes + bytes > SPRITECHIP_MAX_MASK_BYTES)
        return SPRITECHIP_ERROR_LIMIT;

    struct cached_mask *cached = malloc(bytes);

    if (!cached)
        return SPRITECHIP_ERROR_MEMORY;
    mask_build(&cached->mask, pattern, cached->words);
    cached->key = key_of(pattern);
    cached->older = vram->newest;
    vram->newest = cached;
    vram->mask_count++;
    vram->mask_bytes += bytes;
    link_mask(vram, cached);
    *mask = &cached->mask;
    return SPRITECHIP_OK;
}

spritechip_status vram_mask(struct vram *vram, const struct pattern *pattern,
                            const struct mask **mask)
{
    const uint64_t key = key_of(pattern);

    if (vram->mask_count * 2 >= vram->bucket_count && !grow_buckets(vram))
        return SPRITECHIP_ERROR_MEMORY;
    for (struct cached_mask *cached = *bucket_of(vram, key); cached;
         cached = cached->next_in_bucket) {
        if (cached->key == key) {
            *mask = &cached->mask;
            return SPRITECHIP_OK;
        }
    }
    return add_mask(vram, pattern, mask);
}

static bool has_changed(const struct vram *vram, uint32_t offset, uint32_t size)
{
    const uint32_t last = (offset + size - 1) / PAGE_BYTES;

    for (uint32_t page = offset / PAGE_BYTES; page <= last && page < vram->end_changed; page++)
        if (vram->changed[page])
            return true;
    return false;
}

static void refresh_mask(const struct vram *vram, struct mask *mask)
{
    const uint32_t offset = vram->size - mask->pattern.size, pitch = pattern_pitch(&mask->pattern);

    if (!has_changed(vram, offset, pitch * mask->pattern.h))
        return;
    for (int32_t y = 0; y < mask->h; y++)
        if (has_changed(vram, offset + pattern_row(&mask->pattern, y) * pitch, pitch))
            mask_build_row(mask, y);
}

void vram_refresh_masks(struct vram *vram)
{
    if (!vram->end_changed)
        return;
    for (struct cached_mask *cached = vram->newest; cached; cached = cached->older)
        refresh_mask(vram, &cached->mask);
    memset(vram->changed + vram->first_changed, 0, vram->end_changed - vram->first_changed);
    vram->first_changed = UINT32_MAX;
    vram->end_changed = 0;
}
