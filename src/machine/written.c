#include "machine/written.h"

bool next_written(const spritechip *chip, const struct event *event, struct written *written)
{
    const size_t start = written->end;
    uint32_t value = 0;

    if (start == event->size || event->target.address == SPRITECHIP_NO_TARGET)
        return false;
    written->name = spritechip_name_address(chip, event->target.address + (uint32_t)start);

    const size_t size = (size_t)min64(written->name.size, (int64_t)(event->size - start));

    written->end += size;
    for (size_t i = written->end; i-- > start;)
        value = value << 8 | (i ? event->bytes[i] : event->target.value);
    written->value = written->name.is_signed ? (int64_t)(int32_t)value : (int64_t)value;
    return true;
}
