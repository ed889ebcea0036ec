/* A line on the terminal that says how far a long run is. It shows only after a second. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stddef.h>

void progress_start(void);

/* Says what is being worked on. */
void progress_at(size_t case_number, size_t cases);

/* Takes the line away, until the next progress_at(), so that something else can be printed. */
void progress_hide(void);

#endif
