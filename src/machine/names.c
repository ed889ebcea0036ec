#include "machine/names.h"

#include <string.h>

#include "machine/inspect.h"

static size_t count_models(void)
{
    size_t count = 0;

    while (spritechip_describe((spritechip_model)count))
        count++;
    return count;
}

const spritechip_description *find_description(const char *name)
{
    for (size_t i = 0; i < count_models(); i++)
        if (equals_any_case(name, spritechip_describe((spritechip_model)i)->name))
            return spritechip_describe((spritechip_model)i);
    return NULL;
}

void append_model_names(text_buffer *text)
{
    for (size_t i = 0; i < count_models(); i++)
        append_listed(text, spritechip_describe((spritechip_model)i)->name, i, count_models(),
                      "or");
}

const spritechip_field *find_field(const spritechip_description *model, const char *name)
{
    for (const spritechip_field *field = model->fields; field->name; field++)
        if (field->name[0] == name[0] && !strcmp(field->name, name))
            return field;
    return NULL;
}

const spritechip_symbol *next_symbol(const spritechip_description *model,
                                     const spritechip_symbol *symbol)
{
    const spritechip_symbol *end = model->symbols;

    if (!symbol)
        return model->symbols;
    if (symbol[1].name)
        return symbol + 1;
    while (end->name)
        end++;
    return symbol + 1 == end ? spritechip_monitor_symbols() : NULL;
}

const spritechip_symbol *symbol_at(const spritechip_description *model, uint32_t address)
{
    const spritechip_symbol *found = NULL;

    for (const spritechip_symbol *s = NULL; (s = next_symbol(model, s));)
        if (address - s->value < s->bytes && (!found || s->bytes < found->bytes))
            found = s;
    return found;
}

bool is_bit_of(const spritechip_symbol *bit, const spritechip_symbol *reg)
{
    const size_t length = strlen(reg->name);

    return !bit->bytes && !strncmp(bit->name, reg->name, length) && bit->name[length] == '_';
}

const spritechip_symbol *status_register_at(const spritechip *chip,
                                            const spritechip_description *model, uint32_t address)
{
    /* Atari 2600 programs often read the latches through a mirror. */
    address &= ~spritechip_describe_pair_latch(chip, 0).mirror_bits;
    for (const spritechip_symbol *reg = model->symbols; reg->name; reg++) {
        if (reg->bytes != 1 || reg->value != address)
            continue;
        for (const spritechip_symbol *bit = model->symbols; bit->name; bit++)
            if (is_bit_of(bit, reg))
                return reg;
    }
    return NULL;
}

static void note_first_write(void *context, uint32_t address, const void *data, size_t size)
{
    struct extent *extent = context;

    (void)data;
    if (!extent->size)
        *extent = (struct extent){address, size};
}

struct extent field_extent(const spritechip *chip, uint32_t sprite, const spritechip_field *field)
{
    struct extent extent = {0};

    spritechip_list_field_writes(chip, sprite, field, 0, note_first_write, &extent);
    return extent;
}
