/*
 * All that can happen to a chip is an event. A script makes events, a trace is events as text, and
 * the history is saved states with the events between them. machine_apply() carries one out.
 */
#ifndef MACHINE_EVENT_H
#define MACHINE_EVENT_H

#include "machine/controls.h"
#include "machine/inspect.h"
#include "machine/moment.h"

enum event_kind {
    EVENT_POWER_ON,
    EVENT_WRITE, /* the bytes go to consecutive addresses */
    EVENT_SEND,  /* every byte goes to the one address */
    EVENT_READ,
    EVENT_INPUT, /* the buttons or the pointer changed, which no chip notices */
    EVENT_CUT,   /* the beam stopped in mid-frame, and a replay must stop at the same line */
};

/* The line of a script or trace that caused an event, and the instruction if a trace names it. */
struct event_source {
    uint32_t line;
    uint8_t file; /* from history_file_number(); 0 is none */
    bool has_pc;
    uint32_t pc;
};

struct event {
    enum event_kind kind;
    struct moment at; /* a power-on has the time that the previous chip had reached */
    struct event_source source;
    uint32_t address;
    const uint8_t *bytes;
    size_t size; /* a read takes 1 to 8 bytes */
    /*
     * Where a write's first byte ended up. The others followed it to consecutive addresses. It is
     * set only on a machine with an observer that needs targets.
     */
    spritechip_target target;
    union {
        spritechip_options chip;  /* of a power-on */
        struct controls controls; /* of an input */
        uint8_t value_read[8];    /* of a read that has been applied; `bytes` then points here */
    };
};

static inline bool is_write(const struct event *event)
{
    return event->kind == EVENT_WRITE || event->kind == EVENT_SEND;
}

/* Whether the event can change the picture. Aiming the light pen cannot. */
static inline bool is_edit(const struct event *event)
{
    return is_write(event) && !is_pen_register(event->address);
}

/* The word for a write, a send or a read. */
static inline const char *access_name(enum event_kind kind)
{
    return kind == EVENT_WRITE ? "write" : kind == EVENT_SEND ? "send" : "read";
}

#endif
