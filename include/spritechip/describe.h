/* What the front ends know of a model: its register names and its sprites, all through the bus. */
#ifndef RUNNER_FACE_H
#define RUNNER_FACE_H

#include <stdio.h>

#include "runner/area.h"
#include "runner/bus.h"

struct named_register {
    const char *name;
    uint32_t value;
};

enum field_kind { FIELD_NUMBER, FIELD_FLAG, FIELD_PATTERN /* a VRAM offset, for pattern() */ };

struct field {
    const char *name;
    enum field_kind kind;
    int64_t min, max;
    uint32_t offset, mask; /* for the face's locate() */
    int64_t initial;       /* what a whole table leaves in it */
    bool essential;        /* a saved scene names it even then */
};

/* The bits `mask` of the little-endian word at `address`, and for a byte perhaps a ninth bit. */
struct place {
    uint32_t address, mask;
    uint32_t top_address, top_mask;
};

/* A sprite as the registers describe it. */
struct look {
    bool on;
    struct area box; /* on the raster, as drawn */
};

struct face {
    const char *name, *title;
    spritechip_model model;
    struct area visible;                    /* the part of the raster on a screen; empty: all */
    const struct named_register *registers; /* each list ends with a NULL name */
    const struct field *fields;

    struct place (*locate)(const spritechip *chip, uint32_t sprite, const struct field *field);
    struct look (*look)(const spritechip *chip, uint32_t sprite);
    /* The palette entry at a place in the sprite's box, or -1 where it is clear. */
    int (*pixel)(const spritechip *chip, uint32_t sprite, uint32_t x, uint32_t y);
    /* Clears pending interrupts as the machine's own handler would. */
    void (*acknowledge)(spritechip *chip, uint32_t causes);
    /* The model's own status registers, in about twenty characters. */
    void (*describe_status)(const spritechip *chip, char *text, size_t size);
    /* Writes Lua that sets up the model's own registers and memory. */
    void (*save)(const spritechip *chip, FILE *file);
};

extern const struct face sc140_face, vic2_face, tms9918_face;
extern const struct face *const faces[]; /* by model, then NULL */
extern const struct named_register monitor_registers[];

const struct field *face_field(const struct face *face, const char *name);
int64_t face_get(const struct face *face, const spritechip *chip, uint32_t sprite,
                 const struct field *field);
void face_set(const struct face *face, spritechip *chip, uint32_t sprite, const struct field *field,
              int64_t value);

#endif
