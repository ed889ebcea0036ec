/* What makes a machine a run: its pace, its frame limit, its input and its history. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "objects/tracker.h"

/* Whoever shows a run to a person. A headless run has none. */
struct host {
    void *context;
    /* Returns once the beam may move, with the number of lines allowed. 0 ends the run. */
    uint32_t (*pace)(void *context);
    /* Stops until the person goes on. False ends the run. */
    bool (*pause)(void *context);
    /* Called now and then while a script works for long without waiting. False ends the run. */
    bool (*poll)(void *context);
    struct controls (*controls)(void *context);
};

/*
 * Is told of each frame, whoever moves the beam. It is told outside the machine's step, so unlike
 * an observer it may change the chip or pause. Returning false ends the run.
 */
struct frame_listener {
    void *context;
    bool (*frame_ended)(void *context, struct fault *fault);
    bool (*frame_starting)(void *context, struct fault *fault); /* may be NULL */
};

struct run_options {
    struct machine_options machine;
    enum history_length history;
    bool limited;
    uint64_t frames; /* if limited */
    bool has_end;
    struct moment end; /* if has_end: where the beam stops, in frames of the whole run */
    bool has_seed;     /* the user gave one, so a trace's own is not used */
    int64_t seed;      /* for a script's random numbers */
};

struct input_change {
    struct moment at; /* in the script's time: see run_script_time() */
    struct controls controls;
};

/* The input from --input and from the window. It is kept so that a reload can repeat it. */
struct input_track {
    ARRAY(struct input_change) changes;
    size_t from_file;          /* how many of them came from --input; those are first */
    size_t next;               /* the first that is still to come */
    uint64_t first_frame;      /* the run's frames_drawn when the script started */
    struct controls from_host; /* as last sampled */
    int64_t seed;              /* of the run that --input was recorded from */
};

struct symbols;

struct run {
    struct run_options options;
    struct machine *machine;
    struct observer observer;
    struct history history;
    struct tracker *tracker; /* NULL until something asks for objects */
    struct symbols *symbols; /* NULL, or names for program counters; whoever sets it frees it */
    const struct host *host;
    ARRAY(struct frame_listener) listeners;
    struct fault fault; /* why a call returned false; STATUS_FINE if the run is simply over */

    uint64_t frames_drawn; /* by all of the run's chips */
    uint64_t moves;        /* rises whenever the beam moves or the chip is replaced */
    struct controls controls;
    uint32_t pressed_in_last_frame; /* `controls.pressed`, as that frame ended */
    struct input_track input;
    bool pointer_wanted;   /* the script reads the pointer */
    bool reached_end;      /* the beam came to `options.end` */
    unsigned probe_checks; /* how many checks a probe has made */
};

/* The run must stay at its address. Its machine has no chip yet. */
void run_init(struct run *run, const struct run_options *options);
void run_free(struct run *run);

/*
 * Follows objects from now on, if nothing has asked for that yet. The frames that were drawn before
 * are followed too, as far back as the history goes.
 */
struct tracker *run_follow_objects(struct run *run);

/* Listeners are told in the order in which they were added, for as long as the run lasts. */
void run_add_listener(struct run *run, struct frame_listener listener);

/* Calls machine_step() without waiting for the host, and tells the listeners if a frame ended. */
bool run_step(struct run *run, uint32_t lines);

#define NEXT_LINE UINT32_MAX

/*
 * Draws at the host's pace until the beam is next at the start of `line`, which may be NEXT_LINE,
 * or until an interrupt if asked.
 */
bool run_wait(struct run *run, uint32_t line, bool until_interrupt);

/* A headless run ends at `options.end`, at the frame limit, or else with the frame in progress. */
bool run_is_finished(const struct run *run);
bool run_finish(struct run *run);

static inline bool run_is_at_limit(const struct run *run)
{
    return run->options.limited && run->frames_drawn >= run->options.frames;
}

/* A moment of the present chip, with frames counted over all chips since the script started. */
static inline struct moment run_script_time(const struct run *run, struct moment at)
{
    at.frame += run->frames_drawn - run->input.first_frame - run->machine->frame;
    return at;
}

/* Takes the seed that a trace was recorded with, unless the user gave one. */
static inline void run_offer_seed(struct run *run, int64_t seed)
{
    if (!run->options.has_seed)
        run->options.seed = seed;
}

/* Says where the events that follow come from. `file` need not end in a NUL. */
void run_set_source(struct run *run, const char *file, size_t length, uint32_t line);

/* input.c */

/*
 * Rewinds the track for a new script, which gets the input from --input. If `repeat_until` is not
 * NULL, it also gets what the person gave the previous script, up to that time.
 */
void run_start_input(struct run *run, const struct moment *repeat_until);

/* Holds these from now on. Buttons that were not held before count as pressed in this frame. */
void run_set_controls(struct run *run, struct controls controls);

/* Applies the input that is due. At line 0 it first adds the host's to the track. */
void run_take_input(struct run *run);

#endif
