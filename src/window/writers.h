/* Which routine, or which line of a script, last wrote each field of the selected sprite. */
#ifndef WINDOW_WRITERS_H
#define WINDOW_WRITERS_H

#include "window/ui.h"

/* `machine` has the sprite's registers as they were when it was drawn. */
void list_writers(struct ui *ui, const struct machine *machine, uint32_t sprite);

/* Appends the names of a row's fields, with `separator` between them. */
void append_writer_fields(text_buffer *text, const struct ui *ui, const struct writer_row *row,
                          const char *separator);

#endif
