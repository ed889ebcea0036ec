#ifndef SYS_HEAP_H
#define SYS_HEAP_H

/* Asks for the heap in huge pages. Page faults are otherwise a fifth of the judge's time. */
void heap_use_huge_pages(void);

#endif
