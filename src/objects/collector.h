/* Turns a frame's appearances into sightings, and its contacts into meetings of sightings. */
#ifndef OBJECTS_COLLECTOR_H
#define OBJECTS_COLLECTOR_H

#include "machine/machine.h"
#include "objects/sighting.h"

/* Two sightings that collided. The same two may be listed more than once. */
struct meeting {
    uint32_t a, b; /* places in `sightings` */
    uint32_t x, y;
    uint64_t pixels;
};

/* A sprite's latest sighting in this frame, and its box on that sighting's last line. */
struct slot {
    uint32_t sighting; /* it is stale unless the sighting there is this sprite's */
    int32_t x, y;
};

struct collector {
    sighting_array sightings; /* with no object numbers yet */
    ARRAY(struct meeting) meetings;
    ARRAY(uint32_t) sighting_of; /* for each appearance so far */
    ARRAY(struct counted_contact) contacts;
    ARRAY(struct slot) slots;
    ARRAY(uint32_t) cut_short; /* sightings that stopped above their box's bottom in this step */
    size_t rows_taken;
};

/* A frame that the program ends may be taller than the last, whose height `visible` has. */
static inline struct area largest_picture(const struct machine *machine)
{
    return machine_can(machine, SPRITECHIP_CAN_END_FRAME) ? machine_raster(machine)
                                                          : machine->visible;
}

void collector_free(struct collector *collector);
void collector_start_frame(struct collector *collector, const struct machine *machine);

/* Call it after every step, while the registers still stand as they did on those lines. */
void collect(struct collector *collector, const struct machine *machine, uint32_t lines);

/* rows.c */

/* For collector.c: takes the rows that are new since the last call. */
void collect_rows(struct collector *collector, const spritechip *chip);

/* The place in `sightings` of the one that a row is part of, or NO_OBJECT. */
uint32_t sighting_of_row(const struct collector *collector, const spritechip_row *row);

#endif
