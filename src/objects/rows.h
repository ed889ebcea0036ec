/* Sightings, meetings and shapes on a model whose sprites are drawn row by row. */
#ifndef OBJECTS_ROWS_H
#define OBJECTS_ROWS_H

#include "objects/collector.h"

/* Takes the rows that are new since the last call. */
void collect_rows(struct collector *collector, const spritechip *chip);

/* The place in the collector of the sighting that a row is part of, or NO_OBJECT. */
uint32_t sighting_of_row(const struct collector *collector, const spritechip_row *row);

#endif
