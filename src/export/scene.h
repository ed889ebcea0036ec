/*
 * Saves a chip's registers and memory as a Lua script that sets them up again. A chip that can stop
 * in a line gets its picture from the timing of writes, so its script repeats a whole frame's.
 */
#ifndef EXPORT_SCENE_H
#define EXPORT_SCENE_H

#include "history/history.h"

/* What a scene starts with, and the Lua function by which it pokes its blocks of hex. */
extern const char scene_title[], scene_helper[];

/*
 * `machine` is the history's own, or one that shows its past. Returns NULL, or a phrase that says
 * what failed.
 */
const char *scene_save(const struct history *history, const struct machine *machine,
                       const char *path);

#endif
