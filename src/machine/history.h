/*
 * The past of one chip: saved states at line 0, and between them every write, read and run. Reads
 * change latches, and where runs are cut can decide PAIRS_LOST, so both are kept as they were.
 */
#ifndef MACHINE_HISTORY_H
#define MACHINE_HISTORY_H

#include <stdbool.h>

#include "machine/stored_state.h"

enum { HISTORY_MAX_BYTES = 256 << 20 };

enum history_length {
    HISTORY_NONE,
    HISTORY_SHORT, /* the last few frames, for explanations */
    HISTORY_LONG,  /* as much as fits, for the window */
};

/* The line of a script or trace that made a write. File 0 is none. */
struct write_source {
    uint32_t line;
    uint8_t file;
};

struct bus_event {
    enum bus_event_kind { EVENT_WRITE, EVENT_SEND, EVENT_READ, EVENT_RUN } kind;
    uint32_t address; /* for a run, its lines */
    const uint8_t *bytes;
    size_t size;
    struct write_source source;
};

/* Events of one frame, valid until more are added. */
struct event_list {
    const uint8_t *next, *end;
};

enum frame_mark { FRAME_COLLIDED = 1, FRAME_DROPPED = 2 };

struct history {
    enum history_length length;
    ARRAY(struct history_segment) segments; /* a state and the frames after it; oldest first */
    size_t bytes;
    uint64_t work;       /* a measure of what replaying the last segment would cost */
    uint64_t generation; /* rises whenever the past is replaced */
    ARRAY(char *) files; /* for write_source, from 1 */
    byte_buffer scratch;
};

void history_free(struct history *history);

/* Starts afresh from a chip that is at line 0 of frame 0. */
void history_restart(struct history *history, const spritechip *chip, enum history_length length);

void history_add(struct history *history, struct bus_event event);

/* The chip has arrived at line 0 of `frame`. It is saved if it is time to, or if `must_save`. */
void history_end_frame(struct history *history, const spritechip *chip, uint64_t frame,
                       uint8_t marks, bool must_save);

/* Forgets all that came after the state at `frame`, which history_state_before() gave. */
void history_cut(struct history *history, uint64_t frame);

/* False for a frame that was let go, or that had more traffic than the whole history can hold. */
bool history_has(const struct history *history, uint64_t frame);
uint64_t history_first_frame(const struct history *history);

/* These take a frame that the history has. */
uint64_t history_state_before(const struct history *history, uint64_t frame);
void history_fetch_state(const struct history *history, uint64_t frame, byte_buffer *state);
struct event_list history_events(const struct history *history, uint64_t frame);
uint8_t history_marks(const struct history *history, uint64_t frame);

bool next_event(struct event_list *list, struct bus_event *event);

uint8_t history_file_number(struct history *history, const char *name, size_t length);

#endif
