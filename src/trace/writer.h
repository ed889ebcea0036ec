/* An observer that writes a machine's events as a trace. docs/traces.md has the format. */
#ifndef TRACE_WRITER_H
#define TRACE_WRITER_H

#include "run/run.h"

struct trace_writer;

bool is_trace_name(const char *path);

/*
 * Starts recording a run that has no chip yet. A name that ends in .gz is compressed. Both
 * calls return NULL, or a phrase that says what failed. A write that fails during the run stops it
 * with a fault, and the whole lines that were written are kept.
 */
const char *trace_writer_open(const char *path, const struct run *run,
                              struct trace_writer **writer);

/* If `keep` is false the trace is thrown away, and a file already at its path stays as it was. */
const char *trace_writer_close(struct trace_writer *writer, bool keep);

#endif
