#include "history/history.h"

#include <string.h>

#include "util/text.h"

enum {
    SHORT_FRAMES = 5,
    MAX_EVENT_BYTES = 1 << 15,
    /* To keep a step back quick, a state is saved after this much work or this many frames. */
    WORK_PER_STATE = 200000,
    FRAMES_PER_STATE = 120,
    /* A large state is slow to save, so the work must also reach its size divided by this. */
    STATE_BYTES_PER_WORK = 8,
};

/* In the log it is followed by its program counter and its target, if it has them, and its bytes.
 */
struct stored_event {
    uint32_t beam_line : 20, beam_clock : 9, has_pc : 1, has_target : 1;
    uint32_t address, source_line;
    uint16_t size;
    uint8_t kind, source_file;
};

struct frame_entry {
    uint32_t start; /* in the log */
    uint8_t marks;
};

struct history_segment {
    uint64_t first_frame;
    struct stored_state state;
    byte_buffer log;
    ARRAY(struct frame_entry) frames; /* the last is still being drawn, in the newest segment */
};

static struct history_segment *newest(const struct history *history)
{
    return &history->segments.items[history->segments.count - 1];
}

static size_t log_bytes(const struct history_segment *segment)
{
    return segment->log.count + segment->frames.count * sizeof *segment->frames.items;
}

static void drop_segments(struct history *history, size_t first, size_t count)
{
    struct history_segment *segments = history->segments.items;

    for (size_t i = first; i < first + count; i++) {
        history->bytes -= log_bytes(&segments[i]);
        stored_state_free(&segments[i].state, &history->bytes);
        free(segments[i].log.items);
        free(segments[i].frames.items);
    }
    history->segments.count -= count;
    if (count)
        memmove(segments + first, segments + first + count,
                (history->segments.count - first) * sizeof *segments);
}

void history_free(struct history *history)
{
    drop_segments(history, 0, history->segments.count);
    for (size_t i = 0; i < history->files.count; i++)
        free(history->files.items[i]);
    free(history->files.items);
    free(history->segments.items);
    free(history->scratch.items);
}

static void start_frame(struct history *history)
{
    struct history_segment *segment = newest(history);

    *EXTEND(segment->frames, 1) = (struct frame_entry){.start = (uint32_t)segment->log.count};
    history->bytes += sizeof(struct frame_entry);
}

static void start_segment(struct history *history)
{
    enum { KEPT_SCRATCH_BYTES = 16 << 20 };
    struct history_segment *last = history->segments.count ? newest(history) : NULL;

    if (last && last->log.count) {
        last->log.capacity = last->log.count;
        last->log.items = check_alloc(realloc(last->log.items, last->log.capacity));
    }
    save_chip(history->machine->chip, &history->scratch);

    const struct stored_state state =
        store_state(&history->scratch, last ? &last->state : NULL, &history->bytes);

    *EXTEND(history->segments, 1) =
        (struct history_segment){.first_frame = history->machine->frame, .state = state};
    history->work = 0;
    if (history->scratch.capacity > KEPT_SCRATCH_BYTES) {
        free(history->scratch.items);
        history->scratch = (byte_buffer){0};
    }
}

static void restart(struct history *history)
{
    drop_segments(history, 0, history->segments.count);
    history->generation++;
    history->frame_to_save = 0;
    start_segment(history);
    start_frame(history);
}

/* The newest state stays even if it alone is too large, or nothing could be explained. */
static void keep_within_limit(struct history *history)
{
    while (history->segments.count > 1 && history->bytes > HISTORY_MAX_BYTES)
        drop_segments(history, 0, 1);
    if (newest(history)->log.count > HISTORY_MAX_BYTES)
        drop_segments(history, 0, 1);
}

static void add_to_log(struct history *history, const void *bytes, size_t size)
{
    memcpy(EXTEND(newest(history)->log, size), bytes, size);
    history->bytes += size;
}

/* A long write is stored in pieces. */
static void add_event(struct history *history, const struct event *event)
{
    /* Most writes go to the address that they name, which saves storing it twice. */
    const bool has_target =
        history->machine->finds_targets && is_write(event) &&
        (event->target.address != event->address || event->target.value != event->bytes[0]);

    for (size_t done = 0; history->segments.count;) {
        const size_t size = (size_t)min64((int64_t)(event->size - done), MAX_EVENT_BYTES);
        const struct stored_event stored = {
            .beam_line = event->at.line % SPRITECHIP_MAX_SIDE,
            .beam_clock = event->at.clock % 512,
            .has_pc = event->source.has_pc,
            .has_target = has_target,
            .address = event->address + (event->kind == EVENT_SEND ? 0 : (uint32_t)done),
            .source_line = event->source.line,
            .size = (uint16_t)size,
            .kind = (uint8_t)event->kind,
            .source_file = event->source.file};

        add_to_log(history, &stored, sizeof stored);
        if (stored.has_pc)
            add_to_log(history, &event->source.pc, sizeof event->source.pc);
        if (has_target)
            add_to_log(history,
                       &(spritechip_target){event->target.address + (uint32_t)done,
                                            done ? event->bytes[done] : event->target.value},
                       sizeof event->target);
        if (size)
            add_to_log(history, event->bytes + done, size);
        history->work += 1 + size / 64;
        if (history->bytes > HISTORY_MAX_BYTES)
            keep_within_limit(history);
        done += size;
        if (done == event->size)
            return;
    }
}

static void on_applied(void *history, const struct event *event)
{
    if (event->kind == EVENT_POWER_ON)
        restart(history);
    else if (event->kind != EVENT_INPUT)
        add_event(history, event);
}

