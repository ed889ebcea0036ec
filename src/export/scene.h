/* Saves a chip's registers and memory as a Lua script that sets them up again. */
#ifndef RUNNER_SCENE_H
#define RUNNER_SCENE_H

#include "runner/face.h"

/* Returns NULL, or a phrase that says what failed. */
const char *scene_save(const struct face *face, const spritechip *chip, const char *path);

/* For faces: pokes for all but the zeros of a memory, whose address in Lua is `base`. */
void scene_memory(const spritechip *chip, FILE *file, const char *base, uint32_t address,
                  uint32_t size);

/* For faces: a sprite as a table, unless it is all zero. False if a field is out of its range. */
bool scene_sprite(const struct face *face, const spritechip *chip, FILE *file, uint32_t sprite);

#endif
