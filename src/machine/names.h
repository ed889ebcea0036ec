/* Looking things up in the models' descriptions. Each search gives NULL if there is none. */
#ifndef MACHINE_NAMES_H
#define MACHINE_NAMES_H

#include <spritechip/describe.h>

#include "util/text.h"

enum { MAX_FIELDS = 24 }; /* of a sprite, on any model */

const spritechip_description *find_description(const char *name);

/* Such as "sc140, vic2 or tms9918". */
void append_model_names(text_buffer *text);

const spritechip_field *find_field(const spritechip_description *model, const char *name);

static inline bool field_takes(const spritechip_field *field, int64_t value)
{
    return value >= field->min && value <= field->max &&
           !(field->kind == SPRITECHIP_FIELD_DEPTH && value & (value - 1));
}

/* Walks the model's symbols and then the monitor's. Start with NULL. */
const spritechip_symbol *next_symbol(const spritechip_description *model,
                                     const spritechip_symbol *symbol);

/* The register or memory that an address is in. */
const spritechip_symbol *symbol_at(const spritechip_description *model, uint32_t address);

/* Whether a symbol names bits of a register, as STATUS_FRAME does of STATUS. */
bool is_bit_of(const spritechip_symbol *bit, const spritechip_symbol *reg);

/* The register with named bits that a read reaches. A write there may reach another. */
const spritechip_symbol *status_register_at(const spritechip *chip,
                                            const spritechip_description *model, uint32_t address);

struct extent {
    uint32_t address;
    size_t size;
};

/* The bytes that hold a sprite's field, or all but its highest bit if that is kept apart. */
struct extent field_extent(const spritechip *chip, uint32_t sprite, const spritechip_field *field);

#endif
