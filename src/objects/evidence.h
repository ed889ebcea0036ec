/*
 * What must be noted about a frame's sightings while it is drawn, since the registers that tell it
 * may be overwritten before the frame ends.
 */
#ifndef OBJECTS_EVIDENCE_H
#define OBJECTS_EVIDENCE_H

#include "objects/collector.h"
#include "objects/shape.h"

enum { MAX_NAMED_OBJECTS = 8 };

struct sighting_evidence {
    spritechip_sprite sprite; /* valid once the shape was asked for */
    struct area box;          /* on its latest line, as is the pattern */
    uint32_t pattern;
    enum { SHAPE_NOT_READ, SHAPE_READ, SHAPE_TOO_LARGE } shape_state;
    size_t shape; /* where it starts in `shapes` */

    struct area missing; /* around its pixels that the line limit took from the picture */
    uint32_t ahead[MAX_NAMED_OBJECTS], ahead_count; /* the sightings that filled that first line */
    enum { NOT_TORN, TORN_BY_MOVING, TORN_BY_PATTERN } tear;
    uint32_t tear_line;
    struct event_source tearing_write; /* the first that moved it or changed its pattern */
};

struct evidence {
    const struct machine *machine;
    const struct collector *collector;
    ARRAY(struct sighting_evidence) of; /* each of the collector's sightings */
    ARRAY(struct meeting) missed;       /* those that a dropped sprite would have had */
    ARRAY(uint32_t) unfinished;         /* the sightings that the beam stopped inside */
    ARRAY(uint8_t) shapes;

    /* The picture, on a model whose border or playfield can hide a touch. Otherwise NULL. */
    struct area watched;
    uint32_t *owners; /* the sprite that shows at each pixel */
    uint8_t *colors;  /* each pixel's palette entry, on a model with rows */

    uint64_t edits;     /* the machine's, at the last step */
    size_t work;        /* pairs that were compared in this frame */
    bool is_incomplete; /* there was too much to look at in this frame */
};

void evidence_free(struct evidence *evidence);

/* Call it for each new chip. */
void evidence_start_chip(struct evidence *evidence);

/* Call it after collect(), with the same `lines`. */
void evidence_gather(struct evidence *evidence, uint32_t lines);

/* Call it after a write, to note whether that changed a sprite that the beam is inside. */
void evidence_note_write(struct evidence *evidence, struct event_source source);

/* Gives two sightings' shapes, which last until the next call. False if there are too many pixels.
 */
bool evidence_shapes(struct evidence *evidence, uint32_t a, uint32_t b, struct shape shapes[2]);

/* Counts `pairs` against the frame's allowance. False if that is used up. */
bool evidence_may_compare(struct evidence *evidence, size_t pairs);

/* Why nothing of a meeting showed in the picture, as a phrase; NULL if something did. */
const char *why_unseen(struct evidence *evidence, const struct meeting *meeting);

#endif
