/* Whether and where two sprites share pixels inside `box`, which both of their boxes cover. */
#ifndef RASTER_OVERLAP_H
#define RASTER_OVERLAP_H

#include <spritechip/spritechip.h>

#include "raster/band.h"
#include "raster/kernel.h"

bool overlap_exists(const struct kernel *kernel, const struct sprite *a, const struct sprite *b,
                    struct box box);

/* Fills in the contact's first pixel and size. False if there is none. */
bool overlap_measure(const struct kernel *kernel, const struct sprite *a, const struct sprite *b,
                     struct box box, spritechip_contact *contact);

#endif