static bool state_is_due(const struct history *history)
{
    const struct history_segment *segment = newest(history);

    return (history->work >= WORK_PER_STATE || segment->frames.count >= FRAMES_PER_STATE) &&
           history->work >= segment->state.size / STATE_BYTES_PER_WORK;
}

static uint8_t marks_of_frame(const struct machine *machine)
{
    return (uint8_t)((machine->log.lines.count ? FRAME_COLLIDED : 0) |
                     (inspect32(machine->chip, SPRITECHIP_REG_DROPPED_COUNT) ? FRAME_DROPPED : 0));
}

static bool on_stepped(void *context, struct step step, struct fault *fault)
{
    struct history *history = context;
    const struct machine *machine = history->machine;
    const spritechip_contact *contacts;
    size_t pairs;

    (void)fault;
    if (!step.frame_ended)
        return true;
    spritechip_contacts(machine->chip, &contacts, &pairs);
    history->work += pairs + machine->sprites + machine->frame_lines;
    if (history->segments.count)
        newest(history)->frames.items[newest(history)->frames.count - 1].marks =
            marks_of_frame(machine);
    if (machine->frame == history->frame_to_save || !history->segments.count ||
        state_is_due(history))
        start_segment(history);
    start_frame(history);
    keep_within_limit(history);
    while (history->length == HISTORY_SHORT && history->segments.count > 1 &&
           history->segments.items[1].first_frame + SHORT_FRAMES <= machine->frame)
        drop_segments(history, 0, 1);
    return true;
}

void history_attach(struct history *history, struct machine *machine, enum history_length length)
{
    *history = (struct history){.machine = machine,
                                .observer = {history,
                                             {.targets = length == HISTORY_LONG},
                                             .applied = on_applied,
                                             .stepped = on_stepped},
                                .length = length};
    if (length != HISTORY_NONE)
        machine_add_observer(machine, &history->observer);
}

static const struct history_segment *segment_of(const struct history *history, uint64_t frame)
{
    size_t low = 0, high = history->segments.count;

    while (high - low > 1) {
        const size_t middle = (low + high) / 2;

        if (history->segments.items[middle].first_frame <= frame)
            low = middle;
        else
            high = middle;
    }
    return &history->segments.items[low];
}

void history_truncate(struct history *history, uint64_t frame, uint64_t frame_to_save)
{
    const size_t kept = (size_t)(segment_of(history, frame) - history->segments.items) + 1;

    drop_segments(history, kept, history->segments.count - kept);
    history->bytes -= log_bytes(newest(history));
    newest(history)->log.count = newest(history)->frames.count = 0;
    history->work = 0;
    history->frame_to_save = frame_to_save;
    history->generation++;
    start_frame(history);
}

bool history_has(const struct history *history, uint64_t frame)
{
    return history->segments.count && frame >= history_first_frame(history) &&
           frame < newest(history)->first_frame + newest(history)->frames.count;
}

uint64_t history_first_frame(const struct history *history)
{
    return history->segments.count ? history->segments.items[0].first_frame : UINT64_MAX;
}

uint64_t history_state_before(const struct history *history, uint64_t frame)
{
    return segment_of(history, frame)->first_frame;
}

void history_fetch_state(const struct history *history, uint64_t frame, byte_buffer *state)
{
    fetch_state(&segment_of(history, frame)->state, state);
}

struct event_list history_events(const struct history *history, uint64_t frame)
{
    const struct history_segment *segment = segment_of(history, frame);
    const size_t index = (size_t)(frame - segment->first_frame);
    const size_t end = index + 1 < segment->frames.count ? segment->frames.items[index + 1].start
                                                         : segment->log.count;

    if (!segment->log.items)
        return (struct event_list){.frame = frame};
    return (struct event_list){frame, segment->log.items + segment->frames.items[index].start,
                               segment->log.items + end};
}

uint8_t history_marks(const struct history *history, uint64_t frame)
{
    const struct history_segment *segment = segment_of(history, frame);

    return segment->frames.items[frame - segment->first_frame].marks;
}

static void take_from_list(struct event_list *list, void *bytes, size_t size)
{
    memcpy(bytes, list->next, size);
    list->next += size;
}

bool next_event(struct event_list *list, struct event *event)
{
    struct stored_event stored;

    if (list->next == list->end)
        return false;
    take_from_list(list, &stored, sizeof stored);
    *event = (struct event){.kind = (enum event_kind)stored.kind,
                            .at = {list->frame, stored.beam_line, stored.beam_clock},
                            .source = {stored.source_line, stored.source_file, stored.has_pc, 0},
                            .address = stored.address,
                            .size = stored.size};
    if (stored.has_pc)
        take_from_list(list, &event->source.pc, sizeof event->source.pc);
    if (stored.has_target)
        take_from_list(list, &event->target, sizeof event->target);
    else if (stored.size)
        event->target = (spritechip_target){stored.address, *list->next};
    event->bytes = list->next;
    list->next += stored.size;
    return true;
}

uint8_t history_file_number(struct history *history, const char *name, size_t length)
{
    text_buffer copy = {0};

    for (size_t i = 0; i < history->files.count; i++)
        if (!strncmp(history->files.items[i], name, length) && !history->files.items[i][length])
            return (uint8_t)(i + 1);
    if (history->files.count == UINT8_MAX)
        return 0;
    append_text(&copy, name, length);
    *EXTEND(history->files, 1) = copy.items;
    return (uint8_t)history->files.count;
}
