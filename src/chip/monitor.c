#include "chip/monitor.h"

#include "chip/bytes.h"

enum {
    REVISION = 1,
    LATCH_BYTES = SPRITECHIP_MAX_SPRITES / 8,
    MONITOR_END = SPRITECHIP_REG_BACKGROUND_HITS + LATCH_BYTES,
    CONTACT_BYTES = SPRITECHIP_MAX_PAIRS * SPRITECHIP_CONTACT_SIZE,
};

bool monitor_decodes(uint32_t address)
{
    return (address >= SPRITECHIP_REG_MODEL && address < MONITOR_END) ||
           within(address, SPRITECHIP_REG_CONTACTS, CONTACT_BYTES);
}

static uint32_t contact_word(const spritechip *chip, uint32_t offset)
{
    const spritechip_contact *contacts;
    size_t count;

    if (spritechip_contacts(chip, &contacts, &count) || offset / SPRITECHIP_CONTACT_SIZE >= count)
        return 0;

    const spritechip_contact *c = &contacts[offset / SPRITECHIP_CONTACT_SIZE];
    const uint32_t words[SPRITECHIP_CONTACT_SIZE / 4] = {
        c->a, c->b, c->x, c->y, (uint32_t)c->pixels, (uint32_t)(c->pixels >> 32)};

    return words[offset % SPRITECHIP_CONTACT_SIZE / 4];
}

static uint32_t register_word(const spritechip *chip, uint32_t address)
{
    const struct latches *latches = &chip->raster.latches;
    /* Lost counts read as all ones, which nobody will mistake for a real count. */
    const uint32_t lost = latches->pairs.lost ? UINT32_MAX : 0;

    switch (address) {
    case SPRITECHIP_REG_MODEL:
        return chip->model->description->model;
    case SPRITECHIP_REG_REVISION:
        return REVISION;
    case SPRITECHIP_REG_WIDTH:
        return chip->geometry.width;
    case SPRITECHIP_REG_HEIGHT:
        return chip->geometry.height;
    case SPRITECHIP_REG_SPRITE_COUNT:
        return chip->geometry.sprites;
    case SPRITECHIP_REG_VRAM_SIZE:
        return chip->geometry.vram;
    case SPRITECHIP_REG_FRAME_RATE:
        return chip->model->frame_rate;
    case SPRITECHIP_REG_BEAM_LINE:
        return (uint32_t)chip->line;
    case SPRITECHIP_REG_IRQ_PENDING:
        return chip->model->pending(chip->state);
    case SPRITECHIP_REG_BEAM_FRAME:
        return (uint32_t)chip->frame;
    case SPRITECHIP_REG_BEAM_FRAME + 4:
        return (uint32_t)(chip->frame >> 32);
    case SPRITECHIP_REG_CAPTURE:
        return latches->capture;
    case SPRITECHIP_REG_CAPTURING:
        return latches->capturing;
    case SPRITECHIP_REG_PAIRS_LOST:
        return latches->pairs.lost;
    case SPRITECHIP_REG_CONTACT_COUNT:
        return lost | (latches->capturing & SPRITECHIP_CAPTURE_CONTACTS ? latches->pairs.count : 0);
    case SPRITECHIP_REG_PAIR_COUNT:
        return lost | (uint32_t)latches->pair_count;
    case SPRITECHIP_REG_PAIR_COUNT + 4:
        return lost | (uint32_t)(latches->pair_count >> 32);
    case SPRITECHIP_REG_PEN_X:
        return (uint32_t)latches->pen.x;
    case SPRITECHIP_REG_PEN_Y:
        return (uint32_t)latches->pen.y;
    case SPRITECHIP_REG_PEN_ARM:
        return latches->pen.armed;
    case SPRITECHIP_REG_PEN_LATCHED:
        return latches->pen.latched;
    case SPRITECHIP_REG_PEN_HIT_X:
        return latches->pen.hit_x;
    case SPRITECHIP_REG_PEN_HIT_Y:
        return latches->pen.hit_y;
    case SPRITECHIP_REG_PEN_SPRITE:
        return latches->pen.sprite;
    case SPRITECHIP_REG_EXPLAIN:
        return latches->explain;
    case SPRITECHIP_REG_EXPLAINING:
        return latches->explaining;
    case SPRITECHIP_REG_APPEARANCE_COUNT:
        return latches->appearances.lost ? UINT32_MAX : latches->appearances.count;
    case SPRITECHIP_REG_DROPPED_COUNT:
        return latches->appearances.lost ? UINT32_MAX : latches->appearances.dropped;
    case SPRITECHIP_REG_TILE_CONTACT_COUNT:
        return latches->tiles.lost ? UINT32_MAX : latches->tiles.count;
    case SPRITECHIP_REG_BEAM_CLOCK:
        return chip->model->clock ? (uint32_t)chip->model->clock(chip->state) : 0;
    case SPRITECHIP_REG_FRAME_LINES:
        return chip->frame_lines;
    default:
        return 0;
    }
}

