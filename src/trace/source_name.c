#include "trace/source_name.h"

#include "trace/symbols.h"

bool append_source_symbol(text_buffer *text, const struct run *run, struct event_source source)
{
    if (source.has_pc)
        return append_symbol(text, run->symbols, source.pc);
    append_string(text, source.file ? base_name(run->history.files.items[source.file - 1])
                                    : "the window");
    if (source.line)
        append_format(text, ":%u", source.line);
    return true;
}

void append_source(text_buffer *text, const struct run *run, struct event_source source)
{
    if (!append_source_symbol(text, run, source))
        append_format(text, "$%04X", source.pc);
}
