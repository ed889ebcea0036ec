/* Saves a chip's registers and memory as a Lua script that sets them up again. */
#ifndef EXPORT_SCENE_H
#define EXPORT_SCENE_H

#include "machine/machine.h"

/* Returns NULL, or a phrase that says what failed. */
const char *scene_save(const struct machine *machine, const char *path);

#endif
