/* A state may be saved at any clock, so it holds the delayed writes and the line so far. */
#include "chip/tia/state.h"

static void archive_line_bits(struct archive *archive, line_bits *bits)
{
    for (int32_t word = 0; word < LINE_WORDS; word++)
        archive_u64(archive, &bits->words[word]);
    archive_check(archive, !(bits->words[LINE_WORDS - 1] >> TIA_WIDTH % 64));
}

static void archive_drawn(struct archive *archive, struct tia_line *drawn)
{
    for (enum tia_object object = P0; object < TIA_OBJECTS; object++)
        archive_line_bits(archive, &drawn->lit[object]);
    archive_line_bits(archive, &drawn->unblanked);
    archive_line_bits(archive, &drawn->scored);
    archive_line_bits(archive, &drawn->prioritised);
    for (size_t i = 0; i < sizeof drawn->colors / sizeof *drawn->colors; i++)
        archive_bytes(archive, drawn->colors[i], TIA_WIDTH);
    archive_u32(archive, &drawn->row_count, MAX_LINE_ROWS);
    for (uint32_t i = 0; i < drawn->row_count; i++)
        archive_row(archive, &drawn->rows[i], MOVING_OBJECTS, TIA_WIDTH);
}

static void archive_delayed_writes(struct archive *archive, struct tia *tia)
{
    archive_u32(archive, &tia->delayed_count, MAX_DELAYED_WRITES);
    for (uint32_t i = 0; i < tia->delayed_count; i++) {
        struct delayed_write *write = &tia->delayed[i];

        archive_u8(archive, &write->clock, (uint8_t)(tia->clock + HMOVE_DELAY));
        archive_u8(archive, &write->number, TIA_REGISTER_COUNT - 1);
        archive_u8(archive, &write->value, UINT8_MAX);
        archive_check(archive, write->clock >= (i ? write[-1].clock : tia->clock));
    }
}

static void archive_object(struct archive *archive, struct moving_object *object)
{
    archive_u8(archive, &object->counter, TIA_WIDTH - 1);
    archive_u8(archive, &object->age, AGE_IDLE);
    archive_u8(archive, &object->bit, BEFORE_SHAPE);
    archive_check(archive, object->age <= MAX_AGE || object->age == AGE_IDLE);
    archive_check(archive, object->bit == BEFORE_SHAPE ||
                               (object->bit < SHAPE_BITS && object->age >= PLAYER_FIRST_AGE &&
                                object->age <= MAX_AGE));
}

static void archive_pair_latches(struct archive *archive, struct tia *tia)
{
    archive_u16(archive, &tia->latches, UINT16_MAX);
    for (unsigned rest = tia->latches; rest; rest &= rest - 1) {
        struct latch_origin *origin = &tia->origins[first_bit(rest)];

        archive_u64(archive, &origin->frame);
        archive_u16(archive, &origin->line, TIA_MAX_LINES - 1);
        archive_u8(archive, &origin->clock, TIA_CLOCKS - 1);
        archive_bool(archive, &origin->in_blank);
    }
}

void tia_archive(void *state, struct archive *archive, int32_t line)
{
    struct tia *tia = state;

    if (archive->loading)
        tia->line = line;
    archive_u64(archive, &tia->frame);
    archive_i32(archive, &tia->clock, 0, TIA_CLOCKS);
    archive_bytes(archive, tia->registers, sizeof tia->registers);
    archive_delayed_writes(archive, tia);
    archive_bool(archive, &tia->has_bar);
    archive_bool(archive, &tia->ends_frame);
    for (enum tia_object object = P0; object < MOVING_OBJECTS; object++)
        archive_object(archive, &tia->objects[object]);
    archive_u8(archive, &tia->moving, (1 << MOVING_OBJECTS) - 1);
    archive_u8(archive, &tia->move_count, MOVE_COUNTS);
    archive_bool(archive, &tia->is_mirrored);
    archive_bool(archive, &tia->playfield_bit);
    archive_pair_latches(archive, tia);
    archive_drawn(archive, &tia->drawn);
}