/* The byte of a bit-per-sprite latch at `address`, or NULL. */
static uint8_t *latch_byte(const spritechip *chip, uint32_t address)
{
    const struct latches *latches = &chip->raster.latches;
    const size_t size = (chip->geometry.sprites + 7) / 8;

    if (within(address, SPRITECHIP_REG_LINE_HITS, size))
        return &latches->line.bits[address - SPRITECHIP_REG_LINE_HITS];
    if (within(address, SPRITECHIP_REG_HITS, size))
        return &latches->hits[address - SPRITECHIP_REG_HITS];
    if (within(address, SPRITECHIP_REG_BACKGROUND_HITS, size))
        return &latches->background[address - SPRITECHIP_REG_BACKGROUND_HITS];
    return NULL;
}

uint8_t monitor_inspect(const spritechip *chip, uint32_t address)
{
    const uint8_t *byte = latch_byte(chip, address);

    if (byte)
        return *byte;
    if (address >= SPRITECHIP_REG_CONTACTS)
        return byte_of(contact_word(chip, address - SPRITECHIP_REG_CONTACTS), address);
    if (within(address, SPRITECHIP_REG_PALETTE, sizeof chip->palette))
        return byte_of(palette_of(chip)[(address - SPRITECHIP_REG_PALETTE) / 4], address);
    return byte_of(register_word(chip, address & ~3U), address);
}

void monitor_after_read(spritechip *chip, uint32_t address)
{
    uint8_t *byte = latch_byte(chip, address);

    if (byte && address >= SPRITECHIP_REG_HITS)
        *byte = 0;
}

void monitor_write(spritechip *chip, uint32_t address, uint8_t value)
{
    struct latches *latches = &chip->raster.latches;
    struct pen *pen = &latches->pen;

    if (address == SPRITECHIP_REG_CAPTURE) {
        latches->capture = value & SPRITECHIP_CAPTURE_ALL;
    } else if (address == SPRITECHIP_REG_EXPLAIN) {
        latches->explain = value & SPRITECHIP_EXPLAIN_ALL;
    } else if (within(address, SPRITECHIP_REG_PEN_X, 4)) {
        pen->x = (int32_t)with_byte((uint32_t)pen->x, address, value);
    } else if (within(address, SPRITECHIP_REG_PEN_Y, 4)) {
        pen->y = (int32_t)with_byte((uint32_t)pen->y, address, value);
    } else if (address == SPRITECHIP_REG_PEN_ARM) {
        if (value & 1)
            *pen = (struct pen){.x = pen->x, .y = pen->y, .sprite = SPRITECHIP_NO_SPRITE};
        pen->armed = value & 1;
    } else if (within(address, SPRITECHIP_REG_PALETTE, sizeof chip->palette) &&
               model_can(chip->model, SPRITECHIP_CAN_SET_PALETTE)) {
        uint32_t *entry = &chip->palette[(address - SPRITECHIP_REG_PALETTE) / 4];

        *entry = with_byte(*entry, address, value) & 0xFFFFFF;
    }
}
