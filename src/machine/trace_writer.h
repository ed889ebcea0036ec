/* Writes a run as a trace. docs/traces.md has the format. */
#ifndef MACHINE_TRACE_WRITER_H
#define MACHINE_TRACE_WRITER_H

#include "machine/controls.h"
#include "machine/history.h"

struct trace_writer;

bool is_trace_name(const char *path);

/* Opening and closing return NULL, or a phrase that says what failed. A .gz name is compressed. */
const char *trace_writer_open(const char *path, struct trace_writer **writer);
/* Unless it is to `keep` the trace, a file already at its path stays as it was. */
const char *trace_writer_close(struct trace_writer *writer, struct moment end, bool keep);

/* `chip` replaces one that had got as far as `end`. */
void trace_writer_chip(struct trace_writer *writer, struct moment end, const spritechip *chip);
void trace_writer_event(struct trace_writer *writer, struct moment at,
                        const struct bus_event *event);
void trace_writer_input(struct trace_writer *writer, struct moment at, struct controls controls);

#endif
