/* Saves a chip's registers and memory as a Lua script that sets them up again. */
#ifndef EXPORT_SCENE_H
#define EXPORT_SCENE_H

#include "machine/machine.h"

/* What a scene starts with, and the Lua function by which it pokes its blocks of hex. */
extern const char scene_title[], scene_helper[];

/* Returns NULL, or a phrase that says what failed. */
const char *scene_save(const struct machine *machine, const char *path);

#endif
